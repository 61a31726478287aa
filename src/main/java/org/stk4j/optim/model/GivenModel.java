package org.stk4j.optim.model;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Estimator;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Posterior;
import org.stk4j.optim.Parameter;
import org.stk4j.surrogate.model.InputMap;
import org.stk4j.surrogate.model.ResponseModel;
import org.stk4j.surrogate.model.Selection;
import org.stk4j.surrogate.model.Warp;

/**
 * The user's own model.
 *
 * @param estimated whether its parameters are estimated before each step
 */
public record GivenModel(Model model, boolean estimated) {
  /** Refuses now what would fail at every step. */
  public void requireUsable(Encoding encoding) {
    int dim = encoding.space().dim();
    require(
        model.dim() == dim,
        "The model has dimension " + model.dim() + ", but the space has " + dim);
    require(
        model.logNoiseVariances().isEmpty(),
        "The model has one noise variance for each observation, but future ones need one too");
    require(model.covariance().matrix().isEmpty(), "A discrete covariance describes no space");
    for (Parameter parameter : encoding.space().parameters()) {
      require(
          parameter.levels().isEmpty(),
          "A given model cannot describe the categorical parameter " + parameter.name());
    }
    double[][] centre = {
      encoding.toParameters().input(Vectors.filled(encoding.axes().size(), 0.5))
    };
    model.trend().eval(centre);
    double variance = isOwn() ? model.covariance().evalPairwise(start(), centre, centre)[0] : 1;
    require(
        variance > 0 && Double.isFinite(variance),
        "The covariance gives the variance %s at the parameters %s; start estimatedModel elsewhere"
            .formatted(variance, Arrays.toString(start())));
  }

  boolean isNoisy() {
    return model.logNoiseVariance() != Double.NEGATIVE_INFINITY;
  }

  /**
   * The model, estimated if it asks to be, and given a nugget only if it must be. It keeps its own
   * noise if the response expects none.
   */
  ResponseModel fit(InputMap map, List<Observation> rows, Response response) {
    double noiseStd = response.noiseStd();
    Model declared = noiseStd == 0 ? model : model.withLogNoiseVariance(2 * Math.log(noiseStd));
    double[][] inputs = map.inputs(Observations.sites(rows));
    double[] values = Observations.values(rows, response.value());
    Function<Model, ResponseModel> fit =
        some -> {
          Model set =
              estimate(
                  Conditioning.withNoiseShares(some, response.noiseShares(rows)), inputs, values);
          return new ResponseModel(map, Warp.NONE, Posterior.of(set, inputs, values));
        };
    return Selection.attempt(() -> fit.apply(declared))
        .orElseGet(
            () -> fit.apply(declared.withNugget(Math.max(model.nugget(), Tuning.RESCUE_NUGGET))));
  }

  private Model estimate(Model some, double[][] inputs, double[] values) {
    if (!estimated && !some.needsEstimation()) {
      return some;
    }
    Estimator estimator = Estimator.of(some);
    boolean hasStart =
        isOwn() || (estimated && Arrays.stream(model.param()).noneMatch(Double::isNaN));
    return (hasStart ? estimator.withStart(start()) : estimator).estimate(inputs, values).model();
  }

  private boolean isOwn() {
    return !Covariance.standard().contains(model.covariance());
  }

  private double[] start() {
    return Arrays.stream(model.param()).map(p -> Double.isNaN(p) ? 0 : p).toArray();
  }
}
