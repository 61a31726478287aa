package org.stk4j.surrogate.fit;

import java.util.Arrays;
import org.stk4j.surrogate.model.Warp;

/**
 * A power of the response, in the form in which it is saved.
 *
 * @param low the response from which the power holds; below it the scale goes on straight
 * @param high the response up to which it holds
 * @param power 1 for the response as it is, and 0 for its logarithm
 * @param zero the response that the power is taken from
 */
public record Transform(double low, double high, double power, double zero) {
  /** The power holds over this many times the observed range, on either side. */
  private static final double REACH = 10;

  static Transform of(double[] z, double power) {
    var range = Arrays.stream(z).summaryStatistics();
    double least = range.getMin();
    if (power == 1 || least == range.getMax()) {
      return new Transform(least, range.getMax(), 1, 0);
    }
    double zero = least > 0 ? 0 : least - (range.getAverage() - least) / REACH;
    return new Transform(
        zero + (least - zero) / REACH, zero + (range.getMax() - zero) * REACH, power, zero);
  }

  Warp warp() {
    Warp linear = Warp.linear(new double[] {low, high});
    return power == 1 ? linear : linear.bent(power, linear.share(zero));
  }
}
