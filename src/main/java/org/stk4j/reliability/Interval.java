package org.stk4j.reliability;

import static org.stk4j.surrogate.model.ResponseModel.BAND_95;

import java.util.Arrays;

/**
 * An estimate with its 95% interval.
 *
 * @param value the estimate
 * @param lower the interval's lower end, at most the value
 * @param upper its upper end, at least the value
 */
public record Interval(double value, double lower, double upper) {
  /** The share of the draws that an interval leaves out on each side. */
  private static final double TAIL = 0.025;

  /**
   * The interval of a share, kept between 0 and 1.
   *
   * @param draws values that the model's uncertainty allows
   * @param otherStd the deviation of any other error, such as that of Monte Carlo
   */
  static Interval ofShare(double value, double[] draws, double otherStd) {
    double[] sorted = Arrays.stream(draws).sorted().toArray();
    int out = (int) (TAIL * sorted.length);
    double other = BAND_95 * otherStd;
    double below = Math.hypot(Math.max(0, value - sorted[out]), other);
    double above = Math.hypot(Math.max(0, sorted[sorted.length - 1 - out] - value), other);
    return new Interval(share(value), share(value - below), share(value + above));
  }

  /** Whether it holds this number. */
  public boolean contains(double number) {
    return lower <= number && number <= upper;
  }

  /** How far its farther end is from the value, as a share of that; infinite for a value of 0. */
  public double precision() {
    return value == 0 ? Double.POSITIVE_INFINITY : Math.max(upper - value, value - lower) / value;
  }

  private static double share(double number) {
    return Math.max(0, Math.min(1, number));
  }
}
