package org.stk4j.reliability;

import java.util.Arrays;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.stk4j.numerics.kernels.NormalBlock;
import org.stk4j.numerics.kernels.Rows;
import org.stk4j.numerics.kernels.SampleWeights;
import org.stk4j.reliability.MarginModel.Margins;

/**
 * Bayesian subset simulation (Bect, Li and Vazquez, 2017): standard normal particles are led,
 * through ever lower levels of the margin, to a density in proportion to the model's probability of
 * failure.
 */
final class SubsetSimulation {
  /** No level is sought beyond this probability. */
  static final double NEGLIGIBLE = 1e-15;

  private static final double SHARE_KEPT = 0.2;
  private static final int MOVES = 3;
  private static final double ACCEPTANCE = 0.35;
  private static final int BISECTIONS = 60;

  /**
   * Where it ended.
   *
   * @param level 0, or the margin that has a negligible probability already
   * @param margins the mean margin of each particle
   */
  record Particles(double[][] normals, double[] margins, double level) {}

  private final Function<double[][], Margins> model;
  private final RandomGenerator random;
  private final NormalBlock normal;
  private double[][] normals;
  private Margins margins;
  private double step = 0.7;

  private SubsetSimulation(
      Function<double[][], Margins> model, double[][] normals, RandomGenerator random) {
    this.model = model;
    this.random = random;
    this.normals = normals;
    normal = new NormalBlock(normals.length);
    margins = model.apply(normals);
  }

  /** Runs it on a model of standard normal points. */
  static Particles run(
      Function<double[][], Margins> model, int dim, int count, RandomGenerator random) {
    double[][] start = new double[count][dim];
    for (double[] particle : start) {
      Arrays.setAll(particle, j -> random.nextGaussian());
    }
    return new SubsetSimulation(model, start, random).descend();
  }

  private Particles descend() {
    double level = Double.POSITIVE_INFINITY;
    for (double probability = 1; level > 0 && probability > NEGLIGIBLE; ) {
      double[] before = logChances(margins, level);
      level = nextLevel(before);
      double[] weights = weights(before, level);
      probability *= mean(weights);
      int[] kept = SampleWeights.resample(weights, normals.length, random);
      normals = Rows.of(normals, kept);
      margins = new Margins(Rows.of(margins.mean(), kept), Rows.of(margins.std(), kept));
      for (int k = 0; k < MOVES; k++) {
        move(level);
      }
    }
    return new Particles(normals, margins.mean(), level);
  }

  private double nextLevel(double[] before) {
    if (mean(weights(before, 0)) >= SHARE_KEPT) {
      return 0;
    }
    double low = 0;
    double high = 0;
    for (int i = 0; i < normals.length; i++) {
      high = Math.max(high, margins.mean()[i] + margins.std()[i]);
    }
    for (int k = 0; k < BISECTIONS; k++) {
      double middle = (low + high) / 2;
      double share = mean(weights(before, middle));
      if (Math.abs(share / SHARE_KEPT - 1) < 0.1) {
        return middle;
      }
      low = share < SHARE_KEPT ? middle : low;
      high = share < SHARE_KEPT ? high : middle;
    }
    return high;
  }

  private double[] weights(double[] before, double level) {
    double[] weights = logChances(margins, level);
    Arrays.setAll(weights, i -> Math.exp(Math.min(0, weights[i] - before[i])));
    return weights;
  }

  /** A Crank–Nicolson step, which keeps the normal law in any dimension. */
  private void move(double level) {
    double keep = Math.sqrt(1 - step * step);
    double[][] tried = new double[normals.length][normals[0].length];
    for (int i = 0; i < tried.length; i++) {
      for (int j = 0; j < tried[i].length; j++) {
        tried[i][j] = keep * normals[i][j] + step * random.nextGaussian();
      }
    }
    Margins there = model.apply(tried);
    double[] gained = logChances(there, level);
    double[] lost = logChances(margins, level);
    int accepted = 0;
    for (int i = 0; i < tried.length; i++) {
      if (gained[i] - lost[i] > -random.nextExponential()) {
        normals[i] = tried[i];
        margins.mean()[i] = there.mean()[i];
        margins.std()[i] = there.std()[i];
        accepted++;
      }
    }
    step = Math.min(1, step * Math.exp((double) accepted / tried.length - ACCEPTANCE));
  }

  /** The log of each particle's probability of a margin below the level. */
  private double[] logChances(Margins at, double level) {
    double[] scores = new double[normals.length];
    double[] logs = new double[scores.length];
    if (Double.isFinite(level)) {
      Arrays.setAll(scores, i -> (level - at.mean()[i]) / at.std()[i]);
      normal.logCdf(scores, logs, scores.length);
    }
    return logs;
  }

  private static double mean(double[] values) {
    return Arrays.stream(values).sum() / values.length;
  }
}
