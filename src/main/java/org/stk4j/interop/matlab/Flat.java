package org.stk4j.interop.matlab;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Matrices laid end to end, each column after column: the form that crosses the bridge fastest. */
final class Flat {
  private final List<double[][]> matrices = new ArrayList<>();

  /**
   * Reads an argument, which arrives as a number if it has one entry and as null if it has none.
   */
  static double[] vector(@Nullable Object value) {
    if (value instanceof Number number) {
      return new double[] {number.doubleValue()};
    }
    return value == null ? new double[0] : (double[]) value;
  }

  static double[][] rows(@Nullable Object value, int columns) {
    double[] flat = vector(value);
    double[][] rows = new double[columns == 0 ? 0 : flat.length / columns][];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = row(flat, i, rows.length, columns);
    }
    return rows;
  }

  private static double[] row(double[] flat, int index, int rows, int columns) {
    double[] row = new double[columns];
    for (int j = 0; j < columns; j++) {
      row[j] = flat[index + j * rows];
    }
    return row;
  }

  Flat add(double... vector) {
    return addTransposed(new double[][] {vector});
  }

  /** Adds the transpose, which takes no more than a copy of each row. */
  Flat addTransposed(double[][] matrix) {
    matrices.add(matrix);
    return this;
  }

  double[] toArray() {
    long length = 0;
    for (double[][] matrix : matrices) {
      length += matrix.length == 0 ? 0 : (long) matrix.length * matrix[0].length;
    }
    double[] flat = new double[Math.toIntExact(length)];
    int next = 0;
    for (double[][] matrix : matrices) {
      for (double[] row : matrix) {
        System.arraycopy(row, 0, flat, next, row.length);
        next += row.length;
      }
    }
    return flat;
  }
}
