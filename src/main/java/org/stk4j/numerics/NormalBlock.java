package org.stk4j.numerics;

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

  /** As {@link StandardNormal#density}. */
  public void density(double[] u, double[] result, int count) {
    gaussian(u, result, count);
    for (int i = 0; i < count; i++) {
      result[i] = StandardNormal.densityFrom(result[i]);
    }
  }

  /** As {@link StandardNormal#cdf}. */
  public void cdf(double[] u, double[] result, int count) {
    double[] t = distance;
    double[] p = numerator;
    double[] q = denominator;
    for (int i = 0; i < count; i++) {
      t[i] = StandardNormal.distance(u[i]);
    }
    gaussian(t, result, count);
    polynomials(t, p, q, count);
    for (int i = 0; i < count; i++) {
      result[i] = StandardNormal.tail(t[i], p[i], q[i], result[i]);
    }
    for (int i = 0; i < count; i++) {
      result[i] = StandardNormal.reflect(u[i], result[i]);
    }
  }

  /** As {@link StandardNormal#improvement}. */
  public void improvement(double[] gain, double[] std, double[] result, int count) {
    double[] t = distance;
    double[] p = numerator;
    for (int i = 0; i < count; i++) {
      double ratio = StandardNormal.distance(gain[i] / std[i]);
      t[i] = ratio;
      p[i] = StandardNormal.logGaussianRoot(ratio);
    }
    VectorMath.exp(p, result, count);
    for (int i = 0; i < count; i++) {
      p[i] = StandardNormal.numerator(t[i]);
    }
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

  private void gaussian(double[] u, double[] result, int count) {
    double[] exponent = numerator;
    for (int i = 0; i < count; i++) {
      exponent[i] = StandardNormal.logGaussian(u[i]);
    }
    VectorMath.exp(exponent, result, count);
  }

  private static void polynomials(double[] t, double[] p, double[] q, int count) {
    for (int i = 0; i < count; i++) {
      p[i] = StandardNormal.numerator(t[i]);
    }
    for (int i = 0; i < count; i++) {
      q[i] = StandardNormal.denominator(t[i]);
    }
  }
}
