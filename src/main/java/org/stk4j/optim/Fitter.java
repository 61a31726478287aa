package org.stk4j.optim;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.stk4j.optim.ModelSelection.Choice;

/** Fits a model of any response to one set of observations, at a bounded cost. */
final class Fitter {
  private static final int MOST_FOR_SELECTION = 150;

  private static final double NOISY_WARP_HANDICAP = 3;

  private final List<Observation> observations;
  private final Chart chart;
  private final double resolution;

  /**
   * Prepares to fit.
   *
   * @param observations in the order in which to keep them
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

  /** The log-likelihood by which a plain model gains from having noise. */
  double noiseEvidence(ToDoubleFunction<Observation> response) {
    return selection(response, Warp.family(values(observations, response)), 0).noiseEvidence();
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
