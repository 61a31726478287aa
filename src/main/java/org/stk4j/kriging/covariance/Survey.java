package org.stk4j.kriging.covariance;

/**
 * What a family is told when it proposes a start.
 *
 * @param variance of the responses
 * @param widths of the box, along each coordinate
 * @param variant which of its {@linkplain Family#startVariants variants} is asked for
 */
public record Survey(double variance, double[] widths, int variant) {
  /** Asks for another variant. */
  public Survey inVariant(int other) {
    return new Survey(variance, widths, other);
  }

  Survey on(int[] columns) {
    return new Survey(variance, Points.select(widths, columns), variant);
  }

  /** Returns log(1/rho) for each coordinate, with rho that multiple of its width. */
  double[] logInverseRanges(double multiple) {
    double[] logs = new double[widths.length];
    for (int k = 0; k < logs.length; k++) {
      logs[k] = logInverseRange(multiple, widths[k]);
    }
    return logs;
  }

  static double logInverseRange(double multiple, double width) {
    return -Math.log(width > 0 ? multiple * width : multiple);
  }
}
