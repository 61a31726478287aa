package org.stk4j.surrogate.fit;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Trend;
import org.stk4j.surrogate.model.Warp;

/**
 * One kriging model of a blend, without its data.
 *
 * @param trendFeatures the features in which the trend is linear; none for a constant
 * @param logNoise the log variance of one measurement on the latent scale, unless the noise is
 *     known
 * @param weight its share of the blend
 */
public record Member(
    Shape shape,
    List<Feature> features,
    Transform transform,
    int[] trendFeatures,
    double[] param,
    double logNoise,
    double weight) {
  private static final double NUGGET = 1e-12;

  Member withWeight(double share) {
    return new Member(shape, features, transform, trendFeatures, param, logNoise, share);
  }

  Member withParam(double[] newParam, double newLogNoise) {
    return new Member(shape, features, transform, trendFeatures, newParam, newLogNoise, weight);
  }

  /** Whether one that was read from a file has every part, and fits so many inputs. */
  boolean isWhole(int inputs) {
    return Stream.of(shape, features, transform, trendFeatures, param).allMatch(Objects::nonNull)
        && features.stream().allMatch(feature -> feature != null && feature.isWhole(inputs))
        && Arrays.stream(trendFeatures).allMatch(k -> k >= 0 && k < features.size());
  }

  boolean isBent() {
    return transform.power() != 1;
  }

  Trend trend() {
    if (trendFeatures.length == 0) {
      return Trend.CONSTANT;
    }
    return Trend.of(
        input -> {
          double[] terms = new double[1 + trendFeatures.length];
          Arrays.setAll(terms, k -> k == 0 ? 1 : input[trendFeatures[k - 1]]);
          return terms;
        });
  }

  /** The model of these sites' means. */
  Model model(Sites sites) {
    Model model =
        Model.of(shape.covariance(), features.size())
            .withParam(param)
            .withTrend(trend())
            .withNugget(NUGGET);
    if (sites.hasKnownNoise()) {
      double logRange = transform.warp().logRange();
      return model.withLogNoiseVariance(
          Arrays.stream(sites.noise()).map(v -> Math.log(v) - 2 * logRange).toArray());
    }
    return logNoise == Double.NEGATIVE_INFINITY
            || Arrays.stream(sites.counts()).allMatch(count -> count == 1)
        ? model.withLogNoiseVariance(logNoise)
        : model
            .withLogNoiseVariance(Arrays.stream(sites.counts()).map(c -> -Math.log(c)).toArray())
            .withLogNoiseFactor(logNoise);
  }

  /** The deviation of one measurement in the response's units, averaged over some sites. */
  double noiseStd(Sites sites) {
    if (sites.hasKnownNoise()) {
      return Math.sqrt(
          IntStream.range(0, sites.size()).mapToDouble(sites::noiseOfOne).average().orElseThrow());
    }
    Warp warp = transform.warp();
    double stretch =
        Arrays.stream(sites.z())
            .map(z -> Math.exp(-2 * (warp.logSlope(z) + warp.logRange())))
            .average()
            .orElseThrow();
    return Math.exp(logNoise / 2 + warp.logRange()) * Math.sqrt(stretch);
  }

  String describe() {
    double power = transform.power();
    return shape.label
        + (shape.usesRanks ? " on ranks" : "")
        + (trendFeatures.length > 0 ? ", linear trend" : "")
        + (power == 1 ? "" : power == 0 ? ", log response" : ", square-root response");
  }
}
