package org.stk4j.sampcrit;

import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Blockwise;
import org.stk4j.numerics.kernels.NormalBlock;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.numerics.kernels.StandardNormal;

/** The criteria that depend on a prediction only through its std and its gain over a threshold. */
enum Improvement {
  EXPECTED,
  LOG_EXPECTED,
  PROBABILITY,
  LOG_PROBABILITY,
  SIMPLIFIED_KG,
  LOG_SIMPLIFIED_KG;

  /** The smallest observation that is not NaN. */
  static double smallest(double[] zi) {
    if (zi.length == 0) {
      throw new StkException("IncorrectSize", "zi has length 0, expected at least 1");
    }
    double smallest = Double.NaN;
    for (double z : zi) {
      if (z < smallest || Double.isNaN(smallest)) {
        smallest = z;
      }
    }
    return smallest;
  }

  /** As {@link StandardNormal#score}, but merely equalling the threshold is no improvement. */
  static double strictScore(double gain, double std) {
    return -StandardNormal.score(-gain, std);
  }

  double[] below(double threshold, double[] mean, double[] std) {
    Shapes.requireLength("std", std, mean.length);
    return broadcastBelow(threshold, mean, std);
  }

  double[] broadcastBelow(double threshold, double[] mean, double[] std) {
    if (this == LOG_EXPECTED) {
      return Blockwise.map(Improvement::refinedLogEi, new double[] {threshold}, mean, std);
    }
    return Blockwise.map(
        (arguments, result, count, normal) ->
            apply(gains(threshold, arguments[0], count), arguments[1], result, count, normal),
        mean,
        std);
  }

  private static double[] gains(double threshold, double[] mean, int count) {
    for (int i = 0; i < count; i++) {
      mean[i] = threshold - mean[i];
    }
    return mean;
  }

  private static void refinedLogEi(
      double[][] arguments, double[] result, int count, NormalBlock normal) {
    double threshold = arguments[0][0];
    double[] mean = arguments[1];
    double[] std = arguments[2];
    normal.logImprovement(Blockwise.subtract(arguments[0], mean, count), std, result, count);
    for (int i = 0; i < count; i++) {
      result[i] = LogNearZero.refineEi(result[i], mean[i], std[i], threshold);
    }
  }

  /** Fills {@code count} entries of {@code result}, and may overwrite {@code gain}. */
  void apply(double[] gain, double[] std, double[] result, int count, NormalBlock normal) {
    switch (this) {
      case EXPECTED -> normal.improvement(gain, std, result, count);
      case LOG_EXPECTED -> normal.logImprovement(gain, std, result, count);
      case SIMPLIFIED_KG -> normal.improvement(unfavourable(gain, count), std, result, count);
      case LOG_SIMPLIFIED_KG ->
          normal.logImprovement(unfavourable(gain, count), std, result, count);
      case PROBABILITY -> normal.cdf(strictScores(gain, std, count), result, count);
      case LOG_PROBABILITY -> normal.logCdf(strictScores(gain, std, count), result, count);
    }
  }

  private static double[] unfavourable(double[] gain, int count) {
    for (int i = 0; i < count; i++) {
      gain[i] = -Math.abs(gain[i]);
    }
    return gain;
  }

  private static double[] strictScores(double[] gain, double[] std, int count) {
    return Blockwise.negate(Blockwise.score(Blockwise.negate(gain, count), std, count), count);
  }
}
