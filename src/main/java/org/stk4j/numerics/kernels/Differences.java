package org.stk4j.numerics.kernels;

import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;

/**
 * Central differences, for functions without derivatives. A scale is the distance over which the
 * function changes markedly.
 */
public final class Differences {
  /** The cube root of the machine epsilon balances the two errors of a central difference. */
  private static final double RELATIVE_STEP = Math.cbrt(Math.ulp(1.0));

  private Differences() {}

  /** Returns the derivative in a coordinate whose scale is either 1 or its own size. */
  public static double partial(ToDoubleFunction<double[]> function, double[] at, int index) {
    double size = Math.abs(at[index]);
    double wide = partial(function, at, index, Math.max(1, size));
    if (size == 0 || size > 0.1) {
      return wide;
    }
    // The wide step has less rounding error, so it stands unless the narrow one refutes it.
    double narrow = partial(function, at, index, size);
    double rounding = 1000 * Math.ulp(function.applyAsDouble(at)) / (RELATIVE_STEP * size);
    return Math.abs(wide - narrow) <= rounding ? wide : narrow;
  }

  /** Returns the derivative in one coordinate. */
  public static double partial(
      ToDoubleFunction<double[]> function, double[] at, int index, double scale) {
    return partial(function, at, index, scale, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
  }

  /** The same without leaving the bounds of that coordinate; 0 if they are equal. */
  public static double partial(
      ToDoubleFunction<double[]> function,
      double[] at,
      int index,
      double scale,
      double lower,
      double upper) {
    double step = Math.max(RELATIVE_STEP * scale, 4 * Math.ulp(at[index]));
    double[] above = at.clone();
    double[] below = at.clone();
    above[index] = Math.min(upper, at[index] + step);
    below[index] = Math.max(lower, at[index] - step);
    double run = above[index] - below[index];
    return run == 0 ? 0 : (function.applyAsDouble(above) - function.applyAsDouble(below)) / run;
  }

  /** Writes the gradient, given the scale of each coordinate. */
  public static void gradient(
      ToDoubleFunction<double[]> function,
      double[] at,
      IntToDoubleFunction scales,
      double[] gradient) {
    for (int k = 0; k < at.length; k++) {
      gradient[k] = partial(function, at, k, scales.applyAsDouble(k));
    }
  }
}
