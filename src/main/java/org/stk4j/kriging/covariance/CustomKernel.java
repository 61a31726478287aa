package org.stk4j.kriging.covariance;

import java.util.function.IntToDoubleFunction;
import org.stk4j.kriging.CovarianceFunction;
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
  public void varianceGradient(double[] x, IntToDoubleFunction scales, double[] gradient) {
    Differences.gradient(this::variance, x, scales, gradient);
  }

  @Override
  public Row against(Points y) {
    return new Row() {
      private final double[] prepared = new double[y.size()];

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
      public double[] prepare(double[] x, int count) {
        values(x, count, prepared);
        return prepared;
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
