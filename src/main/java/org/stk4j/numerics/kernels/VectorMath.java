package org.stk4j.numerics.kernels;

import static org.stk4j.numerics.kernels.Fma.mulAdd;

/**
 * An exponential and a logarithm that the JIT compiler can vectorise, unlike those of {@link Math}.
 *
 * <p>Each pass is a loop of its own because only short loop bodies are vectorised. The coefficients
 * come from {@code reference-data/scripts/fit_coefficients.py}.
 */
public final class VectorMath {
  /**
   * Fewer entries go through the scalar functions. The JIT compiler does not vectorise a loop that
   * it has seen run short, so small calls would halve the speed of all later ones.
   */
  static final int WORTH_VECTORS = 8;

  private static final double LOG2_E = 0x1.71547652b82fep0;
  private static final double LN2_HIGH = 0x1.62e42feep-1;
  private static final double LN2_LOW = 0x1.a39ef35793c76p-33;

  /** Adding this rounds to an integer and leaves it, biased as an exponent, in the low bits. */
  private static final double ROUNDER = 0x1.8p52 + Double.MAX_EXPONENT;

  /** Added to an exponent, so that its power of two stays normal below the normal range. */
  private static final int LIFT = 100;

  private static final double UNLIFT = 0x1p-100;

  private static final double NORMAL_RANGE = 708;
  private static final double UNDERFLOW = -746;
  private static final long ROOT_HALF_BITS = Double.doubleToRawLongBits(Math.sqrt(0.5));

  private VectorMath() {}

  /**
   * Exponentials of the first {@code count} entries, each within 2 ulps.
   *
   * @param x any values; not modified
   * @param result receives the exponentials; a different array from {@code x}
   * @param count number of entries
   */
  public static void exp(double[] x, double[] result, int count) {
    if (count < WORTH_VECTORS) {
      for (int i = 0; i < count; i++) {
        result[i] = exp(x[i]);
      }
      return;
    }
    for (int i = 0; i < count; i++) {
      result[i] = reduce(x[i]);
    }
    for (int i = 0; i < count; i++) {
      result[i] = expNearZero(result[i]);
    }
    for (int i = 0; i < count; i++) {
      result[i] = scale(x[i], result[i]);
    }
  }

  /** The exponential of one value, with the same bits as the array form. */
  public static double exp(double x) {
    return scale(x, expNearZero(reduce(x)));
  }

  /**
   * As {@code exp}, for entries from -760 to 0 or NaN, which it overwrites. With no range to check,
   * the one pass that cannot be vectorised is a bare shift.
   */
  static void boundedExp(double[] x, double[] result, int count) {
    for (int i = 0; i < count; i++) {
      double value = x[i];
      result[i] = reduce(value);
      x[i] = mulAdd(value, LOG2_E, ROUNDER + LIFT);
    }
    for (int i = 0; i < count; i++) {
      x[i] = powerOfTwo(x[i]);
    }
    for (int i = 0; i < count; i++) {
      result[i] = expNearZero(result[i]) * x[i] * UNLIFT;
    }
  }

  /** The same bits for one value. */
  static double boundedExp(double x) {
    return expNearZero(reduce(x)) * powerOfTwo(mulAdd(x, LOG2_E, ROUNDER + LIFT)) * UNLIFT;
  }

  /**
   * Logarithms of the first {@code count} entries, each within 2 ulps; otherwise as {@code exp}.
   */
  public static void log(double[] x, double[] result, int count) {
    if (count < WORTH_VECTORS) {
      for (int i = 0; i < count; i++) {
        result[i] = log(x[i]);
      }
      return;
    }
    for (int i = 0; i < count; i++) {
      result[i] = mantissa(x[i]);
    }
    for (int i = 0; i < count; i++) {
      result[i] = logNearOne(result[i]);
    }
    for (int i = 0; i < count; i++) {
      result[i] = addExponent(x[i], result[i]);
    }
  }

  /** The logarithm of one value, with the same bits as the array form. */
  public static double log(double x) {
    return addExponent(x, logNearOne(mantissa(x)));
  }

  /** The power of two that brings x between √½ and √2. */
  private static long exponent(double x) {
    return (Double.doubleToRawLongBits(x) - ROOT_HALF_BITS) >> 52;
  }

  private static double mantissa(double x) {
    return Double.longBitsToDouble(Double.doubleToRawLongBits(x) - (exponent(x) << 52));
  }

  private static double logNearOne(double x) {
    double f = x - 1;
    double s = f / (x + 1);
    double y = s * s;
    double p = mulAdd(0.14616449685043406, y, 0.15331721600556042);
    p = mulAdd(p, y, 0.18182889125261723);
    p = mulAdd(p, y, 0.2222221113479508);
    p = mulAdd(p, y, 0.28571428625975487);
    p = mulAdd(p, y, 0.39999999999899505);
    p = mulAdd(p, y, 0.666666666666667);
    return mulAdd(s, mulAdd(p, y, -f), f);
  }

  private static double addExponent(double x, double logMantissa) {
    if (x >= Double.MIN_NORMAL && x <= Double.MAX_VALUE) {
      double k = (double) exponent(x);
      return mulAdd(k, LN2_HIGH, mulAdd(k, LN2_LOW, logMantissa));
    }
    return x == 0 ? Double.NEGATIVE_INFINITY : Math.log(x);
  }

  private static double reduce(double x) {
    double k = mulAdd(x, LOG2_E, ROUNDER) - ROUNDER;
    return mulAdd(k, -LN2_LOW, mulAdd(k, -LN2_HIGH, x));
  }

  private static double expNearZero(double r) {
    double p = mulAdd(2.5100375832561234e-08, r, 2.7620075879983367e-07);
    p = mulAdd(p, r, 2.7557268480310024e-06);
    p = mulAdd(p, r, 2.4801521322368692e-05);
    p = mulAdd(p, r, 0.00019841269863040545);
    p = mulAdd(p, r, 0.0013888888917196719);
    p = mulAdd(p, r, 0.008333333333330065);
    p = mulAdd(p, r, 0.041666666666624164);
    p = mulAdd(p, r, 0.16666666666666669);
    p = mulAdd(p, r, 0.5000000000000001);
    p = mulAdd(p, r, 1);
    return mulAdd(p, r, 1);
  }

  private static double powerOfTwo(double rounded) {
    return Double.longBitsToDouble(Double.doubleToRawLongBits(rounded) << 52);
  }

  private static double scale(double x, double reducedExp) {
    if (Math.abs(x) < NORMAL_RANGE) {
      return reducedExp * powerOfTwo(mulAdd(x, LOG2_E, ROUNDER));
    }
    return x < UNDERFLOW ? 0 : Math.exp(x);
  }
}
