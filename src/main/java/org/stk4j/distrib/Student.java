package org.stk4j.distrib;

import org.stk4j.numerics.kernels.StandardNormal;
import org.stk4j.numerics.kernels.VectorMath;

/**
 * Student's distribution for one number of degrees of freedom.
 *
 * <p>Near the centre the distribution function is a series of positive terms. In the tail it is
 * Gauss's continued fraction for 2F1(1/2, 1; ν/2 + 1; -ν/t²), which also gives the expected
 * improvement with no subtraction; an incomplete beta function would not.
 */
final class Student {
  /** From here on the distribution is the normal one to the last digit. */
  private static final double NORMAL_NU = 1e22;

  private static final double STIRLING_NU = 26;
  private static final double TAIL_SQUARE = 6;
  private static final double PRECISION = 1e-16;

  private final double nu;
  private final double densityAtZero;

  Student(double nu) {
    this.nu = nu;
    densityAtZero = densityAtZero(nu);
  }

  /**
   * Γ((ν + 1) / 2) / Γ(ν / 2) / √(πν), by Stirling's series after raising ν. A general gamma ratio
   * costs ten times as much as the rest of a density.
   */
  private static double densityAtZero(double nu) {
    if (!(nu > 0 && nu < NORMAL_NU)) {
      return Double.NaN;
    }
    double top = 1;
    double bottom = 1;
    double raised = nu;
    for (; raised < STIRLING_NU; raised += 2) {
      top *= raised;
      bottom *= raised + 1;
    }
    double x = 2 / raised;
    double y = x * x;
    double series = 17.0 / 14336 + y * (-31.0 / 18432 + y * (691.0 / 180224));
    double log = x * (-1.0 / 8 + y * (1.0 / 192 + y * (-1.0 / 640 + y * series)));
    return top / (Math.sqrt(nu) * bottom) * Math.sqrt(raised * (0.5 / Math.PI)) * Math.exp(log);
  }

  /** Returns this distribution if it has these degrees of freedom, which saves a gamma ratio. */
  Student withNu(double other) {
    return other == nu ? this : new Student(other);
  }

  /** The density at the standardised point u. */
  double density(double u, double scale) {
    return (nu >= NORMAL_NU ? StandardNormal.density(u) : power(u, nu + 1)) / scale;
  }

  double cdf(double u) {
    if (nu >= NORMAL_NU) {
      return StandardNormal.cdf(u);
    }
    if (!(nu > 0) || Double.isNaN(u)) {
      return Double.NaN;
    }
    double t = Math.abs(u);
    double tail =
        isTail(t)
            ? power(t, nu) / Math.sqrt(nu) * Math.sqrt(1 + nu / t / t) / (1 + tailFraction(t))
            : centralTail(t, power(t, nu + 1));
    return u < 0 ? tail : 1 - tail;
  }

  /** E[max(0, gain + scale T)]. */
  double improvement(double gain, double scale) {
    if (!(nu >= 0 && scale >= 0) || Double.isNaN(gain)) {
      return Double.NaN;
    }
    if (nu <= 1) {
      return Double.POSITIVE_INFINITY;
    }
    if (nu >= NORMAL_NU || scale == 0) {
      return StandardNormal.improvement(gain, scale);
    }
    return Math.max(gain, 0) + scale * excess(Math.abs(gain / scale));
  }

  private double excess(double t) {
    double weight = power(t, nu - 1);
    if (isTail(t)) {
      double fraction = tailFraction(t);
      return weight * (1 / (nu - 1) + fraction / (1 + fraction));
    }
    return weight * nu / (nu - 1) - t * centralTail(t, weight * nu / (nu + t * t));
  }

  private boolean isTail(double t) {
    return t * t > TAIL_SQUARE || t * t > 0.5 * nu;
  }

  /** The density at 0 times (1 + t²/ν)^(-degree/2). */
  private double power(double t, double degree) {
    double ratio = t * t / nu;
    double log =
        ratio == Double.POSITIVE_INFINITY ? 2 * Math.log(Math.abs(t)) - Math.log(nu) : log1p(ratio);
    return densityAtZero * VectorMath.exp(-0.5 * degree * log);
  }

  /** Restores what adding 1 rounded away, as {@link Math#log1p} would at several times the cost. */
  private static double log1p(double x) {
    return VectorMath.log(1 + x) + (x - ((1 + x) - 1)) / (1 + x);
  }

  private double centralTail(double t, double density) {
    double y = t * t / (nu + t * t);
    double term = 1;
    double sum = 1;
    for (double n = 1; term > PRECISION; n += 2) {
      term *= y * (nu + n) / (n + 2);
      sum += term;
    }
    return 0.5 - t * density * sum;
  }

  /** a1 / (1 + a2 / (1 + ...)), two terms a step; its convergents bracket the limit. */
  private double tailFraction(double t) {
    double w = nu / t / t;
    double half = 0.5 * nu;
    double previousTop = 0;
    double previousBottom = 1;
    double top = 0.5 * w / (half + 1);
    double bottom = 1;
    double gap = top;
    for (double n = 1; gap > PRECISION * top * previousBottom; n++) {
      double middle = half + 2 * n;
      double even = w * n * (half + n - 0.5) / ((middle - 1) * middle);
      double odd = w * (n + 0.5) * (half + n) / (middle * (middle + 1));
      previousTop = top + even * previousTop;
      previousBottom = bottom + even * previousBottom;
      top = previousTop + odd * top;
      bottom = previousBottom + odd * bottom;
      gap *= even * odd;
    }
    return top / bottom;
  }
}
