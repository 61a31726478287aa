package org.stk4j.optim;

import static org.stk4j.optim.Form.JAGGED;
import static org.stk4j.optim.Form.ROUGH;
import static org.stk4j.optim.Form.SMOOTH;
import static org.stk4j.optim.Vectors.filled;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Estimate;
import org.stk4j.kriging.Estimator;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Posterior;

/**
 * Chooses a {@link Form}, a {@link Warp} and parameters by penalised restricted likelihood: a plain
 * model is challenged by one variation after another. Nothing is carried over between proposals.
 */
final class ModelSelection {
  private static final int ITERATIONS = 12;
  private static final double TOLERANCE = 0.1;
  private static final double WARP_HANDICAP = 1;

  /** At ranges this much longer, in logs, a Gaussian covariance acts like a polynomial. */
  private static final double NEARLY_FLAT = 2.5;

  /** A model in the running; a lower cost is better. */
  private record Candidate(Form form, int warp, double[] param, double lnv, double cost) {
    Candidate or(Candidate other) {
      return other.cost < cost ? other : this;
    }

    Candidate restarted(Form newForm, double[] newParam) {
      return new Candidate(newForm, warp, newParam, lnv, Double.POSITIVE_INFINITY);
    }

    Model model() {
      return form.model(param, lnv);
    }
  }

  private final Chart plain;
  private final double[][] sites;
  private final List<Warp> warps;
  private final double[][] latents;
  private final double[] warpCosts;
  private final double noiseStd;

  /**
   * Prepares to compare models of these values.
   *
   * @param plain a chart in which the sites span about a unit cube
   * @param warps the linear one first
   * @param noiseStd 0 if noise is not expected, NaN if it is but its size is unknown
   */
  ModelSelection(
      Chart plain, double[][] sites, double[] values, List<Warp> warps, double noiseStd) {
    this.plain = plain;
    this.sites = sites;
    this.warps = warps;
    this.noiseStd = noiseStd;
    latents = warps.stream().map(warp -> warp.latent(values)).toArray(double[][]::new);
    warpCosts = warps.stream().mapToDouble(w -> WARP_HANDICAP - w.logJacobian(values)).toArray();
    warpCosts[0] = 0;
  }

  /** The chosen model, not yet conditioned, and its cost, which compares across selections. */
  record Choice(Chart chart, Warp warp, Model model, double cost) {}

  Choice select() {
    int dim = plain.inputs();
    int size = sites.length;
    Candidate best = fit(screen(plain, ROUGH, 0));
    best =
        challenge(best, () -> fit(screen(plain, SMOOTH, 0).or(screen(plain, SMOOTH, NEARLY_FLAT))));
    if (dim > 1 && size > dim + 2) {
      Chart bowl = plain.withBowl(filled(dim, 1));
      best =
          challenge(best, () -> fit(screen(bowl, SMOOTH, NEARLY_FLAT).or(screen(bowl, ROUGH, 1))));
    }
    List<TrendChoice> trends = TrendChoice.polynomials(plain.inputs(sites));
    if (!trends.isEmpty()) {
      best = challenge(best, () -> fit(screenTrends(trends)));
    }
    Candidate even = rewarp(best);
    best = even;
    if (dim > 2 && even.form.trend() == TrendChoice.CONSTANT) {
      best = challenge(best, () -> rewarp(fit(uneven(even))));
    }
    if (dim > 1 && size > 2 * dim + 2 && even.form.trend().suitsAnyAxes()) {
      best = challenge(best, () -> rewarp(fit(turned(even))));
    }
    if (noiseStd == 0 && size > 2 * dim + 4) {
      Form noisy = new Form(plain, ROUGH, TrendChoice.CONSTANT, Form.Axes.EVEN, true);
      best = challenge(best, () -> fit(screen(noisy, 0)));
    }
    return choice(best);
  }

  /** A model for a response that jumps: it neither overshoots nor soon forgets. */
  Choice selectForSteps() {
    Form noisy = new Form(plain, JAGGED, TrendChoice.CONSTANT, Form.Axes.EVEN, true);
    return choice(challenge(fit(screen(plain, JAGGED, 1)), () -> fit(screen(noisy, 1))));
  }

  /** The log-likelihood by which a plain model gains from having noise, beyond its handicap. */
  double noiseEvidence() {
    Form noisy = new Form(plain, ROUGH, TrendChoice.CONSTANT, Form.Axes.EVEN, true);
    return fit(screen(plain, ROUGH, 0)).cost - fit(screen(noisy, 0)).cost;
  }

  private Choice choice(Candidate best) {
    return new Choice(best.form.chart(), warps.get(best.warp), best.model(), best.cost);
  }

  private static Candidate challenge(Candidate holder, Supplier<Candidate> challenger) {
    return Numerical.attempt(() -> holder.or(challenger.get()), reason -> holder);
  }

  private Candidate screenTrends(List<TrendChoice> trends) {
    return trends.stream()
        .map(
            trend -> screen(form(plain, SMOOTH, trend), 0).or(screen(form(plain, ROUGH, trend), 0)))
        .reduce(Candidate::or)
        .orElseThrow();
  }

  private Form form(Chart chart, Covariance covariance, TrendChoice trend) {
    return new Form(chart, covariance, trend, Form.Axes.EVEN, noiseStd != 0);
  }

  private Candidate screen(Chart chart, Covariance covariance, double lengthening) {
    return screen(form(chart, covariance, TrendChoice.CONSTANT), lengthening);
  }

  /** The best of the basic warps at equal ranges: the usual ones times exp(lengthening). */
  private Candidate screen(Form form, double lengthening) {
    double[] param = filled(1 + form.chart().inputs(), form.usualParam() - lengthening);
    param[0] = 2 * lengthening - 2;
    double lnv = form.noisy() ? form.noisePrior().mean()[0] : Double.NEGATIVE_INFINITY;
    if (noiseStd > 0) {
      lnv = Math.max(-100, Math.min(2 * (Math.log(noiseStd) - warps.get(0).logRange()), 20));
    }
    return bestWarp(new Candidate(form, 0, param, lnv, Double.POSITIVE_INFINITY), Warp.BASIC);
  }

  private Candidate bestWarp(Candidate at, int among) {
    double[][] tried = Arrays.copyOf(latents, Math.min(among, latents.length));
    double[] criteria = estimator(at).criteria(at.form.chart().inputs(sites), tried);
    return IntStream.range(0, tried.length)
        .mapToObj(w -> candidate(at.form, w, at.param, at.lnv, criteria[w]))
        .reduce(at, Candidate::or);
  }

  private Candidate rewarp(Candidate fitted) {
    Candidate other = warps.size() == 1 ? fitted : bestWarp(fitted, warps.size());
    return other.warp == fitted.warp ? fitted : fitted.or(fit(other));
  }

  private Candidate fit(Candidate start) {
    Estimate estimate =
        estimator(start).estimate(start.form.chart().inputs(sites), latents[start.warp]);
    Model model = estimate.model();
    return candidate(
        start.form, start.warp, model.param(), model.logNoiseVariance(), estimate.criterion());
  }

  private Candidate candidate(Form form, int warp, double[] param, double lnv, double criterion) {
    double cost = criterion + form.handicap() + form.trend().cost(latents[warp]) + warpCosts[warp];
    return new Candidate(form, warp, param, lnv, cost);
  }

  private Estimator estimator(Candidate start) {
    double[] lower = filled(start.param.length, start.form.usualParam() - 11);
    double[] upper = filled(start.param.length, start.form.usualParam() + 5);
    lower[0] = -70;
    upper[0] = 60;
    Model model = start.model().withPrior(start.form.prior());
    Estimator estimator =
        start.form.noisy() && !(noiseStd > 0)
            ? Estimator.of(model.withNoiseRatioPrior(start.form.noisePrior()))
                .withNoiseRatio(start.lnv - start.param[0], -28, 4)
            : Estimator.of(model);
    return estimator
        .withStart(start.param)
        .withBounds(lower, upper)
        .withMaxIterations(ITERATIONS)
        .withTolerance(TOLERANCE);
  }

  /** A start at which the inputs that mattered least matter less still. */
  private Candidate uneven(Candidate fitted) {
    double[] param = Arrays.copyOf(fitted.param, 1 + plain.inputs());
    double top = Arrays.stream(param, 1, param.length).max().orElseThrow();
    for (int k = 1; k < param.length; k++) {
      param[k] = top - Math.min(6, 2 * (top - param[k]));
    }
    Form old = fitted.form;
    Form form = new Form(plain, old.covariance(), old.trend(), Form.Axes.UNEVEN, old.noisy());
    return bestWarp(fitted.restarted(form, param), Warp.BASIC);
  }

  /** A start along the model's principal axes, with short ranges where it is steep. */
  private Candidate turned(Candidate fitted) {
    Form old = fitted.form;
    Posterior posterior =
        Posterior.of(fitted.model(), old.chart().inputs(sites), latents[fitted.warp]);
    PrincipalAxes axes = PrincipalAxes.of(old.chart(), posterior);
    double[] param = fitted.param.clone();
    double level = Arrays.stream(param, 1, 1 + plain.inputs()).average().orElseThrow();
    for (int k = 0; k < plain.inputs(); k++) {
      param[1 + k] = level + axes.logSteepness()[k] / 2;
    }
    return fitted.restarted(
        new Form(axes.chart(), old.covariance(), old.trend(), Form.Axes.TURNED, old.noisy()),
        param);
  }
}
