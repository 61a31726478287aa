package org.stk4j.testfun;

import java.util.Arrays;
import org.stk4j.numerics.kernels.Blockwise;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.numerics.kernels.VectorMath;

/** Minus a sum of Gaussian bumps. Tables have one axis a row and one bump a column, as in STK. */
final class Hartman {
  private static final int WORTH_VECTORS = 32;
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
        exponent -= term(x[j], centres[j][i], sharpness[j][i]);
      }
      sum -= heights[i] * VectorMath.exp(exponent);
    }
    return sum;
  }

  /** The bits of {@link #value} for rows of {@code dim} entries, in vectorised passes. */
  double[] values(double[][] x, int dim) {
    Shapes.requireColumns("x", x, dim);
    if (x.length < WORTH_VECTORS || dim == 0) {
      return TestFun.feval(this::value, x);
    }
    return Blockwise.map(
        (axes, result, count, normal) -> sumBumps(axes, result, count), Shapes.transpose(x));
  }

  private void sumBumps(double[][] axes, double[] sums, int count) {
    double[] exponents = new double[count];
    double[] bumps = new double[count];
    Arrays.fill(sums, 0);
    for (int i = 0; i < heights.length; i++) {
      Arrays.fill(exponents, 0);
      for (int j = 0; j < axes.length; j++) {
        subtractTerms(axes[j], centres[j][i], sharpness[j][i], exponents);
      }
      VectorMath.exp(exponents, bumps, count);
      double height = heights[i];
      for (int k = 0; k < count; k++) {
        sums[k] -= height * bumps[k];
      }
    }
  }

  private static void subtractTerms(double[] x, double centre, double sharpness, double[] sums) {
    for (int k = 0; k < sums.length; k++) {
      sums[k] -= term(x[k], centre, sharpness);
    }
  }

  private static double term(double x, double centre, double sharpness) {
    return sharpness * (x - centre) * (x - centre);
  }
}
