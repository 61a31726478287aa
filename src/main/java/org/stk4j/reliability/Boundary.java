package org.stk4j.reliability;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.stk4j.kriging.JointPrediction;
import org.stk4j.kriging.Posterior;
import org.stk4j.kriging.Predictor;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Rows;
import org.stk4j.numerics.kernels.SampleWeights;
import org.stk4j.reliability.MarginModel.Margins;
import org.stk4j.sampcrit.SampCrit;

/**
 * A few weighted sites that stand for all those whose side of the threshold is in doubt.
 *
 * <p>The better the model, the thinner that band, and the fewer draws fall in it. So a thicker one
 * is sampled and squeezed onto it: a site's margin and its weight shrink by the same factor.
 *
 * @param weights the probability that each site stands for
 * @param scores each one's squeezed margin, in deviations
 * @param std each one's widened deviation
 */
record Boundary(double[][] sites, double[] weights, double[] scores, double[] std) {
  private static final int SITES = 300;
  private static final int CANDIDATES = 80;
  private static final int PATHS = 400;

  /**
   * Picks them among weighted draws.
   *
   * @param level the margin at the boundary
   * @param thickness the least deviation of the band that is sampled
   */
  static Boundary of(
      double[][] sites,
      double[] weights,
      Margins margins,
      double level,
      double thickness,
      RandomGenerator random) {
    double[] scores = new double[sites.length];
    double[] squeezed = new double[sites.length];
    double[] ones = new double[sites.length];
    Arrays.fill(ones, 1);
    for (int i = 0; i < sites.length; i++) {
      double blurred = Math.max(margins.std()[i], thickness);
      scores[i] = (margins.mean()[i] - level) / blurred;
      squeezed[i] = weights[i] * margins.std()[i] / blurred;
    }
    double[] merits = SampCrit.pmisclass(0, scores, ones);
    Arrays.setAll(merits, i -> squeezed[i] * merits[i] + Double.MIN_NORMAL);
    double each = Arrays.stream(merits).sum() / SITES;
    int[] drawn = SampleWeights.resample(merits, SITES, random);
    double[] standsFor = new double[sites.length];
    IntStream.of(drawn).forEach(i -> standsFor[i] += squeezed[i] * each / merits[i]);
    int[] rows = IntStream.of(drawn).distinct().toArray();
    return new Boundary(
        Rows.of(sites, rows),
        Rows.of(standsFor, rows),
        Rows.of(scores, rows),
        Rows.of(margins.std(), rows));
  }

  /** For each of many sample paths, by how much its probability of failure exceeds the mean's. */
  double[] excesses(Posterior posterior, RandomGenerator random) {
    double[][] paths = posterior.samplePaths(sites, PATHS, random);
    double[] mean = posterior.predictMean(sites);
    double[] excesses = new double[PATHS];
    for (int i = 0; i < sites.length; i++) {
      double scale = MarginModel.WIDENING / std[i];
      for (int k = 0; k < PATHS; k++) {
        boolean fails = scores[i] + scale * (paths[i][k] - mean[i]) < 0;
        excesses[k] += fails == scores[i] < 0 ? 0 : fails ? weights[i] : -weights[i];
      }
    }
    return excesses;
  }

  /**
   * Stepwise uncertainty reduction: the site whose run leaves the least expected probability of
   * misclassification.
   *
   * @param predictor the model, which may believe its own means at sites that are taken
   */
  double[] mostInformative(Predictor predictor) {
    double[][] candidates = Rows.of(sites, Rows.scattered(sites.length, CANDIDATES));
    JointPrediction joint = predictor.predictJoint(candidates, sites);
    double[] mean = new double[sites.length];
    Arrays.setAll(mean, i -> scores[i] * std[i] / MarginModel.WIDENING);
    double noise = Math.exp(predictor.model().logNoiseVariance());
    double[][] k12 = new double[sites.length][1];
    int best = 0;
    double least = Double.POSITIVE_INFINITY;
    for (int c = 0; c < candidates.length; c++) {
      for (int i = 0; i < sites.length; i++) {
        k12[i][0] = joint.covariance()[c][i];
      }
      double[][] k22 = {{joint.candidates().var()[c] + noise}};
      double[] left = SampCrit.pmisclass(0, mean, joint.reference().var(), k12, k22);
      double sum = Products.dot(left, weights, left.length);
      if (sum < least) {
        least = sum;
        best = c;
      }
    }
    return candidates[best];
  }
}
