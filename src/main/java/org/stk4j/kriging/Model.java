package org.stk4j.kriging;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Shapes;

/** A Gaussian-process prior, as {@code stk_model}. Immutable: each {@code with} returns a copy. */
public final class Model {
  private record Noise(double logVariance, double @Nullable [] logVariances, double nugget) {}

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
        new Noise(Double.NEGATIVE_INFINITY, null, 0),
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
    return with(new Noise(lnv, null, noise.nugget));
  }

  /** Sets a known log noise variance for each observation; -Infinity marks an exact one. */
  public Model withLogNoiseVariance(double[] lnv) {
    if (lnv.length == 0) {
      return withLogNoiseVariance(Double.NEGATIVE_INFINITY);
    }
    Require.finite("exp(lnv)", Arrays.stream(lnv).map(Math::exp).toArray());
    return with(new Noise(Double.NaN, lnv.clone(), noise.nugget));
  }

  /**
   * Adds this share of the prior variance to the variance of each observation. A nugget such as
   * 1e-12 lets a model accept repeated and clustered points. STK has none.
   */
  public Model withNugget(double nugget) {
    require(nugget >= 0 && Double.isFinite(nugget), "nugget must be finite and not negative");
    return with(new Noise(noise.logVariance, noise.logVariances, nugget));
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
    return noise.logVariance;
  }

  /** Returns a copy of the log noise variances, if there is one for each observation. */
  public Optional<double[]> logNoiseVariances() {
    return Optional.ofNullable(noise.logVariances).map(double[]::clone);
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
        + (noise.logVariances == null ? noise.logVariance : "one per observation")
        + ", nugget="
        + noise.nugget
        + "]";
  }

  boolean hasUnknownParam() {
    return Arrays.stream(param).anyMatch(Double::isNaN);
  }

  boolean hasUnknownNoise() {
    return noise.logVariances == null && Double.isNaN(noise.logVariance);
  }

  boolean hasNoise() {
    return noise.logVariance != Double.NEGATIVE_INFINITY;
  }

  /** Whether one noise variance, known or not, holds for all observations. */
  boolean hasCommonNoise() {
    return noise.logVariances == null && noise.logVariance != Double.NEGATIVE_INFINITY;
  }

  /** Whether the observation in a row must be reproduced exactly. */
  boolean isExact(int row) {
    double lnv = noise.logVariances == null ? noise.logVariance : noise.logVariances[row];
    return noise.nugget == 0 && lnv == Double.NEGATIVE_INFINITY;
  }

  /** Returns the log noise variance of each observation, or the one for all. */
  DoubleStream statedLogNoise() {
    return noise.logVariances == null
        ? DoubleStream.of(noise.logVariance)
        : Arrays.stream(noise.logVariances);
  }

  /** Returns the variance of an observation, given that of the process there and its noise's. */
  double observedVariance(double process, double noiseVariance) {
    return process + (noise.nugget * process + noiseVariance);
  }

  /** Returns the noise variance of each observation, divided by {@code exp(logScale)}. */
  double[] noiseVariances(int count, double logScale) {
    double[] variances = new double[count];
    double[] each = noise.logVariances;
    if (each == null) {
      Arrays.fill(variances, Math.exp(noise.logVariance - logScale));
    } else {
      Shapes.requireLength("lognoisevariance", each, count);
      Arrays.setAll(variances, i -> Math.exp(each[i] - logScale));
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
