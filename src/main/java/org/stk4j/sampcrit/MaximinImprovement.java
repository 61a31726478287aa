package org.stk4j.sampcrit;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Entries;
import org.stk4j.numerics.kernels.Parallel;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.pareto.Pareto;

/**
 * Monte Carlo estimate of the expected maximin improvement (Svenson and Santner, 2016).
 *
 * <p>All candidates share the same draws, so their differences are far less noisy than their
 * values.
 */
final class MaximinImprovement {
  private static final int DRAWS_PER_BLOCK = 1024;
  private static final int CANDIDATES_PER_TASK = 32;

  private MaximinImprovement() {}

  static double[] estimate(
      double[][] mean, double[][] std, double[][] zi, int nsimu, RandomGenerator random) {
    int p = Shapes.columns("zi", zi);
    if (p == 0) {
      throw new StkException("EmptyZi", "zi is empty, expected at least one observation");
    }
    if (nsimu < 1) {
      throw new StkException("InvalidArgument", "nsimu is " + nsimu + ", expected at least 1");
    }
    Shapes.requireColumns("mean", mean, p);
    Shapes.requireRows("std", std, mean.length);
    Shapes.requireColumns("std", std, p);
    double[] result = new double[mean.length];
    if (Entries.hasNaN(zi)) {
      Arrays.fill(result, Double.NaN);
      return result;
    }
    double[][] front =
        Arrays.stream(Pareto.find(zi).ndpos()).mapToObj(i -> zi[i]).toArray(double[][]::new);
    for (int left = nsimu; left > 0; left -= DRAWS_PER_BLOCK) {
      double[][] draws = new double[p][Math.min(left, DRAWS_PER_BLOCK)];
      for (double[] objective : draws) {
        Arrays.setAll(objective, s -> random.nextGaussian());
      }
      Parallel.forBlocks(
          mean.length,
          CANDIDATES_PER_TASK,
          (from, to) -> {
            double[] margin = new double[draws[0].length];
            double[] smallest = new double[margin.length];
            for (int i = from; i < to; i++) {
              result[i] += sumOverDraws(mean[i], std[i], front, draws, margin, smallest);
            }
          });
    }
    Arrays.setAll(result, i -> result[i] / nsimu);
    return result;
  }

  private static double sumOverDraws(
      double[] mean,
      double[] std,
      double[][] front,
      double[][] draws,
      double[] margin,
      double[] smallest) {
    Arrays.fill(smallest, Double.POSITIVE_INFINITY);
    for (double[] point : front) {
      Arrays.fill(margin, 0);
      for (int j = 0; j < point.length; j++) {
        raise(margin, point[j] - mean[j], std[j] < 0 ? Double.NaN : std[j], draws[j]);
      }
      for (int s = 0; s < margin.length; s++) {
        smallest[s] = Math.min(smallest[s], margin[s]);
      }
    }
    double sum = 0;
    for (double improvement : smallest) {
      sum += improvement;
    }
    return sum;
  }

  private static void raise(double[] margin, double gain, double std, double[] draws) {
    for (int s = 0; s < margin.length; s++) {
      margin[s] = Math.max(margin[s], gain - std * draws[s]);
    }
  }
}
