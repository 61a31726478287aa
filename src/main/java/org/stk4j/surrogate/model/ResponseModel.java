package org.stk4j.surrogate.model;

import java.util.Arrays;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;
import org.stk4j.kriging.LeaveOneOut;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Posterior;
import org.stk4j.kriging.Prediction;
import org.stk4j.kriging.Predictor;
import org.stk4j.surrogate.Diagnostics;
import org.stk4j.surrogate.NearestNeighbours;

/**
 * The posterior of one response. Immutable.
 *
 * @param map from the caller's sites to the predictor's inputs
 * @param warp from the response to the predictor's latent scale
 */
public record ResponseModel(InputMap map, Warp warp, Predictor predictor) {
  /** The deviations either side of the mean that hold 95% of a normal distribution. */
  public static final double BAND_95 = 1.959963984540054;

  /** No band is narrower than this share of the values' range, where rounding decides. */
  private static final double ROUNDING = 1e-9;

  /** Conditions a model whose parameters are set on the values at some sites. */
  public static ResponseModel of(
      InputMap map, Warp warp, Model model, double[][] sites, double[] values) {
    return new ResponseModel(
        map, warp, Posterior.of(model, map.inputs(sites), warp.latent(values)));
  }

  /** The same, with a nearest-neighbour predictor if there are more sites than {@code dense}. */
  public static ResponseModel of(
      InputMap map,
      Warp warp,
      Model model,
      double[][] sites,
      double[] values,
      int dense,
      int neighbours) {
    return sites.length <= dense
        ? of(map, warp, model, sites, values)
        : new ResponseModel(
            map,
            warp,
            NearestNeighbours.of(model, map.inputs(sites), warp.latent(values), neighbours));
  }

  /** The kriging model, with its parameters. */
  public Model model() {
    return predictor.model();
  }

  /** The posterior with more observations, on the latent scale and with the typical noise. */
  public ResponseModel update(double[][] sites, double[] latent) {
    double[] own = model().logNoiseVariances().orElse(null);
    if (own == null) {
      return new ResponseModel(map, warp, predictor.update(map.inputs(sites), latent));
    }
    double typical = model().logNoiseFactor();
    double[] shape = new double[own.length + sites.length];
    Arrays.setAll(shape, i -> i < own.length ? own[i] - typical : 0);
    return new ResponseModel(
        map,
        warp,
        Posterior.of(
            model().withLogNoiseVariance(shape).withLogNoiseFactor(typical),
            Stream.concat(Stream.of(predictor.xi()), Stream.of(map.inputs(sites)))
                .toArray(double[][]::new),
            MathArrays.concatenate(predictor.zi(), latent)));
  }

  /** Predicts on the latent scale. */
  public Prediction predict(double[][] sites) {
    return predictor.predict(map.inputs(sites));
  }

  /** The means alone, on the latent scale. */
  public double[] mean(double[][] sites) {
    return predictor.predictMean(map.inputs(sites));
  }

  /** The variance of the noise on the latent scale; its common factor if each row has its own. */
  public double noiseVariance() {
    double common = model().logNoiseVariance();
    return Math.exp(Double.isNaN(common) ? model().logNoiseFactor() : common);
  }

  /** Predicts each observation, noise and all, from the others, in the response's units. */
  public Diagnostics diagnostics() {
    return diagnostics(predictor, warp);
  }

  /** The {@link #diagnostics()} of a predictor that needs no input map. */
  public static Diagnostics diagnostics(Predictor predictor, Warp warp) {
    LeaveOneOut left = predictor.leaveOneOut();
    double[] latent = predictor.zi();
    double floor = ROUNDING * Math.exp(Warp.linear(latent).logRange());
    double[] variances = new double[latent.length];
    for (int i = 0; i < latent.length; i++) {
      // Only the normalised residual knows the nugget and each row's own noise.
      double std = left.residuals()[i] / left.normalizedResiduals()[i];
      variances[i] = (std > 0 ? std * std : left.var()[i]) + floor * floor;
    }
    Prediction predicted = new Prediction(left.mean(), variances);
    return new Diagnostics(
        Arrays.stream(latent).map(warp::value).toArray(),
        Arrays.stream(left.mean()).map(warp::value).toArray(),
        warp.quantile(predicted, -BAND_95),
        warp.quantile(predicted, BAND_95));
  }
}
