package org.stk4j.kriging.covariance;

import java.util.Arrays;
import org.stk4j.kriging.CovarianceFunction;
import org.stk4j.numerics.StkException;

/** A matrix looked up by points that are row indices: the discrete covariance and its trend. */
public record IndexedRows(double[][] matrix) implements CovarianceFunction {
  @Override
  public double value(double[] param, double[] x, double[] y) {
    return row(x)[index(y)];
  }

  /** Returns the row that a point stands for. */
  public double[] row(double[] x) {
    return matrix[index(x)];
  }

  private int index(double[] x) {
    if (x.length != 1 || x[0] != Math.rint(x[0]) || x[0] < 0 || x[0] >= matrix.length) {
      throw new StkException(
          "InvalidArgument",
          "a point of a discrete model is one whole number from 0 to "
              + (matrix.length - 1)
              + ", not "
              + Arrays.toString(x));
    }
    return (int) x[0];
  }
}
