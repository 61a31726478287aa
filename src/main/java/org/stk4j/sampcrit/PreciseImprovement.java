package org.stk4j.sampcrit;

import org.apache.commons.numbers.core.DD;

/** Expected improvement in double-double arithmetic, to about 28 digits. */
final class PreciseImprovement {
  private static final DD DENSITY_AT_ZERO = DD.ofSum(0.3989422804014327, -2.49232720227773e-17);
  private static final double PRECISION = 1e-31;
  private static final double SERIES_LIMIT = 2.5;

  /** So many standard deviations away, no finite scale makes up for the density. */
  private static final double FAR = 52;

  private PreciseImprovement() {}

  /** E[max(0, gain + std Z)]; NaN where a product of double-doubles overflows, near 1e300. */
  static DD of(DD gain, DD std) {
    return certain(gain).add(uncertain(gain, std));
  }

  /** The improvement of a zero std. */
  static DD certain(DD gain) {
    return gain.hi() > 0 ? gain : DD.ZERO;
  }

  /** What the std adds to that. */
  static DD uncertain(DD gain, DD std) {
    if (!(Math.abs(gain.hi()) < FAR * std.hi())) {
      return DD.ZERO;
    }
    DD t = gain.abs().divide(std);
    if (!t.isFinite()) {
      return t;
    }
    return t.hi() < SERIES_LIMIT ? bySeries(t, std) : byFraction(t, std);
  }

  /** E[max(0, std (Z - t))], from the Taylor series of the density integrated twice. */
  private static DD bySeries(DD t, DD std) {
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
  private static DD byFraction(DD t, DD std) {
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
