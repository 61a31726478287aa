package org.stk4j.kriging;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Shapes;

/** A Gaussian-process prior, as {@code stk_model}. Immutable: each {@code with} returns a copy. */
public final class Model {
  /**
   * The log noise variance of row i is {@code level + shape[i]}, or the level without a shape.
   *
   * @param hasFactor whether the level of a shape is a parameter, rather than a fixed 0
   */
  private record Noise(double level, double @Nullable [] shape, boolean hasFactor, double nugget) {
    double at(int row) {
      return shape == null ? level : level + shape[row];
    }
  }

  private record Priors(
      @Nullable GaussianPrior param,
      @Nullable GaussianPrior noise,
      @Nullable GaussianPrior noiseRatio) {}

  private final Covariance covariance;
  private final int dim;
  private final double[] param;
  private final Trend trend;
  private final Noise noise;
  private final Priors priors;

  private Model(
      Covariance covariance, int dim, double[] param, Trend trend, Noise noise, Priors priors) {
    this.covariance = covariance;
    this.dim = dim;
    this.param = param;
    this.trend = trend;
    this.noise = noise;
    this.priors = priors;
  }

  /** Returns a model with unknown (NaN) parameters, an unknown constant mean and no noise. */
  public static Model of(Covariance covariance, int dim) {
    require(dim > 0, "dim is " + dim + ", but must be positive");
    double[] unknown = new double[covariance.paramCount(dim)];
    Arrays.fill(unknown, Double.NaN);
    return new Model(
        covariance,
        dim,
        unknown,
        Trend.CONSTANT,
        new Noise(Double.NEGATIVE_INFINITY, null, false, 0),
        new Priors(null, null, null));
  }

  /** Sets the covariance's parameters, which are logarithms: see {@link Covariance}. */
  public Model withParam(double... param) {
    covariance.requireValid("param", param, dim);
    return new Model(covariance, dim, param.clone(), trend, noise, priors);
  }

  /** Sets the trend. */
  public Model withTrend(Trend trend) {
    return new Model(covariance, dim, param, trend, noise, priors);
  }

  /** Sets the log of the noise's variance: -Infinity for none, NaN to have it estimated. */
  public Model withLogNoiseVariance(double lnv) {
    require(
        Math.exp(lnv) != Double.POSITIVE_INFINITY,
        "lnv is too large: it is the logarithm of a variance");
    return with(new Noise(lnv, null, false, noise.nugget));
  }

  /** Sets a known log noise variance for each observation; -Infinity marks an exact one. */
  public Model withLogNoiseVariance(double[] lnv) {
    if (lnv.length == 0) {
      return withLogNoiseVariance(Double.NEGATIVE_INFINITY);
    }
    Arguments.requireFinite("exp(lnv)", Arrays.stream(lnv).map(Math::exp).toArray());
    return with(new Noise(0, lnv.clone(), false, noise.nugget));
  }

  /**
   * Multiplies the noise variances given for each observation by a common factor, the dispersion of
   * {@code stk_gaussiannoise_het0}. Priors, starts and derivatives of the noise then refer to it.
   *
   * @param logFactor its logarithm, or NaN to have it estimated; it replaces an earlier one
   */
  public Model withLogNoiseFactor(double logFactor) {
    require(
        noise.shape != null && Arrays.stream(noise.shape).anyMatch(Double::isFinite),
        "a noise factor needs a noise variance for each observation: set them first");
    require(!Double.isInfinite(logFactor), "logFactor must be finite, or NaN");
    return with(new Noise(logFactor, noise.shape, true, noise.nugget));
  }

  /**
   * Adds this share of the prior variance to the variance of each observation. A nugget such as
   * 1e-12 lets a model accept repeated and clustered points. STK has none.
   */
  public Model withNugget(double nugget) {
    require(nugget >= 0 && Double.isFinite(nugget), "nugget must be finite and not negative");
    return with(new Noise(noise.level, noise.shape, noise.hasFactor, nugget));
  }

  /** Sets the prior on the covariance's parameters, STK's {@code model.prior}. */
  public Model withPrior(GaussianPrior prior) {
    Shapes.requireLength("the prior's mean", prior.mean(), param.length);
    return with(new Priors(prior, priors.noise, priors.noiseRatio));
  }

  /** Sets the prior on the log noise variance, STK's {@code model.noiseprior}. */
  public Model withNoisePrior(GaussianPrior prior) {
    Shapes.requireLength("the prior's mean", prior.mean(), 1);
    return with(new Priors(priors.param, prior, priors.noiseRatio));
  }

  /** Sets a prior on {@code log(noise variance / sigma²)}, which suits responses of any size. */
  public Model withNoiseRatioPrior(GaussianPrior prior) {
    Shapes.requireLength("the prior's mean", prior.mean(), 1);
    require(covariance.isStationary(), "a noise ratio needs a covariance with a sigma²");
    return with(new Priors(priors.param, priors.noise, prior));
  }

  /**
   * Freezes the model on a set of points, as {@code stk_model('stk_discretecov', model, x)}. The
   * points of the result are the indices, from 0, of the rows of x.
   */
  public Model discretize(double[][] x) {
    Shapes.requireColumns("x", x, dim);
    requireKnownParam();
    Covariance frozen = Covariance.discrete(covariance.eval(param, x, new double[0][]));
    return of(frozen, 1).withTrend(Trend.ofMatrix(trend.eval(x))).with(noise);
  }

  /** Returns the family of the covariance. */
  public Covariance covariance() {
    return covariance;
  }

  /** Returns the number of coordinates of a point. */
  public int dim() {
    return dim;
  }

  /** Returns a copy of the covariance's parameters. */
  public double[] param() {
    return param.clone();
  }

  /** Returns the trend. */
  public Trend trend() {
    return trend;
  }

  /** Returns the log noise variance; NaN if it is unknown or differs between observations. */
  public double logNoiseVariance() {
    return noise.shape == null ? noise.level : Double.NaN;
  }

  /** Returns the log noise variances, any factor included, if each observation has its own. */
  public Optional<double[]> logNoiseVariances() {
    return noise.shape == null ? Optional.empty() : Optional.of(statedLogNoise().toArray());
  }

  /** Returns the log of the factor on the noise variances of each observation; 0 if none is set. */
  public double logNoiseFactor() {
    return noise.hasFactor ? noise.level : 0;
  }

  /** Returns the relative nugget, 0 by default. */
  public double nugget() {
    return noise.nugget;
  }

  /** Returns the prior on the covariance's parameters. */
  public Optional<GaussianPrior> prior() {
    return Optional.ofNullable(priors.param);
  }

  /** Returns the prior on the log noise variance. */
  public Optional<GaussianPrior> noisePrior() {
    return Optional.ofNullable(priors.noise);
  }

  /** Returns the prior on the log ratio of the noise variance to sigma². */
  public Optional<GaussianPrior> noiseRatioPrior() {
    return Optional.ofNullable(priors.noiseRatio);
  }

  /** Whether a parameter or the noise variance is NaN, and so has yet to be estimated. */
  public boolean needsEstimation() {
    return hasUnknownNoise() || hasUnknownParam();
  }

  @Override
  public String toString() {
    return "Model["
        + covariance
        + ", dim="
        + dim
        + ", param="
        + Arrays.toString(param)
        + ", trend="
        + trend
        + ", lnv="
        + (noise.shape == null ? noise.level : "one per observation")
        + ", nugget="
        + noise.nugget
        + "]";
  }

  boolean hasUnknownParam() {
    return Arrays.stream(param).anyMatch(Double::isNaN);
  }

  boolean hasUnknownNoise() {
    return Double.isNaN(noise.level);
  }

  boolean hasNoise() {
    return noise.level != Double.NEGATIVE_INFINITY;
  }

  /** Whether the noise has one parameter, known or not: a common variance or a common factor. */
  boolean hasNoiseLevel() {
    return noise.shape == null ? hasNoise() : noise.hasFactor;
  }

  /** Returns the logarithm of that variance or factor. */
  double noiseLevel() {
    return noise.level;
  }

  Model withNoiseLevel(double level) {
    return noise.hasFactor
        ? with(new Noise(level, noise.shape, true, noise.nugget))
        : withLogNoiseVariance(level);
  }

  /** Summarises what the noisy observations add to the level; just 0 for a common variance. */
  DoubleSummaryStatistics noiseShape() {
    return (noise.hasFactor ? Arrays.stream(noise.shape) : DoubleStream.of(0))
        .filter(Double::isFinite)
        .summaryStatistics();
  }

  /** Whether the observation in a row must be reproduced exactly. */
  boolean isExact(int row) {
    double lnv = noise.shape == null ? noise.level : noise.shape[row];
    return noise.nugget == 0 && lnv == Double.NEGATIVE_INFINITY;
  }

  /** Returns the log noise variance of each observation, or the one for all. */
  DoubleStream statedLogNoise() {
    return IntStream.range(0, noise.shape == null ? 1 : noise.shape.length).mapToDouble(noise::at);
  }

  /** Returns the variance of an observation, given that of the process there and its noise's. */
  double observedVariance(double process, double noiseVariance) {
    return process + (noise.nugget * process + noiseVariance);
  }

  /** Returns the noise variance of each observation, divided by {@code exp(logScale)}. */
  double[] noiseVariances(int count, double logScale) {
    double[] variances = new double[count];
    double[] each = noise.shape;
    if (each == null) {
      Arrays.fill(variances, Math.exp(noise.level - logScale));
    } else {
      Shapes.requireLength("lognoisevariance", each, count);
      Arrays.setAll(variances, i -> Math.exp(noise.at(i) - logScale));
    }
    return variances;
  }

  Model withoutPriors() {
    return with(new Priors(null, null, null));
  }

  Kernel kernel() {
    requireKnownParam();
    return covariance.bind(param, dim);
  }

  void requireKnownParam() {
    if (hasUnknownParam()) {
      throw mustBeEstimated("the covariance's parameters are");
    }
  }

  void requireKnown() {
    requireKnownParam();
    requireKnownNoise();
  }

  void requireKnownNoise() {
    if (hasUnknownNoise()) {
      throw mustBeEstimated("the noise variance is");
    }
  }

  private static StkException mustBeEstimated(String subject) {
    return new StkException(
        "ParametersMustBeEstimated",
        subject + " unknown (NaN): give values, or estimate them with Param.estim");
  }

  private Model with(Noise noise) {
    return new Model(covariance, dim, param, trend, noise, priors);
  }

  private Model with(Priors priors) {
    return new Model(covariance, dim, param, trend, noise, priors);
  }
}
