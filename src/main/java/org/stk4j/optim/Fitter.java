package org.stk4j.optim;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.hipparchus.util.MathArrays;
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
    List<Warp> warps = warped && !(noiseStd > 0) ? Warp.family(all) : List.of(Warp.linear(all));
    return new ModelSelection(Observation.sites(few), values, warps, noiseStd)
        .select(chart, Observation.sites(observations), all);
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
    List<Observation> apart = apart(observations, resolution);
    if (apart.size() < Math.min(observations.size(), 3)) {
      apart = observations;
    }
    return thinned(apart, MOST_FOR_SELECTION);
  }

  /** Drops each observation that is within a distance of an earlier one that was kept. */
  static List<Observation> apart(List<Observation> observations, double distance) {
    if (distance == 0) {
      return observations;
    }
    List<Observation> kept = new ArrayList<>();
    for (Observation next : observations) {
      if (kept.stream().allMatch(o -> MathArrays.distance(o.site, next.site) >= distance)) {
        kept.add(next);
      }
    }
    return kept;
  }

  /** At most so many: the first third as they come, and the rest evenly from those after. */
  static List<Observation> thinned(List<Observation> observations, int most) {
    int size = observations.size();
    if (size <= most) {
      return observations;
    }
    int head = most / 3;
    Observation[] kept = new Observation[most];
    Arrays.setAll(
        kept,
        i ->
            observations.get(
                i < head ? i : head + (int) ((i - head + 1L) * (size - head) / (most - head)) - 1));
    return List.of(kept);
  }
}
