package org.stk4j.numerics;

import java.util.Arrays;

/** A square root of a covariance matrix that may be singular, by Cholesky with pivoting. */
public final class SemidefiniteRoot {
  private SemidefiniteRoot() {}

  /**
   * Returns C, with as few rows as the rank, such that {@code C'C = A}. It needs no jitter.
   *
   * @param a the whole symmetric matrix; its rows are overwritten and become those of the result
   * @param roundingErrors for each row, the variance below which nothing is known
   */
  public static double[][] of(double[][] a, double[] roundingErrors) {
    int size = a.length;
    double[] unexplained = new double[size];
    Arrays.setAll(unexplained, i -> a[i][i]);
    double[][] root = new double[size][];
    double[] column = new double[size];
    int rank = 0;
    for (int pivot = nextPivot(unexplained, roundingErrors);
        pivot >= 0;
        pivot = nextPivot(unexplained, roundingErrors)) {
      for (int k = 0; k < rank; k++) {
        column[k] = root[k][pivot];
      }
      double[] row = a[pivot];
      Products.subtract(row, column, root, 0, rank, 0, size);
      Products.scale(row, 1 / Math.sqrt(unexplained[pivot]), 0, size);
      for (int j = 0; j < size; j++) {
        unexplained[j] -= row[j] * row[j];
      }
      unexplained[pivot] = 0;
      root[rank++] = row;
    }
    for (int j = 0; j < size; j++) {
      if (!(unexplained[j] >= -1e6 * roundingErrors[j])) {
        throw new StkException(
            "InvalidArgument",
            "the covariance matrix is not positive semi-definite, as seen at row " + j);
      }
    }
    return Arrays.copyOf(root, rank);
  }

  private static int nextPivot(double[] unexplained, double[] roundingErrors) {
    int pivot = -1;
    for (int j = 0; j < unexplained.length; j++) {
      if (unexplained[j] > roundingErrors[j]
          && (pivot < 0 || unexplained[j] > unexplained[pivot])) {
        pivot = j;
      }
    }
    return pivot;
  }
}
