package org.stk4j.kriging;

import java.util.function.ToDoubleFunction;

/** Central differences, for the functions that users supply without derivatives. */
final class Differences {
  private static final double RELATIVE_STEP = Math.cbrt(Math.ulp(1.0));

  private Differences() {}

  /** The scale is the distance over which the function changes markedly. */
  static double partial(ToDoubleFunction<double[]> function, double[] at, int index, double scale) {
    double step = Math.max(RELATIVE_STEP * scale, 4 * Math.ulp(at[index]));
    double[] above = at.clone();
    double[] below = at.clone();
    above[index] += step;
    below[index] -= step;
    return (function.applyAsDouble(above) - function.applyAsDouble(below))
        / (above[index] - below[index]);
  }

  /** Writes the gradient, taking each coordinate's scale from its width among the points. */
  static void gradient(
      ToDoubleFunction<double[]> function, double[] x, Points points, double[] gradient) {
    for (int k = 0; k < x.length; k++) {
      double[] range = points.range(k);
      gradient[k] = partial(function, x, k, range[1] > range[0] ? range[1] - range[0] : 1);
    }
  }
}
