package org.stk4j.optim;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Param;
import org.stk4j.numerics.StkException;
import org.stk4j.optim.ModelSelection.Choice;

/** Fits a model of any response to one set of observations, at a bounded cost. */
final class Fitter {
  private static final int MOST_FOR_SELECTION = 150;
  private static final double RESCUE_NUGGET = 1e-12;
  private static final double NOISY_WARP_HANDICAP = 3;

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

  /**
   * Chooses a model, with any warp, and conditions it on every observation.
   *
   * @param noiseStd 0 if noise is not expected, NaN if it is but its size is unknown
   */
  ResponseModel fit(ToDoubleFunction<Observation> response, double noiseStd) {
    List<Warp> warps = Warp.family(values(observations, response));
    Choice any = selection(response, warps, noiseStd == 0 ? 0 : Double.NaN).select();
    if (noiseStd == 0) {
      return condition(any, response);
    }
    // A warp makes noise of one size uneven, so it has to beat the best model without one.
    Choice linear = linearSelection(response, noiseStd).select();
    boolean bends = any.warp().isBent() && any.cost() + NOISY_WARP_HANDICAP < linear.cost();
    return condition(bends ? any : linear, response);
  }

  /** A model of a noisy response as it is. */
  ResponseModel fitUnwarped(ToDoubleFunction<Observation> response) {
    return condition(linearSelection(response, Double.NaN).select(), response);
  }

  /** A model of a response that takes two values. */
  ResponseModel fitSteps(ToDoubleFunction<Observation> response) {
    return condition(linearSelection(response, 0).selectForSteps(), response);
  }

  /** The user's own model, estimated if it asks to be, and given a nugget only if it must be. */
  ResponseModel fitGiven(Model model, ToDoubleFunction<Observation> response, double noiseStd) {
    Model declared = noiseStd == 0 ? model : model.withLogNoiseVariance(2 * Math.log(noiseStd));
    try {
      return estimate(declared, response);
    } catch (StkException singular) {
      return estimate(declared.withNugget(Math.max(model.nugget(), RESCUE_NUGGET)), response);
    }
  }

  private ResponseModel estimate(Model model, ToDoubleFunction<Observation> response) {
    double[][] inputs = chart.inputs(Observation.sites(observations));
    Model fitted =
        model.needsEstimation()
            ? Param.estim(model, inputs, values(observations, response))
            : model;
    return condition(new Choice(chart, Warp.NONE, fitted, 0), response);
  }

  private ModelSelection linearSelection(ToDoubleFunction<Observation> response, double noiseStd) {
    return selection(response, List.of(Warp.linear(values(observations, response))), noiseStd);
  }

  private ModelSelection selection(
      ToDoubleFunction<Observation> response, List<Warp> warps, double noiseStd) {
    List<Observation> few = spreadOut();
    return new ModelSelection(
        chart, Observation.sites(few), values(few, response), warps, noiseStd);
  }

  private ResponseModel condition(Choice choice, ToDoubleFunction<Observation> response) {
    return ResponseModel.of(
        choice.chart(),
        choice.warp(),
        choice.model(),
        Observation.sites(observations),
        values(observations, response));
  }

  private static double[] values(List<Observation> rows, ToDoubleFunction<Observation> response) {
    return rows.stream().mapToDouble(response).toArray();
  }

  private List<Observation> spreadOut() {
    List<Observation> apart = Subsets.apart(observations, resolution);
    int forQuadratic = TrendChoice.quadraticTerms(chart.inputs()) + chart.inputs();
    int most =
        chart.inputs() <= 20 ? Math.max(MOST_FOR_SELECTION, forQuadratic) : MOST_FOR_SELECTION;
    return Subsets.thinned(apart.size() < 3 ? observations : apart, most);
  }
}
