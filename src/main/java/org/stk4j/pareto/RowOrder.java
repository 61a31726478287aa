package org.stk4j.pareto;

import java.util.Arrays;
import java.util.Comparator;

/** Sorts row indices without boxing most of them, which would cost several times the sort. */
final class RowOrder {
  private RowOrder() {}

  /** {@code rows}, which increase, in lexicographic order of {@code x}. Ties keep their order. */
  static int[] lexicographic(double[][] x, int[] rows) {
    // A key is the leading bits of the first coordinate, followed by the row's index.
    long indexMask = Long.highestOneBit(x.length | 1) * 2 - 1;
    long[] keys = new long[rows.length];
    for (int i = 0; i < rows.length; i++) {
      long bits = Double.doubleToRawLongBits(x[rows[i]][0] + 0.0);
      keys[i] = ((bits ^ (bits >> 63 >>> 1)) & ~indexMask) | rows[i];
    }
    Arrays.sort(keys);
    int[] sorted = new int[rows.length];
    int runStart = 0;
    for (int i = 0; i < keys.length; i++) {
      sorted[i] = (int) (keys[i] & indexMask);
      if (i + 1 == keys.length || ((keys[i] ^ keys[i + 1]) & ~indexMask) != 0) {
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
  private static int compare(double[] a, double[] b) {
    for (int k = 0; k < a.length; k++) {
      if (a[k] != b[k]) {
        return a[k] < b[k] ? -1 : 1;
      }
    }
    return 0;
  }
}
