package org.stk4j.kriging.covariance;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.stk4j.numerics.kernels.Entries;

/**
 * A covariance with its parameters set, divided by {@code exp(logScale())}. All the algebra runs at
 * this unit scale, so the size of the responses never affects rounding. The defaults suit a
 * stationary correlation.
 */
public interface Kernel {
  /** Returns the logarithm of what values and derivatives are divided by. */
  double logScale();

  /** Returns k(x, x). */
  default double variance(double[] x) {
    return Entries.hasNaN(x) ? Double.NaN : 1;
  }

  /** Writes the gradient of k(x, x); differences, if it needs any, take each coordinate's scale. */
  default void varianceGradient(double[] x, IntToDoubleFunction scales, double[] gradient) {
    Arrays.fill(gradient, 0);
  }

  /** Returns an evaluator with scratch space of its own, for one thread. */
  Row against(Points y);

  /** The covariances between one point and the first {@code count} of a fixed set. */
  interface Row {
    /** Writes k(x, y_j). */
    void values(double[] x, int count, double[] out);

    /** Returns k(x, y_j) in an array of its own, and prepares for derivatives at x. */
    double[] prepare(double[] x, int count);

    /** Writes the derivative of k(x, y_j) in one parameter, as prepared. */
    void derivatives(double[] x, int count, int index, double[] out);

    /** Writes the gradient in x of the sum of {@code weights[j] * k(x, y_j)}, prepared for all. */
    void gradient(double[] x, double[] weights, double[] gradient);
  }
}
