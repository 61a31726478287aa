package org.stk4j.kriging;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.QuasiNewton;
import org.stk4j.numerics.kernels.Shapes;

/**
 * Estimation by restricted maximum likelihood, with every choice open and a report. Immutable and
 * deterministic. Without options it has the start and the bounds of {@code stk_param_estim}; up to
 * 100 points it also tries STK's runner-up starts, and keeps any lower minimum.
 *
 * <p>All of the covariance's parameters are estimated, whatever the model holds. The noise is
 * estimated if the model's log noise variance is NaN, or a start is given for it.
 */
public final class Estimator {
  private static final int DEFAULT_ITERATIONS = 500;
  private static final double DEFAULT_TOLERANCE = 1e-11;

  /** Local minima are common with few points, which is also when more starts are cheap. */
  private static final int STARTS_TIMES_POINTS = 200;

  private static final double DISTINCT_MINIMUM = 1e-3;

  private record Outcome(Estimate estimate, boolean interpolates) {}

  private record NoiseRatio(double start, double lower, double upper) {}

  /** Set only while an estimator is made from another. */
  private static final class Options {
    double @Nullable [] start;
    double noiseStart = Double.NaN;
    @Nullable NoiseRatio ratio;
    @Nullable Bounds bounds;
    int maxIterations = DEFAULT_ITERATIONS;
    double tolerance = DEFAULT_TOLERANCE;
    boolean singleDescent;
  }

  private final Model model;
  private final double @Nullable [] start;
  private final double noiseStart;
  private final @Nullable NoiseRatio ratio;
  private final @Nullable Bounds bounds;
  private final int maxIterations;
  private final double tolerance;
  private final boolean singleDescent;

  private Estimator(Model model, Options options) {
    this.model = model;
    start = options.start;
    noiseStart = options.noiseStart;
    ratio = options.ratio;
    bounds = options.bounds;
    maxIterations = options.maxIterations;
    tolerance = options.tolerance;
    singleDescent = options.singleDescent;
  }

  private Estimator with(Model changed, Consumer<Options> change) {
    Options options = new Options();
    options.start = start;
    options.noiseStart = noiseStart;
    options.ratio = ratio;
    options.bounds = bounds;
    options.maxIterations = maxIterations;
    options.tolerance = tolerance;
    options.singleDescent = singleDescent;
    change.accept(options);
    return new Estimator(changed, options);
  }

  /** Returns an estimator with STK's defaults. */
  public static Estimator of(Model model) {
    return new Estimator(model, new Options());
  }

  /**
   * Descends once, from STK's own start and within its bounds, so as to end in STK's minimum as a
   * rule even where another is lower. For most covariances STK chooses that start as for a constant
   * trend.
   */
  public Estimator withSingleDescent() {
    return with(model, options -> options.singleDescent = true);
  }

  /** Starts from these parameters instead of those of {@link Param#init}. */
  public Estimator withStart(double... param0) {
    model.covariance().requireValid("param0", param0, model.dim());
    Arguments.requireFinite("param0", param0);
    return with(model, options -> options.start = param0.clone());
  }

  /** Estimates the noise, starting from this log variance, or log factor if the model has one. */
  public Estimator withNoiseStart(double lnv0) {
    require(Double.isFinite(lnv0), "lnv0 must be finite");
    Model noisy = model.withNoiseLevel(Double.NaN);
    return with(
        noisy,
        options -> {
          options.noiseStart = lnv0;
          options.ratio = null;
        });
  }

  /**
   * Estimates the noise, with this start and these bounds for {@code log(noise variance / sigma²)}.
   */
  public Estimator withNoiseRatio(double ratioStart, double lower, double upper) {
    require(Double.isFinite(ratioStart), "the noise ratio's start must be finite");
    require(lower <= upper, "the noise ratio's lower bound is above its upper bound, or NaN");
    require(model.covariance().isStationary(), "a noise ratio needs a covariance with a sigma²");
    NoiseRatio given = new NoiseRatio(ratioStart, lower, upper);
    Model noisy = model.withNoiseLevel(Double.NaN);
    return with(noisy, options -> options.ratio = given);
  }

  /** Bounds the covariance's parameters. A bound may be infinite; equal ones fix a parameter. */
  public Estimator withBounds(double[] lower, double[] upper) {
    Shapes.requireLength("lower", lower, model.param().length);
    Shapes.requireLength("upper", upper, lower.length);
    for (int i = 0; i < lower.length; i++) {
      require(lower[i] <= upper[i], "a lower bound is above its upper bound, or NaN");
    }
    Bounds given = new Bounds(lower.clone(), upper.clone());
    return with(model, options -> options.bounds = given);
  }

  /** Caps the steps, 500 by default. With 0 only sigma² is fitted, where it can be profiled out. */
  public Estimator withMaxIterations(int iterations) {
    require(iterations >= 0, "the number of iterations is negative");
    return with(model, options -> options.maxIterations = iterations);
  }

  /**
   * Stops once the criterion is within about this of its minimum; by default 1e-11 or its rounding
   * error.
   */
  public Estimator withTolerance(double decrease) {
    require(decrease >= 0, "the tolerance is negative or NaN");
    return with(model, options -> options.tolerance = decrease);
  }

  /**
   * Fits the model to n points, one a row, and their responses.
   *
   * @throws org.stk4j.numerics.StkException as {@link Posterior#of} does for bad data
   */
  public Estimate estimate(double[][] xi, double[] zi) {
    Likelihood likelihood = new Likelihood(model, xi, zi, 1);
    List<Model> starts = starts(singleDescent ? asStkStarts(likelihood) : likelihood);
    Estimate best =
        search(likelihood, starts.get(0), boundsFor(starts.get(0), likelihood), tolerance).estimate;
    if (!Double.isFinite(best.criterion())) {
      throw Solution.notPositiveDefinite(starts.get(0));
    }
    if (singleDescent
        || start != null
        || maxIterations == 0
        || !model.covariance().isStationary()) {
      return best;
    }
    int count = Math.max(1, Math.min(starts.size(), STARTS_TIMES_POINTS / xi.length));
    Bounds limits = best.bounds();
    for (Model other : starts.subList(1, count)) {
      best = better(best, likelihood, other, limits);
    }
    Likelihood constant = asStkStarts(likelihood);
    if (constant != likelihood) {
      // STK's bounds follow its start.
      Model other = starts(constant).get(0);
      Bounds otherLimits = boundsFor(other, likelihood);
      if (differBeyondTheVariance(limits, otherLimits) || best.boundsHit().contains(0)) {
        best = better(best, likelihood, other, otherLimits);
      }
    }
    return best;
  }

  /** Returns the likelihood by which STK chooses its start. */
  private Likelihood asStkStarts(Likelihood likelihood) {
    boolean ignoresTrend =
        start == null
            && model.covariance().isStationary()
            && !Start.stkHeedsTheModel(model.covariance())
            && model.trend().degree().orElse(-1) != 0
            && likelihood.data.size() > 1;
    return ignoresTrend ? likelihood.withTrend(model.withTrend(Trend.CONSTANT)) : likelihood;
  }

  private static boolean differBeyondTheVariance(Bounds a, Bounds b) {
    return IntStream.range(1, a.lower().length).anyMatch(i -> a.lower()[i] != b.lower()[i]);
  }

  /** Searches roughly from another start, and fully only if that leads somewhere better. */
  private Estimate better(Estimate best, Likelihood likelihood, Model other, Bounds limits) {
    Outcome rough = search(likelihood, other, limits, Math.max(tolerance, DISTINCT_MINIMUM));
    return rough.interpolates && rough.estimate.criterion() < best.criterion() - DISTINCT_MINIMUM
        ? search(likelihood, other, limits, tolerance).estimate
        : best;
  }

  private Bounds boundsFor(Model first, Likelihood likelihood) {
    Observations data = likelihood.data;
    return bounds != null
        ? bounds
        : Param.getDefaultBounds(
            model.covariance(), first.param(), data.points.rows(), data.responses);
  }

  private Outcome search(Likelihood likelihood, Model first, Bounds limits, double accuracy) {
    Bounds all = withNoiseBounds(limits, first, likelihood.data.responses);
    Search search = new Search(likelihood, first, model.hasUnknownNoise(), all);
    QuasiNewton.Result result = search.run(maxIterations, accuracy);
    Model fitted = search.bestModel();
    Estimate estimate =
        new Estimate(
            fitted,
            result.value(),
            result.iterations(),
            result.evaluations(),
            result.converged(),
            boundsHit(fitted, result.point(), all),
            search.bestJitter(),
            first,
            new Bounds(limits.lower().clone(), limits.upper().clone()));
    return new Outcome(estimate, search.bestInterpolates());
  }

  /**
   * Returns the criterion at the start for several sets of responses, from one factorisation, with
   * sigma² fitted to each where it can be profiled out. It serves to compare transformations of a
   * response. Only bounds that were given apply.
   *
   * @param responses one set of n responses a row; a default start is chosen for the first
   */
  public double[] criteria(double[][] xi, double[][] responses) {
    if (responses.length == 0) {
      return new double[0];
    }
    Likelihood likelihood = new Likelihood(model, xi, responses[0], 1);
    Model first = starts(likelihood).get(0);
    Bounds limits = bounds != null ? bounds : Param.around(first.param(), Double.POSITIVE_INFINITY);
    Bounds all = withNoiseBounds(limits, first, responses[0]);
    return new Search(likelihood, first, model.hasUnknownNoise(), all).criteriaAtStart(responses);
  }

  private List<Model> starts(Likelihood likelihood) {
    if (start != null) {
      return List.of(withStartingNoise(model.withParam(start), likelihood));
    }
    return Start.ranked(model, likelihood, Start.widths(likelihood.data.points)).stream()
        .map(first -> withStartingNoise(first, likelihood))
        .toList();
  }

  private Model withStartingNoise(Model first, Likelihood likelihood) {
    if (!model.hasUnknownNoise()) {
      return first;
    }
    if (ratio != null) {
      return first.withNoiseLevel(first.param()[0] + ratio.start);
    }
    if (!Double.isNaN(noiseStart)) {
      return first.withNoiseLevel(noiseStart);
    }
    return first.hasUnknownNoise() ? Start.noise(first, likelihood) : first;
  }

  /** Appends bounds on the noise ratio that admit every noise variance that STK's would. */
  private Bounds withNoiseBounds(Bounds limits, Model first, double[] zi) {
    int last = limits.lower().length;
    double[] lower = Arrays.copyOf(limits.lower(), last + 1);
    double[] upper = Arrays.copyOf(limits.upper(), last + 1);
    if (ratio != null) {
      lower[last] = ratio.lower;
      upper[last] = ratio.upper;
    } else if (model.hasUnknownNoise()) {
      double lnv0 = first.noiseLevel();
      double loudest = model.noiseShape().getMax();
      double quietest = model.noiseShape().getMin();
      lower[last] = Param.getDefaultBoundsLnv(lnv0 + loudest, zi).lower()[0] - loudest;
      upper[last] = Param.getDefaultBoundsLnv(lnv0 + quietest, zi).upper()[0] - quietest;
      if (model.covariance().isStationary()) {
        // A ratio below eps changes nothing, whatever the size of the responses.
        lower[last] = Math.min(Param.LOG_EPSILON - loudest, lnv0 - first.param()[0] - 0.5);
        upper[last] = Math.max(lower[last], upper[last] - lower[0]);
      }
    }
    return new Bounds(lower, upper);
  }

  private List<Integer> boundsHit(Model fitted, double[] point, Bounds all) {
    double[] param = fitted.param();
    double[] values = Arrays.copyOf(param, param.length + 1);
    values[param.length] = model.hasUnknownNoise() ? point[param.length] : Double.NaN;
    return IntStream.range(0, values.length)
        .filter(i -> values[i] <= all.lower()[i] || values[i] >= all.upper()[i])
        .boxed()
        .toList();
  }
}
