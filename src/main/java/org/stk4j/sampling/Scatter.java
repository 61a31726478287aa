package org.stk4j.sampling;

import java.util.Arrays;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Products;

/** The products of the centred columns of a matrix. */
final class Scatter {
  /** So many rows of a few columns stay in the cache while their products are summed. */
  private static final int ROWS_A_BLOCK = 256;

  private Scatter() {}

  /** The lower triangle, from one pass over the rows. */
  static double[][] of(double[][] x, int dim) {
    Arguments.requireResultSize(dim, dim);
    double[] centre = roughMean(x);
    double[] sums = new double[dim];
    double[][] scatter = new double[dim][dim];
    double[][] block = new double[dim][Math.min(x.length, ROWS_A_BLOCK)];
    for (int from = 0; from < x.length; from += ROWS_A_BLOCK) {
      int count = Math.min(ROWS_A_BLOCK, x.length - from);
      for (int j = 0; j < dim; j++) {
        sums[j] += copyCentred(x, from, count, j, centre[j], block[j]);
        for (int k = 0; k <= j; k++) {
          scatter[j][k] += Products.dot(block[j], block[k], count);
        }
      }
    }
    if (!Arrays.stream(sums).allMatch(Double::isFinite)) {
      Arguments.requireFinitePoints("x", x, 1);
    }
    for (int j = 0; j < dim; j++) {
      for (int k = 0; k <= j; k++) {
        scatter[j][k] -= sums[j] / x.length * sums[k];
      }
    }
    return scatter;
  }

  /** The mean of evenly spaced rows, near enough to the true one that little cancels. */
  private static double[] roughMean(double[][] x) {
    int count = Math.min(x.length, ROWS_A_BLOCK);
    // Measuring from the first row keeps a constant column exactly 0.
    double[] first = x[0];
    double[] mean = new double[first.length];
    for (long i = 0; i < count; i++) {
      double[] point = x[(int) (i * x.length / count)];
      for (int j = 0; j < mean.length; j++) {
        mean[j] += point[j] - first[j];
      }
    }
    Arrays.setAll(mean, j -> first[j] + mean[j] / count);
    return mean;
  }

  /** Returns the sum of what it writes. */
  private static double copyCentred(
      double[][] x, int from, int count, int axis, double centre, double[] column) {
    double sum = 0;
    for (int i = 0; i < count; i++) {
      column[i] = x[from + i][axis] - centre;
      sum += column[i];
    }
    return sum;
  }
}
