package org.stk4j.emulator.model;
import org.stk4j.emulator.data.TrueValue;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Estimator;
import org.stk4j.kriging.GaussianPrior;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Trend;
import org.stk4j.numerics.StkException;

/**
 * Fits surfaces of a given form to some observations. A fit is empty if they cannot fix that form,
 * as points in a line cannot fix a quadratic trend.
 *
 * @param negligible for a value, the size under which all errors score alike
 * @param failures is told why each empty fit failed
 */
public record SurfaceFitter(
    List<TrueValue> data, DoubleUnaryOperator negligible, Consumer<StkException> failures) {
  public static final double NUGGET = 1e-12;

  private static final double LOG_RANGE_LIMIT = Math.log(200);

  /** Estimates the ranges. */
  Optional<KrigingSurface> estimated(
      WhitenedFrame frame, ValueWarp warp, Covariance covariance, Trend trend) {
    return conditioned(frame, warp, () -> estimate(model(covariance, trend), frame, warp));
  }

  /** Takes a range about as long as the cloud of points. */
  Optional<KrigingSurface> unestimated(
      WhitenedFrame frame, ValueWarp warp, Covariance covariance, Trend trend) {
    return conditioned(frame, warp, () -> model(covariance, trend).withParam(start()));
  }

  /** Takes the form and the parameters of another surface. */
  Optional<KrigingSurface> like(KrigingSurface other) {
    return conditioned(other.frame(), other.warp(), other::model);
  }

  int dim() {
    return data.get(0).unit().length;
  }

  private Optional<KrigingSurface> conditioned(
      WhitenedFrame frame, ValueWarp warp, Supplier<Model> model) {
    try {
      if (!Arrays.stream(KrigingSurface.warped(warp, data)).allMatch(Double::isFinite)) {
        throw new StkException("AlgorithmFailure", "the range of the values overflows");
      }
      return Optional.of(KrigingSurface.of(frame, warp, model.get(), data, negligible));
    } catch (StkException unfit) {
      if (!unfit.isNumericalFailure()) {
        throw unfit;
      }
      failures.accept(unfit);
      return Optional.empty();
    }
  }

  private Model model(Covariance covariance, Trend trend) {
    return Model.of(covariance, dim()).withTrend(trend).withNugget(NUGGET);
  }

  private Model estimate(Model model, WhitenedFrame frame, ValueWarp warp) {
    return Estimator.of(
            model.withPrior(GaussianPrior.independent(start(), param(Double.POSITIVE_INFINITY, 2))))
        .withStart(start())
        .withBounds(
            param(Double.NEGATIVE_INFINITY, -LOG_RANGE_LIMIT),
            param(Double.POSITIVE_INFINITY, LOG_RANGE_LIMIT))
        .withMaxIterations(20)
        .withTolerance(0.1)
        .estimate(frame.map(TrueValue.units(data)), KrigingSurface.warped(warp, data))
        .model();
  }

  /** The frame gives the points a spread of 1 along each axis. */
  private double[] start() {
    return param(0, -Math.log(2 * Math.sqrt(dim())));
  }

  private double[] param(double forVariance, double forRanges) {
    double[] param = new double[dim() + 1];
    Arrays.fill(param, forRanges);
    param[0] = forVariance;
    return param;
  }
}
