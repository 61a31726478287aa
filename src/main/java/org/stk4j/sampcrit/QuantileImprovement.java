package org.stk4j.sampcrit;

import java.util.Arrays;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Blockwise;
import org.stk4j.numerics.kernels.Shapes;

/**
 * Expected quantile improvement (Picheny, Ginsbourger, Richet and Caplin, 2013).
 *
 * <p>After one more observation with noise τ, the quantile at a point of std s is normal, with mean
 * m + β τ share and std s share, where share = s / √(s² + τ²). EQI is its expected improvement.
 */
final class QuantileImprovement {
  private static final NormalDistribution STANDARD = NormalDistribution.of(0, 1);

  private final double beta;

  QuantileImprovement(double quantileOrder) {
    if (!(quantileOrder > 0 && quantileOrder < 1)) {
      throw new StkException(
          "InvalidArgument",
          "quantileOrder is " + quantileOrder + ", expected strictly between 0 and 1");
    }
    beta = STANDARD.inverseCumulativeProbability(quantileOrder);
  }

  double currentMinimum(double[] mean, double[] std) {
    Shapes.requireLength("observedStd", std, mean.length);
    if (Arrays.stream(std).anyMatch(deviation -> deviation < 0)) {
      return Double.NaN;
    }
    double[] quantiles = new double[mean.length];
    Arrays.setAll(quantiles, i -> mean[i] + beta * std[i]);
    return mean.length == 0 ? Double.POSITIVE_INFINITY : Improvement.smallest(quantiles);
  }

  double[] evaluate(
      Improvement form, double[] mean, double[] std, double minimum, double[] noiseVariance) {
    Shapes.requireLength("std", std, mean.length);
    if (noiseVariance.length != 1) {
      Shapes.requireLength("noiseVariance", noiseVariance, mean.length);
    }
    return Blockwise.map(
        (arguments, result, count, normal) -> {
          double[] gain = arguments[0];
          double[] spread = arguments[1];
          for (int i = 0; i < count; i++) {
            double noise = Math.sqrt(arguments[2][i]);
            double share = share(spread[i], noise);
            gain[i] = (minimum - gain[i]) - beta * noise * share;
            spread[i] *= share;
          }
          form.apply(gain, spread, result, count, normal);
        },
        mean,
        std,
        noiseVariance);
  }

  CriterionGradient logGradient(double mean, double std, double minimum, double noiseVariance) {
    double noise = Math.sqrt(noiseVariance);
    double share = share(std, noise);
    CriterionGradient ofQuantile =
        CriterionGradient.logEi(beta * noise * share, std * share, minimum - mean);
    double noiseShare = noise == 0 ? 0 : noise / Math.hypot(std, noise);
    double meanByStd = beta * noiseShare * noiseShare * noiseShare;
    double stdByStd = share * (1 + noiseShare * noiseShare);
    boolean overflows = Double.isInfinite(ofQuantile.byMean() - ofQuantile.byStd());
    double byStd =
        overflows
            ? ofQuantile.byStd()
            : ofQuantile.byMean() * meanByStd + ofQuantile.byStd() * stdByStd;
    return new CriterionGradient(ofQuantile.value(), ofQuantile.byMean(), byStd);
  }

  private static double share(double std, double noise) {
    if (!(std >= 0)) {
      return Double.NaN;
    }
    if (noise == 0) {
      return 1;
    }
    double ratio = noise / Math.abs(std);
    return ratio > 1e100 ? std / noise : 1 / Math.sqrt(1 + ratio * ratio);
  }
}
