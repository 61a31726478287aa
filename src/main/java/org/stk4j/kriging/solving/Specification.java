package org.stk4j.kriging.solving;

import java.util.Arrays;
import org.stk4j.kriging.covariance.Family;
import org.stk4j.kriging.covariance.Kernel;

/**
 * A model as the algebra sees it: checked already, and without priors.
 *
 * @param covariance the name of the family, for messages
 * @param family the covariance
 * @param dim the number of coordinates
 * @param param the family's parameters, which must not change; NaN where unknown
 * @param trend the functions that span the mean
 * @param noise that of the observations
 */
public record Specification(
    String covariance, Family family, int dim, double[] param, TrendFunctions trend, Noise noise) {
  /** Returns a copy with these parameters, which it then owns. */
  public Specification withParam(double[] newParam) {
    return new Specification(covariance, family, dim, newParam, trend, noise);
  }

  /** Returns a copy with this trend. */
  public Specification withTrend(TrendFunctions newTrend) {
    return new Specification(covariance, family, dim, param, newTrend, noise);
  }

  /** Returns a copy with this noise. */
  public Specification withNoise(Noise newNoise) {
    return new Specification(covariance, family, dim, param, trend, newNoise);
  }

  /** Returns a copy with this log noise variance, or log factor. */
  public Specification withNoiseLevel(double level) {
    return withNoise(noise.withLevel(level));
  }

  /** Returns the covariance at the parameters, which must be known. */
  public Kernel kernel() {
    return family.bind(param);
  }

  /** Returns log sigma². */
  public double logScale() {
    return family.logScale(param);
  }

  @Override
  public String toString() {
    return "Model[%s, dim=%d, param=%s, trend=%s, lnv=%s, nugget=%s]"
        .formatted(
            covariance,
            dim,
            Arrays.toString(param),
            trend.name(),
            noise.shape() == null ? noise.level() : "one per observation",
            noise.nugget());
  }
}
