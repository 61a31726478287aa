package org.stk4j.optim;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.Arrays;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Estimator;
import org.stk4j.kriging.Model;

/** The user's own model: its checks and its estimation. */
final class GivenModel {
  private static final double RESCUE_NUGGET = 1e-12;

  private GivenModel() {}

  /** Refuses now what would fail at every step. */
  static void requireUsable(Model model, Space space) {
    require(model.covariance().matrix().isEmpty(), "A discrete covariance describes no space");
    Encoding encoding = new Encoding(space);
    double[][] centre =
        Chart.toParameters(space, encoding)
            .inputs(new double[][] {Vectors.filled(encoding.axes(), 0.5)});
    model.trend().eval(centre);
    if (isOwn(model)) {
      double variance = model.covariance().evalPairwise(start(model), centre, centre)[0];
      require(
          variance > 0 && Double.isFinite(variance),
          "The covariance gives the variance %s with the parameters %s; set usable ones, and pass the model to estimatedModel"
              .formatted(variance, Arrays.toString(start(model))));
    }
  }

  /**
   * The model, estimated if it asks to be, and given a nugget only if it must be.
   *
   * @param noiseStd 0 to keep the model's own noise, NaN to estimate it
   */
  static ResponseModel fit(
      Settings settings, Model model, double[][] sites, double[] values, double noiseStd) {
    Model declared = noiseStd == 0 ? model : model.withLogNoiseVariance(2 * Math.log(noiseStd));
    Model rescued = declared.withNugget(Math.max(model.nugget(), RESCUE_NUGGET));
    return Numerical.attempt(
        () -> estimate(settings, declared, sites, values),
        singular -> estimate(settings, rescued, sites, values));
  }

  private static ResponseModel estimate(
      Settings settings, Model model, double[][] sites, double[] values) {
    Chart chart = Chart.toParameters(settings.space(), new Encoding(settings.space()));
    Model fitted = model;
    if (settings.estimatesModel() || model.needsEstimation()) {
      Estimator estimator = Estimator.of(model);
      boolean hasStart =
          Arrays.stream(model.param()).noneMatch(Double::isNaN) && settings.estimatesModel();
      fitted =
          (hasStart || isOwn(model) ? estimator.withStart(start(model)) : estimator)
              .estimate(chart.inputs(sites), values)
              .model();
    }
    return ResponseModel.of(chart, Warp.NONE, fitted, sites, values);
  }

  private static boolean isOwn(Model model) {
    return !Covariance.standard().contains(model.covariance());
  }

  private static double[] start(Model model) {
    return Arrays.stream(model.param()).map(p -> Double.isNaN(p) ? 0 : p).toArray();
  }
}
