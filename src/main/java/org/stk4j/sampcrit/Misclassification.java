package org.stk4j.sampcrit;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.BivariateNormal;
import org.stk4j.numerics.kernels.Blockwise;
import org.stk4j.numerics.kernels.Cholesky;
import org.stk4j.numerics.kernels.Parallel;
import org.stk4j.numerics.kernels.Shapes;

/** The probability that a value and its predictive mean lie on opposite sides of a threshold. */
final class Misclassification {
  private static final int POINTS_PER_TASK = 512;

  /** A remaining share of the variance above this is not checked for being rounding error. */
  private static final double CLEARLY_LEFT = 1e-6;

  private Misclassification() {}

  static double[] now(double threshold, double[] mean, double[] var) {
    Shapes.requireLength("var", var, mean.length);
    return Blockwise.map(
        (arguments, result, count, normal) -> {
          double[] gain = arguments[0];
          double[] std = arguments[1];
          for (int i = 0; i < count; i++) {
            gain[i] = -Math.abs(gain[i] - threshold);
            std[i] = Math.sqrt(std[i]);
          }
          Improvement.PROBABILITY.apply(gain, std, result, count, normal);
        },
        mean,
        var);
  }

  static double[] expected(
      double threshold, double[] mean, double[] var, double[][] k12, double[][] k22) {
    Shapes.requireLength("var", var, mean.length);
    Shapes.requireColumns("k22", k22, k22.length);
    Shapes.requireRows("k12", k12, mean.length);
    Shapes.requireColumns("k12", k12, k22.length);
    // An observation with no variance is known already, and teaches nothing.
    int[] informative = IntStream.range(0, k22.length).filter(j -> k22[j][j] != 0).toArray();
    if (informative.length == 0) {
      return now(threshold, mean, var);
    }
    Cholesky factor = factorise(k22, informative);
    double[] result = new double[mean.length];
    Parallel.forBlocks(
        mean.length,
        POINTS_PER_TASK,
        (from, to) -> {
          int count = to - from;
          double[][] whitened = whitened(factor, k12, informative, from, to);
          double[] explained = squaredColumnNorms(whitened);
          double[] distance = new double[count];
          double[] slope = new double[count];
          for (int i = 0; i < count; i++) {
            double std = Math.sqrt(var[from + i]);
            double remaining = Math.max(0, var[from + i] - explained[i]);
            // The result goes as the root of what remains, so an error of 1e-16 would show as 1e-8.
            if (remaining < CLEARLY_LEFT * var[from + i]
                && remaining <= roundingError(factor, k22, informative, whitened, i)) {
              remaining = 0;
            }
            distance[i] = Improvement.strictScore(-Math.abs(mean[from + i] - threshold), std);
            slope[i] = remaining == 0 ? 0 : Math.sqrt(remaining / explained[i]);
          }
          double[] probability = new double[count];
          BivariateNormal.twiceOwenT(distance, slope, probability, count);
          System.arraycopy(probability, 0, result, from, count);
        });
    return result;
  }

  private static Cholesky factorise(double[][] k22, int[] kept) {
    return Cholesky.of(
            new double[kept.length][kept.length],
            lower -> {
              for (int i = 0; i < kept.length; i++) {
                double[] row = k22[kept[i]];
                Arrays.setAll(lower[i], j -> row[kept[j]]);
              }
            },
            Math.ulp(1.0))
        .orElseThrow(() -> new StkException("InvalidArgument", "k22 is not a covariance matrix"));
  }

  /** L⁻¹ K12', for a range of rows of K12. */
  private static double[][] whitened(
      Cholesky factor, double[][] k12, int[] kept, int from, int to) {
    int width = to - from;
    double[][] solution = new double[kept.length][width];
    for (int i = 0; i < width; i++) {
      for (int j = 0; j < kept.length; j++) {
        solution[j][i] = k12[from + i][kept[j]];
      }
    }
    factor.solveLower(solution, width);
    return solution;
  }

  private static double[] squaredColumnNorms(double[][] solution) {
    int width = solution[0].length;
    double[] explained = new double[width];
    for (double[] row : solution) {
      for (int i = 0; i < width; i++) {
        explained[i] += row[i] * row[i];
      }
    }
    return explained;
  }

  /** Rounding and jitter act as noise on each observation, which passes through its weight. */
  private static double roundingError(
      Cholesky factor, double[][] k22, int[] kept, double[][] whitened, int column) {
    double[] weights = Arrays.stream(whitened).mapToDouble(row -> row[column]).toArray();
    factor.solveUpper(weights);
    double sum = 0;
    for (int j = 0; j < kept.length; j++) {
      sum += weights[j] * weights[j] * k22[kept[j]][kept[j]];
    }
    return sum * ((kept.length + 3) * Math.ulp(1.0) + 2 * factor.jitter());
  }
}
