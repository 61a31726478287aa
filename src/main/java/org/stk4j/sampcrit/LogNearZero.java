package org.stk4j.sampcrit;

import org.apache.commons.numbers.core.DD;
import org.stk4j.numerics.kernels.StandardNormal;

/**
 * The logarithm of a criterion that is close to 1. There the last digit of the criterion is a large
 * share of its logarithm, so it is computed again with {@link PreciseImprovement}. Few predictions
 * come here.
 */
final class LogNearZero {
  /** No logarithm of a sum is doubtful from here on, which spares finding its scale. */
  static final double WIDEST_FOR_SUMS = 0.25;

  private static final double WIDEST_FOR_EI = 4;

  private LogNearZero() {}

  /** Returns {@code log}, the log EI from double precision, or a more accurate one. */
  static double refineEi(double log, double mean, double std, double threshold) {
    return Math.abs(log) < doubtfulBelow(threshold - mean, std)
        ? recomputeEi(log, DD.ofDifference(threshold, mean), std)
        : log;
  }

  /** The rounding error of EI, which grows as the square of a deficit, over the 1e-13 promised. */
  private static double doubtfulBelow(double gain, double std) {
    double deficit = (Math.abs(gain) - gain) / (2 * std + Double.MIN_NORMAL);
    return Math.min(WIDEST_FOR_EI, 0.008 + 0.003 * deficit * deficit);
  }

  private static double recomputeEi(double log, DD gain, double std) {
    DD certain = PreciseImprovement.certain(gain).subtract(1);
    double deficit = -Math.abs(gain.hi());
    double uncertain = StandardNormal.improvement(deficit, std);
    DD excess = certain.add(uncertain);
    if (Math.abs(excess.hi()) < uncertain * doubtfulBelow(deficit, std)) {
      excess = certain.add(PreciseImprovement.uncertain(gain, DD.of(std)));
    }
    return logOfOnePlus(excess, log);
  }

  /**
   * Whether rounding may have cost the logarithm of a sum of improvements the 1e-11 promised.
   *
   * @param logScale the logarithm of a bound on the sum with no deficits. Terms that add up to 1
   *     have squared deficits of at most about twice this.
   */
  static boolean isDoubtfulSum(double log, double logScale, int terms) {
    return Math.abs(log) < 1e-5 * (50 + 15 * Math.max(0, logScale) + 3 * Math.sqrt(terms));
  }

  /** The logarithm of {@code sum}, or {@code log} if the double-doubles overflowed. */
  static double refine(double log, DD sum) {
    return logOfOnePlus(sum.subtract(1), log);
  }

  private static double logOfOnePlus(DD excess, double onOverflow) {
    return excess.isFinite() ? Math.log1p(excess.doubleValue()) : onOverflow;
  }
}
