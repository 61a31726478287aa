package org.stk4j.kriging;

import static org.stk4j.numerics.kernels.Arguments.require;
import static org.stk4j.numerics.kernels.Arguments.requireNonNull;
import static org.stk4j.numerics.kernels.Arguments.requireNonNullRows;

import java.util.Arrays;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;
import org.stk4j.kriging.covariance.Family;
import org.stk4j.kriging.covariance.Points;
import org.stk4j.kriging.estimation.Criterion;
import org.stk4j.kriging.estimation.Estimation;
import org.stk4j.kriging.estimation.Fit;
import org.stk4j.kriging.estimation.Start;
import org.stk4j.kriging.solving.Observations;
import org.stk4j.kriging.solving.Solution;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Shapes;

/** STK's {@code stk_param_*} functions. {@link Estimator} has more options, and a report. */
public final class Param {
  private Param() {}

  /**
   * The criterion with its derivatives.
   *
   * @param value the negative restricted log-likelihood, plus the priors' terms
   * @param gradient its derivatives in the covariance's log parameters
   * @param noiseDerivative its derivative in the common log noise variance or factor; else 0
   * @param jitter the share of each variance that was added to factorise; usually 0
   */
  public record Relik(double value, double[] gradient, double noiseDerivative, double jitter) {}

  /**
   * Generalised least squares.
   *
   * @param beta the trend's coefficients
   * @param sigma2 the best multiplier of the whole covariance matrix; NaN with no spare point
   * @param lower the lower Cholesky factor of that matrix
   * @param jitter the share of each variance that was added to factorise; usually 0
   */
  public record Gls(double[] beta, double sigma2, double[][] lower, double jitter) {}

  /**
   * Estimates all of the covariance's parameters, and the noise if it is NaN, as {@code
   * stk_param_estim}. The model's own parameters are not the start, except for a custom covariance.
   */
  public static Model estim(Model model, double[][] xi, double[] zi) {
    return Estimator.of(model).estimate(xi, zi).model();
  }

  /** The same on Hipparchus types. */
  public static Model estim(Model model, RealMatrix xi, RealVector zi) {
    requireNonNull("model, xi, zi", model, xi, zi);
    return estim(model, xi.getData(), zi.toArray());
  }

  /** Estimates from a given start. */
  public static Model estim(Model model, double[][] xi, double[] zi, double[] param0) {
    return Estimator.of(model).withStart(param0).estimate(xi, zi).model();
  }

  /**
   * Estimates the parameters and the noise from given starts; an empty param0 means the default.
   */
  public static Model estim(Model model, double[][] xi, double[] zi, double[] param0, double lnv0) {
    requireNonNull("param0", param0);
    Estimator estimator = Estimator.of(model).withNoiseStart(lnv0);
    return (param0.length == 0 ? estimator : estimator.withStart(param0)).estimate(xi, zi).model();
  }

  /** Returns the negative restricted log-likelihood plus priors, as {@code stk_param_relik}. */
  public static double relik(Model model, double[][] xi, double[] zi) {
    requireNonNull("model, xi, zi", model, xi, zi);
    return fit(model, likelihood(model, xi, zi, 1), false).value();
  }

  /** The same on Hipparchus types. */
  public static double relik(Model model, RealMatrix xi, RealVector zi) {
    requireNonNull("model, xi, zi", model, xi, zi);
    return relik(model, xi.getData(), zi.toArray());
  }

  /** Returns all three outputs of {@code stk_param_relik}. */
  public static Relik relikWithGradient(Model model, double[][] xi, double[] zi) {
    requireNonNull("model, xi, zi", model, xi, zi);
    Fit fit = fit(model, likelihood(model, xi, zi, 1), true);
    double[] gradient = fit.gradient();
    int last = gradient.length - 1;
    return new Relik(
        fit.value(),
        Arrays.copyOf(gradient, last),
        model.noise().hasLevel() ? gradient[last] : 0,
        fit.solution.factor.jitter());
  }

  /** Returns the mean squared leave-one-out error, which {@link Estimator} can minimise. */
  public static double looMse(Model model, double[][] xi, double[] zi) {
    requireNonNull("model, xi, zi", model, xi, zi);
    Fit fit = fit(model, likelihood(model, xi, zi, 1).byLeaveOneOut(), false);
    return fit.reported(fit.value());
  }

  /** Estimates the trend's coefficients and a scale, as {@code stk_param_gls}. */
  public static Gls gls(Model model, double[][] xi, double[] zi) {
    requireNonNull("model, xi, zi", model, xi, zi);
    Solution solution = fit(model, likelihood(model, xi, zi, 0), false).solution;
    double logScale = model.specification().logScale();
    double[][] lower = solution.factor.lower();
    for (double[] row : lower) {
      Products.scale(row, Math.exp(logScale / 2), 0, row.length);
    }
    int freedom = solution.data.freedom();
    double sigma2 =
        freedom == 0 ? Double.NaN : solution.quadraticForm() * Math.exp(-logScale) / freedom;
    return new Gls(solution.trendCoefficients(), sigma2, lower, solution.factor.jitter());
  }

  /**
   * Returns the model with rough parameters, and a rough noise if that is NaN, as {@code
   * stk_param_init} with the bounding box of xi.
   */
  public static Model init(Model model, double[][] xi, double[] zi) {
    requireNonNull("model, xi, zi", model, xi, zi);
    return model.with(Start.best(model.specification(), likelihood(model, xi, zi, 1)));
  }

  /** The same on Hipparchus types. */
  public static Model init(Model model, RealMatrix xi, RealVector zi) {
    requireNonNull("model, xi, zi", model, xi, zi);
    return init(model, xi.getData(), zi.toArray());
  }

  /** The same for a box given as two rows, such as {@code {box.lower(), box.upper()}}. */
  public static Model init(Model model, double[][] xi, double[] zi, double[][] box) {
    requireNonNull("model, xi, zi", model, xi, zi);
    Shapes.requireRows("box", box, 2);
    Shapes.requireColumns("box", box, model.dim());
    Arguments.requireFinite("box", box);
    double[] widths = Points.of(box, model.dim()).widths();
    return model.with(Start.best(model.specification(), likelihood(model, xi, zi, 1), widths));
  }

  /** Returns a rough log noise variance for known parameters, as {@code stk_param_init_lnv}. */
  public static double initLnv(Model model, double[][] xi, double[] zi) {
    requireNonNull("model, zi", model, zi);
    requireNonNullRows("xi", xi);
    require(model.noise().hasLevel(), "the model has no single noise variance to initialise");
    model.requireKnownParam();
    return Start.noise(model.specification(), likelihood(model, xi, zi, 1)).noise().level();
  }

  /**
   * Returns the bounds that estimation uses from a start, as {@code stk_param_getdefaultbounds}.
   * They are infinite for a custom covariance.
   */
  public static Bounds getDefaultBounds(
      Covariance covariance, double[] param0, double[][] xi, double[] zi) {
    requireNonNull("covariance, param0, zi", covariance, param0, zi);
    int dim = Arguments.requirePoints("xi", xi, 1);
    Family family = covariance.family(dim);
    covariance.requireValid("param0", param0, family, dim);
    return family.bounds(param0, Math.log(Observations.variance(zi)));
  }

  /** Returns STK's bounds on the log noise variance, as {@code stk_param_getdefaultbounds_lnv}. */
  public static Bounds getDefaultBoundsLnv(double lnv0, double[] zi) {
    requireNonNull("zi", zi);
    return Estimation.defaultNoiseBounds(lnv0, zi);
  }

  private static Criterion likelihood(Model model, double[][] xi, double[] zi, int spare) {
    return Criterion.likelihood(model.specification(), model.priors(), xi, zi, spare);
  }

  private static Fit fit(Model model, Criterion criterion, boolean forDerivatives) {
    model.requireKnown();
    return criterion
        .fit(model.specification(), forDerivatives)
        .orElseThrow(() -> Solution.notPositiveDefinite(model.specification()));
  }
}
