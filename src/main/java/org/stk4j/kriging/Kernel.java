package org.stk4j.kriging;

/**
 * A covariance with its parameters set, divided by {@code exp(logScale())}. All the algebra runs at
 * this unit scale, so the size of the responses never affects rounding.
 */
interface Kernel {
  double logScale();

  /** Returns k(x, x). */
  double variance(double[] x);

  /** Writes the gradient of k(x, x). */
  void varianceGradient(double[] x, Points observed, double[] gradient);

  /** Returns an evaluator with scratch space of its own, for one thread. */
  Row against(Points y);

  /** The covariances between one point and a fixed set. */
  interface Row {
    /** Writes k(x, y_j) for the first {@code count} points. */
    void values(double[] x, int count, double[] out);

    /** Writes the derivative of k(x, y_j) in one parameter, for the first {@code count} points. */
    void derivatives(double[] x, int count, int index, double[] out);

    /** Writes k(x, y_j) for all points, and prepares for {@link #gradient} at x. */
    void valuesForGradient(double[] x, double[] out);

    /** Writes the gradient in x of the sum of {@code weights[j] * k(x, y_j)}. */
    void gradient(double[] x, double[] weights, double[] gradient);
  }
}
