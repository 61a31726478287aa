package org.stk4j.numerics.kernels;

import java.util.Arrays;

/** Questions about all the entries of an array. */
public final class Entries {
  private Entries() {}

  /** Whether an entry is NaN. */
  public static boolean hasNaN(double[] values) {
    for (double value : values) {
      if (Double.isNaN(value)) {
        return true;
      }
    }
    return false;
  }

  /** Whether an entry of a row is NaN. */
  public static boolean hasNaN(double[][] rows) {
    for (double[] row : rows) {
      if (hasNaN(row)) {
        return true;
      }
    }
    return false;
  }

  /** The rows that are strictly below {@code limits} in every column, not copied. */
  public static double[][] rowsBelow(double[][] rows, double[] limits) {
    double[][] below = new double[rows.length][];
    int count = 0;
    for (double[] row : rows) {
      if (isBelow(row, limits)) {
        below[count++] = row;
      }
    }
    return Arrays.copyOf(below, count);
  }

  private static boolean isBelow(double[] row, double[] limits) {
    for (int j = 0; j < limits.length; j++) {
      if (!(row[j] < limits[j])) {
        return false;
      }
    }
    return true;
  }
}
