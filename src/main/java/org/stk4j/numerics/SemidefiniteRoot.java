package org.stk4j.numerics;

import java.util.Arrays;

/** A square root of a covariance matrix that may be singular, by Cholesky with pivoting. */
public final class SemidefiniteRoot {

  private SemidefiniteRoot() {}

  /**
   * Returns C, with as few rows as the rank, such that {@code C'C = A}. It needs no jitter.
   *
   * @param a the whole symmetric matrix; its rows are overwritten and become those of the result
   * @param scales for each row, the size of the numbers that its variance was computed from
   * @param accuracy the share of those by which an entry may be wrong; beyond it A is indefinite
   */
  public static double[][] of(double[][] a, double[] scales, double accuracy) {
    int size = a.length;
    double[] roundingErrors = Arrays.stream(scales).map(s -> 4 * Math.ulp(s)).toArray();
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
      double deviation = Math.sqrt(unexplained[pivot]);
      for (int j = 0; j < size; j++) {
        double most = Math.sqrt(Math.max(0, unexplained[j]));
        if (!(Math.abs(row[j])
            <= most * deviation + accuracy * Math.sqrt(scales[j]) * Math.sqrt(scales[pivot]))) {
          throw new StkException(
              "InvalidArgument",
              "the covariance matrix is not positive semi-definite, as seen at row " + j);
        }
        // Dividing rounding errors by a small pivot must not add variance that is not there.
        row[j] = Math.max(-most, Math.min(most, row[j] / deviation));
        unexplained[j] -= row[j] * row[j];
      }
      unexplained[pivot] = 0;
      root[rank++] = row;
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
