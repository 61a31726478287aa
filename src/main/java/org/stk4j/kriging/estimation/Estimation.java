package org.stk4j.kriging.estimation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.stk4j.kriging.Bounds;
import org.stk4j.kriging.Estimate;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.covariance.Limits;
import org.stk4j.kriging.covariance.RadialFamily;
import org.stk4j.kriging.estimation.Search.NoiseVariable;
import org.stk4j.kriging.solving.Observations;
import org.stk4j.kriging.solving.Solution;
import org.stk4j.kriging.solving.Specification;
import org.stk4j.kriging.solving.TrendFunctions;
import org.stk4j.numerics.kernels.QuasiNewton;

/** One estimation on one data set: its starts, its bounds, and the best of its descents. */
public final class Estimation {
  private static final double LOG_EPSILON = Math.log(Math.ulp(1.0));
  private static final double NOISE_MARGIN = 0.5;

  /** Local minima are common with few points, which is also when more starts are cheap. */
  private static final int STARTS_TIMES_POINTS = 200;

  private static final double DISTINCT_MINIMUM = 1e-3;

  /** A descent from a start within limits, which {@code all} extends to the noise. */
  private record Descent(
      Specification start,
      Bounds limits,
      Bounds all,
      QuasiNewton.Result result,
      Optional<Search.Best> best,
      boolean scalable) {
    double value() {
      return best.map(Search.Best::value).orElse(Double.NaN);
    }
  }

  private final Specification model;
  private final Settings settings;
  private final Criterion likelihood;
  private final Criterion criterion;
  private final NoiseVariable noise;

  /** Checks the data. */
  public Estimation(
      Specification model, Priors priors, Settings settings, double[][] xi, double[] zi) {
    this.model = model;
    this.settings = settings;
    likelihood = Criterion.likelihood(model, priors, xi, zi, 1);
    criterion = settings.leaveOneOut ? likelihood.byLeaveOneOut() : likelihood;
    // The edges of a prior on the level are bounds only if the level is the variable.
    boolean relative =
        settings.ratio != null
            || (model.family().hasScale() && !(priors.noise() instanceof Penalty.Density));
    noise =
        !model.noise().isUnknown()
            ? NoiseVariable.FIXED
            : relative ? NoiseVariable.RATIO : NoiseVariable.LEVEL;
  }

  /** Returns STK's bounds on the log noise variance. */
  public static Bounds defaultNoiseBounds(double lnv0, double[] zi) {
    return new Bounds(
        new double[] {Math.min(LOG_EPSILON, lnv0 - NOISE_MARGIN)},
        new double[] {Math.max(Math.log(Observations.variance(zi)), lnv0) + NOISE_MARGIN});
  }

  /** Runs the search, and reports with the models that users know. */
  public Estimate run(Function<Specification, Model> asModel) {
    List<Specification> starts = starts(settings.singleDescent ? asStkStarts() : likelihood);
    Specification first = starts.get(0);
    if (followsStk()) {
      return alongStksPath(first, asModel);
    }
    Descent descent = descend(first, boundsFor(first), settings.tolerance);
    if (descent.best.isPresent()
        && !settings.singleDescent
        && settings.start == null
        && settings.maxIterations > 0) {
      descent = bestOfAll(descent, starts);
    }
    Search.Best best = descent.best.orElseThrow(() -> Solution.notPositiveDefinite(first));
    boolean calibrates = settings.leaveOneOut && settings.bounds == null && descent.scalable;
    return new Estimate(
        asModel.apply(calibrates ? calibrated(best.model()) : best.model()),
        best.reported(),
        descent.result.iterations(),
        descent.result.evaluations(),
        descent.result.converged(),
        boundsHit(descent).stream().filter(i -> !calibrates || !isScale(i)).toList(),
        best.jitter(),
        asModel.apply(descent.start),
        new Bounds(descent.limits.lower().clone(), descent.limits.upper().clone()));
  }

  /** Returns the criterion at the start for each set of responses. Only given bounds apply. */
  public double[] criteriaAtStart(double[][] responses) {
    Specification first = starts(likelihood).get(0);
    Bounds limits =
        settings.bounds != null
            ? settings.bounds
            : Limits.around(first.param(), Double.POSITIVE_INFINITY);
    return new Search(criterion, first, noise, withNoiseBounds(limits, first))
        .criteriaAtStart(responses);
  }

  private Descent bestOfAll(Descent first, List<Specification> starts) {
    int variants = model.family().startVariants();
    int count =
        Math.min(
            starts.size(), variants * Math.max(1, STARTS_TIMES_POINTS / likelihood.data.size()));
    Descent best = first;
    for (Specification other : starts.subList(1, count)) {
      best = better(best, other, variants == 1 ? first.limits : boundsFor(other));
    }
    Criterion constant = asStkStarts();
    if (constant != likelihood) {
      // STK's bounds follow its start.
      Specification other = starts(constant).get(0);
      Bounds otherLimits = boundsFor(other);
      if (differBeyondTheScale(first.limits, otherLimits)
          || boundsHit(best).stream().anyMatch(this::isScale)) {
        best = better(best, other, otherLimits);
      }
    }
    return best;
  }

  /** Returns the likelihood by which STK chooses its start. */
  private Criterion asStkStarts() {
    boolean ignoresTrend =
        settings.start == null
            && model.family().stkStartIgnoresModel()
            && model.trend().degree() != 0
            && likelihood.data.size() > 1;
    return ignoresTrend
        ? likelihood.withTrend(model.withTrend(TrendFunctions.polynomial(0)))
        : likelihood;
  }

  private boolean isScale(int index) {
    return Arrays.stream(model.family().scaleIndices()).anyMatch(i -> i == index);
  }

  private boolean differBeyondTheScale(Bounds a, Bounds b) {
    return IntStream.range(0, a.lower().length)
        .anyMatch(i -> !isScale(i) && a.lower()[i] != b.lower()[i]);
  }

  /** Searches roughly from another start, and fully only if that leads somewhere better. */
  private Descent better(Descent best, Specification other, Bounds limits) {
    Descent rough = descend(other, limits, Math.max(settings.tolerance, DISTINCT_MINIMUM));
    return rough.best.filter(Search.Best::interpolates).isPresent()
            && rough.value() < best.value() - DISTINCT_MINIMUM
        ? descend(other, limits, settings.tolerance)
        : best;
  }

  private Bounds boundsFor(Specification first) {
    return settings.bounds != null
        ? settings.bounds
        : model
            .family()
            .bounds(first.param(), Math.log(Observations.variance(likelihood.data.responses)));
  }

  private boolean followsStk() {
    return settings.singleDescent
        && settings.bounds == null
        && settings.ratio == null
        && !settings.leaveOneOut
        && settings.maxIterations > 0
        && !(likelihood.priors.param() instanceof Penalty.Density)
        && !(likelihood.priors.noise() instanceof Penalty.Density)
        && model.family() instanceof RadialFamily;
  }

  private Estimate alongStksPath(Specification first, Function<Specification, Model> asModel) {
    Bounds limits = boundsFor(first);
    int count = limits.lower().length;
    double[] lower =
        Arrays.copyOf(limits.lower(), noise == NoiseVariable.FIXED ? count : count + 1);
    double[] upper = Arrays.copyOf(limits.upper(), lower.length);
    if (noise != NoiseVariable.FIXED) {
      Bounds ofNoise = defaultNoiseBounds(first.noise().level(), likelihood.data.responses);
      lower[count] = ofNoise.lower()[0];
      upper[count] = ofNoise.upper()[0];
    }
    StkPath.End end =
        new StkPath(likelihood, first, new Bounds(lower, upper)).follow(settings.maxIterations);
    StkPath.Point point = end.point();
    List<Integer> boundsHit = new ArrayList<>();
    for (int i = 0; i < lower.length; i++) {
      if (point.x()[i] <= lower[i] || point.x()[i] >= upper[i]) {
        boundsHit.add(i);
      }
    }
    return new Estimate(
        asModel.apply(point.model()),
        point.value(),
        end.iterations(),
        end.evaluations(),
        end.converged(),
        List.copyOf(boundsHit),
        point.jitter(),
        asModel.apply(first),
        limits);
  }

  private Descent descend(Specification first, Bounds limits, double accuracy) {
    Bounds all = withNoiseBounds(limits, first);
    Search search = new Search(criterion, first, noise, all);
    QuasiNewton.Result result = search.run(settings.maxIterations, accuracy);
    return new Descent(first, limits, all, result, search.best(), search.isScalable());
  }

  /**
   * The leave-one-out error ignores the scale, so default bounds on it would only spoil variances.
   */
  private Specification calibrated(Specification fitted) {
    return criterion
        .fit(fitted, false)
        .filter(fit -> Double.isFinite(fit.bestLogScale()))
        .map(fit -> fit.modelAt(fit.bestLogScale()))
        .orElse(fitted);
  }

  private List<Specification> starts(Criterion ranking) {
    List<Specification> starts =
        settings.start != null
            ? List.of(model.withParam(settings.start))
            : Start.ranked(model, ranking, ranking.data.points.widths(), settings.bounds);
    return starts.stream().map(first -> withStartingNoise(first, ranking)).toList();
  }

  private Specification withStartingNoise(Specification first, Criterion ranking) {
    if (noise == NoiseVariable.FIXED) {
      return first;
    }
    if (settings.ratio != null) {
      return first.withNoiseLevel(first.logScale() + settings.ratio.start());
    }
    if (!Double.isNaN(settings.noiseStart)) {
      return first.withNoiseLevel(settings.noiseStart);
    }
    return first.noise().isUnknown() ? Start.noise(first, ranking) : first;
  }

  /** Appends bounds on the noise's variable that admit every noise variance that STK's would. */
  private Bounds withNoiseBounds(Bounds limits, Specification first) {
    int last = limits.lower().length;
    double[] lower = Arrays.copyOf(limits.lower(), last + 1);
    double[] upper = Arrays.copyOf(limits.upper(), last + 1);
    if (settings.ratio != null) {
      lower[last] = settings.ratio.lower();
      upper[last] = settings.ratio.upper();
    } else if (noise != NoiseVariable.FIXED) {
      double[] zi = likelihood.data.responses;
      double level = first.noise().level();
      double loudest = model.noise().shapeSummary().getMax();
      double quietest = model.noise().shapeSummary().getMin();
      lower[last] = defaultNoiseBounds(level + loudest, zi).lower()[0] - loudest;
      upper[last] = defaultNoiseBounds(level + quietest, zi).upper()[0] - quietest;
      if (noise == NoiseVariable.RATIO) {
        // A ratio below eps changes nothing, whatever the size of the responses.
        lower[last] = Math.min(LOG_EPSILON - loudest, level - first.logScale() - NOISE_MARGIN);
        double leastScale = model.family().logScale(limits.lower());
        upper[last] =
            Double.isNaN(leastScale)
                ? Double.POSITIVE_INFINITY
                : Math.max(lower[last], upper[last] - leastScale);
      }
    }
    return new Bounds(lower, upper);
  }

  /** A parameter that the default bounds fix was never free, and is not listed. */
  private List<Integer> boundsHit(Descent descent) {
    double[] param = descent.best.orElseThrow().model().param();
    double[] values = Arrays.copyOf(param, param.length + 1);
    values[param.length] =
        noise == NoiseVariable.FIXED ? Double.NaN : descent.result.point()[param.length];
    double[] lower = descent.all.lower();
    double[] upper = descent.all.upper();
    return IntStream.range(0, values.length)
        .filter(i -> values[i] <= lower[i] || values[i] >= upper[i])
        .filter(i -> settings.bounds != null || i == param.length || lower[i] < upper[i])
        .boxed()
        .toList();
  }
}
