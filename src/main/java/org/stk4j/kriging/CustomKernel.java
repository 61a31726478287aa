package org.stk4j.kriging;

import org.stk4j.numerics.kernels.Differences;

/** A user's covariance function, called one pair of points at a time. */
record CustomKernel(CovarianceFunction function, double[] param) implements Kernel {
  @Override
  public double logScale() {
    return 0;
  }

  @Override
  public double variance(double[] x) {
    return function.value(param, x, x);
  }

  @Override
  public void varianceGradient(double[] x, Points observed, double[] gradient) {
    Differences.gradient(this::variance, x, observed::scale, gradient);
  }

  @Override
  public Row against(Points y) {
    return new Row() {
      @Override
      public void values(double[] x, int count, double[] out) {
        for (int j = 0; j < count; j++) {
          out[j] = function.value(param, x, y.rows()[j]);
        }
      }

      @Override
      public void derivatives(double[] x, int count, int index, double[] out) {
        for (int j = 0; j < count; j++) {
          out[j] = function.derivative(param, x, y.rows()[j], index);
        }
      }

      @Override
      public void valuesForGradient(double[] x, double[] out) {
        values(x, y.size(), out);
      }

      @Override
      public void gradient(double[] x, double[] weights, double[] gradient) {
        Differences.gradient(moved -> weightedSum(moved, weights), x, y::scale, gradient);
      }

      private double weightedSum(double[] x, double[] weights) {
        double sum = 0;
        for (int j = 0; j < y.size(); j++) {
          sum += weights[j] * function.value(param, x, y.rows()[j]);
        }
        return sum;
      }
    };
  }
}
