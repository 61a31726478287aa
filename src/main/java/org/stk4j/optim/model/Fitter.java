package org.stk4j.optim.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.stk4j.optim.model.ModelSelection.Choice;
import org.stk4j.surrogate.model.InputMap;
import org.stk4j.surrogate.model.ResponseModel;
import org.stk4j.surrogate.model.Selection;
import org.stk4j.surrogate.model.TrendChoice;
import org.stk4j.surrogate.model.Warp;

/**
 * Chooses a model of a response at a bounded cost, and conditions it on all the rows, which come in
 * their order of use: the choice is made on the first few and a sample of the rest.
 *
 * @param map under which the sites span about a unit cube
 * @param resolution a row closer than this to an earlier one plays no part in the choice
 */
record Fitter(Settings settings, InputMap map, double resolution) {
  /** The first so many warps are enough to tell roughly which suits a response. */
  static final int BASIC_WARPS = 6;

  /** With any warp, unless the rows have error bars, which are in the response's own units. */
  ResponseModel fit(List<Observation> rows, Response response) {
    if (response.hasErrorBars(rows)) {
      return fitUnwarped(rows, response);
    }
    Choice best = selection(rows, response.withUnknownNoise(), true).select();
    if (response.noiseStd() != 0) {
      // A warp makes noise of one size uneven, so it has to beat the best model without one.
      Choice linear = selection(rows, response, false).select();
      boolean bends =
          best.warp().isBent() && best.cost() + Tuning.NOISY_WARP_HANDICAP < linear.cost();
      best = bends ? best : linear;
    }
    return Conditioning.pooled(best, rows, response);
  }

  ResponseModel fitUnwarped(List<Observation> rows, Response response) {
    return Conditioning.pooled(selection(rows, response, false).select(), rows, response);
  }

  /** A model of a response that takes two values. */
  ResponseModel fitSteps(List<Observation> rows, Response response) {
    return Conditioning.pooled(selection(rows, response, false).selectForSteps(), rows, response);
  }

  boolean seesNoise(List<Observation> rows, Response response) {
    return Selection.attempt(selection(rows, response, true)::noiseEvidence).orElse(0.0)
        > Tuning.NOISE_EVIDENCE;
  }

  /** The linear warp, then those for steep walls, for wells in a plateau and for sharp tips. */
  static List<Warp> warps(double[] values) {
    Warp linear = Warp.linear(values);
    double[] shares =
        Arrays.stream(values).map(linear::share).filter(s -> s > 0).sorted().toArray();
    List<Warp> family = new ArrayList<>(List.of(linear));
    if (shares.length < 2) {
      return family;
    }
    double median = Math.max(shares[(shares.length - 1) / 2], 1e-100);
    DoubleStream.of(1, 0.1, 0.01).forEach(gap -> family.add(linear.bent(0, -gap * median)));
    DoubleStream.of(0.3, 0.01, 3, 1, 0.1, 0.03, 0.003)
        .forEach(gap -> family.add(linear.bent(0, 1 + gap)));
    DoubleStream.of(10, 3, 0.3, 0.03, 0.001)
        .forEach(gap -> family.add(linear.bent(0, -gap * median)));
    DoubleStream.of(0.5, 0.05).forEach(gap -> family.add(linear.bent(2, -gap * median)));
    DoubleStream.of(0.1, 1, 0.01).forEach(gap -> family.add(linear.bent(0.5, -gap * median)));
    return family;
  }

  ModelSelection selection(List<Observation> rows, Response response, boolean warped) {
    List<Observation> apart =
        Observations.apart(Observations.thinned(rows, Tuning.MOST_DENSE), resolution);
    int forQuadratic = map.dim() <= 20 ? TrendChoice.quadraticTerms(map.dim()) + map.dim() : 0;
    List<Observation> few =
        Observations.thinned(
            apart.size() < 3 ? rows : apart, Math.max(Tuning.MOST_FOR_SELECTION, forQuadratic));
    int most =
        !warped || !settings.uses(Mechanism.WARPS)
            ? 1
            : settings.uses(Mechanism.FINER_WARPS) ? Integer.MAX_VALUE : BASIC_WARPS;
    List<Warp> warps =
        warps(Observations.values(rows, response.value())).stream().limit(most).toList();
    return new ModelSelection(settings, map, few, response, warps);
  }
}
