package org.stk4j.optim;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Param;
import org.stk4j.numerics.StkException;

/** Fits a model of any response to one set of observations, at a bounded cost. */
final class Fitter {
  private static final int MOST_FOR_SELECTION = 150;
  private static final double RESCUE_NUGGET = 1e-12;

  private final List<Observation> observations;
  private final Chart chart;
  private final double resolution;

  /**
   * Prepares to fit.
   *
   * @param observations the best first
   * @param resolution points closer than this to a better one play no part in choosing the model
   */
  Fitter(List<Observation> observations, Chart chart, double resolution) {
    this.observations = observations;
    this.chart = chart;
    this.resolution = resolution;
  }

  ResponseModel fit(ToDoubleFunction<Observation> response, boolean warped, double noiseStd) {
    List<Observation> few = spreadOut();
    double[] values = few.stream().mapToDouble(response).toArray();
    double[] all = observations.stream().mapToDouble(response).toArray();
    List<Warp> warps = warped ? Warp.family(all) : List.of(Warp.linear(all));
    return new ModelSelection(chart, Observation.sites(few), values, warps, noiseStd)
        .select(Observation.sites(observations), all);
  }

  /** The user's own model, estimated if it asks to be, and given a nugget only if it must be. */
  ResponseModel fitGiven(Model model, ToDoubleFunction<Observation> response, double noiseStd) {
    Model declared = noiseStd == 0 ? model : model.withLogNoiseVariance(2 * Math.log(noiseStd));
    double[] values = observations.stream().mapToDouble(response).toArray();
    try {
      return condition(declared, values);
    } catch (StkException singular) {
      return condition(declared.withNugget(Math.max(model.nugget(), RESCUE_NUGGET)), values);
    }
  }

  private ResponseModel condition(Model model, double[] values) {
    double[][] sites = Observation.sites(observations);
    Model fitted =
        model.needsEstimation() ? Param.estim(model, chart.inputs(sites), values) : model;
    return ResponseModel.of(chart, Warp.NONE, fitted, sites, values);
  }

  private List<Observation> spreadOut() {
    List<Observation> apart = Subsets.apart(observations, resolution);
    int forQuadratic = TrendChoice.quadraticTerms(chart.inputs()) + chart.inputs();
    int most =
        chart.inputs() <= 20 ? Math.max(MOST_FOR_SELECTION, forQuadratic) : MOST_FOR_SELECTION;
    return Subsets.thinned(apart.size() < 3 ? observations : apart, most);
  }
}
