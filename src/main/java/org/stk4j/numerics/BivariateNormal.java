package org.stk4j.numerics;

import java.util.stream.IntStream;
import org.hipparchus.analysis.integration.gauss.GaussIntegrator;
import org.hipparchus.analysis.integration.gauss.GaussIntegratorFactory;

/**
 * The standard bivariate normal distribution function, with relative accuracy in the tails.
 *
 * <p>Its derivative in the correlation r is the density (Plackett's identity). With x² = (1 + r) /
 * (1 - r), the integral of the density over r becomes
 *
 * <pre>exp(-max(h², k²) / 2) / π · ∫ exp(-w(x)²) / (1 + x²) dx,  w(x) = a / x - b x,</pre>
 *
 * where a = |h + k| / √8 and b = |h - k| / √8. As w is monotone and can be inverted, Gauss-Legendre
 * panels can be laid exactly where the integrand matters.
 */
public final class BivariateNormal {
  private static final int POINTS = 20;
  private static final double[] NODES;
  private static final double[] WEIGHTS;

  static {
    GaussIntegrator rule = new GaussIntegratorFactory().legendre(POINTS);
    NODES = IntStream.range(0, POINTS).mapToDouble(rule::getPoint).toArray();
    WEIGHTS = IntStream.range(0, POINTS).mapToDouble(rule::getWeight).toArray();
  }

  /** The integrand is dropped where its logarithm is this far below its peak. */
  private static final double NEGLIGIBLE_LOG = 37;

  private static final double NEGLIGIBLE_SHARE = 1e-17;
  private static final double PANEL_RATIO = 4;
  private static final double PANEL_CHANGE_OF_W = 3.5;
  private static final double TOLERATED_CANCELLATION = 32;
  private static final double NARROW = 0.25;

  /** Beyond this many standard deviations, a tail probability rounds to zero. */
  private static final double FAR = 39;

  private BivariateNormal() {}

  /** P(X &le; h, Y &le; k) for standard normals of correlation {@code rho}; NaN outside [-1, 1]. */
  public static double cdf(double h, double k, double rho) {
    double low = Math.min(h, k);
    double high = Math.max(h, k);
    if (!(Math.abs(rho) <= 1) || Double.isNaN(low)) {
      return Double.NaN;
    }
    double marginal = StandardNormal.cdf(low);
    if (rho == 1 || high > FAR || low < -FAR) {
      return marginal;
    }
    double independent = marginal * StandardNormal.cdf(high);
    double x = Math.sqrt((1 + rho) / (1 - rho));
    if (rho >= 0) {
      return Math.min(marginal, independent + densityIntegral(h, k, 1, x));
    }
    if (rho > -1) {
      double difference = independent - densityIntegral(h, k, x, 1);
      if (difference * TOLERATED_CANCELLATION > independent) {
        return difference;
      }
    }
    return between(-high, low) + densityIntegral(h, k, 0, x);
  }

  /** P(from &lt; X &le; to), the value at a correlation of -1. */
  private static double between(double from, double to) {
    double halfWidth = 0.5 * (to - from);
    if (halfWidth <= 0) {
      return 0;
    }
    if (halfWidth * (1 + Math.abs(to)) > NARROW) {
      return StandardNormal.cdf(to) - StandardNormal.cdf(from);
    }
    double sum = 0;
    for (int i = 0; i < POINTS; i++) {
      sum += WEIGHTS[i] * StandardNormal.density(from + halfWidth * (1 + NODES[i]));
    }
    return halfWidth * sum;
  }

  /** Twice Owen's function T(h, slope), for a slope &ge; 0. */
  public static double twiceOwenT(double h, double slope) {
    if (Math.abs(h) > FAR || slope > 1 / NEGLIGIBLE_SHARE) {
      return StandardNormal.cdf(-Math.abs(h));
    }
    return Double.isNaN(h + slope) ? Double.NaN : densityIntegral(h, -h, 0, slope);
  }

  private static double densityIntegral(double h, double k, double from, double to) {
    if (from >= to) {
      return 0;
    }
    double a = Math.abs(h + k) / Math.sqrt(8);
    double b = Math.abs(h - k) / Math.sqrt(8);
    double nearest = Math.max(0, Math.max(w(a, b, to), -w(a, b, from)));
    double logScale = -0.5 * Math.max(h * h, k * k);
    if (logScale - nearest * nearest < -0.5 * FAR * FAR) {
      return 0;
    }
    double reach = Math.sqrt(nearest * nearest + NEGLIGIBLE_LOG);
    double end = w(a, b, to) < -reach ? inverseOfW(a, b, -reach) : to;
    double x = w(a, b, from) > reach ? inverseOfW(a, b, reach) : from;
    // Panels grow geometrically away from the singularity at 0, unless it is too weak to matter.
    double smoothUpTo = Math.min(1, end);
    boolean isSingular = a > NEGLIGIBLE_SHARE * smoothUpTo;
    double pole = isSingular ? a : 0;
    double sum = 0;
    while (x < end) {
      double next = Math.min(end, Math.max(PANEL_RATIO * x, isSingular ? 0 : smoothUpTo));
      double lowestW = w(pole, b, x) - PANEL_CHANGE_OF_W;
      if (w(pole, b, next) < lowestW) {
        next = inverseOfW(pole, b, lowestW);
      }
      sum += panel(pole, b, x, next, logScale);
      x = next;
    }
    return sum / Math.PI;
  }

  private static double w(double a, double b, double x) {
    return (a == 0 ? 0 : a / x) - b * x;
  }

  private static double inverseOfW(double a, double b, double w) {
    double root = Math.sqrt(w * w + 4 * a * b);
    return w > 0 ? 2 * a / (root + w) : (root - w) / (2 * b);
  }

  private static double panel(double a, double b, double from, double to, double logScale) {
    double halfWidth = 0.5 * (to - from);
    double middle = from + halfWidth;
    double sum = 0;
    for (int i = 0; i < POINTS; i++) {
      double x = middle + halfWidth * NODES[i];
      double w = w(a, b, x);
      sum += WEIGHTS[i] / (1 + x * x) * VectorMath.exp(logScale - w * w);
    }
    return halfWidth * sum;
  }
}
