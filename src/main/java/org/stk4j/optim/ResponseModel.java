package org.stk4j.optim;

import java.util.Arrays;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Posterior;
import org.stk4j.kriging.Prediction;

/** A posterior of one response, with the maps to its inputs and to its latent scale. */
record ResponseModel(Chart chart, Warp warp, Posterior posterior) {
  static ResponseModel of(Chart chart, Warp warp, Model model, double[][] sites, double[] values) {
    return new ResponseModel(
        chart, warp, Posterior.of(model, chart.inputs(sites), warp.latent(values)));
  }

  Prediction predict(double[][] sites) {
    return posterior.predict(chart.inputs(sites));
  }

  double[] mean(double[][] sites) {
    return posterior.predictMean(chart.inputs(sites));
  }

  double noiseVariance() {
    return Math.exp(posterior.model().logNoiseVariance());
  }

  /** The model after observing its own predictions at these sites: as sure there, and no wiser. */
  ResponseModel believing(double[][] sites) {
    if (sites.length == 0) {
      return this;
    }
    // A user's model without a nugget refuses a site about which it is already sure.
    return Numerical.attempt(
        () -> new ResponseModel(chart, warp, posterior.update(chart.inputs(sites), mean(sites))),
        tooClose ->
            sites.length == 1
                ? this
                : believing(Arrays.copyOf(sites, 1))
                    .believing(Arrays.copyOfRange(sites, 1, sites.length)));
  }

  /** The model with every range shorter by a factor, or itself if that one cannot be solved. */
  ResponseModel roughened(double factor) {
    double[] param = posterior.model().param();
    Arrays.setAll(param, k -> k == 0 ? param[k] : param[k] + Math.log(factor));
    Model rougher = posterior.model().withParam(param);
    return Numerical.attempt(
        () -> new ResponseModel(chart, warp, Posterior.of(rougher, posterior.xi(), posterior.zi())),
        singular -> this);
  }

  /** How fast the response varies along each axis of the sites, as an inverse range. */
  double[] relevance() {
    double[] param = posterior.model().param();
    return chart.siteScales(Arrays.stream(param, 1, param.length).map(Math::exp).toArray());
  }
}
