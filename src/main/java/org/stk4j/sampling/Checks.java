package org.stk4j.sampling;

import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Heap;
import org.stk4j.numerics.kernels.Shapes;

/** The argument checks that designs and distances share. */
final class Checks {
  /** The most numbers in one result: 8 GB. */
  static final long MAX_VALUES = 1_000_000_000L;

  /** A row's header and the reference to it, in doubles. */
  private static final double ROW_OVERHEAD = 2.5;

  private Checks() {}

  static void requireDimension(int dim) {
    requireAtLeast("the dimension", dim, 1);
  }

  static void requireAtLeast(String name, int value, int least) {
    if (value < least) {
      throw new StkException(
          "InvalidArgument", name + " is " + value + " but must be at least " + least);
    }
  }

  /** Takes {@code rows} as a double because a product of counts can overflow a long. */
  static void requireResultSize(double rows, int columns) {
    if (rows < 0) {
      throw new StkException("InvalidArgument", "n is " + (long) rows + " but cannot be negative");
    }
    if (rows * columns > MAX_VALUES) {
      throw new StkException(
          "InvalidArgument",
          String.format(
              "a result of %.0f rows and %d columns is over the limit of %d numbers",
              rows, columns, MAX_VALUES));
    }
    Heap.require(rows * (columns + ROW_OVERHEAD), "the result");
  }

  /** Returns the dimension of the points. */
  static int requirePoints(String name, double[][] x, int leastCount) {
    if (x.length < leastCount) {
      throw new StkException(
          "IncorrectSize", name + " has " + x.length + " rows but needs at least " + leastCount);
    }
    int dim = x.length == 0 ? 1 : Shapes.columns(name, x);
    requireDimension(dim);
    return dim;
  }

  /** Returns the dimension of the points. */
  static int requireFinitePoints(String name, double[][] x, int leastCount) {
    int dim = requirePoints(name, x, leastCount);
    for (int i = 0; i < x.length; i++) {
      requireFinite(name, x, i);
    }
    return dim;
  }

  static void requireFinite(String name, double[][] x, int row) {
    double[] point = x[row];
    for (int j = 0; j < point.length; j++) {
      if (!Double.isFinite(point[j])) {
        throw new StkException(
            "InvalidArgument",
            name + "[" + row + "][" + j + "] is " + point[j] + " but must be finite");
      }
    }
  }
}
