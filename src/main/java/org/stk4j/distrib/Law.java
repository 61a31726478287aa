package org.stk4j.distrib;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.List;
import org.apache.commons.numbers.gamma.LogGamma;
import org.apache.commons.statistics.distribution.ContinuousDistribution;
import org.apache.commons.statistics.distribution.GumbelDistribution;
import org.apache.commons.statistics.distribution.LogNormalDistribution;
import org.apache.commons.statistics.distribution.LogUniformDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.UniformContinuousDistribution;
import org.apache.commons.statistics.distribution.WeibullDistribution;
import org.hipparchus.analysis.solvers.BrentSolver;
import org.stk4j.numerics.kernels.StandardNormal;

/**
 * The probability law of one uncertain input. Immutable, and accurate far into both tails.
 *
 * <p>Each factory throws {@link IllegalArgumentException}, naming the argument, if one is not
 * finite, a scale is not positive, or bounds are out of order.
 */
public final class Law {
  /** A standard normal variable is further than this from 0 with a probability of 2e-19. */
  public static final double FARTHEST = 9;

  private static final NormalDistribution STANDARD = NormalDistribution.of(0, 1);
  private static final double EULER = 0.5772156649015329;

  private final String family;
  private final List<Double> arguments;
  private final ContinuousDistribution whole;
  private final double lower;
  private final double upper;

  /** What the whole law has below, between and above the bounds. */
  private final double below;

  private final double mass;
  private final double above;

  private Law(
      String family,
      List<Double> arguments,
      ContinuousDistribution whole,
      double lower,
      double upper) {
    this.family = family;
    this.arguments = arguments;
    this.whole = whole;
    this.lower = Math.max(lower, whole.getSupportLowerBound());
    this.upper = Math.min(upper, whole.getSupportUpperBound());
    below = whole.cumulativeProbability(this.lower);
    above = whole.survivalProbability(this.upper);
    mass = this.lower < this.upper ? whole.probability(this.lower, this.upper) : 0;
    require(mass > 1e-100, "the law has no probability between " + lower + " and " + upper);
    double width = fromNormal(FARTHEST) - fromNormal(-FARTHEST);
    require(Double.isFinite(width), "the law's values are too large to compute with");
    require(width > 0, "the law is too narrow to tell its values apart");
  }

  private static Law of(String family, double first, double second, ContinuousDistribution whole) {
    return new Law(
        family, List.of(first, second), whole, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
  }

  /** Every value between two bounds alike. */
  public static Law uniform(double lower, double upper) {
    requireOrdered(finite("lower bound", lower), finite("upper bound", upper));
    finite("width", upper - lower);
    return of("uniform", lower, upper, UniformContinuousDistribution.of(lower, upper));
  }

  /** Every factor of ten between two positive bounds alike. */
  public static Law logUniform(double lower, double upper) {
    requireOrdered(positive("lower bound", lower), positive("upper bound", upper));
    return of("loguniform", lower, upper, LogUniformDistribution.of(lower, upper));
  }

  /** The normal law with this mean and standard deviation. */
  public static Law normal(double mean, double std) {
    return of(
        "normal", mean, std, NormalDistribution.of(finite("mean", mean), positive("sd", std)));
  }

  /**
   * The law whose natural logarithm is normal, with mean {@code mu} and deviation {@code sigma}.
   */
  public static Law logNormal(double mu, double sigma) {
    return of(
        "lognormal",
        mu,
        sigma,
        LogNormalDistribution.of(finite("mu", mu), positive("sigma", sigma)));
  }

  /** The log-normal law whose values have this mean and standard deviation. */
  public static Law logNormalOfMoments(double mean, double std) {
    double variance = Math.log1p(Math.pow(positive("sd", std) / positive("mean", mean), 2));
    return logNormal(Math.log(mean) - variance / 2, Math.sqrt(variance));
  }

  /** Gumbel's law of maxima, whose long tail is the upper one. */
  public static Law gumbel(double location, double scale) {
    return of(
        "gumbel",
        location,
        scale,
        GumbelDistribution.of(finite("location", location), positive("scale", scale)));
  }

  /** The {@link #gumbel} law with this mean and standard deviation. */
  public static Law gumbelOfMoments(double mean, double std) {
    double scale = positive("sd", std) * Math.sqrt(6) / Math.PI;
    return gumbel(finite("mean", mean) - EULER * scale, scale);
  }

  /** Weibull's law, which exceeds x with probability exp(−(x / scale)^shape). */
  public static Law weibull(double shape, double scale) {
    return of(
        "weibull",
        shape,
        scale,
        WeibullDistribution.of(positive("shape", shape), positive("scale", scale)));
  }

  /** The {@link #weibull} law with this mean and standard deviation. */
  public static Law weibullOfMoments(double mean, double std) {
    double ratio = positive("sd", std) / positive("mean", mean);
    require(ratio >= 1e-4 && ratio <= 100, "the sd must be from 0.0001 to 100 times the mean");
    double spread = Math.log1p(ratio * ratio);
    double inverseShape =
        new BrentSolver(1e-15, 1e-18, 0)
            .solve(
                500, k -> LogGamma.value(1 + 2 * k) - 2 * LogGamma.value(1 + k) - spread, 1e-5, 20);
    return weibull(1 / inverseShape, mean * Math.exp(-LogGamma.value(1 + inverseShape)));
  }

  /** This law, given that the value lies between two bounds, of which one may be infinite. */
  public Law truncated(double from, double to) {
    requireOrdered(from, to);
    return new Law(family, arguments, whole, Math.max(lower, from), Math.min(upper, to));
  }

  /** The family's name in lower case, such as {@code lognormal}. */
  public String family() {
    return family;
  }

  /** The two numbers that the family's plain factory takes. */
  public List<Double> arguments() {
    return arguments;
  }

  /** Whether {@link #truncated} has cut anything off. */
  public boolean isTruncated() {
    return lower > whole.getSupportLowerBound() || upper < whole.getSupportUpperBound();
  }

  /** The bound below all values, which may be infinite. */
  public double lower() {
    return lower;
  }

  /** The bound above all values, which may be infinite. */
  public double upper() {
    return upper;
  }

  /** The log of the density; minus infinity outside the bounds. */
  public double logDensity(double x) {
    return x < lower || x > upper ? Double.NEGATIVE_INFINITY : whole.logDensity(x) - Math.log(mass);
  }

  /** The probability of a value up to x. */
  public double cdf(double x) {
    return share(lower, clamp(x));
  }

  /** The value that has this probability below it. */
  public double quantile(double probability) {
    require(probability >= 0 && probability <= 1, "a probability must be from 0 to 1");
    return between(probability, 1 - probability);
  }

  /** The value at the same quantile as u is of a standard normal variable. */
  public double fromNormal(double u) {
    return isPlainNormal()
        ? arguments.get(0) + arguments.get(1) * u
        : between(StandardNormal.cdf(u), StandardNormal.cdf(-u));
  }

  /** The inverse of {@link #fromNormal}; infinite at and beyond the bounds. */
  public double toNormal(double x) {
    if (isPlainNormal()) {
      return (x - arguments.get(0)) / arguments.get(1);
    }
    double probability = cdf(x);
    return probability <= 0.5
        ? STANDARD.inverseCumulativeProbability(probability)
        : STANDARD.inverseSurvivalProbability(share(clamp(x), upper));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Law that && toString().equals(that.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  /** As in {@code normal(0.0,1.0)}, followed by {@code :lower:upper} if it is truncated. */
  @Override
  public String toString() {
    String bounds = isTruncated() ? ":" + lower + ":" + upper : "";
    return family + "(" + arguments.get(0) + "," + arguments.get(1) + ")" + bounds;
  }

  private boolean isPlainNormal() {
    return whole instanceof NormalDistribution && !isTruncated();
  }

  private double share(double from, double to) {
    return Math.max(0, Math.min(1, whole.probability(from, to) / mass));
  }

  /** Inverts the smaller tail of the whole law, which has kept its digits. */
  private double between(double shareBelow, double shareAbove) {
    double under = below + shareBelow * mass;
    double over = above + shareAbove * mass;
    return clamp(
        under <= over
            ? whole.inverseCumulativeProbability(under)
            : whole.inverseSurvivalProbability(over));
  }

  private double clamp(double x) {
    return Math.max(lower, Math.min(upper, x));
  }

  private static double finite(String name, double value) {
    require(Double.isFinite(value), "the " + name + " must be finite, not " + value);
    return value;
  }

  private static double positive(String name, double value) {
    require(finite(name, value) > 0, "the " + name + " must be above 0, not " + value);
    return value;
  }

  private static void requireOrdered(double lower, double upper) {
    require(lower < upper, "the lower bound " + lower + " must be below the upper one, " + upper);
  }
}
