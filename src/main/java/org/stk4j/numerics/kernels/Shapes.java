package org.stk4j.numerics.kernels;

import org.stk4j.numerics.StkException;

/** Size checks and reshaping for vectors and for matrices held as arrays of rows. */
public final class Shapes {
  private Shapes() {}

  /** Throws unless the vector has {@code length} entries. */
  public static void requireLength(String name, double[] vector, int length) {
    Arguments.requireNonNull(name, vector);
    if (vector.length != length) {
      throw incorrectSize(name + " has length " + vector.length, length);
    }
  }

  /** Throws unless the matrix has {@code rows} rows. */
  public static void requireRows(String name, double[][] matrix, int rows) {
    Arguments.requireNonNull(name, matrix);
    if (matrix.length != rows) {
      throw incorrectSize(name + " has " + matrix.length + " rows", rows);
    }
  }

  /** Throws unless every row has {@code columns} entries. */
  public static void requireColumns(String name, double[][] matrix, int columns) {
    Arguments.requireNonNull(name, matrix);
    for (int i = 0; i < matrix.length; i++) {
      if (matrix[i] == null || matrix[i].length != columns) {
        Arguments.requireNonNull(name + "[" + i + "]", matrix[i]);
        throw incorrectSize(name + " has " + matrix[i].length + " columns in row " + i, columns);
      }
    }
  }

  /** Returns the number of columns, 0 if there is no row; throws if the rows differ in length. */
  public static int columns(String name, double[][] matrix) {
    Arguments.requireNonNull(name, matrix);
    int columns = matrix.length == 0 || matrix[0] == null ? 0 : matrix[0].length;
    requireColumns(name, matrix, columns);
    return columns;
  }

  /** Returns a deep copy. */
  public static double[][] copy(double[][] matrix) {
    double[][] copy = new double[matrix.length][];
    for (int i = 0; i < copy.length; i++) {
      copy[i] = matrix[i].clone();
    }
    return copy;
  }

  /** Returns the transpose of a rectangular matrix. */
  public static double[][] transpose(double[][] matrix) {
    double[][] transposed = new double[columns("matrix", matrix)][matrix.length];
    for (int i = 0; i < matrix.length; i++) {
      for (int j = 0; j < transposed.length; j++) {
        transposed[j][i] = matrix[i][j];
      }
    }
    return transposed;
  }

  /** Copies the lower triangle of a square matrix onto the upper one. */
  public static void mirrorLower(double[][] a) {
    for (int tile = 0; tile < a.length; tile += Products.TILE_ROWS) {
      int end = Math.min(a.length, tile + Products.TILE_ROWS);
      for (int i = tile; i < end; i++) {
        mirrorBlock(a, i + 1, end, i, i + 1);
      }
      mirrorBlock(a, end, a.length, tile, end);
    }
  }

  /** Copies a block with few columns to its mirror image across the diagonal. */
  static void mirrorBlock(double[][] a, int firstRow, int endRow, int firstColumn, int endColumn) {
    int i = firstRow;
    for (; i + 4 <= endRow; i += 4) {
      double[] row0 = a[i];
      double[] row1 = a[i + 1];
      double[] row2 = a[i + 2];
      double[] row3 = a[i + 3];
      for (int j = firstColumn; j < endColumn; j++) {
        double[] image = a[j];
        image[i] = row0[j];
        image[i + 1] = row1[j];
        image[i + 2] = row2[j];
        image[i + 3] = row3[j];
      }
    }
    for (; i < endRow; i++) {
      for (int j = firstColumn; j < endColumn; j++) {
        a[j][i] = a[i][j];
      }
    }
  }

  private static StkException incorrectSize(String found, int wanted) {
    return new StkException("IncorrectSize", found + ", expected " + wanted);
  }
}
