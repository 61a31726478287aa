package org.stk4j.golden.functions;

import java.util.Arrays;
import org.stk4j.io.Matrix;
import org.stk4j.io.Variables;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Heap;

/** MATLAB's implicit expansion: the size that some variables take when used entry by entry. */
record Broadcast(Variables in, int rows, int columns) {
  /** The expanded arguments and the result. */
  private static final int COPIES = 5;

  /** Starts from a scalar, and widens to each of the named variables that exists. */
  static Broadcast of(Variables in, String... names) {
    Broadcast size = new Broadcast(in, 1, 1);
    for (String name : names) {
      if (in.has(name)) {
        size = size.widen(name, in.get(name).rows(), in.get(name).columns());
      }
    }
    return size;
  }

  /** Widens to a size that the named variable calls for. */
  Broadcast widen(String name, int otherRows, int otherColumns) {
    if (!fit(rows, otherRows) || !fit(columns, otherColumns)) {
      throw new StkException(
          "IncorrectSize",
          "%s is %s, which does not fit the %dx%d of the variables before it"
              .formatted(name, in.get(name).shape(), rows, columns));
    }
    Broadcast wider =
        new Broadcast(in, rows == 1 ? otherRows : rows, columns == 1 ? otherColumns : columns);
    double entries = (double) wider.rows * wider.columns;
    String task = "Broadcasting to " + wider.rows + "x" + wider.columns;
    if (entries > Integer.MAX_VALUE) {
      throw new StkException("IncorrectSize", task + " gives more entries than an array holds");
    }
    Heap.require(COPIES * entries, task);
    return wider;
  }

  private static boolean fit(int size, int other) {
    return size == other || size == 1 || other == 1;
  }

  /** Returns the variable, expanded, row by row. */
  double[] flat(String name) {
    Matrix matrix = in.get(name);
    if (matrix.rows() == rows && matrix.columns() == columns) {
      return matrix.toRowMajor();
    }
    double[] values = new double[Math.multiplyExact(rows, columns)];
    Arrays.setAll(values, k -> entry(matrix, k / columns, k % columns));
    return values;
  }

  /** As {@link #flat(String)}, with a single entry for a variable that is absent. */
  double[] flat(String name, double fallback) {
    return in.has(name) ? flat(name) : new double[] {fallback};
  }

  /** Returns one column of the expanded variable. */
  double[] column(String name, int column) {
    if (columns == 1) {
      return flat(name);
    }
    Matrix matrix = in.get(name);
    double[] values = new double[rows];
    Arrays.setAll(values, i -> entry(matrix, i, column));
    return values;
  }

  /** Returns the rows of the expanded variable. */
  double[][] matrix(String name) {
    return shape(flat(name)).toRows();
  }

  /** Gives this size to a result listed row by row. */
  Matrix shape(double[] values) {
    return Matrix.ofRowMajor(rows, columns, values);
  }

  private static double entry(Matrix matrix, int row, int column) {
    return matrix.get(matrix.rows() == 1 ? 0 : row, matrix.columns() == 1 ? 0 : column);
  }
}
