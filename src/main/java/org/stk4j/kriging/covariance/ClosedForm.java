package org.stk4j.kriging.covariance;

import org.stk4j.numerics.kernels.Fma;
import org.stk4j.numerics.kernels.VectorMath;

/** The correlations with an elementary formula, in passes simple enough to be vectorised. */
public enum ClosedForm implements Radial {
  EXPONENTIAL {
    @Override
    public void values(double[] s, int count, double[] value) {
      decay(2, s, count, value);
    }

    @Override
    public void valuesAndSlopes(double[] s, int count, double[] value, double[] slope) {
      decay(2, s, count, value);
      for (int j = 0; j < count; j++) {
        slope[j] = s[j] == 0 ? 0 : value[j] / s[j];
      }
    }
  },

  MATERN32 {
    @Override
    public void values(double[] s, int count, double[] value) {
      decay(6, s, count, value);
      for (int j = 0; j < count; j++) {
        value[j] *= 1 - s[j];
      }
    }

    @Override
    public void valuesAndSlopes(double[] s, int count, double[] value, double[] slope) {
      decay(6, s, count, value);
      for (int j = 0; j < count; j++) {
        slope[j] = -3 * value[j];
        value[j] *= 1 - s[j];
      }
    }
  },

  MATERN52 {
    @Override
    public void values(double[] s, int count, double[] value) {
      decay(10, s, count, value);
      applyPolynomial(s, count, value);
    }

    @Override
    public void valuesAndSlopes(double[] s, int count, double[] value, double[] slope) {
      decay(10, s, count, value);
      for (int j = 0; j < count; j++) {
        slope[j] = (5.0 / 3) * (s[j] - 1) * value[j];
      }
      applyPolynomial(s, count, value);
    }

    private void applyPolynomial(double[] minusT, int count, double[] value) {
      for (int j = 0; j < count; j++) {
        value[j] *= Fma.mulAdd(Fma.mulAdd(minusT[j], 1.0 / 3, -1), minusT[j], 1);
      }
    }
  },

  GAUSSIAN {
    @Override
    public void values(double[] s, int count, double[] value) {
      for (int j = 0; j < count; j++) {
        s[j] = -s[j];
      }
      VectorMath.exp(s, value, count);
    }

    @Override
    public void valuesAndSlopes(double[] s, int count, double[] value, double[] slope) {
      values(s, count, value);
      for (int j = 0; j < count; j++) {
        slope[j] = -value[j];
      }
    }
  },

  SPHERICAL {
    @Override
    public void values(double[] s, int count, double[] value) {
      for (int j = 0; j < count; j++) {
        double h = Math.sqrt(Math.min(s[j], 1));
        value[j] = (1 - h) * (1 - h) * (1 + 0.5 * h);
      }
    }

    @Override
    public void valuesAndSlopes(double[] s, int count, double[] value, double[] slope) {
      values(s, count, value);
      for (int j = 0; j < count; j++) {
        slope[j] = s[j] == 0 || s[j] >= 1 ? 0 : 0.75 * (s[j] - 1) / Math.sqrt(s[j]);
      }
    }
  };

  /** Beyond this exp(-t) is 0; stopping here keeps an infinite distance from giving NaN. */
  private static final double LARGEST_T_SQUARED = 1e6;

  /** With t = sqrt(factor * s), replaces s by -t and writes exp(-t). */
  static void decay(double factor, double[] s, int count, double[] value) {
    for (int j = 0; j < count; j++) {
      s[j] = -Math.sqrt(Math.min(factor * s[j], LARGEST_T_SQUARED));
    }
    VectorMath.exp(s, value, count);
  }
}
