package org.stk4j.kriging;

import static org.stk4j.numerics.kernels.Arguments.require;
import static org.stk4j.numerics.kernels.Arguments.requireNonNull;
import static org.stk4j.numerics.kernels.Arguments.requireNonNullRows;

import java.util.function.Consumer;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;
import org.stk4j.kriging.estimation.Estimation;
import org.stk4j.kriging.estimation.Priors;
import org.stk4j.kriging.estimation.Settings;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Shapes;

/**
 * Estimation by restricted maximum likelihood or by leave-one-out error, with every choice open and
 * a report. Immutable and deterministic. Without options it has the start and the bounds of {@code
 * stk_param_estim}; up to 100 points it also tries STK's runner-up starts, and keeps any lower
 * minimum.
 *
 * <p>All of the covariance's parameters are estimated, whatever the model holds. The noise is
 * estimated if the model's log noise variance is NaN, or a start is given for it.
 */
public final class Estimator {
  private final Model model;
  private final Settings settings;

  private Estimator(Model model, Settings settings) {
    this.model = model;
    this.settings = settings;
  }

  private Estimator with(Model changed, Consumer<Settings> change) {
    Settings copy = settings.copy();
    change.accept(copy);
    return new Estimator(changed, copy);
  }

  /** Returns an estimator with STK's defaults. */
  public static Estimator of(Model model) {
    requireNonNull("model", model);
    return new Estimator(model, new Settings());
  }

  /**
   * Descends once, from STK's own start and within its bounds, so as to end in STK's minimum as a
   * rule even where another is lower. For STK's own models and options it takes the same steps as
   * STK does in Octave, to the end and whatever the tolerance, as they decide where it stops.
   */
  public Estimator withSingleDescent() {
    return with(model, options -> options.singleDescent = true);
  }

  /**
   * Minimises the mean squared leave-one-out error, {@link Param#looMse}, instead. Unless the noise
   * is known, that error says nothing of sigma², which is then set so that the normalised residuals
   * have a mean square of 1. The model must have no prior.
   */
  public Estimator withLeaveOneOutError() {
    require(
        model.priors().equals(Priors.NONE),
        "the leave-one-out error is no likelihood, so it takes no prior: use withoutPriors()");
    return with(model, options -> options.leaveOneOut = true);
  }

  /** Starts from these parameters instead of those of {@link Param#init}. */
  public Estimator withStart(double... param0) {
    requireNonNull("param0", param0);
    model.covariance().requireValid("param0", param0, model.specification().family(), model.dim());
    Arguments.requireFinite("param0", param0);
    return with(model, options -> options.start = param0.clone());
  }

  /**
   * Estimates the noise, starting from this log variance, or log factor if the model has one.
   * Without a factor, one common variance replaces any that were given for each observation.
   */
  public Estimator withNoiseStart(double lnv0) {
    require(Double.isFinite(lnv0), "lnv0 must be finite");
    Model noisy = model.with(model.specification().withNoiseLevel(Double.NaN));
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
    model.requireScale();
    Settings.NoiseRatio given = new Settings.NoiseRatio(ratioStart, lower, upper);
    Model noisy = model.with(model.specification().withNoiseLevel(Double.NaN));
    return with(noisy, options -> options.ratio = given);
  }

  /** Bounds the covariance's parameters. A bound may be infinite; equal ones fix a parameter. */
  public Estimator withBounds(double[] lower, double[] upper) {
    Shapes.requireLength("lower", lower, model.param().length);
    Shapes.requireLength("upper", upper, lower.length);
    for (int i = 0; i < lower.length; i++) {
      require(lower[i] <= upper[i], "a lower bound is above its upper bound, or NaN");
      require(
          lower[i] < Double.POSITIVE_INFINITY && upper[i] > Double.NEGATIVE_INFINITY,
          "the bounds of param[" + i + "] allow no finite value");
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
    requireNonNull("xi, zi", xi, zi);
    return estimation(xi, zi).run(model::with);
  }

  /** The same on Hipparchus types. */
  public Estimate estimate(RealMatrix xi, RealVector zi) {
    requireNonNull("xi, zi", xi, zi);
    return estimate(xi.getData(), zi.toArray());
  }

  /**
   * Returns the criterion at the start for several sets of responses, from one factorisation, with
   * sigma² fitted to each where it can be profiled out. It serves to compare transformations of a
   * response. Only bounds that were given apply.
   *
   * @param responses one set of n responses a row; a default start is chosen for the first
   */
  public double[] criteria(double[][] xi, double[][] responses) {
    requireNonNull("xi", xi);
    requireNonNullRows("responses", responses);
    return responses.length == 0
        ? new double[0]
        : estimation(xi, responses[0]).criteriaAtStart(responses);
  }

  private Estimation estimation(double[][] xi, double[] zi) {
    return new Estimation(model.specification(), model.priors(), settings, xi, zi);
  }
}
