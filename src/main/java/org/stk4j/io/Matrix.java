package org.stk4j.io;

import java.util.Arrays;
import java.util.Objects;
import org.stk4j.numerics.kernels.Shapes;

/** An immutable MATLAB matrix. Unlike {@code double[][]}, it keeps its width when it has no row. */
public final class Matrix {
  private final int rows;
  private final int columns;
  private final double[] byRow;

  /** Takes ownership of the array. */
  private Matrix(int rows, int columns, double[] byRow) {
    this.rows = rows;
    this.columns = columns;
    this.byRow = byRow;
  }

  /** Returns the matrix with these rows. */
  public static Matrix of(double[][] rows) {
    return of(rows, Shapes.columns("matrix", rows));
  }

  /** Returns the matrix with these rows, of which there may be none. */
  public static Matrix of(double[][] rows, int columns) {
    Shapes.requireColumns("matrix", rows, columns);
    double[] byRow = new double[Math.multiplyExact(rows.length, columns)];
    for (int i = 0; i < rows.length; i++) {
      System.arraycopy(rows[i], 0, byRow, i * columns, columns);
    }
    return new Matrix(rows.length, columns, byRow);
  }

  /** Returns the matrix of this size whose entries are listed row by row. */
  public static Matrix ofRowMajor(int rows, int columns, double[] values) {
    Shapes.requireLength("values", values, Math.multiplyExact(rows, columns));
    return new Matrix(rows, columns, values.clone());
  }

  /** Returns the matrix of this size whose entries are listed column by column, as by MATLAB. */
  public static Matrix ofColumnMajor(int rows, int columns, double[] values) {
    Shapes.requireLength("values", values, Math.multiplyExact(rows, columns));
    return new Matrix(rows, columns, transposed(values, rows));
  }

  /** Reorders entries that stand in runs of this length, so that the other index runs fastest. */
  private static double[] transposed(double[] values, int run) {
    double[] result = new double[values.length];
    for (int k = 0, j = 0; k < values.length; j++) {
      int runs = values.length / run;
      for (int i = 0; i < run; i++) {
        result[i * runs + j] = values[k++];
      }
    }
    return result;
  }

  /** Returns a matrix with one column. */
  public static Matrix column(double... values) {
    return ofRowMajor(values.length, 1, values);
  }

  /** Returns a matrix with one row. */
  public static Matrix row(double... values) {
    return ofRowMajor(1, values.length, values);
  }

  /** Returns the number of rows. */
  public int rows() {
    return rows;
  }

  /** Returns the number of columns. */
  public int columns() {
    return columns;
  }

  /** Returns the number of entries. */
  public int size() {
    return byRow.length;
  }

  /** Returns the size as in {@code 3x1}. */
  public String shape() {
    return rows + "x" + columns;
  }

  /** Returns one entry; indices start at 0. */
  public double get(int row, int column) {
    return byRow[row * columns + Objects.checkIndex(column, columns)];
  }

  /** Returns one column. */
  public Matrix columnAt(int column) {
    double[] values = new double[rows];
    Arrays.setAll(values, row -> get(row, column));
    return new Matrix(rows, 1, values);
  }

  /** Returns the entries row by row. */
  public double[] toRowMajor() {
    return byRow.clone();
  }

  /** Returns the entries column by column, as MATLAB's {@code A(:)} does. */
  public double[] toColumnMajor() {
    return transposed(byRow, columns);
  }

  /** Returns the rows. */
  public double[][] toRows() {
    double[][] result = new double[rows][];
    Arrays.setAll(result, i -> Arrays.copyOfRange(byRow, i * columns, (i + 1) * columns));
    return result;
  }

  /** Returns the largest finite magnitude, or 0. */
  public double largestFinite() {
    return Arrays.stream(byRow).filter(Double::isFinite).map(Math::abs).max().orElse(0);
  }
}
