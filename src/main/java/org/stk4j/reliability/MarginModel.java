package org.stk4j.reliability;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Estimate;
import org.stk4j.kriging.Estimator;
import org.stk4j.kriging.GaussianPrior;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Posterior;
import org.stk4j.kriging.Prediction;
import org.stk4j.numerics.kernels.Rows;
import org.stk4j.surrogate.model.Penalties;
import org.stk4j.surrogate.model.RangePrior;
import org.stk4j.surrogate.model.Selection;
import org.stk4j.surrogate.model.Warp;

/**
 * A kriging model of the margin, which is the response's distance from the threshold on a latent
 * scale, and negative where it fails.
 */
record MarginModel(Posterior posterior) {
  /** A model's own deviations take its parameters as known, so they are too small. */
  static final double WIDENING = 2;

  private static final int MOST_FOR_FIT = 200;
  private static final double NUGGET = 1e-11;
  private static final double LEAST_STD = 1e-9;
  private static final double USUAL_RANGE = 1.5;
  private static final double OWN_RANGE_VARIANCE = 0.5;
  private static final double RANGE_REACH = 6;
  private static final double VARIANCE_REACH = 20;
  private static final int ITERATIONS = 30;
  private static final double TOLERANCE = 0.02;

  /** What each departure from the plainest model must gain in log-likelihood. */
  private static final double HANDICAP = 3;

  private record Fitted(Warp warp, Model model, double cost) {}

  /** Chooses a warp, and then whether the response is very smooth or noisy, by likelihood. */
  static MarginModel fit(double[][] sites, double[] given) {
    double[] margins = withoutPenalties(sites, withoutPenalties(sites, given, 1), -1);
    int[] rows = Rows.scattered(sites.length, MOST_FOR_FIT);
    double[][] x = Rows.of(sites, rows);
    double[] z = Rows.of(margins, rows);
    Estimator usual = estimator(Covariance.MATERN52_ANISO, x[0].length);
    Selection<Fitted> selection = new Selection<>(Fitted::cost);
    warps(margins).forEach(warp -> selection.offer(() -> fit(usual, warp, 0, x, z)));
    Warp warp = selection.winner().warp();
    Estimator smooth = estimator(Covariance.GAUSSIAN_ANISO, x[0].length);
    selection.offer(() -> fit(smooth, warp, HANDICAP, x, z));
    selection.offer(() -> fit(usual.withNoiseRatio(-8, -25, 2), warp, HANDICAP, x, z));
    double zero = warp.latent(0);
    double[] latent = Arrays.stream(warp.latent(margins)).map(value -> value - zero).toArray();
    return new MarginModel(Posterior.of(selection.winner().model(), sites, latent));
  }

  /** The means, and deviations that are widened and never 0. */
  Margins at(double[][] sites) {
    Prediction prediction = posterior.predict(sites);
    double[] std = prediction.std();
    Arrays.setAll(std, i -> WIDENING * Math.max(std[i], LEAST_STD));
    return new Margins(prediction.mean(), std);
  }

  record Margins(double[] mean, double[] std) {}

  /** A value such as 1e30, from a program that diverged, tells only its side of the threshold. */
  private static double[] withoutPenalties(double[][] sites, double[] margins, int side) {
    double[] outward = Arrays.stream(margins).map(margin -> side * margin).toArray();
    DoublePredicate isPenalty = Penalties.among(sites, outward, Double.POSITIVE_INFINITY);
    double[] rest = Arrays.stream(outward).filter(isPenalty.negate()).sorted().toArray();
    double top = rest[rest.length - 1];
    double edge = top > 0 ? top : -rest[0];
    return Arrays.stream(outward)
        .map(margin -> side * (isPenalty.test(margin) ? Math.min(margin, edge) : margin))
        .toArray();
  }

  /** The linear warp, and logarithms that tame a long tail on either side. */
  private static List<Warp> warps(double[] margins) {
    Warp linear = Warp.linear(margins);
    double[] shares = Arrays.stream(margins).map(linear::share).sorted().toArray();
    double median = shares[shares.length / 2];
    List<Warp> warps = new ArrayList<>(List.of(linear));
    if (median > 0 && median < 1) {
      for (double gap : new double[] {1, 0.1}) {
        warps.add(linear.bent(0, median < 0.5 ? -gap * median : 1 + gap * (1 - median)));
      }
    }
    return warps;
  }

  private static Fitted fit(
      Estimator estimator, Warp warp, double handicap, double[][] x, double[] z) {
    Estimate estimate = estimator.estimate(x, warp.latent(z));
    double ofWarp = warp.isBent() ? HANDICAP - warp.logJacobian(z) : 0;
    return new Fitted(warp, estimate.model(), estimate.criterion() + ofWarp + handicap);
  }

  private static Estimator estimator(Covariance covariance, int dim) {
    double[] usual = new double[1 + dim];
    Arrays.fill(usual, 1, usual.length, -Math.log(USUAL_RANGE * Math.sqrt(dim)));
    double[][] precision = new double[usual.length][usual.length];
    RangePrior.tie(precision, IntStream.rangeClosed(1, dim).toArray(), 1, OWN_RANGE_VARIANCE);
    double[] lower = new double[usual.length];
    double[] upper = new double[usual.length];
    Arrays.setAll(lower, k -> usual[k] - (k == 0 ? VARIANCE_REACH : RANGE_REACH));
    Arrays.setAll(upper, k -> usual[k] + (k == 0 ? VARIANCE_REACH : RANGE_REACH));
    Model model =
        Model.of(covariance, dim)
            .withNugget(NUGGET)
            .withPrior(GaussianPrior.ofInverseCovariance(usual, precision));
    return Estimator.of(model)
        .withStart(usual)
        .withBounds(lower, upper)
        .withMaxIterations(ITERATIONS)
        .withTolerance(TOLERANCE);
  }
}
