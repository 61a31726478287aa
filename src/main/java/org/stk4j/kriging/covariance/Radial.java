package org.stk4j.kriging.covariance;

/**
 * A correlation r as a function of the squared scaled distance s, on the first {@code count}
 * entries of distinct arrays.
 */
public interface Radial {
  /** Writes r(s), and may overwrite s. */
  void values(double[] s, int count, double[] value);

  /** Writes r(s) and dr/ds, which is 0 at s = 0 if it is unbounded there; may overwrite s. */
  void valuesAndSlopes(double[] s, int count, double[] value, double[] slope);

  /** Also writes dr/d(log nu), where r has a smoothness nu. */
  default void valuesAndSlopes(
      double[] s, int count, double[] value, double[] slope, double[] smoothnessSlope) {
    valuesAndSlopes(s, count, value, slope);
  }
}
