package org.stk4j.kriging;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.stk4j.numerics.StkException;

/** STK's starting values for estimation: the best of a few candidates. */
final class Start {
  private static final double[] RANGE_SHARES = {
    0.02, 0.02 * Math.sqrt(10), 0.2, 0.2 * Math.sqrt(10), 2
  };
  private static final double[] NOISE_RATIOS = {1e-6, 1e-3, 1};
  private static final double[] LOG_NOISE_RATIOS = {-15, -7.5, 0, 7.5, 15};

  /** A model tried as a start; its family is the candidates that share its noise ratio. */
  private record Candidate(Model model, double value, boolean interpolates, double family) {}

  private Start() {}

  /** Returns the width of each coordinate among the points. */
  static double[] widths(Points points) {
    double[] widths = new double[points.dim()];
    Arrays.setAll(widths, k -> points.range(k)[1] - points.range(k)[0]);
    return widths;
  }

  /**
   * Returns the choice of {@code stk_param_init} for a box with these widths, followed by the other
   * candidates: first the best at each noise ratio, as each may lie in a basin of its own.
   */
  static List<Model> ranked(Model model, Likelihood likelihood, double[] widths) {
    Covariance covariance = model.covariance();
    if (!covariance.isStationary()) {
      require(
          !model.hasUnknownParam(),
          "a covariance of your own has no default start: set its parameters or give param0");
      return List.of(model.hasUnknownNoise() ? noise(model, likelihood) : model);
    }
    if (Observations.variance(likelihood.data.responses) == 0) {
      double[] param = unitParam(model, widths, 1 / Math.sqrt(widths.length));
      if (covariance.isIsotropic()) {
        param[param.length - 1] = 0;
      }
      return List.of((model.hasUnknownNoise() ? model.withNoiseLevel(0) : model).withParam(param));
    }
    List<Candidate> candidates = new ArrayList<>();
    Model scored = stkHeedsTheModel(covariance) ? model : model.withoutPriors();
    double meanLogNoise = meanLogNoise(model);
    boolean knownNoise = Double.isFinite(meanLogNoise);
    for (double ratio : model.hasNoise() ? NOISE_RATIOS : new double[] {0}) {
      for (double share : RANGE_SHARES) {
        double[] param = unitParam(model, widths, share);
        param[0] = knownNoise ? meanLogNoise - Math.log(ratio) : 0;
        double level = Math.log(ratio) - model.noiseShape().getAverage();
        Model trial = model.hasUnknownNoise() ? scored.withNoiseLevel(level) : scored;
        score(likelihood, trial.withParam(param), !knownNoise, ratio).ifPresent(candidates::add);
      }
    }
    Set<Double> families = new HashSet<>();
    List<Model> leaders = new ArrayList<>();
    List<Model> others = new ArrayList<>();
    for (Candidate candidate : sorted(candidates, model, likelihood.data.size())) {
      Model start = model.withParam(candidate.model.param());
      if (model.hasUnknownNoise()) {
        start = start.withNoiseLevel(candidate.model.noiseLevel());
      }
      (families.add(candidate.family) ? leaders : others).add(start);
    }
    leaders.addAll(others);
    return leaders;
  }

  /** For other covariances STK scores its candidates with a constant trend and no prior. */
  static boolean stkHeedsTheModel(Covariance covariance) {
    return covariance.isIsotropic() && !covariance.hasSmoothness();
  }

  /** As {@code stk_param_init_lnv}. */
  static Model noise(Model model, Likelihood likelihood) {
    Kernel kernel = model.kernel();
    double[][] xi = likelihood.data.points.rows();
    double logVariance =
        kernel.logScale()
            + Math.log(Arrays.stream(xi).mapToDouble(kernel::variance).sum() / xi.length);
    List<Candidate> candidates = new ArrayList<>();
    for (double logRatio : LOG_NOISE_RATIOS) {
      Model trial = model.withNoiseLevel(logVariance + logRatio - model.noiseShape().getAverage());
      score(likelihood, trial, false, logRatio).ifPresent(candidates::add);
    }
    return sorted(candidates, model, likelihood.data.size()).get(0).model;
  }

  /** Returns the mean of the known log noise variances that are finite, or NaN. */
  private static double meanLogNoise(Model model) {
    return model.statedLogNoise().filter(Double::isFinite).average().orElse(Double.NaN);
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

  private static Optional<Candidate> score(
      Likelihood likelihood, Model model, boolean fitScale, double family) {
    return likelihood
        .fit(model, false)
        .map(
            fit -> {
              if (fitScale && Double.isFinite(fit.bestLogScale())) {
                fit.rescale(fit.bestLogScale());
              }
              return new Candidate(fit.model(), fit.value(), fit.interpolates(), family);
            })
        .filter(candidate -> Double.isFinite(candidate.value));
  }

  /**
   * Ties, to within rounding, keep their order: the smaller noise ratio, then the shorter range.
   */
  private static List<Candidate> sorted(List<Candidate> candidates, Model model, int size) {
    if (candidates.isEmpty()) {
      throw new StkException(
          "AlgorithmFailure", "no starting value gives a finite likelihood for " + model);
    }
    return candidates.stream()
        .sorted(
            Comparator.comparing((Candidate c) -> !c.interpolates)
                .thenComparingDouble(c -> firstTie(candidates, c.value, size)))
        .toList();
  }

  /** The first of the candidates' values that rounding cannot tell from this one. */
  private static double firstTie(List<Candidate> candidates, double value, int size) {
    double rounding = 4 * Math.ulp(1.0) * (size + Math.abs(value));
    return candidates.stream()
        .mapToDouble(Candidate::value)
        .filter(other -> Math.abs(other - value) <= rounding)
        .findFirst()
        .orElseThrow();
  }
}
