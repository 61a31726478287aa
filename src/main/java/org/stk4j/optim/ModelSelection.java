package org.stk4j.optim;

import java.util.Arrays;
import java.util.List;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.EigenDecompositionSymmetric;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Estimator;
import org.stk4j.kriging.GaussianPrior;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.PointPredictor;
import org.stk4j.kriging.Posterior;
import org.stk4j.kriging.Trend;
import org.stk4j.numerics.StkException;

/**
 * Chooses a warp, a covariance, a chart and whether there is noise, one after another, by penalised
 * restricted likelihood. Nothing is carried over from one proposal to the next.
 */
final class ModelSelection {
  private static final Covariance ROUGH = Covariance.MATERN52_ANISO;
  private static final Covariance SMOOTH = Covariance.GAUSSIAN_ANISO;

  private record Form(
      Chart chart, Covariance covariance, boolean quadratic, boolean uneven, boolean noisy) {}

  /** A model in the running; a lower cost is better. */
  private record Candidate(Form form, int warp, double[] param, double lnv, double cost) {
    Candidate or(Candidate other) {
      return other.cost < cost ? other : this;
    }
  }

  private final double[][] sites;
  private final List<Warp> warps;
  private final double[][] latents;
  private final double[] jacobians;
  private final double noiseStd;
  private final double usualParam;
  private double[] quadraticCosts = {};

  ModelSelection(double[][] sites, double[] values, List<Warp> warps, double noiseStd) {
    this.sites = sites;
    this.warps = warps;
    this.noiseStd = noiseStd;
    latents = warps.stream().map(warp -> warp.latent(values)).toArray(double[][]::new);
    jacobians =
        warps.stream()
            .mapToDouble(
                warp ->
                    -warp.logJacobian(values) + (warp == warps.get(0) ? 0 : Tune.d("warpPen", 1)))
            .toArray();
    usualParam = -Math.log(Tune.d("rho", 0.42) * Math.sqrt(sites[0].length));
  }

  /** Chooses, starting from a chart in which the sites span about a unit cube, and conditions. */
  ResponseModel select(Chart plain, double[][] allSites, double[] allValues) {
    int dim = plain.inputs();
    boolean noisy = noiseStd != 0;
    Form rough = new Form(plain, ROUGH, false, false, noisy);
    Form smooth = new Form(plain, SMOOTH, false, false, noisy);
    Candidate best = fit(screen(rough, 0));
    if (Tune.b("gauss", true)) {
      best = best.or(fit(screen(smooth, 0).or(screen(smooth, -2.5))));
    }
    if (Tune.b("bowl", true) && dim >= Tune.i("bowlDim", 2) && sites.length > dim + 2) {
      Chart bowl = plain.withBowl(filled(dim, Tune.d("bowlW", 1)));
      best =
          best.or(
              fit(
                  screen(new Form(bowl, SMOOTH, false, false, noisy), -2.5)
                      .or(screen(new Form(bowl, ROUGH, false, false, noisy), -1))));
    }
    if (Tune.b("quad", true)
        && sites.length >= (dim + 1) * (dim + 2) / 2 + Tune.i("quadSpare", 2)) {
      quadraticCosts = QuadraticTrend.costs(plain.inputs(sites), latents);
      if (quadraticCosts.length > 0) {
        try {
          best =
              best.or(
                  fit(
                      screen(new Form(plain, SMOOTH, true, false, noisy), 0)
                          .or(screen(new Form(plain, ROUGH, true, false, noisy), 0))));
        } catch (StkException e) {
          if (Tune.trace) {
            System.out.println(e);
          }
        }
      }
    }
    best = rewarp(best);
    Candidate even = best;
    if (Tune.b("uneven", true) && dim > 2 && !best.form.quadratic) {
      best = best.or(rewarp(fit(uneven(best))));
    }
    if (Tune.b("turn", true) && dim > 1 && sites.length > 2 * dim + 2) {
      for (int i = 0; i < Tune.i("turns", 1); i++) {
        try {
          best = best.or(rewarp(fit(turn(i == 0 ? even : best))));
        } catch (StkException e) {
          if (Tune.trace) {
            System.out.println(e);
          }
        }
      }
    }
    if (!noisy && Tune.b("autoNoise", true) && sites.length > 2 * dim + 4) {
      best =
          best.or(
              fit(
                  screen(
                      new Form(
                          Tune.b("noiseBowl", false) ? plain.withBowl(filled(dim, 1)) : plain,
                          Tune.b("noiseGauss", false) ? SMOOTH : ROUGH,
                          false,
                          false,
                          true),
                      0)));
    }
    if (Tune.trace) {
      System.out.printf(
          "   n=%d %s %s %s%s%s%s lnv=%.1f %s%n",
          sites.length,
          best.form.covariance.name().substring(4, 9),
          warps.get(best.warp),
          best.form.chart.hasBowl() ? "B" : "",
          best.form.chart.turned ? "T" : "",
          best.form.quadratic ? "Q" : "",
          best.form.uneven ? "U" : "",
          best.lnv - best.param[0],
          Arrays.stream(best.param).limit(8).mapToObj(v -> String.format("%.1f", v)).toList());
    }
    return ResponseModel.of(
        best.form.chart, warps.get(best.warp), model(best), allSites, allValues);
  }

  /** The best warp at equal ranges, which are the usual ones times exp(-shift). */
  private Candidate screen(Form form, double shift) {
    double[] param = filled(1 + form.chart.inputs(), usualParam + shift);
    param[0] = -2 - 2 * shift;
    double lnv = form.noisy ? param[0] - 4 + 2 * shift : Double.NEGATIVE_INFINITY;
    if (noiseStd > 0) {
      lnv = Math.max(-100, Math.min(2 * (Math.log(noiseStd) + warps.get(0).logSlope(0)), 20));
    }
    return bestWarp(new Candidate(form, 0, param, lnv, Double.POSITIVE_INFINITY));
  }

  private Candidate bestWarp(Candidate at) {
    double[] criteria = estimator(at).criteria(at.form.chart.inputs(sites), latents);
    Candidate best = new Candidate(at.form, 0, at.param, at.lnv, Double.POSITIVE_INFINITY);
    for (int w = 0; w < criteria.length; w++) {
      best =
          best.or(new Candidate(at.form, w, at.param, at.lnv, criteria[w] + penalty(at.form, w)));
    }
    return best;
  }

  private Candidate rewarp(Candidate fitted) {
    if (warps.size() == 1) {
      return fitted;
    }
    Candidate other = bestWarp(fitted);
    return other.warp == fitted.warp ? fitted : fitted.or(fit(other));
  }

  private Candidate fit(Candidate start) {
    Form form = start.form;
    var estimate = estimator(start).estimate(form.chart.inputs(sites), latents[start.warp]);
    Model model = estimate.model();
    return new Candidate(
        form,
        start.warp,
        model.param(),
        model.logNoiseVariance(),
        estimate.criterion() + penalty(form, start.warp));
  }

  private double penalty(Form form, int warp) {
    int dim = form.chart.linearInputs();
    double penalty = jacobians[warp] + (form.chart.hasBowl() ? Tune.d("bowlPen", 1) : 0);
    if (form.chart.turned) {
      penalty +=
          Tune.d("turnPen", 1)
              + Tune.d("turnPenD", 1) * (dim - 1)
              + Tune.d("turnPenQ", 0) * dim * (dim - 1) / 2;
    }
    if (noiseStd == 0 && form.noisy) {
      penalty += Tune.d("noisePen", 2);
    }
    if (form.covariance.equals(SMOOTH)) {
      penalty += Tune.d("gaussPen", 0);
    }
    if (form.uneven) {
      penalty += Tune.d("unevenPen", 1) + Tune.d("unevenPenD", 0.7) * dim;
    }
    return penalty + (form.quadratic ? quadraticCosts[warp] + Tune.d("quadPen", 1) : 0);
  }

  private Model model(Candidate candidate) {
    Form form = candidate.form;
    Model model =
        Model.of(form.covariance, form.chart.inputs())
            .withParam(candidate.param)
            .withLogNoiseVariance(candidate.lnv)
            .withTrend(Trend.polynomial(form.quadratic ? 2 : 0))
            .withNugget(Tune.d("nugget", 1e-13));
    return model;
  }

  private Estimator estimator(Candidate start) {
    double[] param = start.param;
    double[] lower = filled(param.length, usualParam - 11);
    double[] upper = filled(param.length, usualParam + 5);
    lower[0] = -70;
    upper[0] = 60;
    Model model = model(start).withPrior(prior(start.form));
    Estimator estimator =
        start.form.noisy && !(noiseStd > 0)
            ? Estimator.of(
                    model
                        .withLogNoiseVariance(Double.NaN)
                        .withNoiseRatioPrior(
                            GaussianPrior.of(Tune.d("noiseMean", -6), Tune.d("noiseVar", 16))))
                .withNoiseRatio(start.lnv - param[0], -28, 4)
            : Estimator.of(model);
    return estimator
        .withStart(param)
        .withBounds(lower, upper)
        .withMaxIterations(Tune.i("iters", 12))
        .withTolerance(Tune.d("tol", 0.1));
  }

  /** The log ranges share a loosely known level, and each strays from it on its own. */
  private GaussianPrior prior(Form form) {
    int inputs = form.chart.inputs();
    double own =
        Math.pow(
            form.uneven
                ? Tune.d("wide", 3)
                : form.chart.turned ? Tune.d("turnOwn", 1) : Tune.d("own", 1),
            2);
    double shared = Math.pow(Tune.d("shared", 2), 2);
    int tied = form.chart.linearInputs();
    double[][] precision = new double[1 + inputs][1 + inputs];
    for (int a = 1; a <= tied; a++) {
      Arrays.fill(precision[a], 1, 1 + tied, -shared / own / (own + tied * shared));
      precision[a][a] += 1 / own;
    }
    if (form.chart.hasBowl()) {
      precision[inputs][inputs] = 1 / Math.pow(Tune.d("bowlSd", 2), 2);
    }
    return GaussianPrior.ofInverseCovariance(filled(1 + inputs, usualParam), precision);
  }

  /** The same model, started with the inputs that matter least all but switched off. */
  private Candidate uneven(Candidate fitted) {
    Form form = fitted.form;
    Chart chart = form.chart.withBowl(new double[0]);
    double[] param = Arrays.copyOf(fitted.param, 1 + chart.inputs());
    double top = Arrays.stream(param, 1, param.length).max().orElseThrow();
    for (int k = 1; k < param.length; k++) {
      param[k] = Math.max(top - 6, top - Tune.d("amplify", 2) * (top - param[k]));
    }
    return bestWarp(
        new Candidate(
            new Form(chart, form.covariance, false, true, form.noisy),
            fitted.warp,
            param,
            fitted.lnv,
            Double.POSITIVE_INFINITY));
  }

  /** The same model along the principal directions of its own gradients at the sites. */
  private Candidate turn(Candidate fitted) {
    Form form = fitted.form;
    Chart chart = form.chart;
    int dim = chart.linearInputs();
    double[][] inputs = chart.inputs(sites);
    PointPredictor predictor =
        Posterior.of(model(fitted), inputs, latents[fitted.warp]).pointPredictor();
    double[][] moments = new double[dim][dim];
    double[] gradient = new double[chart.inputs()];
    double[] unused = new double[chart.inputs()];
    for (double[] input : inputs) {
      predictor.predict(input, gradient, unused);
      double[] g = chart.linearGradient(input, gradient);
      double weight =
          Tune.b("unitGrad", false) ? 1 / (1e-300 + Arrays.stream(g).map(v -> v * v).sum()) : 1;
      for (int a = 0; a < dim; a++) {
        for (int b = 0; b < dim; b++) {
          moments[a][b] += g[a] * g[b] * weight;
        }
      }
    }
    var eigen = new EigenDecompositionSymmetric(new Array2DRowRealMatrix(moments, false));
    double[] values = eigen.getEigenvalues();
    double top = Arrays.stream(values).max().orElseThrow();
    double[] logs = Arrays.stream(values).map(v -> Math.log(Math.max(v / top, 1e-8))).toArray();
    if (!(top > 0)) {
      return fitted;
    }
    double meanLog = Arrays.stream(logs).average().orElseThrow();
    double[] param = fitted.param.clone();
    double level = Arrays.stream(param, 1, 1 + dim).average().orElseThrow();
    Chart turned = chart.turned(eigen.getVT().getData());
    if (chart.hasBowl()) {
      turned =
          turned.withBowl(
              Arrays.stream(logs)
                  .map(l -> Math.exp(Tune.d("bowlPow", 0.5) * (l - meanLog)) * Tune.d("bowlW", 1))
                  .toArray());
    }
    for (int k = 0; k < dim; k++) {
      param[1 + k] = level + Tune.d("turnStart", 0.25) * (logs[k] - meanLog);
    }
    return new Candidate(
        new Form(turned, form.covariance, form.quadratic, form.uneven, form.noisy),
        fitted.warp,
        param,
        fitted.lnv,
        Double.POSITIVE_INFINITY);
  }

  private static double[] filled(int length, double value) {
    double[] array = new double[length];
    Arrays.fill(array, value);
    return array;
  }
}
