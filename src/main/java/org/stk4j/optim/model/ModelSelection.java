package org.stk4j.optim.model;

import static org.stk4j.optim.model.Structure.JAGGED;
import static org.stk4j.optim.model.Structure.KINKED_ROUND;
import static org.stk4j.optim.model.Structure.ROUGH;
import static org.stk4j.optim.model.Structure.ROUGH_ROUND;
import static org.stk4j.optim.model.Structure.SMOOTH;
import static org.stk4j.optim.model.Structure.SMOOTH_ROUND;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Estimate;
import org.stk4j.kriging.Estimator;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Trend;
import org.stk4j.surrogate.model.InputMap;
import org.stk4j.surrogate.model.Selection;
import org.stk4j.surrogate.model.TrendChoice;
import org.stk4j.surrogate.model.Warp;

/**
 * Chooses a {@link Structure}, a {@link Warp} and parameters by penalised restricted likelihood: a
 * plain model is challenged by one variation after another. Nothing is carried over between
 * proposals.
 */
final class ModelSelection {

  /** A model in the running; a lower cost is better. */
  private record Candidate(Structure structure, int warp, double[] param, double lnv, double cost) {
    Candidate or(Candidate other) {
      return other.cost < cost ? other : this;
    }

    Model model() {
      return structure.model(param, lnv);
    }
  }

  /** The least log(noise variance / sigma²), a little above the nugget. */
  private static final double LEAST_LOG_NOISE = -28;

  private final Selection<Candidate> selection = new Selection<>(Candidate::cost);
  private final Settings settings;
  private final InputMap plain;
  private final double[][] sites;
  private final List<Warp> warps;
  private final double[][] latents;
  private final double[] warpCosts;
  private final double noiseStd;
  private final double[] noiseShares;

  /** The linear warp comes first. */
  ModelSelection(
      Settings settings,
      InputMap plain,
      List<Observation> rows,
      Response response,
      List<Warp> warps) {
    this.settings = settings;
    this.plain = plain;
    this.warps = warps;
    sites = Observations.sites(rows);
    noiseStd = response.noiseStd();
    noiseShares = response.noiseShares(rows);
    double[] values = Observations.values(rows, response.value());
    latents = warps.stream().map(warp -> warp.latent(values)).toArray(double[][]::new);
    warpCosts =
        warps.stream().mapToDouble(w -> Tuning.WARP_HANDICAP - w.logJacobian(values)).toArray();
    warpCosts[0] = 0;
  }

  /** The chosen model, not yet conditioned, and its cost, which compares across selections. */
  record Choice(InputMap map, Warp warp, Model model, double cost) {
    double[] inverseRanges() {
      return Structure.inverseRanges(map, model);
    }
  }

  Choice select() {
    selection.offer(() -> fit(screen(ROUGH, 0)));
    if (settings.uses(Mechanism.GAUSSIAN_COVARIANCE)) {
      selection.offer(() -> fit(screen(SMOOTH, 0).or(screen(SMOOTH, Tuning.NEARLY_FLAT))));
    }
    offerTrends(List.of(SMOOTH, ROUGH), 2, 4);
    selection.offer(() -> rewarp(selection.winner()));
    offerSparse();
    return choice();
  }

  /** A model with one range and a constant trend, for a map that has been learnt. */
  Choice selectIsotropic() {
    for (Covariance covariance : List.of(ROUGH_ROUND, SMOOTH_ROUND, KINKED_ROUND)) {
      selection.offer(() -> fit(screen(covariance, Tuning.LOCAL_LENGTHENING)));
    }
    selection.offer(() -> rewarp(selection.winner()));
    return choice();
  }

  /** A model with a range for each input, of which some may hardly matter. */
  Choice selectByAxis() {
    selection.offer(() -> fit(screen(ROUGH, 0).or(screen(SMOOTH, 0))));
    offerSparse();
    return choice();
  }

  /** The better of {@link #selectIsotropic}'s model and those with a trend. */
  Choice challengeByTrends() {
    offerTrends(List.of(ROUGH_ROUND), 1, 2);
    return choice();
  }

  /** A model for a response that jumps: it neither overshoots nor soon forgets. */
  Choice selectForSteps() {
    selection.offer(() -> fit(screen(JAGGED, 1)));
    selection.offer(() -> fitNoisy(JAGGED, 1));
    return choice();
  }

  /** The log-likelihood by which a plain model gains from having noise, beyond its handicap. */
  double noiseEvidence() {
    Candidate noisy = fitNoisy(ROUGH, 0);
    // A fit that ends with next to no noise can only have found other ranges or another warp.
    return noisy.lnv - noisy.param[0] < LEAST_LOG_NOISE + 1
        ? 0
        : fit(screen(ROUGH, 0)).cost - noisy.cost;
  }

  private Choice choice() {
    Candidate best = selection.winner();
    return new Choice(best.structure.map(), warps.get(best.warp), best.model(), best.cost);
  }

  private Candidate fitNoisy(Covariance covariance, double lengthening) {
    return fit(
        screen(new Structure(plain, covariance, TrendChoice.CONSTANT, false, true), lengthening));
  }

  /**
   * Offers the best of the trends that the sites determine: the quadratic, and sums of one
   * polynomial an axis, of these degrees.
   */
  private void offerTrends(List<Covariance> covariances, int... degrees) {
    int dim = plain.dim();
    List<Structure> structures = new ArrayList<>();
    BiConsumer<InputMap, Trend> add =
        (map, trend) ->
            TrendChoice.of(trend, map.inputs(sites))
                .ifPresent(
                    priced -> covariances.forEach(c -> structures.add(structure(map, c, priced))));
    if (settings.uses(Mechanism.QUADRATIC_TREND)
        && sites.length >= TrendChoice.quadraticTerms(dim) + 2) {
      add.accept(plain, Trend.polynomial(2));
    }
    for (int degree : degrees) {
      if (settings.uses(degree < 4 ? Mechanism.ADDITIVE_TRENDS : Mechanism.ADDITIVE_QUARTIC_TREND)
          && dim > 1
          && sites.length >= 3 + (degree + 0.5) * dim) {
        add.accept(plain.upright(), degree == 1 ? Trend.polynomial(1) : additive(degree));
      }
    }
    if (!structures.isEmpty()) {
      selection.offer(
          () ->
              fit(structures.stream().map(s -> screen(s, 0)).reduce(Candidate::or).orElseThrow()));
    }
  }

  private static Trend additive(int degree) {
    return Trend.of(
        input -> {
          double[] terms = new double[1 + degree * input.length];
          terms[0] = 1;
          for (int k = 1; k < terms.length; k++) {
            terms[k] = ((k - 1) % degree == 0 ? 1 : terms[k - 1]) * input[(k - 1) / degree];
          }
          return terms;
        });
  }

  private Structure structure(InputMap map, Covariance covariance, TrendChoice trend) {
    return new Structure(map, covariance, trend, false, noiseStd != 0);
  }

  private Candidate screen(Covariance covariance, double lengthening) {
    return screen(structure(plain, covariance, TrendChoice.CONSTANT), lengthening);
  }

  /** The best of the basic warps at equal ranges: the usual ones times exp(lengthening). */
  private Candidate screen(Structure structure, double lengthening) {
    double[] param =
        Vectors.filled(
            structure.covariance().paramCount(structure.map().dim()),
            structure.usualParam() - lengthening);
    param[0] = 2 * lengthening - 2;
    double lnv = structure.noisy() ? structure.noisePrior().mean()[0] : Double.NEGATIVE_INFINITY;
    if (noiseStd > 0) {
      lnv = Math.max(-100, Math.min(2 * (Math.log(noiseStd) - warps.get(0).logRange()), 20));
    }
    return bestWarp(
        new Candidate(structure, 0, param, lnv, Double.POSITIVE_INFINITY), Fitter.BASIC_WARPS);
  }

  private Candidate bestWarp(Candidate at, int among) {
    double[][] tried = Arrays.copyOf(latents, Math.min(among, latents.length));
    double[] criteria = estimator(at).criteria(at.structure.map().inputs(sites), tried);
    return IntStream.range(0, tried.length)
        .mapToObj(w -> candidate(at.structure, w, at.param, at.lnv, criteria[w]))
        .reduce(at, Candidate::or);
  }

  private Candidate rewarp(Candidate fitted) {
    Candidate other = warps.size() == 1 ? fitted : bestWarp(fitted, warps.size());
    return other.warp == fitted.warp ? fitted : fitted.or(fit(other));
  }

  private Candidate fit(Candidate start) {
    Estimate estimate =
        estimator(start).estimate(start.structure.map().inputs(sites), latents[start.warp]);
    Model model = estimate.model();
    return candidate(
        start.structure,
        start.warp,
        model.param(),
        noiseStd > 0 ? start.lnv : model.logNoiseVariance(),
        estimate.criterion());
  }

  private Candidate candidate(
      Structure structure, int warp, double[] param, double lnv, double criterion) {
    double cost =
        criterion
            + structure.handicap()
            + structure.trend().cost().applyAsDouble(latents[warp])
            + warpCosts[warp];
    return new Candidate(structure, warp, param, lnv, cost);
  }

  private Estimator estimator(Candidate start) {
    double[] lower = Vectors.filled(start.param.length, start.structure.usualParam() - 11);
    double[] upper = Vectors.filled(start.param.length, start.structure.usualParam() + 5);
    lower[0] = -70;
    upper[0] = 60;
    Model model = start.model().withPrior(start.structure.prior());
    Estimator estimator =
        start.structure.noisy() && !(noiseStd > 0)
            ? Estimator.of(model.withNoiseRatioPrior(start.structure.noisePrior()))
                .withNoiseRatio(start.lnv - start.param[0], LEAST_LOG_NOISE, 4)
            : Estimator.of(Conditioning.withNoiseShares(model, noiseShares));
    return estimator
        .withStart(start.param)
        .withBounds(lower, upper)
        .withMaxIterations(Tuning.FIT_ITERATIONS)
        .withTolerance(Tuning.FIT_TOLERANCE);
  }

  /**
   * Offers the winner with a looser prior, from a start at which slight inputs are slighter still.
   */
  private void offerSparse() {
    Candidate even = selection.winner();
    Structure old = even.structure;
    if (!settings.uses(Mechanism.SPARSE_PRIOR)
        || plain.dim() <= 2
        || !old.trend().equals(TrendChoice.CONSTANT)) {
      return;
    }
    double[] param = even.param.clone();
    double top = Arrays.stream(param, 1, param.length).max().orElseThrow();
    for (int k = 1; k < param.length; k++) {
      param[k] = top - Math.min(6, 2 * (top - param[k]));
    }
    Structure sparse = new Structure(plain, old.covariance(), old.trend(), true, old.noisy());
    Candidate start = new Candidate(sparse, even.warp, param, even.lnv, Double.POSITIVE_INFINITY);
    selection.offer(() -> rewarp(fit(bestWarp(start, Fitter.BASIC_WARPS))));
  }
}
