package org.stk4j.numerics.kernels;

import java.util.stream.IntStream;
import org.apache.commons.numbers.gamma.Gamma;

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

  private static final double[] INVERSE_FACTORIALS =
      IntStream.rangeClosed(0, 15).mapToDouble(k -> 1 / Gamma.value(k + 1)).toArray();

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
      Integral atZero = integrate(nu, 0);
      logNormaliser = atZero.log;
      meanExponentAtZero = atZero.meanExponent;
    } else {
      // The integrand's tail is about 40 / nu long: use Gamma(nu) = Gamma(nu + 1) / nu instead.
      Integral above = integrate(nu + 1, 0);
      double logRatio = Math.log1p(1 / nu);
      logNormaliser = above.log - 1 + (nu + 1) * logRatio;
      meanExponentAtZero = above.meanExponent - 1 / nu + logRatio;
    }
  }

  /** Evaluates at a positive, finite s. */
  public Value at(double s) {
    Integral integral = integrate(nu, s);
    return new Value(
        integral.log - logNormaliser,
        integral.meanInverse,
        nu * (integral.meanExponent - meanExponentAtZero));
  }

  /** Integrates {@code exp(nu exponent(u) - s exp(-u))} outwards from its peak. */
  private static Integral integrate(double nu, double s) {
    double peak = 0.5 + Math.hypot(0.5, Math.sqrt(s) / Math.sqrt(nu));
    double centre = Math.log(peak);
    double logHeight = nu * exponent(centre, peak) - s / peak;
    if (!(logHeight > HOPELESS)) {
      return new Integral(HOPELESS, 0, 0);
    }
    double step = 0.68 / Math.sqrt(nu * peak + s / peak + 9);
    double sum = 0;
    double inverseSum = 0;
    double exponentSum = 0;
    for (int direction = -1; direction <= 1; direction += 2) {
      for (int k = Math.max(0, direction); ; k += direction) {
        double u = centre + k * step;
        double g = Math.exp(u);
        double exponent = exponent(u, g);
        double term = Math.exp(nu * exponent - s / g - logHeight);
        sum += term;
        inverseSum += term / g;
        exponentSum += term * exponent;
        if (!(term > NEGLIGIBLE * sum || (s > 0 && term / g > NEGLIGIBLE * inverseSum))) {
          break;
        }
      }
    }
    return new Integral(logHeight + Math.log(sum * step), inverseSum / sum, exponentSum / sum);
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
