package org.stk4j.kriging;

import java.util.Arrays;

/**
 * Means and variances of the process itself, without observation noise. The arrays are the
 * caller's.
 *
 * @param mean one for each target
 * @param var one for each target, never negative
 */
public record Prediction(double[] mean, double[] var) {
  /** Returns the standard deviations. */
  public double[] std() {
    return Arrays.stream(var).map(Math::sqrt).toArray();
  }
}
