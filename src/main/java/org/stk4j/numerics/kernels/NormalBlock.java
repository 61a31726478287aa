package org.stk4j.numerics.kernels;

/**
 * The functions of {@link StandardNormal} on the first {@code count} entries of arrays, in passes
 * short enough to be vectorised.
 *
 * <p>An instance is working memory for one thread. Each method writes only to {@code result}, which
 * must not be one of its inputs.
 */
public final class NormalBlock {
  private final double[] distance;
  private final double[] numerator;
  private final double[] denominator;

  /** Working memory for up to {@code capacity} entries. */
  public NormalBlock(int capacity) {
    distance = new double[capacity];
    numerator = new double[capacity];
    denominator = new double[capacity];
  }

  /** As {@link StandardNormal#density}, over a scale. */
  public void density(double[] u, double[] scale, double[] result, int count) {
    double[] exponent = numerator;
    for (int i = 0; i < count; i++) {
      exponent[i] = StandardNormal.logGaussian(u[i]);
    }
    VectorMath.exp(exponent, result, count);
    for (int i = 0; i < count; i++) {
      result[i] = StandardNormal.densityFrom(result[i]) / scale[i];
    }
  }

  /** As {@link StandardNormal#cdf}. */
  public void cdf(double[] u, double[] result, int count) {
    smallerTail(u, result, count);
    reflect(u, result, result, count);
  }

  /** As {@link StandardNormal#logCdf}. */
  public void logCdf(double[] u, double[] result, int count) {
    smallerTail(u, result, count);
    double[] cdf = numerator;
    double[] log = denominator;
    reflect(u, result, cdf, count);
    VectorMath.log(cdf, log, count);
    for (int i = 0; i < count; i++) {
      result[i] = StandardNormal.logCdfFrom(u[i], result[i], log[i]);
    }
  }

  /** Φ(-|u|). */
  public void smallerTail(double[] u, double[] result, int count) {
    if (count < VectorMath.WORTH_VECTORS) {
      for (int i = 0; i < count; i++) {
        result[i] = StandardNormal.cdf(-Math.abs(u[i]));
      }
      return;
    }
    double[] t = distance;
    double[] p = numerator;
    for (int i = 0; i < count; i++) {
      double clipped = StandardNormal.distance(u[i]);
      t[i] = clipped;
      p[i] = StandardNormal.logGaussian(clipped);
    }
    VectorMath.exp(p, result, count);
    numerators(t, p, count);
    for (int i = 0; i < count; i++) {
      result[i] = StandardNormal.tail(t[i], p[i], StandardNormal.denominator(t[i]), result[i]);
    }
  }

  private static void reflect(double[] u, double[] tail, double[] cdf, int count) {
    for (int i = 0; i < count; i++) {
      cdf[i] = StandardNormal.reflect(u[i], tail[i]);
    }
  }

  /** As {@link StandardNormal#improvement}. */
  public void improvement(double[] gain, double[] std, double[] result, int count) {
    if (count < VectorMath.WORTH_VECTORS) {
      for (int i = 0; i < count; i++) {
        result[i] = StandardNormal.improvement(gain[i], std[i]);
      }
      return;
    }
    double[] t = distance;
    double[] p = numerator;
    for (int i = 0; i < count; i++) {
      double ratio = StandardNormal.distance(gain[i] / std[i]);
      t[i] = ratio;
      p[i] = StandardNormal.logGaussianRoot(ratio);
    }
    VectorMath.boundedExp(p, result, count);
    numerators(t, p, count);
    for (int i = 0; i < count; i++) {
      p[i] = StandardNormal.excessFactor(t[i], p[i], StandardNormal.denominator(t[i]));
    }
    for (int i = 0; i < count; i++) {
      result[i] = StandardNormal.improvementFrom(gain[i], std[i], p[i], result[i]);
    }
    for (int i = 0; i < count; i++) {
      if (!(std[i] > 0)) {
        result[i] = StandardNormal.certainImprovement(gain[i], std[i]);
      }
    }
  }

  /** As {@link StandardNormal#logImprovement}. */
  public void logImprovement(double[] gain, double[] std, double[] result, int count) {
    improvement(gain, std, result, count);
    double[] improvement = distance;
    System.arraycopy(result, 0, improvement, 0, count);
    VectorMath.log(improvement, result, count);
    for (int i = 0; i < count; i++) {
      if (improvement[i] < StandardNormal.NEAR_UNDERFLOW) {
        result[i] = StandardNormal.logOfTinyImprovement(gain[i], std[i]);
      }
    }
  }

  private static void numerators(double[] t, double[] p, int count) {
    for (int i = 0; i < count; i++) {
      p[i] = StandardNormal.numerator(t[i]);
    }
  }
}
