package org.stk4j.kriging;

/** The covariance matrix of fixed points as the parameters vary, and its derivatives in them. */
interface Gram {
  /** Writes the lower triangle, diagonal included. */
  void fill(Kernel kernel, boolean forDerivatives, double[][] lower);

  /**
   * For each parameter but a stationary covariance's first, with D the derivative of the matrix
   * filled last, adds {@code trace(H D)} to its trace and {@code D alpha} to its product.
   *
   * @param h the lower triangle of a symmetric matrix
   */
  void addDerivatives(
      Kernel kernel, double[][] h, double[] alpha, double[] traces, double[][] products);

  static Gram of(Covariance covariance, Points points) {
    return covariance.isStationary() ? new StationaryGram(points) : new CustomGram(points);
  }
}
