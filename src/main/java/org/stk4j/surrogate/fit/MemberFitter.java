package org.stk4j.surrogate.fit;

import java.util.Arrays;
import java.util.List;
import org.stk4j.kriging.Bounds;
import org.stk4j.kriging.Covariance.Role;
import org.stk4j.kriging.Estimate;
import org.stk4j.kriging.Estimator;
import org.stk4j.kriging.GaussianPrior;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Param;
import org.stk4j.numerics.kernels.Ranks;
import org.stk4j.surrogate.model.RangePrior;
import org.stk4j.surrogate.model.Selection;
import org.stk4j.surrogate.model.Warp;
import org.stk4j.surrogate.neighbours.BlockLikelihood;

/** Estimates a member's parameters by restricted likelihood, with a prior on its log ranges. */
final class MemberFitter {
  /** Up to this many sites, the likelihood and the predictions are exact. */
  static final int DENSE = 1500;

  /** A fit to so many sites is cheap, and starts the fit to all. */
  static final int SAMPLE = 300;

  private static final int ITERATIONS = 25;

  /** A search stops at a gain in log-likelihood this small a site, which no prediction shows. */
  private static final double TOLERANCE = 0.003;

  private static final double SHARED_VARIANCE = 1;
  private static final double OWN_VARIANCE = 2.25;

  /** How far the logarithms may move from the usual ones. */
  private static final double RANGE_REACH = 9;

  private static final double VARIANCE_REACH = 20;

  /** With this many sites the prior's variances are halved, since few cannot fix a range. */
  private static final double FEW = 10;

  /** Repeats fix the log noise variance no better than this, as it may differ elsewhere. */
  private static final double UNEVEN_NOISE = 0.1;

  private static final int FEWEST_TO_CROWD = 12;
  private static final int SITES_AN_INPUT = 12;

  /** A member with the criterion that it reached. */
  record Fitted(Member member, double criterion) {}

  private MemberFitter() {}

  /** Whether there are so many ranges for these sites that they can imitate noise. */
  static boolean isCrowded(List<Feature> features, Sites sites) {
    long inputs = features.stream().mapToInt(Feature::input).distinct().count();
    return inputs >= FEWEST_TO_CROWD && sites.size() <= SITES_AN_INPUT * inputs;
  }

  /** A member with the usual parameters. */
  static Member unfitted(
      Shape shape, List<Feature> features, Transform transform, int[] trend, Sites sites) {
    int dim = features.size();
    double[] latent = transform.warp().latent(sites.z());
    double mean = Arrays.stream(latent).average().orElseThrow();
    double variance =
        Arrays.stream(latent).map(v -> (v - mean) * (v - mean)).average().orElseThrow();
    double logVariance = Math.log(Math.max(variance, 1e-30));
    double[] param = new double[shape.covariance().paramCount(dim)];
    int[] variances = shape.covariance().indices(Role.VARIANCE, dim);
    for (int term = 0; term < variances.length; term++) {
      param[variances[term]] = logVariance - term;
      // The second term, an exponential for each axis, adds the distances up and not their squares.
      for (int range : ranges(shape, dim, term)) {
        param[range] = -Math.log(term == 0 ? 2.5 * Math.sqrt(dim) : 4 * dim);
      }
    }
    return new Member(shape, features, transform, trend, param, logVariance - 3, 1);
  }

  /**
   * Where the search for a member starts. Two like terms that start alike do not part, so the
   * second gets the feature along which the leading model varies fastest, and the first all the
   * others.
   */
  static Member start(Member usual, Member lead) {
    if (usual.shape() != Shape.TWO_GAUSSIANS) {
      return usual;
    }
    int dim = usual.features().size();
    int fastest = 1 + Ranks.descending(Arrays.copyOfRange(lead.param(), 1, 1 + dim))[0];
    double[] param = usual.param().clone();
    System.arraycopy(lead.param(), 1, param, 1, dim);
    param[fastest] = param[1 + dim + fastest];
    param[1 + dim + fastest] = lead.param()[fastest];
    return usual.withParam(param, usual.logNoise());
  }

  /** Fits a member whose parameters are the usual ones. */
  static Fitted fit(Member usual, Sites sites) {
    return fit(usual, usual, sites);
  }

  static Fitted fit(Member usual, Member from, Sites sites) {
    if (sites.size() <= 2 * SAMPLE) {
      Fitted noisy = dense(usual, from, sites);
      return sites.isNoisy() || sites.hasKnownNoise() || isCrowded(usual.features(), sites)
          ? noisy
          : new Fitted(exactIfLikely(noisy.member, sites), noisy.criterion);
    }
    Fitted first = dense(usual, from, sites.sample(SAMPLE));
    if (sites.size() <= DENSE) {
      return dense(usual, first.member, sites);
    }
    Model start = withPriors(first.member, usual, sites);
    Model model =
        BlockLikelihood.estimate(
            start,
            bounds(usual),
            !sites.hasKnownNoise(),
            Feature.apply(usual.features(), sites.x()),
            usual.transform().warp().latent(sites.z()));
    return new Fitted(withParamOf(usual, model), Double.NaN);
  }

  private static Fitted dense(Member usual, Member start, Sites sites) {
    Bounds bounds = bounds(usual);
    Model model = withPriors(start, usual, sites);
    Estimator estimator = Estimator.of(model);
    Estimate estimate =
        (sites.hasKnownNoise() ? estimator : estimator.withNoiseStart(start.logNoise()))
            .withStart(start.param())
            .withBounds(bounds.lower(), bounds.upper())
            .withMaxIterations(ITERATIONS)
            .withTolerance(TOLERANCE * sites.size())
            .estimate(
                Feature.apply(usual.features(), sites.x()),
                usual.transform().warp().latent(sites.z()));
    return new Fitted(withParamOf(usual, estimate.model()), estimate.criterion());
  }

  /** A simulator's runs should be reproduced, so noise has to earn its place. */
  private static Member exactIfLikely(Member noisy, Sites sites) {
    double[][] inputs = Feature.apply(noisy.features(), sites.x());
    double[] latent = noisy.transform().warp().latent(sites.z());
    Selection<Member> selection =
        new Selection<>(
            member ->
                Param.relik(member.model(sites), inputs, latent)
                    + (member.equals(noisy) ? PlainFit.PRICE_OF_NOISE : 0));
    selection.offer(() -> noisy.withParam(noisy.param(), Double.NEGATIVE_INFINITY));
    selection.offer(() -> noisy);
    return selection.winner();
  }

  private static Member withParamOf(Member member, Model model) {
    return member.withParam(
        model.param(),
        model.logNoiseVariances().isPresent() ? model.logNoiseFactor() : model.logNoiseVariance());
  }

  private static int[] ranges(Shape shape, int dim, int term) {
    return Arrays.copyOfRange(
        shape.covariance().indices(Role.INVERSE_RANGE, dim), term * dim, (term + 1) * dim);
  }

  private static Bounds bounds(Member usual) {
    double[] lower = Arrays.stream(usual.param()).map(value -> value - RANGE_REACH).toArray();
    double[] upper = Arrays.stream(usual.param()).map(value -> value + RANGE_REACH).toArray();
    for (int k : usual.shape().covariance().indices(Role.VARIANCE, usual.features().size())) {
      lower[k] = usual.param()[k] - VARIANCE_REACH;
      upper[k] = usual.param()[k] + VARIANCE_REACH;
    }
    return new Bounds(lower, upper);
  }

  private static Model withPriors(Member member, Member usual, Sites sites) {
    int dim = usual.features().size();
    int size = usual.param().length;
    double trust = sites.size() / (sites.size() + FEW);
    double[][] precision = new double[size][size];
    for (int term = 0; term < size / (dim + 1); term++) {
      RangePrior.tie(
          precision,
          ranges(usual.shape(), dim, term),
          trust * SHARED_VARIANCE,
          trust * OWN_VARIANCE);
    }
    Model model =
        member.model(sites).withPrior(GaussianPrior.ofInverseCovariance(usual.param(), precision));
    if (sites.hasKnownNoise()) {
      return model;
    }
    Warp warp = member.transform().warp();
    double squares = 0;
    double freedom = 0;
    for (int i = 0; i < sites.size(); i++) {
      squares += sites.scatter()[i] * Math.pow(warp.slope(sites.z()[i]), 2);
      freedom += sites.counts()[i] - 1;
    }
    if (squares > 0) {
      return model.withNoisePrior(
          GaussianPrior.of(Math.log(squares / freedom), 2 / freedom + UNEVEN_NOISE));
    }
    // Without repeats, rows are rather taken at their word, unless many ranges could fit anything.
    return model.withNoisePrior(
        isCrowded(usual.features(), sites)
            ? GaussianPrior.of(usual.logNoise(), OWN_VARIANCE)
            : GaussianPrior.of(usual.logNoise() - 3, 25));
  }
}
