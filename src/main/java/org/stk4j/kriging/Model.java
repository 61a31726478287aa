package org.stk4j.kriging;

import static org.stk4j.numerics.kernels.Arguments.require;
import static org.stk4j.numerics.kernels.Arguments.requireNonNull;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.stk4j.kriging.covariance.Family;
import org.stk4j.kriging.estimation.Penalty;
import org.stk4j.kriging.estimation.Priors;
import org.stk4j.kriging.solving.Noise;
import org.stk4j.kriging.solving.Specification;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Entries;
import org.stk4j.numerics.kernels.Shapes;

/** A Gaussian-process prior, as {@code stk_model}. Immutable: each {@code with} returns a copy. */
public final class Model {
  private final Covariance covariance;
  private final Trend trend;
  private final Specification specification;
  private final Priors priors;

  private Model(Covariance covariance, Trend trend, Specification specification, Priors priors) {
    this.covariance = covariance;
    this.trend = trend;
    this.specification = specification;
    this.priors = priors;
  }

  /** Returns a model with unknown (NaN) parameters, an unknown constant mean and no noise. */
  public static Model of(Covariance covariance, int dim) {
    requireNonNull("covariance", covariance);
    Family family = covariance.family(dim);
    double[] unknown = new double[family.paramCount()];
    Arrays.fill(unknown, Double.NaN);
    Noise none = new Noise(Double.NEGATIVE_INFINITY, null, false, 0);
    Specification specification =
        new Specification(
            covariance.name(), family, dim, unknown, Trend.CONSTANT.functions(), none);
    return new Model(covariance, Trend.CONSTANT, specification, Priors.NONE);
  }

  /** Sets the covariance's parameters, which are logarithms: see {@link Covariance}. */
  public Model withParam(double... param) {
    requireNonNull("param", param);
    covariance.requireValid("param", param, specification.family(), dim());
    return with(specification.withParam(param.clone()));
  }

  /** Sets the trend. */
  public Model withTrend(Trend trend) {
    requireNonNull("trend", trend);
    return new Model(covariance, trend, specification.withTrend(trend.functions()), priors);
  }

  /** Sets the log of the noise's variance: -Infinity for none, NaN to have it estimated. */
  public Model withLogNoiseVariance(double lnv) {
    require(
        Math.exp(lnv) != Double.POSITIVE_INFINITY,
        "lnv is too large: it is the logarithm of a variance");
    return with(new Noise(lnv, null, false, nugget()));
  }

  /** Sets a known log noise variance for each observation; -Infinity marks an exact one. */
  public Model withLogNoiseVariance(double[] lnv) {
    requireNonNull("lnv", lnv);
    if (lnv.length == 0) {
      return withLogNoiseVariance(Double.NEGATIVE_INFINITY);
    }
    Arguments.requireFinite("exp(lnv)", Arrays.stream(lnv).map(Math::exp).toArray());
    return with(new Noise(0, lnv.clone(), false, nugget()));
  }

  /**
   * Multiplies the noise variances given for each observation by a common factor, the dispersion of
   * {@code stk_gaussiannoise_het0}. Priors, starts and derivatives of the noise then refer to it.
   *
   * @param logFactor its logarithm, or NaN to have it estimated; it replaces an earlier one
   */
  public Model withLogNoiseFactor(double logFactor) {
    double[] shape = noise().shape();
    require(
        shape != null && Arrays.stream(shape).anyMatch(Double::isFinite),
        "a noise factor needs a noise variance for each observation: set them first");
    require(
        !Double.isInfinite(logFactor) && !Double.isInfinite(Math.exp(logFactor)),
        "logFactor must be the logarithm of a finite, positive factor, or NaN");
    return with(new Noise(logFactor, shape, true, nugget()));
  }

  /**
   * Adds this share of the prior variance to the variance of each observation. A nugget such as
   * 1e-12 lets a model accept repeated and clustered points. STK has none.
   */
  public Model withNugget(double nugget) {
    require(nugget >= 0 && Double.isFinite(nugget), "nugget must be finite and not negative");
    return with(new Noise(noise().level(), noise().shape(), noise().hasFactor(), nugget));
  }

  /** Sets the prior on the covariance's parameters, STK's {@code model.prior}. */
  public Model withPrior(GaussianPrior prior) {
    requireNonNull("prior", prior);
    Shapes.requireLength("the prior's mean", prior.mean(), specification.param().length);
    return with(new Priors(Penalty.Gaussian.of(prior), priors.noise(), priors.noiseRatio()));
  }

  /**
   * Sets any prior on the covariance's parameters, in place of a Gaussian one.
   *
   * @param logDensity of the parameters as {@link #withParam} takes them, up to a constant;
   *     -Infinity where they are ruled out. It is differentiated numerically
   */
  public Model withLogPrior(ToDoubleFunction<double[]> logDensity) {
    requireNonNull("logDensity", logDensity);
    return with(new Priors(new Penalty.Density(logDensity), priors.noise(), priors.noiseRatio()));
  }

  /** Sets the prior on the log noise variance, STK's {@code model.noiseprior}. */
  public Model withNoisePrior(GaussianPrior prior) {
    requireNonNull("prior", prior);
    Shapes.requireLength("the prior's mean", prior.mean(), 1);
    return with(new Priors(priors.param(), Penalty.Gaussian.of(prior), priors.noiseRatio()));
  }

  /** Sets any prior on the log noise variance, as {@link #withLogPrior} does on the parameters. */
  public Model withNoiseLogPrior(DoubleUnaryOperator logDensity) {
    requireNonNull("logDensity", logDensity);
    Penalty penalty = new Penalty.Density(lnv -> logDensity.applyAsDouble(lnv[0]));
    return with(new Priors(priors.param(), penalty, priors.noiseRatio()));
  }

  /** Sets a prior on {@code log(noise variance / sigma²)}, which suits responses of any size. */
  public Model withNoiseRatioPrior(GaussianPrior prior) {
    requireNonNull("prior", prior);
    Shapes.requireLength("the prior's mean", prior.mean(), 1);
    requireScale();
    return with(new Priors(priors.param(), priors.noise(), Penalty.Gaussian.of(prior)));
  }

  /** Removes all priors. They play no part in predictions. */
  public Model withoutPriors() {
    return with(Priors.NONE);
  }

  /**
   * Freezes the model on a set of points, as {@code stk_model('stk_discretecov', model, x)}. The
   * points of the result are the indices, from 0, of the rows of x.
   */
  public Model discretize(double[][] x) {
    Shapes.requireColumns("x", x, dim());
    requireKnownParam();
    Covariance frozen = Covariance.discrete(covariance.eval(param(), x, new double[0][]));
    return of(frozen, 1).withTrend(Trend.ofMatrix(trend.eval(x))).with(noise());
  }

  /** Returns the family of the covariance. */
  public Covariance covariance() {
    return covariance;
  }

  /** Returns the number of coordinates of a point. */
  public int dim() {
    return specification.dim();
  }

  /** Returns a copy of the covariance's parameters. */
  public double[] param() {
    return specification.param().clone();
  }

  /** Returns the trend. */
  public Trend trend() {
    return trend;
  }

  /** Returns the log noise variance; NaN if it is unknown or differs between observations. */
  public double logNoiseVariance() {
    return noise().shape() == null ? noise().level() : Double.NaN;
  }

  /** Returns the log noise variances, any factor included, if each observation has its own. */
  public Optional<double[]> logNoiseVariances() {
    return noise().shape() == null
        ? Optional.empty()
        : Optional.of(noise().logVariances().toArray());
  }

  /** Returns the log of the factor on the noise variances of each observation; 0 if none is set. */
  public double logNoiseFactor() {
    return noise().hasFactor() ? noise().level() : 0;
  }

  /** Returns the relative nugget, 0 by default. */
  public double nugget() {
    return noise().nugget();
  }

  /** Returns the Gaussian prior on the covariance's parameters. */
  public Optional<GaussianPrior> prior() {
    return gaussian(priors.param());
  }

  /** Returns the Gaussian prior on the log noise variance. */
  public Optional<GaussianPrior> noisePrior() {
    return gaussian(priors.noise());
  }

  /** Returns the prior on the log ratio of the noise variance to sigma². */
  public Optional<GaussianPrior> noiseRatioPrior() {
    return gaussian(priors.noiseRatio());
  }

  /** Whether a prior, on the parameters or on the noise, was given as a log-density. */
  public boolean hasLogPrior() {
    return priors.hasDensity();
  }

  /** Whether a parameter or the noise variance is NaN, and so has yet to be estimated. */
  public boolean needsEstimation() {
    return noise().isUnknown() || Entries.hasNaN(specification.param());
  }

  @Override
  public String toString() {
    return specification.toString();
  }

  Specification specification() {
    return specification;
  }

  Noise noise() {
    return specification.noise();
  }

  Priors priors() {
    return priors;
  }

  /** Takes a specification that differs from its own in the parameters or the noise alone. */
  Model with(Specification changed) {
    return new Model(covariance, trend, changed, priors);
  }

  void requireScale() {
    require(specification.family().hasScale(), "a noise ratio needs a covariance with a sigma²");
  }

  void requireKnownParam() {
    if (Entries.hasNaN(specification.param())) {
      throw mustBeEstimated("the covariance's parameters are");
    }
  }

  void requireKnown() {
    requireKnownParam();
    requireKnownNoise();
  }

  void requireKnownNoise() {
    if (noise().isUnknown()) {
      throw mustBeEstimated("the noise variance is");
    }
  }

  private static StkException mustBeEstimated(String subject) {
    return new StkException(
        "ParametersMustBeEstimated",
        subject + " unknown (NaN): give values, or estimate them with Param.estim");
  }

  private static Optional<GaussianPrior> gaussian(@Nullable Penalty penalty) {
    return penalty instanceof Penalty.Gaussian term ? Optional.of(term.prior()) : Optional.empty();
  }

  private Model with(Noise noise) {
    return with(specification.withNoise(noise));
  }

  private Model with(Priors changed) {
    return new Model(covariance, trend, specification, changed);
  }
}
