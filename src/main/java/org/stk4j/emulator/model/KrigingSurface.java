package org.stk4j.emulator.model;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.Belief;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stk4j.kriging.LeaveOneOut;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.PointPredictor;
import org.stk4j.kriging.Posterior;
import org.stk4j.kriging.Prediction;
import org.stk4j.numerics.kernels.QuasiNewton;

/**
 * A kriging model of warped values in a frame, asked in the unit cube and the function's units.
 * Immutable.
 */
public final class KrigingSurface {
  private final WhitenedFrame frame;
  private final ValueWarp warp;
  private final Posterior posterior;
  private final VarianceCalibration calibration;
  private final double score;

  /** Scratch space, borrowed by one thread at a time; a thread that finds none makes its own. */
  private final AtomicReference<@Nullable PointPredictor> spare = new AtomicReference<>();

  private KrigingSurface(
      WhitenedFrame frame,
      ValueWarp warp,
      Posterior posterior,
      VarianceCalibration calibration,
      double score) {
    this.frame = frame;
    this.warp = warp;
    this.posterior = posterior;
    this.calibration = calibration;
    this.score = score;
  }

  /**
   * Conditions a model whose parameters are set.
   *
   * @param negligible for a value, the size under which all errors score alike
   */
  static KrigingSurface of(
      WhitenedFrame frame,
      ValueWarp warp,
      Model model,
      List<TrueValue> data,
      DoubleUnaryOperator negligible) {
    double[][] sites = frame.map(TrueValue.units(data));
    Posterior posterior = Posterior.of(model, sites, warped(warp, data));
    LeaveOneOut leftOut = posterior.leaveOneOut();
    double[] surprises = Arrays.stream(leftOut.normalizedResiduals()).map(Math::abs).toArray();
    VarianceCalibration calibration = new VarianceCalibration(sites, surprises);
    double[] variances = leftOut.var();
    double[] residuals = leftOut.residuals();
    double score = 0;
    for (int i = 0; i < sites.length; i++) {
      double slope = warp.slope(data.get(i).value());
      double floor = negligible.applyAsDouble(data.get(i).value()) * slope;
      double variance = calibration.leavingOut(i) * variances[i] + floor * floor;
      // Student's t with 4 degrees of freedom, so that no single point decides.
      score +=
          Math.log(variance) / 2
              + 2.5 * Math.log1p(residuals[i] * residuals[i] / variance / 4)
              - Math.log(slope);
    }
    return new KrigingSurface(
        frame, warp, posterior, calibration, Double.isNaN(score) ? Double.MAX_VALUE : score);
  }

  static double[] warped(ValueWarp warp, List<TrueValue> data) {
    return data.stream().mapToDouble(observation -> warp.apply(observation.value())).toArray();
  }

  /** The negative log predictive density of the observations, each left out in turn. */
  double score() {
    return score;
  }

  WhitenedFrame frame() {
    return frame;
  }

  ValueWarp warp() {
    return warp;
  }

  Model model() {
    return posterior.model();
  }

  /** The same model with one more observation, in O(n²). */
  KrigingSurface with(TrueValue observation) {
    double[] site = frame.map(observation.unit());
    double value = warp.apply(observation.value());
    PointPredictor predictor = posterior.pointPredictor();
    predictor.predict(site);
    double surprise = Math.abs(value - predictor.mean()) / Math.sqrt(predictor.var());
    return new KrigingSurface(
        frame, warp, posterior.update(site, value), calibration.with(site, surprise), score);
  }

  /** The belief at a point, with the deviation multiplied by {@code caution}. */
  public Belief at(double[] unit, double caution) {
    double[] site = frame.map(unit);
    PointPredictor borrowed = spare.getAndSet(null);
    PointPredictor predictor = borrowed == null ? posterior.pointPredictor() : borrowed;
    predictor.predict(site);
    double mean = predictor.mean();
    double variance = predictor.var();
    spare.lazySet(predictor);
    return belief(site, mean, caution * caution * variance);
  }

  /** The beliefs at many points, several times faster than one by one. */
  public List<Belief> at(double[][] units) {
    double[][] sites = frame.map(units);
    Prediction prediction = posterior.predict(sites);
    return IntStream.range(0, sites.length)
        .mapToObj(i -> belief(sites[i], prediction.mean()[i], prediction.var()[i]))
        .toList();
  }

  private Belief belief(double[] site, double mean, double variance) {
    return warp.belief(mean, Math.sqrt(variance * calibration.at(site)));
  }

  /** The local maximum of the mean, between the bounds, that is reached from a point. */
  public double[] ascend(double[] from, double[] lower, double[] upper, double firstStep) {
    PointPredictor predictor = posterior.pointPredictor();
    double[] meanGradient = new double[from.length];
    double[] varianceGradient = new double[from.length];
    return QuasiNewton.minimize(
            (unit, gradient) -> {
              predictor.predict(frame.map(unit), meanGradient, varianceGradient);
              double[] uphill = frame.pullBack(meanGradient);
              Arrays.setAll(gradient, j -> -uphill[j]);
              return -predictor.mean();
            },
            from,
            lower,
            upper,
            100,
            1e-3 * warp.slope(Double.MAX_VALUE),
            firstStep)
        .point();
  }
}
