package org.stk4j.kriging.estimation;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.stk4j.kriging.Covariance.Role;
import org.stk4j.kriging.covariance.Family;
import org.stk4j.kriging.covariance.Kernel;
import org.stk4j.kriging.covariance.StartPart;
import org.stk4j.kriging.covariance.Survey;
import org.stk4j.kriging.solving.Observations;
import org.stk4j.kriging.solving.Specification;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Entries;

/**
 * Starting values for estimation: the best of a few candidates. All ranges first vary together,
 * with the noise, which for STK's covariances is {@code stk_param_init}. Where a family has several
 * parts, each then tries its alternatives in turn.
 */
public final class Start {
  private static final double[] NOISE_RATIOS = {1e-6, 1e-3, 1};
  private static final double[] LOG_NOISE_RATIOS = {-15, -7.5, 0, 7.5, 15};
  private static final int SWEEPS = 2;

  /**
   * A model tried as a start.
   *
   * @param choice the alternative of each part and, last, the index of the noise ratio
   */
  private record Candidate(
      Specification model, double value, boolean interpolates, List<Integer> choice) {}

  private final Specification model;
  private final Criterion criterion;
  private final Survey survey;
  private final List<StartPart> parts;
  private final double[] ratios;
  private final List<Candidate> candidates = new ArrayList<>();
  private final Set<List<Integer>> tried = new HashSet<>();

  private Start(Specification model, Criterion criterion, double[] widths) {
    this.model = model;
    boolean heedsPriors = !model.family().stkStartIgnoresModel() || criterion.priors.hasDensity();
    this.criterion = heedsPriors ? criterion : criterion.withoutPriors();
    Observations data = criterion.data;
    survey = new Survey(data.points, data.responses, Observations.variance(data.responses), widths);
    parts = model.family().starts(survey);
    ratios = model.noise().isPresent() ? NOISE_RATIOS : new double[] {0};
  }

  /** As {@link #ranked(Specification, Criterion, double[])}, for the points' bounding box. */
  public static List<Specification> ranked(Specification model, Criterion criterion) {
    return ranked(model, criterion, criterion.data.points.widths());
  }

  /**
   * Returns the best start for a box with these widths, followed by the other candidates: first the
   * best at each noise ratio, as each may lie in a basin of its own.
   */
  public static List<Specification> ranked(
      Specification model, Criterion criterion, double[] widths) {
    return new Start(model, criterion, widths).ranked();
  }

  /** As {@code stk_param_init_lnv}. */
  public static Specification noise(Specification model, Criterion criterion) {
    Kernel kernel = model.kernel();
    double[][] xi = criterion.data.points.rows();
    double logVariance =
        kernel.logScale()
            + Math.log(Arrays.stream(xi).mapToDouble(kernel::variance).sum() / xi.length);
    List<Candidate> candidates = new ArrayList<>();
    for (double logRatio : LOG_NOISE_RATIOS) {
      Specification trial = withMeanLogNoise(model, logVariance + logRatio);
      score(criterion, trial, false, List.of()).ifPresent(candidates::add);
    }
    return sorted(candidates, model, criterion).get(0).model;
  }

  private List<Specification> ranked() {
    int[] first = new int[parts.size() + 1];
    boolean unknownNoise = model.noise().isUnknown();
    Specification plain = model.withParam(param(first));
    if (parts.isEmpty()) {
      return List.of(unknownNoise ? noise(plain, criterion) : plain);
    }
    if (survey.variance() == 0) {
      return List.of(unknownNoise ? plain.withNoiseLevel(0) : plain);
    }
    tryRangesTogether();
    for (int sweep = 0; sweep < SWEEPS && parts.size() > 1; sweep++) {
      for (int part = 0; part <= parts.size(); part++) {
        tryAlternatives(part);
      }
    }
    Set<Integer> seen = new HashSet<>();
    List<Specification> leaders = new ArrayList<>();
    List<Specification> others = new ArrayList<>();
    for (Candidate candidate : sorted(candidates, model, criterion)) {
      (seen.add(candidate.choice.get(parts.size())) ? leaders : others).add(candidate.model);
    }
    leaders.addAll(others);
    return leaders;
  }

  private void tryRangesTogether() {
    for (int ratio = 0; ratio < ratios.length; ratio++) {
      for (int share = 0; share < Survey.RANGE_SHARES.size(); share++) {
        int[] choice = new int[parts.size() + 1];
        for (int part = 0; part < parts.size(); part++) {
          choice[part] = parts.get(part).ranges() ? share : 0;
        }
        choice[parts.size()] = ratio;
        tryOnce(choice);
      }
    }
  }

  /** Varies one part of the best candidate; the part after the last is the noise ratio. */
  private void tryAlternatives(int part) {
    Candidate best = sorted(candidates, model, criterion).get(0);
    int[] choice = best.choice.stream().mapToInt(Integer::intValue).toArray();
    int count = part < parts.size() ? parts.get(part).alternatives().length : ratios.length;
    for (int alternative = 0; alternative < count; alternative++) {
      choice[part] = alternative;
      tryOnce(choice);
    }
  }

  private void tryOnce(int[] choice) {
    List<Integer> key = Arrays.stream(choice).boxed().toList();
    if (!tried.add(key)) {
      return;
    }
    Family family = model.family();
    double logRatio = Math.log(ratios[choice[parts.size()]]);
    double logNoise =
        model.noise().logVariances().filter(Double::isFinite).average().orElse(Double.NaN);
    boolean knownNoise = Double.isFinite(logNoise);
    Specification trial =
        model.withParam(family.withLogScale(param(choice), knownNoise ? logNoise - logRatio : 0));
    if (model.noise().isUnknown()) {
      trial =
          withMeanLogNoise(trial, logRatio + (family.hasScale() ? 0 : Math.log(survey.variance())));
    }
    score(criterion, trial, family.hasScale() && !knownNoise, key).ifPresent(candidates::add);
  }

  private double[] param(int[] choice) {
    double[] param = new double[model.param().length];
    Arrays.setAll(param, i -> model.family().role(i) == Role.OTHER ? model.param()[i] : 0);
    require(
        !Entries.hasNaN(param),
        "a covariance of your own has no default start: set its parameters or give param0");
    for (int part = 0; part < parts.size(); part++) {
      parts.get(part).addTo(param, choice[part]);
    }
    return param;
  }

  private static Specification withMeanLogNoise(Specification model, double mean) {
    return model.withNoiseLevel(mean - model.noise().shapeSummary().getAverage());
  }

  private static Optional<Candidate> score(
      Criterion criterion, Specification model, boolean fitScale, List<Integer> choice) {
    return criterion
        .fit(model, false)
        .map(
            fit -> {
              if (fitScale && Double.isFinite(fit.bestLogScale())) {
                fit.rescale(fit.bestLogScale());
              }
              return new Candidate(fit.model, fit.value(), fit.interpolates(), choice);
            })
        .filter(candidate -> Double.isFinite(candidate.value));
  }

  /**
   * Ties, to within rounding, keep their order: the smaller noise ratio, then the shorter range.
   */
  private static List<Candidate> sorted(
      List<Candidate> candidates, Specification model, Criterion criterion) {
    if (candidates.isEmpty()) {
      throw new StkException(
          "AlgorithmFailure",
          "no starting value gives a finite likelihood for "
              + model
              + (criterion.priors.hasDensity() ? ": give a start that the prior allows" : ""));
    }
    return candidates.stream()
        .sorted(
            Comparator.comparing((Candidate c) -> !c.interpolates)
                .thenComparingDouble(c -> firstTie(candidates, c.value, criterion.data.size())))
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
