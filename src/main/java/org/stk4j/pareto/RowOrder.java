package org.stk4j.pareto;

import java.util.Arrays;
import java.util.Comparator;
import org.stk4j.numerics.kernels.Ranks;

/** Sorts rows. Boxed indices are slow to sort, so only ties in the first column get them. */
final class RowOrder {
  private RowOrder() {}

  /** {@code rows} in lexicographic order of {@code x}. Ties keep their order. */
  static int[] lexicographic(double[][] x, int[] rows) {
    double[] first = new double[rows.length];
    Arrays.setAll(first, i -> x[rows[i]][0] + 0.0); // The sum turns -0.0 into 0.0.
    int[] order = Ranks.ascending(first);
    int[] sorted = new int[rows.length];
    int runStart = 0;
    for (int i = 0; i < order.length; i++) {
      sorted[i] = rows[order[i]];
      if (i + 1 == order.length || first[order[i]] != first[order[i + 1]]) {
        if (i > runStart) {
          sortRun(x, sorted, runStart, i + 1);
        }
        runStart = i + 1;
      }
    }
    return sorted;
  }

  private static void sortRun(double[][] x, int[] rows, int from, int to) {
    Integer[] run = new Integer[to - from];
    Arrays.setAll(run, i -> rows[from + i]);
    Arrays.sort(run, Comparator.comparing(row -> x[row], RowOrder::compare));
    for (int i = from; i < to; i++) {
      rows[i] = run[i - from];
    }
  }

  /** Unlike {@link Arrays#compare(double[], double[])}, takes -0.0 as equal to 0.0. */
  static int compare(double[] a, double[] b) {
    for (int k = 0; k < a.length; k++) {
      if (a[k] != b[k]) {
        return a[k] < b[k] ? -1 : 1;
      }
    }
    return 0;
  }
}
