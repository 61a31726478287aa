package org.stk4j.numerics.kernels;

import java.util.Arrays;

/**
 * The modified Bessel function of the second kind, normalised as {@code r(s) = 2^(1-nu) / Gamma(nu)
 * t^nu K_nu(t)} with {@code t = 2 sqrt(nu s)}, so that r(0) = 1 and no order overflows.
 *
 * <p>r(s) is the mean of {@code exp(-s / G)} for a gamma variable G of shape nu and mean 1. The
 * trapezoid rule in u = log G converges geometrically, and one sum gives both derivatives too.
 */
public final class BesselK {
  private static final double NEGLIGIBLE = 1e-18;

  /** Below this logarithm r underflows by far, and the integrand's peak stands for the integral. */
  private static final double HOPELESS = -1e4;

  private static final double[] INVERSE_FACTORIALS = new double[16];

  static {
    double factorial = 1;
    for (int k = 0; k < INVERSE_FACTORIALS.length; k++) {
      INVERSE_FACTORIALS[k] = 1 / factorial;
      factorial *= k + 1;
    }
  }

  private final double nu;
  private final double logNormaliser;
  private final double meanExponentAtZero;

  /**
   * The function and its derivatives at one point.
   *
   * @param log log r
   * @param decay -d(log r)/ds
   * @param orderSlope d(log r)/d(log nu)
   */
  public record Value(double log, double decay, double orderSlope) {}

  private record Integral(double log, double meanInverse, double meanExponent) {}

  /** Prepares for a positive, finite order. */
  public BesselK(double nu) {
    this.nu = nu;
    if (nu >= 1) {
      Integral atZero = integrate(nu, 0)[0];
      logNormaliser = atZero.log;
      meanExponentAtZero = atZero.meanExponent;
    } else {
      // The integrand's tail is about 40 / nu long: use Gamma(nu) = Gamma(nu + 1) / nu instead.
      Integral above = integrate(nu + 1, 0)[0];
      double logRatio = Math.log1p(1 / nu);
      logNormaliser = above.log - 1 + (nu + 1) * logRatio;
      meanExponentAtZero = above.meanExponent - 1 / nu + logRatio;
    }
  }

  /** Evaluates at a positive, finite s. */
  public Value at(double s) {
    return at(new double[] {s})[0];
  }

  /** Evaluates at values of s that fill a range no wider than a factor e, and so share a grid. */
  public Value[] at(double[] s) {
    Integral[] integrals = integrate(nu, s);
    Value[] values = new Value[s.length];
    for (int j = 0; j < s.length; j++) {
      values[j] =
          new Value(
              integrals[j].log - logNormaliser,
              integrals[j].meanInverse,
              nu * (integrals[j].meanExponent - meanExponentAtZero));
    }
    return values;
  }

  /**
   * Integrates {@code exp(nu exponent(u) - s exp(-u))} for each s, outwards from the middle peak.
   */
  private static Integral[] integrate(double nu, double... s) {
    Integral[] integrals = new Integral[s.length];
    Sums sums = new Sums(s);
    double step = Double.POSITIVE_INFINITY;
    for (int j = 0; j < s.length; j++) {
      double peak = peak(nu, s[j]);
      sums.logHeight[j] = nu * exponent(Math.log(peak), peak) - s[j] / peak;
      if (!(sums.logHeight[j] > HOPELESS)) {
        Arrays.fill(integrals, new Integral(HOPELESS, 0, 0));
        return integrals;
      }
      step = Math.min(step, 0.68 / Math.sqrt(nu * peak + s[j] / peak + 9));
    }
    double centre = Math.log(peak(nu, s[s.length / 2]));
    for (int direction = -1; direction <= 1; direction += 2) {
      int k = Math.max(0, direction);
      while (sums.add(nu, centre + k * step)) {
        k += direction;
      }
    }
    for (int j = 0; j < s.length; j++) {
      double sum = sums.plain[j];
      integrals[j] =
          new Integral(
              sums.logHeight[j] + Math.log(sum * step),
              sums.inverse[j] / sum,
              sums.exponent[j] / sum);
    }
    return integrals;
  }

  private static double peak(double nu, double s) {
    return 0.5 + Math.hypot(0.5, Math.sqrt(s) / Math.sqrt(nu));
  }

  /** The trapezoid rule's sums for each s, relative to the height of its peak. */
  private static final class Sums {
    final double[] s;
    final double[] logHeight;
    final double[] plain;
    final double[] inverse;
    final double[] exponent;

    Sums(double[] s) {
      this.s = s;
      logHeight = new double[s.length];
      plain = new double[s.length];
      inverse = new double[s.length];
      exponent = new double[s.length];
    }

    /** Adds the terms at u, and tells whether any of them counted. */
    boolean add(double nu, double u) {
      double g = Math.exp(u);
      double inverseG = 1 / g;
      double power = exponent(u, g);
      boolean counted = false;
      for (int j = 0; j < s.length; j++) {
        double term = VectorMath.exp(nu * power - s[j] * inverseG - logHeight[j]);
        plain[j] += term;
        inverse[j] += term * inverseG;
        exponent[j] += term * power;
        counted |=
            term > NEGLIGIBLE * plain[j] || (s[j] > 0 && term * inverseG > NEGLIGIBLE * inverse[j]);
      }
      return counted;
    }
  }

  /** Returns {@code 1 + u - exp(u)} without cancellation, given g = exp(u). */
  private static double exponent(double u, double g) {
    if (Math.abs(u) > 0.5) {
      return 1 + u - g;
    }
    double series = 0;
    for (int k = INVERSE_FACTORIALS.length - 1; k >= 2; k--) {
      series = Fma.mulAdd(series, u, INVERSE_FACTORIALS[k]);
    }
    return -u * u * series;
  }
}
