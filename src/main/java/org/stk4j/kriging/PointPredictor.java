package org.stk4j.kriging;

/**
 * Predicts at one point after another, for inner loops. It holds scratch space and its last result,
 * so each thread needs its own. That of a {@link Posterior} allocates nothing.
 */
public interface PointPredictor {
  /** Returns the mean at x alone, leaving {@link #mean()} and {@link #var()} as they are. */
  double mean(double[] x);

  /** Returns the mean at the point last given to {@code predict}. */
  double mean();

  /** Returns the variance at the point last given to {@code predict}; never negative. */
  double var();

  /** Computes the mean and the variance at x. */
  void predict(double[] x);

  /** Computes the mean and the variance at x, and writes their gradients in x. */
  void predict(double[] x, double[] meanGradient, double[] varGradient);
}
