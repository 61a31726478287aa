package org.stk4j.pareto;

/**
 * Adds up the volume of a dominated region.
 *
 * <p>A cell with a few points is measured whole, by inclusion and exclusion, which is cheaper than
 * splitting it. No term exceeds the cell's result, so few digits cancel.
 */
final class Hypervolume implements DominatedRegion.Visitor {
  private static final int FEW = 6;

  /** The sides of the boxes of a cell's points, and by depth those of their intersections. */
  private final double[][] sides;

  private final double[][] shared;
  private final int few;
  private double total;

  private Hypervolume(int dim) {
    few = Math.min(FEW, dim);
    sides = new double[FEW][dim];
    shared = new double[FEW][dim];
  }

  static double of(double[][] y, double[] ref) {
    Hypervolume volume = new Hypervolume(ref.length);
    DominatedRegion.visit(y, ref, volume);
    // Only infinite terms can cancel to NaN.
    return Double.isNaN(volume.total) ? Double.POSITIVE_INFINITY : volume.total;
  }

  @Override
  public void box(double[] lower, double[] upper) {
    double volume = 1;
    for (int k = 0; k < lower.length; k++) {
      volume *= upper[k] - lower[k];
    }
    total += volume;
  }

  @Override
  public boolean takesWhole(double[][] points, int count, double[] lower, double[] upper) {
    if (count > few) {
      return false;
    }
    for (int i = 0; i < count; i++) {
      double volume = 1;
      for (int k = 0; k < lower.length; k++) {
        sides[i][k] = upper[k] - Math.max(points[i][k], lower[k]);
        volume *= sides[i][k];
      }
      total += i == 0 ? volume : volume - covered(sides[i], i);
    }
    return true;
  }

  /** The volume that the first {@code count} boxes cover of a box with the same upper corner. */
  private double covered(double[] box, int count) {
    double[] both = shared[count];
    double covered = 0;
    for (int i = 0; i < count; i++) {
      double volume = 1;
      for (int k = 0; k < box.length; k++) {
        both[k] = Math.min(box[k], sides[i][k]);
        volume *= both[k];
      }
      covered += i == 0 ? volume : volume - covered(both, i);
    }
    return covered;
  }
}
