package org.stk4j.kriging.covariance;

import org.stk4j.numerics.kernels.Heap;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Shapes;

/**
 * Whole matrices of a kernel, at its true scale. An index of -1 asks for values, not derivatives.
 */
public final class Matrices {
  private static final int PAIRS_AT_ONCE = 192;

  private Matrices() {}

  /** Returns k(x_i, y_j) or its derivative in a parameter; an empty y stands for x. */
  public static double[][] between(Kernel kernel, double[][] x, double[][] y, int index) {
    Points others = Points.of(y.length == 0 ? x : y, x[0].length);
    Heap.require((double) x.length * others.size(), "the covariance matrix");
    double[][] result = new double[x.length][others.size()];
    Kernel.Row row = kernel.against(others);
    for (int i = 0; i < x.length; i++) {
      fillRow(kernel, row, x[i], index, y.length == 0 ? i + 1 : y.length, result[i]);
    }
    if (y.length == 0) {
      Shapes.mirrorLower(result);
    }
    return result;
  }

  /** Returns k(x_i, y_i) or its derivative in a parameter. */
  public static double[] pairwise(
      Kernel kernel, boolean stationary, double[][] x, double[][] y, int index) {
    int dim = x[0].length;
    double[] result = new double[x.length];
    // A stationary covariance depends on the difference alone, so many pairs can share a row.
    int step = stationary ? PAIRS_AT_ONCE : 1;
    double[] values = new double[step];
    for (int from = 0; from < x.length; from += step) {
      int count = Math.min(step, x.length - from);
      Points ends = Points.slice(y, from, from + count, dim);
      for (int j = 0; stationary && j < count; j++) {
        for (int k = 0; k < dim; k++) {
          ends.columns()[k][j] -= x[from + j][k];
        }
      }
      double[] start = stationary ? new double[dim] : x[from];
      fillRow(kernel, kernel.against(ends), start, index, count, values);
      System.arraycopy(values, 0, result, from, count);
    }
    return result;
  }

  private static void fillRow(
      Kernel kernel, Kernel.Row row, double[] x, int index, int count, double[] out) {
    if (index < 0) {
      row.values(x, count, out);
    } else {
      row.prepare(x, count);
      row.derivatives(x, count, index, out);
    }
    Products.scale(out, Math.exp(kernel.logScale()), 0, count);
  }
}
