package org.stk4j.numerics.kernels;

import static org.stk4j.numerics.kernels.CorrelationIntegrals.FAR;
import static org.stk4j.numerics.kernels.CorrelationIntegrals.NEGLIGIBLE_SHARE;
import static org.stk4j.numerics.kernels.CorrelationIntegrals.NODES;
import static org.stk4j.numerics.kernels.CorrelationIntegrals.WEIGHTS;

/**
 * The standard bivariate normal distribution function, with relative accuracy in the tails.
 *
 * <p>Its derivative in the correlation is the density (Plackett's identity). That is integrated
 * from a correlation of 0 or, where the result would then be a small difference, from -1.
 */
public final class BivariateNormal {
  private static final double TOLERATED_CANCELLATION = 32;
  private static final double NARROW = 0.25;

  private BivariateNormal() {}

  /** Fills {@code count} results with P(X &le; h, Y &le; k); NaN for a rho outside [-1, 1]. */
  public static void cdf(
      double[] h, double[] k, double[] rho, double[] result, int count, NormalBlock normal) {
    double[] independent = new double[count];
    normal.cdf(h, independent, count);
    normal.cdf(k, result, count);
    CorrelationIntegrals integrals = new CorrelationIntegrals(result, count);
    for (int i = 0; i < count; i++) {
      double smaller = Math.min(independent[i], result[i]);
      independent[i] *= result[i];
      if (!(Math.abs(rho[i]) <= 1) || Double.isNaN(smaller)) {
        result[i] = Double.NaN;
      } else if (rho[i] == 1 || Math.abs(h[i]) > FAR || Math.abs(k[i]) > FAR) {
        result[i] = smaller;
      } else if (rho[i] == -1) {
        result[i] = 0;
      } else {
        result[i] = independent[i];
        integrals.add(i, h[i], k[i], 1, position(rho[i]));
      }
    }
    integrals.flush();
    for (int i = 0; i < count; i++) {
      if (result[i] * TOLERATED_CANCELLATION < independent[i]) {
        result[i] = between(-Math.max(h[i], k[i]), Math.min(h[i], k[i]));
        integrals.add(i, h[i], k[i], 0, position(rho[i]));
      }
    }
    integrals.flush();
    for (int i = 0; i < count; i++) {
      result[i] = Math.min(1, result[i]);
    }
  }

  /** Fills {@code count} results with twice Owen's function T(h, slope), for slopes &ge; 0. */
  public static void twiceOwenT(double[] h, double[] slope, double[] result, int count) {
    CorrelationIntegrals integrals = new CorrelationIntegrals(result, count);
    for (int i = 0; i < count; i++) {
      if (Double.isNaN(h[i]) || Double.isNaN(slope[i])) {
        result[i] = Double.NaN;
      } else if (Math.abs(h[i]) > FAR || slope[i] > 1 / NEGLIGIBLE_SHARE) {
        result[i] = StandardNormal.cdf(-Math.abs(h[i]));
      } else {
        result[i] = 0;
        integrals.add(i, h[i], -h[i], 0, slope[i]);
      }
    }
    integrals.flush();
  }

  private static double position(double rho) {
    return Math.sqrt((1 + rho) / (1 - rho));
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
    for (int i = 0; i < NODES.length; i++) {
      sum += WEIGHTS[i] * StandardNormal.density(from + halfWidth * (1 + NODES[i]));
    }
    return halfWidth * sum;
  }
}
