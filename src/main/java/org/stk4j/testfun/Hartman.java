package org.stk4j.testfun;

import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.numerics.kernels.VectorMath;

/** Minus a sum of Gaussian bumps. Tables have one axis a row and one bump a column, as in STK. */
final class Hartman {
  private static final double[] HEIGHTS = {1, 1.2, 3, 3.2};

  static final Hartman THREE =
      new Hartman(
          new double[][] {{3, 0.1, 3, 0.1}, {10, 10, 10, 10}, {30, 35, 30, 35}},
          new double[][] {
            {0.3689, 0.4699, 0.1091, 0.03815},
            {0.1170, 0.4387, 0.8732, 0.5743},
            {0.2673, 0.7470, 0.5547, 0.8828}
          },
          HEIGHTS);

  static final Hartman SIX =
      new Hartman(
          new double[][] {
            {10, 0.05, 3, 17},
            {3, 10, 3.5, 8},
            {17, 17, 1.7, 0.05},
            {3.5, 0.1, 10, 10},
            {1.7, 8, 17, 0.1},
            {8, 14, 8, 14}
          },
          new double[][] {
            {0.1312, 0.2329, 0.2348, 0.4047},
            {0.1696, 0.4135, 0.1451, 0.8828},
            {0.5569, 0.8307, 0.3522, 0.8732},
            {0.0124, 0.3736, 0.2883, 0.5743},
            {0.8283, 0.1004, 0.3047, 0.1091},
            {0.5886, 0.9991, 0.6650, 0.0381}
          },
          HEIGHTS);

  private final double[][] sharpness;
  private final double[][] centres;
  private final double[] heights;

  Hartman(double[][] sharpness, double[][] centres, double[] heights) {
    this.sharpness = sharpness;
    this.centres = centres;
    this.heights = heights;
  }

  /** Uses as many axes as {@code x} has. */
  double value(double[] x) {
    double sum = 0;
    for (int i = 0; i < heights.length; i++) {
      double exponent = 0;
      for (int j = 0; j < x.length; j++) {
        exponent -= sharpness[j][i] * (x[j] - centres[j][i]) * (x[j] - centres[j][i]);
      }
      sum -= heights[i] * VectorMath.exp(exponent);
    }
    return sum;
  }

  /** The values at rows of {@code dim} entries. */
  double[] values(double[][] x, int dim) {
    Shapes.requireColumns("x", x, dim);
    return TestFun.feval(this::value, x);
  }
}
