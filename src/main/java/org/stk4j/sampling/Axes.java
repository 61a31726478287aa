package org.stk4j.sampling;

/**
 * Goes through points an axis at a time, in blocks of rows that stay in the cache. A loop along one
 * short row spends more on starting than on its entries.
 */
final class Axes {
  private static final int ROWS_A_BLOCK = 128;

  private Axes() {}

  /** Work on one coordinate of a range of points. */
  @FunctionalInterface
  interface Visitor {
    void visit(double[][] x, int from, int to, int axis);
  }

  /** New points, whose coordinates {@code writer} sets. Each axis gets its rows in order. */
  static double[][] fill(int n, int dim, Visitor writer) {
    double[][] x = new double[n][];
    for (int from = 0; from < n; from += ROWS_A_BLOCK) {
      int to = Math.min(n, from + ROWS_A_BLOCK);
      for (int i = from; i < to; i++) {
        x[i] = new double[dim];
      }
      visit(x, from, to, writer);
    }
    return x;
  }

  /** Visits every coordinate of a range of points. */
  static void visit(double[][] x, int from, int to, Visitor visitor) {
    for (int start = from; start < to; start += ROWS_A_BLOCK) {
      for (int axis = 0; axis < x[start].length; axis++) {
        visitor.visit(x, start, Math.min(to, start + ROWS_A_BLOCK), axis);
      }
    }
  }
}
