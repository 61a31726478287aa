package org.stk4j.sampcrit;

import org.apache.commons.numbers.core.DD;
import org.stk4j.numerics.StandardNormal;

/**
 * Log EI where EI is close to 1. There the last digit of EI is a large share of its logarithm, so
 * EI is computed again in double-double arithmetic. Few predictions come here.
 */
final class LogEiNearZero {
  private static final DD DENSITY_AT_ZERO = DD.ofSum(0.3989422804014327, -2.49232720227773e-17);
  private static final double WIDEST = 4;
  private static final double PRECISION = 1e-31;
  private static final double SERIES_LIMIT = 4;

  /** Past this, products of double-doubles overflow. */
  private static final double LARGEST_STD = 1e295;

  private LogEiNearZero() {}

  /** Returns {@code log}, the value from double precision, or a more accurate one. */
  static double refine(double log, double mean, double std, double threshold) {
    return Math.abs(log) < doubtfulBelow(threshold - mean, std)
        ? recompute(log, DD.ofDifference(threshold, mean), std)
        : log;
  }

  /** The rounding error of EI, which grows as the square of a deficit, over the 1e-13 promised. */
  private static double doubtfulBelow(double gain, double std) {
    double deficit = (Math.abs(gain) - gain) / (2 * std + Double.MIN_NORMAL);
    return Math.min(WIDEST, 0.008 + 0.003 * deficit * deficit);
  }

  private static double recompute(double log, DD gain, double std) {
    if (std > LARGEST_STD) {
      return log;
    }
    DD certain = (gain.hi() > 0 ? gain : DD.ZERO).subtract(1);
    double deficit = -Math.abs(gain.hi());
    double uncertain = StandardNormal.improvement(deficit, std);
    DD excess = certain.add(uncertain);
    if (Math.abs(excess.hi()) < uncertain * doubtfulBelow(deficit, std)) {
      DD t = gain.abs().divide(std);
      excess = certain.add(t.hi() < SERIES_LIMIT ? bySeries(t, std) : byFraction(t, std));
    }
    return Math.log1p(excess.doubleValue());
  }

  /** E[max(0, std (Z - t))], from the Taylor series of the density integrated twice. */
  private static DD bySeries(DD t, double std) {
    DD square = t.square();
    DD power = square;
    DD sum = DD.ONE;
    for (double n = 2; Math.abs(power.hi()) > PRECISION; n += 2) {
      sum = sum.add(power.divide(n * (n - 1)));
      power = power.multiply(square).divide(-n);
    }
    return sum.multiply(DENSITY_AT_ZERO).subtract(t.scalb(-1)).multiply(std);
  }

  /** The same, from Laplace's continued fraction for the mean excess. */
  private static DD byFraction(DD t, double std) {
    DD excess = DD.ZERO;
    for (int n = 15 + (int) (1600 / (t.hi() * t.hi())); n > 0; n--) {
      excess = DD.of(n).divide(t.add(excess));
    }
    DD root = exp(t.square().scalb(-2).negate());
    return root.multiply(std)
        .multiply(root)
        .multiply(DENSITY_AT_ZERO)
        .multiply(excess)
        .divide(t.add(excess));
  }

  private static DD exp(DD x) {
    int halvings = 10;
    DD reduced = x.scalb(-halvings);
    DD sum = DD.ONE;
    for (int n = 22; n > 0; n--) {
      sum = sum.multiply(reduced).divide(n).add(1);
    }
    return sum.pow(1 << halvings);
  }
}
