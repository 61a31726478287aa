package org.stk4j.numerics.kernels;

import org.stk4j.numerics.StkException;

/** Size checks and reshaping for vectors and for matrices held as arrays of rows. */
public final class Shapes {
  /** Rows that stay in cache while their columns are read. */
  private static final int TRANSPOSED_ROWS = 128;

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
    return transposeInto(matrix, new double[columns("matrix", matrix)][matrix.length]);
  }

  /** Fills and returns the rows of a transpose. The rows of either matrix may be longer. */
  public static double[][] transposeInto(double[][] matrix, double[][] transposed) {
    for (int i = 0; i < matrix.length; i += TRANSPOSED_ROWS) {
      int end = Math.min(matrix.length, i + TRANSPOSED_ROWS);
      transposeBlock(matrix, transposed, i, end, 0, transposed.length);
    }
    return transposed;
  }

  /** Copies the lower triangle of a square matrix onto the upper one. */
  public static void mirrorLower(double[][] a) {
    for (int tile = 0; tile < a.length; tile += Products.TILE_ROWS) {
      mirrorColumns(a, tile, Math.min(a.length, tile + Products.TILE_ROWS));
    }
  }

  /** Copies a few columns of the lower triangle to the same rows of the upper one. */
  static void mirrorColumns(double[][] a, int start, int end) {
    for (int i = start; i < end; i++) {
      double[] row = a[i];
      for (int j = i + 1; j < end; j++) {
        row[j] = a[j][i];
      }
    }
    mirrorBlock(a, end, a.length, start, end);
  }

  /** Copies a block with few columns to its mirror image across the diagonal. */
  static void mirrorBlock(double[][] a, int firstRow, int endRow, int firstColumn, int endColumn) {
    transposeBlock(a, a, firstRow, endRow, firstColumn, endColumn);
  }

  private static void transposeBlock(
      double[][] from, double[][] to, int firstRow, int endRow, int firstColumn, int endColumn) {
    int j = firstColumn;
    for (; j + 6 <= endColumn; j += 6) {
      sixColumns(from, to, firstRow, endRow, j);
    }
    for (; j < endColumn; j++) {
      double[] image = to[j];
      for (int i = firstRow; i < endRow; i++) {
        image[i] = from[i][j];
      }
    }
  }

  private static void sixColumns(double[][] from, double[][] to, int firstRow, int endRow, int j) {
    double[] image0 = to[j];
    double[] image1 = to[j + 1];
    double[] image2 = to[j + 2];
    double[] image3 = to[j + 3];
    double[] image4 = to[j + 4];
    double[] image5 = to[j + 5];
    for (int i = firstRow; i < endRow; i++) {
      double[] row = from[i];
      image5[i] = row[j + 5];
      image0[i] = row[j];
      image1[i] = row[j + 1];
      image2[i] = row[j + 2];
      image3[i] = row[j + 3];
      image4[i] = row[j + 4];
    }
  }

  private static StkException incorrectSize(String found, int wanted) {
    return new StkException("IncorrectSize", found + ", expected " + wanted);
  }
}
