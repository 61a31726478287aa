package org.stk4j.kriging.estimation;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.stk4j.kriging.Bounds;
import org.stk4j.kriging.Covariance.Role;
import org.stk4j.kriging.covariance.Family;
import org.stk4j.kriging.covariance.Kernel;
import org.stk4j.kriging.covariance.Limits;
import org.stk4j.kriging.covariance.Survey;
import org.stk4j.kriging.solving.Observations;
import org.stk4j.kriging.solving.Specification;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Entries;

/**
 * Starting values for estimation: the best of a few ranges and noise ratios, which for STK's
 * covariances is {@code stk_param_init}. Any periods are settled first.
 */
public final class Start {
  private static final double[] RANGE_SHARES = {
    0.02, 0.02 * Math.sqrt(10), 0.2, 0.2 * Math.sqrt(10), 2
  };
  private static final double LONG_RANGES = RANGE_SHARES[3];
  private static final double[] NOISE_RATIOS = {1e-6, 1e-3, 1};
  private static final double[] LOG_NOISE_RATIOS = {-15, -7.5, 0, 7.5, 15};

  /** Starts of different kinds may each lie in a basin of their own. */
  private record Kind(int variant, double ratio) {}

  private record Candidate(Specification model, double value, boolean interpolates, Kind kind) {}

  private Start() {}

  /** Returns the choice of {@code stk_param_init} for the points' bounding box. */
  public static Specification best(Specification model, Criterion criterion) {
    return best(model, criterion, criterion.data.points.widths());
  }

  /** Returns its choice for a box with these widths. */
  public static Specification best(Specification model, Criterion criterion, double[] widths) {
    return ranked(model, criterion, widths, null).get(0);
  }

  /**
   * Returns the best start, followed by the other candidates: first the best of each variant, then
   * the best at each noise ratio.
   *
   * @param given the user's bounds, which only periods heed: a search moves the rest inside
   */
  static List<Specification> ranked(
      Specification model, Criterion criterion, double[] widths, @Nullable Bounds given) {
    Family family = model.family();
    Survey survey = new Survey(Observations.variance(criterion.data.responses), widths, 0);
    boolean unknownNoise = model.noise().isUnknown();
    Specification plain = at(model, survey, LONG_RANGES);
    if (family.indices(Role.OTHER).length == family.paramCount()) {
      return List.of(unknownNoise ? noise(plain, criterion) : plain);
    }
    if (survey.variance() == 0) {
      return List.of(unknownNoise ? plain.withNoiseLevel(0) : plain);
    }
    boolean heedsPriors = !family.stkStartIgnoresModel() || criterion.priors.hasDensity();
    Criterion scoring = heedsPriors ? criterion : criterion.withoutPriors();
    List<Candidate> candidates = new ArrayList<>();
    int[] frequencies = family.indices(Role.FREQUENCY);
    Specification settled = plain;
    if (frequencies.length > 0) {
      Specification found =
          PeriodSearch.settle(
              criterion,
              evenHanded(model, survey),
              given != null ? given : Limits.around(plain.param(), Double.POSITIVE_INFINITY));
      settled = model.withParam(found.param());
      settled = unknownNoise ? withMeanLogNoise(settled, found.noise().level()) : settled;
      score(scoring, settled, false, new Kind(-1, 0)).ifPresent(candidates::add);
    }
    for (int variant = 0; variant < family.startVariants(); variant++) {
      Survey own = survey.inVariant(variant);
      for (double ratio : model.noise().isPresent() ? NOISE_RATIOS : new double[] {0}) {
        for (double share : RANGE_SHARES) {
          Specification trial = at(model, own, share);
          for (int i : frequencies) {
            trial.param()[i] = settled.param()[i];
          }
          scoreAtRatio(scoring, trial, ratio, own).ifPresent(candidates::add);
        }
      }
    }
    return leadersFirst(sorted(candidates, model, criterion));
  }

  private static List<Specification> leadersFirst(List<Candidate> sorted) {
    Map<Integer, Set<Double>> seen = new HashMap<>();
    List<Specification> ofVariants = new ArrayList<>();
    List<Specification> ofRatios = new ArrayList<>();
    List<Specification> others = new ArrayList<>();
    for (Candidate candidate : sorted) {
      Set<Double> ratios = seen.computeIfAbsent(candidate.kind.variant, variant -> new HashSet<>());
      boolean leads = ratios.add(candidate.kind.ratio);
      (!leads ? others : ratios.size() == 1 ? ofVariants : ofRatios).add(candidate.model);
    }
    ofVariants.addAll(ofRatios);
    ofVariants.addAll(others);
    return ofVariants;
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
      score(criterion, trial, false, new Kind(0, logRatio)).ifPresent(candidates::add);
    }
    return sorted(candidates, model, criterion).get(0).model;
  }

  /** Returns the family's own start, with the model's parameters for a user's function. */
  private static Specification at(Specification model, Survey survey, double share) {
    double[] param = model.family().start(survey, share);
    for (int i : model.family().indices(Role.OTHER)) {
      param[i] = model.param()[i];
    }
    require(
        !Entries.hasNaN(param),
        "a covariance of your own has no default start: set its parameters or give param0");
    return model.withParam(param);
  }

  /** Returns a start that gives every term the variance and the long ranges of a main one. */
  private static Specification evenHanded(Specification model, Survey survey) {
    Family family = model.family();
    double[] param = at(model, survey, LONG_RANGES).param();
    for (int variant = 1; variant < family.startVariants(); variant++) {
      double[] other = at(model, survey.inVariant(variant), LONG_RANGES).param();
      Arrays.setAll(
          param,
          i ->
              family.role(i) == Role.VARIANCE
                  ? Math.max(param[i], other[i])
                  : Math.min(param[i], other[i]));
    }
    return model.withParam(param);
  }

  /** A known noise sets sigma² by the ratio. Otherwise sigma² is fitted, where there is one. */
  private static Optional<Candidate> scoreAtRatio(
      Criterion criterion, Specification model, double ratio, Survey survey) {
    Family family = model.family();
    DoubleSummaryStatistics logNoise = new DoubleSummaryStatistics();
    for (double lnv : model.noise().logVariances().toArray()) {
      if (Double.isFinite(lnv)) {
        logNoise.accept(lnv);
      }
    }
    boolean knownNoise = logNoise.getCount() > 0;
    double logScale = knownNoise ? logNoise.getAverage() - Math.log(ratio) : 0;
    Specification trial = model.withParam(family.withLogScale(model.param(), logScale));
    if (model.noise().isUnknown()) {
      trial =
          withMeanLogNoise(trial, Math.log(family.hasScale() ? ratio : ratio * survey.variance()));
    }
    return score(
        criterion, trial, family.hasScale() && !knownNoise, new Kind(survey.variant(), ratio));
  }

  private static Specification withMeanLogNoise(Specification model, double mean) {
    return model.withNoiseLevel(mean - model.noise().shapeSummary().getAverage());
  }

  private static Optional<Candidate> score(
      Criterion criterion, Specification model, boolean fitScale, Kind kind) {
    return criterion
        .fit(model, false)
        .map(
            fit -> {
              if (fitScale && Double.isFinite(fit.bestLogScale())) {
                fit.rescale(fit.bestLogScale());
              }
              return new Candidate(fit.model, fit.value(), fit.interpolates(), kind);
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
    int size = criterion.data.size();
    List<Candidate> sorted = new ArrayList<>(candidates);
    sorted.sort(
        (a, b) ->
            a.interpolates != b.interpolates
                ? Boolean.compare(b.interpolates, a.interpolates)
                : Double.compare(
                    firstTie(candidates, a.value, size), firstTie(candidates, b.value, size)));
    return sorted;
  }

  /** The first of the candidates' values that rounding cannot tell from this one. */
  private static double firstTie(List<Candidate> candidates, double value, int size) {
    double rounding = 4 * Math.ulp(1.0) * (size + Math.abs(value));
    for (Candidate other : candidates) {
      if (Math.abs(other.value - value) <= rounding) {
        return other.value;
      }
    }
    return value;
  }
}
