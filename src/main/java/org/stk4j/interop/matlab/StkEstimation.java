package org.stk4j.interop.matlab;

import org.stk4j.kriging.Bounds;
import org.stk4j.kriging.Estimate;
import org.stk4j.kriging.Estimator;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Param;
import org.stk4j.kriging.Trend;

/** Estimation with STK's start and bounds. A point is the parameters, then the noise if unknown. */
final class StkEstimation {
  private StkEstimation() {}

  /** Returns the point of {@code stk_param_init}, for a box or else for the bounding box. */
  static double[] start(Problem problem, double[][] box) {
    Model model = problem.model();
    if (!model.covariance().name().endsWith("_iso") || model.param().length > 2) {
      model = model.withTrend(Trend.CONSTANT); // STK heeds the trend only for the simplest ones.
    }
    Model start =
        box.length == 0
            ? Param.init(model, problem.xi(), problem.zi())
            : Param.init(model, problem.xi(), problem.zi(), box);
    return addPoint(new Flat(), start, hasUnknownNoise(model)).toArray();
  }

  /** Returns the criterion, then the final point, the starting point, and its two bounds. */
  static double[] estimate(Problem problem, double[] param0, double[] lnv0) {
    Model model = problem.model();
    Estimator estimator = Estimator.of(model).withSingleDescent();
    estimator = param0.length == 0 ? estimator : estimator.withStart(param0);
    estimator = lnv0.length == 0 ? estimator : estimator.withNoiseStart(lnv0[0]);
    Estimate estimate = estimator.estimate(problem.xi(), problem.zi());

    boolean withNoise = lnv0.length > 0 || hasUnknownNoise(model);
    Bounds noise =
        withNoise
            ? Param.getDefaultBoundsLnv(estimate.start().logNoiseVariance(), problem.zi())
            : new Bounds(new double[0], new double[0]);
    Flat result = new Flat().add(estimate.criterion());
    addPoint(result, estimate.model(), withNoise);
    addPoint(result, estimate.start(), withNoise);
    result.add(estimate.bounds().lower()).add(noise.lower());
    return result.add(estimate.bounds().upper()).add(noise.upper()).toArray();
  }

  private static boolean hasUnknownNoise(Model model) {
    return model.logNoiseVariances().isEmpty() && Double.isNaN(model.logNoiseVariance());
  }

  private static Flat addPoint(Flat flat, Model model, boolean withNoise) {
    flat.add(model.param());
    return withNoise ? flat.add(model.logNoiseVariance()) : flat;
  }
}
