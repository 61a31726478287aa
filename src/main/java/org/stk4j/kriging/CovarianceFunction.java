package org.stk4j.kriging;

import org.stk4j.numerics.kernels.Differences;

/**
 * A covariance of your own, for {@link Covariance#of}. It must be safe to call from several
 * threads, and must not modify its arguments.
 */
@FunctionalInterface
public interface CovarianceFunction {
  /** Returns k(x, y). */
  double value(double[] param, double[] x, double[] y);

  /** Returns the derivative of k(x, y) in {@code param[index]}, by central differences here. */
  default double derivative(double[] param, double[] x, double[] y, int index) {
    return Differences.partial(moved -> value(moved, x, y), param, index);
  }
}
