package org.stk4j.emulator.model;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stk4j.emulator.Belief;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.data.Tuning;
import org.stk4j.kriging.LeaveOneOut;
import org.stk4j.kriging.PointPredictor;
import org.stk4j.kriging.Prediction;
import org.stk4j.surrogate.model.ResponseModel;
import org.stk4j.surrogate.model.Warp;

/** A response model with calibrated variances, asked in the function's units. Immutable. */
public final class Surface {
  private final ResponseModel response;
  private final VarianceCalibration calibration;

  /** Of the observations that it was first made from. */
  private final LeaveOneOut leftOut;

  /** Scratch space, borrowed by one thread at a time; a thread that finds none makes its own. */
  private final AtomicReference<@Nullable PointPredictor> spare = new AtomicReference<>();

  private Surface(ResponseModel response, VarianceCalibration calibration, LeaveOneOut leftOut) {
    this.response = response;
    this.calibration = calibration;
    this.leftOut = leftOut;
  }

  static Surface of(ResponseModel response) {
    LeaveOneOut leftOut = response.predictor().leaveOneOut();
    double[] surprises = Arrays.stream(leftOut.normalizedResiduals()).map(Math::abs).toArray();
    return new Surface(
        response, new VarianceCalibration(response.predictor().xi(), surprises), leftOut);
  }

  /**
   * The negative log predictive density of its values, each left out in turn. Errors under the
   * {@code negligible} one for a value all score alike.
   */
  double score(double[] values, DoubleUnaryOperator negligible) {
    double[] variances = leftOut.var();
    double[] residuals = leftOut.residuals();
    double score = 0;
    for (int i = 0; i < values.length; i++) {
      double slope = response.warp().slope(values[i]);
      double floor = negligible.applyAsDouble(values[i]) * slope;
      double variance = calibration.leavingOut(i) * variances[i] + floor * floor;
      // Student's t with 4 degrees of freedom, so that no single point decides.
      score +=
          Math.log(variance) / 2
              + 2.5 * Math.log1p(residuals[i] * residuals[i] / variance / 4)
              - Math.log(slope);
    }
    return score;
  }

  ResponseModel response() {
    return response;
  }

  /** The same model with one more observation, in O(n²). */
  Surface with(TrueValue observation) {
    double[][] unit = {observation.unit()};
    double[] latent = {response.warp().latent(observation.value())};
    Prediction expected = response.predict(unit);
    double surprise = Math.abs(latent[0] - expected.mean()[0]) / Math.sqrt(expected.var()[0]);
    return new Surface(
        response.update(unit, latent),
        calibration.with(response.map().input(unit[0]), surprise),
        leftOut);
  }

  /** The belief at a point, with the deviation multiplied by {@code caution}. */
  Belief at(double[] unit, double caution) {
    double[] input = response.map().input(unit);
    PointPredictor borrowed = spare.getAndSet(null);
    PointPredictor predictor = borrowed == null ? response.predictor().pointPredictor() : borrowed;
    predictor.predict(input);
    Belief belief = belief(input, predictor.mean(), caution * caution * predictor.var());
    spare.lazySet(predictor);
    return belief;
  }

  /** The beliefs at many points, several times faster than one by one. */
  List<Belief> at(double[][] units, double caution) {
    if (units.length == 0) {
      return List.of();
    }
    double[][] inputs = response.map().inputs(units);
    Prediction prediction = response.predictor().predict(inputs);
    return IntStream.range(0, inputs.length)
        .mapToObj(
            i -> belief(inputs[i], prediction.mean()[i], caution * caution * prediction.var()[i]))
        .toList();
  }

  /** The median of the value, and the deviation that reaches the same upper bound. */
  private Belief belief(double[] input, double mean, double variance) {
    Warp warp = response.warp();
    double std = Math.sqrt(variance * calibration.at(input));
    // A root of a density cannot be negative, so a mean near zero is lifted smoothly.
    double latent = warp.isExponential() ? (mean + Math.hypot(mean, std)) / 2 : mean;
    double median = warp.value(latent);
    return new Belief(
        median,
        warp.isBent()
            ? (warp.value(latent + Tuning.PLAUSIBLE * std) - median) / Tuning.PLAUSIBLE
            : std / warp.slope(median));
  }
}
