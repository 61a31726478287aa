package org.stk4j.kriging.covariance;

/** The covariance matrix of fixed points as the parameters vary, and its derivatives in them. */
public interface Gram {
  /** Writes the lower triangle, diagonal included. */
  void fill(Kernel kernel, boolean forDerivatives, double[][] lower);

  /**
   * For each parameter but a first one that alone scales the family, with D the derivative of the
   * matrix filled last, adds {@code trace(H D)} to its trace and {@code D alpha} to its product.
   *
   * @param h the lower triangle of a symmetric matrix
   */
  void addDerivatives(
      Kernel kernel, double[][] h, double[] alpha, double[] traces, double[][] products);
}
