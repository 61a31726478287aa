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
          double[] explained = explainedVariance(factor, k12, informative, from, to);
          int count = to - from;
          double[] distance = new double[count];
          double[] slope = new double[count];
          for (int i = 0; i < count; i++) {
            double std = Math.sqrt(var[from + i]);
            double remaining = Math.max(0, var[from + i] - explained[i]);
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

  /** The diagonal of K12 K22⁻¹ K12', for a range of rows. */
  private static double[] explainedVariance(
      Cholesky factor, double[][] k12, int[] kept, int from, int to) {
    int width = to - from;
    double[][] solution = new double[kept.length][width];
    for (int i = 0; i < width; i++) {
      for (int j = 0; j < kept.length; j++) {
        solution[j][i] = k12[from + i][kept[j]];
      }
    }
    factor.solveLower(solution, width);
    double[] explained = new double[width];
    for (double[] row : solution) {
      for (int i = 0; i < width; i++) {
        explained[i] += row[i] * row[i];
      }
    }
    return explained;
  }
}
