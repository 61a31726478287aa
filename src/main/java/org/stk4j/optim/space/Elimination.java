package org.stk4j.optim.space;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Solves each equality of a polytope for one parameter, by Gauss-Jordan elimination, so that the
 * others can be drawn freely. The map is linear, so what is uniform in them stays uniform.
 */
final class Elimination {
  private static final double DEPENDENT = 1e-9;

  /** Each has a weight for every parameter, 1 for its pivot, and then the total. */
  private final List<double[]> rows = new ArrayList<>();

  private final List<Integer> pivots = new ArrayList<>();
  private final double[] lower;
  private final double[] upper;

  Elimination(Polytope polytope, double[] lower, double[] upper) {
    this.lower = lower;
    this.upper = upper;
    for (Linear linear : polytope.rows) {
      if (linear.isEquality()) {
        double[] row = linear.dense(lower.length + 1);
        row[lower.length] = linear.bound();
        double size = reach(row, widest(polytope, row));
        for (int i = 0; i < rows.size(); i++) {
          subtract(row, pivots.get(i), rows.get(i));
        }
        int pivot = widest(polytope, row);
        if (reach(row, pivot) > DEPENDENT * size) {
          double[] scaled = Arrays.stream(row).map(weight -> weight / row[pivot]).toArray();
          rows.forEach(earlier -> subtract(earlier, pivot, scaled));
          rows.add(scaled);
          pivots.add(pivot);
        }
      }
    }
  }

  /** Sets the pivots from the other parameters; false if one would leave its bounds. */
  boolean complete(double[] x) {
    for (int i = 0; i < rows.size(); i++) {
      double[] row = rows.get(i);
      int pivot = pivots.get(i);
      double value = row[x.length];
      for (int j = 0; j < x.length; j++) {
        value -= j == pivot || row[j] == 0 ? 0 : row[j] * x[j];
      }
      x[pivot] = Math.max(lower[pivot], Math.min(upper[pivot], value));
      if (Math.abs(x[pivot] - value) > Linear.EXACT * (upper[pivot] - lower[pivot])) {
        return false;
      }
    }
    return true;
  }

  /** A pivot is not drawn on its own scale, so one on a log scale is the last resort. */
  private int widest(Polytope polytope, double[] row) {
    int widest = 0;
    double most = 0;
    for (int j : polytope.involved) {
      double reach = reach(row, j) * (polytope.parameters.get(j).isLogScaled() ? 1e-3 : 1);
      if (reach > most) {
        widest = j;
        most = reach;
      }
    }
    return widest;
  }

  private double reach(double[] row, int j) {
    return Math.abs(row[j]) * (upper[j] - lower[j]);
  }

  private static void subtract(double[] row, int pivot, double[] solved) {
    double factor = row[pivot];
    Arrays.setAll(row, j -> row[j] - factor * solved[j]);
  }
}
