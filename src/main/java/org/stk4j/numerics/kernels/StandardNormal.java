package org.stk4j.numerics.kernels;

import static org.stk4j.numerics.kernels.Fma.mulAdd;

/**
 * Functions of the normal distribution that keep their relative accuracy in the tails.
 *
 * <p>All derive from the mean excess K(t) = E[Z - t | Z &gt; t] = p(t) / q(t), a rational function
 * fitted by {@code reference-data/scripts/fit_coefficients.py}. For t &ge; 0, P(Z &gt; t) = φ(t) /
 * (t + K) and E[max(0, Z - t)] = φ(t) K / (t + K), so nothing cancels. {@link NormalBlock} runs the
 * same steps on arrays and gives the same bits.
 */
public final class StandardNormal {
  /** Below this, a value may have lost digits to underflow and its logarithm is computed apart. */
  public static final double NEAR_UNDERFLOW = 1e-290;

  private static final double DENSITY_AT_ZERO = 0.3989422804014327;
  private static final double LOG_DENSITY_AT_ZERO = -0.9189385332046728;

  /** From here on, the density times any finite scale rounds to zero. */
  private static final double CUTOFF = 55;

  /** From here on, K(t) rounds to 1 / t. */
  private static final double ASYMPTOTIC = 1e9;

  private StandardNormal() {}

  /** The density φ(u). */
  public static double density(double u) {
    return densityFrom(VectorMath.exp(logGaussian(u)));
  }

  /** The distribution function Φ(u). */
  public static double cdf(double u) {
    double t = distance(u);
    return reflect(u, tail(t, numerator(t), denominator(t), VectorMath.exp(logGaussian(t))));
  }

  /** log Φ(u), finite where Φ(u) underflows. */
  public static double logCdf(double u) {
    double tail = cdf(-Math.abs(u));
    return logCdfFrom(u, tail, VectorMath.log(reflect(u, tail)));
  }

  /** Mends the logarithm of the rounded Φ(u), given Φ(-|u|), where that is near 0 or 1. */
  static double logCdfFrom(double u, double tail, double log) {
    if (tail < NEAR_UNDERFLOW && u < 0) {
      return logOfTinyCdf(u);
    }
    // Restores what subtracting the tail from 1 rounded away, which matters only near 1.
    return log + isPositive(u) * ((1 - (1 - tail)) - tail);
  }

  private static double logOfTinyCdf(double u) {
    return LOG_DENSITY_AT_ZERO + logGaussian(u) - Math.log(meanExcess(-u) - u);
  }

  /** E[Z - t | Z &gt; t], for t &ge; 0. */
  public static double meanExcess(double t) {
    return t < ASYMPTOTIC ? numerator(t) / denominator(t) : 1 / t;
  }

  /** E[max(0, gain + std Z)]; NaN for a negative {@code std}. */
  public static double improvement(double gain, double std) {
    if (!(std > 0)) {
      return certainImprovement(gain, std);
    }
    double t = distance(gain / std);
    double factor = excessFactor(t, numerator(t), denominator(t));
    return improvementFrom(gain, std, factor, VectorMath.boundedExp(logGaussianRoot(t)));
  }

  /** The logarithm of {@link #improvement}, finite where that underflows. */
  public static double logImprovement(double gain, double std) {
    double improvement = improvement(gain, std);
    return improvement < NEAR_UNDERFLOW
        ? logOfTinyImprovement(gain, std)
        : VectorMath.log(improvement);
  }

  static double logOfTinyImprovement(double gain, double std) {
    if (std == 0 || gain > CUTOFF * std) {
      return Math.log(Math.max(gain, 0));
    }
    double u = gain / std;
    if (u > 0) {
      return Math.log(std) + Math.log(improvement(u, 1));
    }
    double excess = meanExcess(-u);
    double factor = excess / (excess - u);
    double scaled = std * factor;
    double logScaled =
        scaled > NEAR_UNDERFLOW
            ? Math.log(scaled)
            : Math.log(std) + Math.log(excess) - Math.log(excess - u);
    return LOG_DENSITY_AT_ZERO + logScaled + logGaussian(u);
  }

  /** P(gain + std Z &ge; 0) is Φ of this; a zero {@code std} gives ±∞ and a negative one NaN. */
  public static double score(double gain, double std) {
    return std > 0 ? gain / std : certainScore(gain, std);
  }

  static double certainScore(double gain, double std) {
    if (std != 0 || Double.isNaN(gain)) {
      return Double.NaN;
    }
    return gain >= 0 ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
  }

  static double certainImprovement(double gain, double std) {
    return std == 0 ? Math.max(gain, 0) : Double.NaN;
  }

  static double distance(double u) {
    return Math.min(Math.abs(u), CUTOFF);
  }

  static double logGaussian(double u) {
    return -0.5 * u * u;
  }

  /** The Gaussian factor is applied as two square roots so that a large std can offset it. */
  static double logGaussianRoot(double u) {
    return -0.25 * u * u;
  }

  static double densityFrom(double gaussian) {
    return DENSITY_AT_ZERO * gaussian;
  }

  static double tail(double t, double p, double q, double gaussian) {
    return DENSITY_AT_ZERO * q / mulAdd(t, q, p) * gaussian;
  }

  /** Φ(u) from Φ(-|u|), without a branch on the sign, which would be mispredicted. */
  public static double reflect(double u, double tail) {
    double isPositive = isPositive(u);
    return isPositive + (1 - 2 * isPositive) * tail;
  }

  private static double isPositive(double u) {
    return 1 + (Double.doubleToRawLongBits(u) >> 63);
  }

  static double excessFactor(double t, double p, double q) {
    return DENSITY_AT_ZERO * (p / mulAdd(t, q, p));
  }

  static double improvementFrom(double gain, double std, double factor, double gaussianRoot) {
    return Math.max(gain, 0) + std * factor * gaussianRoot * gaussianRoot;
  }

  static double numerator(double t) {
    double p = mulAdd(1.8004917606711222e-07, t, 5.568597180712269e-06);
    p = mulAdd(p, t, 8.64049935706117e-05);
    p = mulAdd(p, t, 0.0008704978057083765);
    p = mulAdd(p, t, 0.006249930679760026);
    p = mulAdd(p, t, 0.033267251817558754);
    p = mulAdd(p, t, 0.13280202978076106);
    p = mulAdd(p, t, 0.3933652620851195);
    p = mulAdd(p, t, 0.8319731108758528);
    p = mulAdd(p, t, 1.1466009185605466);
    return mulAdd(p, t, 0.7978845608028654);
  }

  static double denominator(double t) {
    double q = mulAdd(1.800491760671122e-07, t, 5.568597180712289e-06);
    q = mulAdd(q, t, 8.67650919227345e-05);
    q = mulAdd(q, t, 0.0008816350000722818);
    q = mulAdd(q, t, 0.006421660371564877);
    q = mulAdd(q, t, 0.03497483586500722);
    q = mulAdd(q, t, 0.14479102237679164);
    q = mulAdd(q, t, 0.4549106878527695);
    q = mulAdd(q, t, 1.0636313911065916);
    q = mulAdd(q, t, 1.7679955811358714);
    q = mulAdd(q, t, 1.8924807176035094);
    return mulAdd(q, t, 1);
  }
}
