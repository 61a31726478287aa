package org.stk4j.pareto;

import java.util.Arrays;
import org.stk4j.numerics.kernels.Entries;

/**
 * Cuts a dominated region into disjoint boxes, by Jaszkiewicz's quick hypervolume scheme.
 *
 * <p>Within a cell, the point that dominates the most gives one box. The rest of the cell splits
 * into one smaller cell for each objective, which keeps the points that beat the pivot there.
 */
final class DominatedRegion {
  /** Receives the parts of the region, in arrays that are reused. */
  interface Visitor {
    void box(double[] lower, double[] upper);

    /** Offers what the first {@code count} points dominate of a cell, before it is split. */
    default boolean takesWhole(double[][] points, int count, double[] lower, double[] upper) {
      return false;
    }
  }

  private final Visitor visitor;
  private final double[] lower;
  private final double[] upper;

  /** The points of the current cell are a prefix of this, in any order. */
  private final double[][] points;

  /** By depth: the pivot, and the lower corner to restore. */
  private double[][] scratch = new double[0][];

  private DominatedRegion(double[][] points, double[] ref, Visitor visitor) {
    this.points = points;
    this.visitor = visitor;
    upper = ref.clone();
    lower = new double[ref.length];
    Arrays.fill(lower, Double.NEGATIVE_INFINITY);
  }

  static void visit(double[][] y, double[] ref, Visitor visitor) {
    double[][] inside = Entries.rowsBelow(y, ref);
    if (inside.length > 0) {
      new DominatedRegion(inside, ref, visitor).split(inside.length, 0);
    }
  }

  private void split(int count, int depth) {
    if (visitor.takesWhole(points, count, lower, upper)) {
      return;
    }
    int dim = lower.length;
    if (2 * depth == scratch.length) {
      scratch = Arrays.copyOf(scratch, 2 * depth + 2);
      scratch[2 * depth] = new double[dim];
      scratch[2 * depth + 1] = new double[dim];
    }
    double[] pivot = scratch[2 * depth];
    double[] largest = largest(count);
    for (int k = 0; k < dim; k++) {
      pivot[k] = Math.max(largest[k], lower[k]);
    }
    visitor.box(pivot, upper);

    double[] savedLower = scratch[2 * depth + 1];
    System.arraycopy(lower, 0, savedLower, 0, dim);
    for (int k = 0; k < dim; k++) {
      int better = pivot[k] > lower[k] ? moveToFront(count, k, pivot[k]) : 0;
      if (better > 0) {
        double savedUpper = upper[k];
        upper[k] = pivot[k];
        split(better, depth + 1);
        upper[k] = savedUpper;
      }
      lower[k] = pivot[k];
    }
    System.arraycopy(savedLower, 0, lower, 0, dim);
  }

  private double[] largest(int count) {
    // Where volumes tie, as infinite ones do, the middle of a sorted front keeps the depth low.
    double[] largest = points[count / 2];
    double largestVolume = volume(largest);
    for (int i = 0; i < count; i++) {
      double volume = volume(points[i]);
      if (volume > largestVolume) {
        largestVolume = volume;
        largest = points[i];
      }
    }
    return largest;
  }

  private double volume(double[] point) {
    double volume = 1;
    for (int k = 0; k < lower.length; k++) {
      volume *= upper[k] - Math.max(point[k], lower[k]);
    }
    return volume;
  }

  /** Moves the points below {@code limit} in one objective to the front, and counts them. */
  private int moveToFront(int count, int objective, double limit) {
    int moved = 0;
    for (int i = 0; i < count; i++) {
      double[] point = points[i];
      if (point[objective] < limit) {
        points[i] = points[moved];
        points[moved++] = point;
      }
    }
    return moved;
  }
}
