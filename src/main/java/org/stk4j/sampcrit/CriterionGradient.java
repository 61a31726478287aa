package org.stk4j.sampcrit;

import org.stk4j.numerics.kernels.StandardNormal;

/**
 * The logarithm of a criterion at one prediction, with its derivatives, for a gradient search.
 *
 * <p>Valid arguments never give NaN: where the value is -∞, both derivatives are 0.
 *
 * @param value the logarithm of the criterion
 * @param byMean its derivative in the predictive mean
 * @param byStd its derivative in the predictive standard deviation
 */
public record CriterionGradient(double value, double byMean, double byStd) {
  /** Log expected improvement below {@code threshold}. */
  public static CriterionGradient logEi(double mean, double std, double threshold) {
    double gain = threshold - mean;
    double value = StandardNormal.logImprovement(gain, std);
    if (Double.isInfinite(value)) {
      return new CriterionGradient(value, 0, 0);
    }
    double u = StandardNormal.score(gain, std);
    if (u > 0) {
      double improvement = StandardNormal.improvement(gain, std);
      return new CriterionGradient(
          value, -StandardNormal.cdf(u) / improvement, StandardNormal.density(u) / improvement);
    }
    double excess = StandardNormal.meanExcess(-u);
    double slope = 1 / excess / std;
    return new CriterionGradient(value, -slope, slope * (excess - u));
  }

  /** Log probability of a value below {@code threshold}. */
  public static CriterionGradient logPi(double mean, double std, double threshold) {
    double u = Improvement.strictScore(threshold - mean, std);
    double value = StandardNormal.logCdf(u);
    if (Double.isInfinite(u) || Double.isInfinite(value)) {
      return new CriterionGradient(value, 0, 0);
    }
    double densityOverCdf =
        u > 0
            ? StandardNormal.density(u) / StandardNormal.cdf(u)
            : StandardNormal.meanExcess(-u) - u;
    return new CriterionGradient(value, -densityOverCdf / std, -densityOverCdf * u / std);
  }

  /** Log expected quantile improvement; the arguments are those of {@link SampCrit#eqiEval}. */
  public static CriterionGradient logEqi(
      double mean, double std, double currentMinimum, double noiseVariance, double quantileOrder) {
    return new QuantileImprovement(quantileOrder)
        .logGradient(mean, std, currentMinimum, noiseVariance);
  }
}
