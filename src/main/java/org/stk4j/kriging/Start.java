package org.stk4j.kriging;

import java.util.Arrays;
import java.util.Optional;
import org.stk4j.numerics.StkException;

/** STK's starting values for estimation: the best of a few candidates. */
final class Start {
  private static final double[] RANGE_SHARES = {
    0.02, 0.02 * Math.sqrt(10), 0.2, 0.2 * Math.sqrt(10), 2
  };
  private static final double[] NOISE_RATIOS = {1e-6, 1e-3, 1};
  private static final double[] LOG_NOISE_RATIOS = {-15, -7.5, 0, 7.5, 15};

  private final Likelihood likelihood;
  private Optional<Model> best = Optional.empty();
  private double bestValue = Double.POSITIVE_INFINITY;

  private Start(Likelihood likelihood) {
    this.likelihood = likelihood;
  }

  /** Returns the width of each coordinate among the points. */
  static double[] widths(Points points) {
    double[] widths = new double[points.dim()];
    Arrays.setAll(widths, k -> points.range(k)[1] - points.range(k)[0]);
    return widths;
  }

  /** As {@code stk_param_init}, for a box with these widths. */
  static Model param(Model model, Likelihood likelihood, double[] widths) {
    Covariance covariance = model.covariance();
    if (!covariance.isStationary()) {
      Require.that(
          !model.hasUnknownParam(),
          "a covariance of your own has no default start: set its parameters or give param0");
      return model.hasUnknownNoise() ? noise(model, likelihood) : model;
    }
    boolean constant = Observations.variance(likelihood.data.responses) == 0;
    if (constant) {
      double[] param = unitParam(model, widths, 1 / Math.sqrt(widths.length));
      if (covariance.isIsotropic()) {
        param[param.length - 1] = 0;
      }
      return (model.hasUnknownNoise() ? model.withLogNoiseVariance(0) : model).withParam(param);
    }
    // Like STK, heed priors only where a candidate has the model's own form.
    boolean plain = covariance.isIsotropic() && !covariance.hasSmoothness();
    Start search = new Start(likelihood);
    double meanLogNoise = meanLogNoise(model);
    for (double ratio : model.hasNoise() ? NOISE_RATIOS : new double[] {0}) {
      for (double share : RANGE_SHARES) {
        double[] param = unitParam(model, widths, share);
        Model candidate = plain ? model : model.withoutPriors();
        if (Double.isFinite(meanLogNoise)) {
          param[0] = meanLogNoise - Math.log(ratio);
          search.consider(candidate.withParam(param), false);
        } else if (model.hasUnknownNoise()) {
          search.consider(candidate.withParam(param).withLogNoiseVariance(Math.log(ratio)), true);
        } else {
          search.consider(candidate.withParam(param), true);
        }
      }
    }
    Model found = search.result(model);
    Model start = model.withParam(found.param());
    return model.hasUnknownNoise() ? start.withLogNoiseVariance(found.logNoiseVariance()) : start;
  }

  /** As {@code stk_param_init_lnv}. */
  static Model noise(Model model, Likelihood likelihood) {
    Start search = new Start(likelihood);
    Kernel kernel = model.kernel();
    double[][] xi = likelihood.data.points.rows();
    double logVariance =
        kernel.logScale()
            + Math.log(Arrays.stream(xi).mapToDouble(kernel::variance).sum() / xi.length);
    for (double logRatio : LOG_NOISE_RATIOS) {
      search.consider(model.withLogNoiseVariance(logVariance + logRatio), false);
    }
    return search.result(model);
  }

  /** Returns the mean of the known log noise variances that are finite, or NaN. */
  private static double meanLogNoise(Model model) {
    return Arrays.stream(model.logNoiseVariances().orElse(new double[] {model.logNoiseVariance()}))
        .filter(Double::isFinite)
        .average()
        .orElse(Double.NaN);
  }

  /** Returns parameters with sigma² = 1 and ranges that are a share of the box's diagonal. */
  private static double[] unitParam(Model model, double[] widths, double share) {
    int dim = widths.length;
    double[] param = new double[model.covariance().paramCount(dim)];
    int firstRange = 1;
    if (model.covariance().hasSmoothness()) {
      param[firstRange++] = Math.log(2.5 * dim);
    }
    if (model.covariance().isIsotropic()) {
      param[firstRange] = logInverseRange(share, Arrays.stream(widths).reduce(0, Math::hypot));
    } else {
      for (int k = 0; k < dim; k++) {
        param[firstRange + k] = logInverseRange(share * Math.sqrt(dim), widths[k]);
      }
    }
    return param;
  }

  private static double logInverseRange(double share, double width) {
    return -Math.log(width > 0 ? share * width : share);
  }

  private void consider(Model candidate, boolean fitScale) {
    Likelihood.Fit fit = likelihood.fit(candidate, false).orElse(null);
    if (fit == null) {
      return;
    }
    if (fitScale && Double.isFinite(fit.bestLogScale())) {
      fit.rescale(fit.bestLogScale());
    }
    double value = fit.value();
    if (value < bestValue) {
      bestValue = value;
      best = Optional.of(fit.model());
    }
  }

  private Model result(Model model) {
    return best.orElseThrow(
        () ->
            new StkException(
                "AlgorithmFailure", "no starting value gives a finite likelihood for " + model));
  }
}
