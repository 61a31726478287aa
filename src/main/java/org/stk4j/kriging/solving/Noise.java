package org.stk4j.kriging.solving;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.stk4j.numerics.kernels.Shapes;

/**
 * The noise of the observations. Its log variance in row i is {@code level + shape[i]}.
 *
 * @param level NaN if it is unknown, -Infinity if there is no noise
 * @param shape null if all observations have the same
 * @param hasFactor whether the level of a shape is a parameter, rather than a fixed 0
 * @param nugget the share of the prior variance that is added to each observation's
 */
public record Noise(double level, double @Nullable [] shape, boolean hasFactor, double nugget) {
  /** Whether the level has yet to be estimated. */
  public boolean isUnknown() {
    return Double.isNaN(level);
  }

  /** Whether any noise is stated, or is to be estimated. */
  public boolean isPresent() {
    return level != Double.NEGATIVE_INFINITY;
  }

  /** Whether the level is a parameter, known or not: a common variance or a common factor. */
  public boolean hasLevel() {
    return shape == null ? isPresent() : hasFactor;
  }

  /** Sets the common factor if there is one, and else makes all variances the same. */
  public Noise withLevel(double newLevel) {
    return new Noise(newLevel, hasFactor ? shape : null, hasFactor, nugget);
  }

  /** Summarises what the noisy observations add to the level; just 0 for a common variance. */
  public DoubleSummaryStatistics shapeSummary() {
    return (shape != null && hasFactor ? Arrays.stream(shape) : DoubleStream.of(0))
        .filter(Double::isFinite)
        .summaryStatistics();
  }

  /** Whether the observation in a row must be reproduced exactly. */
  public boolean isExact(int row) {
    return nugget == 0 && (shape == null ? level : shape[row]) == Double.NEGATIVE_INFINITY;
  }

  /** Returns the log noise variance of each observation, or the one for all. */
  public DoubleStream logVariances() {
    return shape == null ? DoubleStream.of(level) : Arrays.stream(shape).map(own -> level + own);
  }

  /** Returns the variance of an observation, given that of the process there and its noise's. */
  public double observedVariance(double process, double noiseVariance) {
    return process + (nugget * process + noiseVariance);
  }

  /** Returns the noise variance of each observation, divided by {@code exp(logScale)}. */
  public double[] variances(int count, double logScale) {
    requireCount(count);
    if (shape != null) {
      return logVariances().map(lnv -> Math.exp(lnv - logScale)).toArray();
    }
    double[] variances = new double[count];
    Arrays.fill(variances, Math.exp(level - logScale));
    return variances;
  }

  void requireCount(int count) {
    if (shape != null) {
      Shapes.requireLength("lognoisevariance", shape, count);
    }
  }
}
