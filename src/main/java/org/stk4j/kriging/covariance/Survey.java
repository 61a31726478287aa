package org.stk4j.kriging.covariance;

import java.util.Arrays;
import java.util.List;

/**
 * What a family may know of the data when it proposes starts.
 *
 * @param points the observed points
 * @param responses one for each
 * @param variance of the responses
 * @param widths of the box, along each coordinate
 */
public record Survey(Points points, double[] responses, double variance, double[] widths) {
  /** The ranges that {@code stk_param_init} tries, as shares of the box's diagonal. */
  public static final List<Double> RANGE_SHARES =
      List.of(0.02, 0.02 * Math.sqrt(10), 0.2, 0.2 * Math.sqrt(10), 2.0);

  Survey on(int[] columns) {
    return new Survey(points.on(columns), responses, variance, Points.select(widths, columns));
  }

  /** Returns log(1/rho) for each coordinate, with rho that multiple of its width. */
  double[] logInverseRanges(double multiple) {
    return Arrays.stream(widths).map(width -> logInverseRange(multiple, width)).toArray();
  }

  static double logInverseRange(double multiple, double width) {
    return -Math.log(width > 0 ? multiple * width : multiple);
  }
}
