package org.stk4j.emulator.model;

import static org.stk4j.kriging.Covariance.GAUSSIAN_ANISO;
import static org.stk4j.kriging.Covariance.MATERN32_ANISO;
import static org.stk4j.kriging.Covariance.MATERN52_ANISO;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.stk4j.emulator.data.Mechanism;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.data.Tuning;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Estimator;
import org.stk4j.kriging.GaussianPrior;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Trend;
import org.stk4j.numerics.StkException;
import org.stk4j.surrogate.model.InputMap;
import org.stk4j.surrogate.model.ResponseModel;
import org.stk4j.surrogate.model.Selection;
import org.stk4j.surrogate.model.Thinning;
import org.stk4j.surrogate.model.TrendChoice;
import org.stk4j.surrogate.model.Warp;

/**
 * The candidates for each kind of surface, of which leave-one-out prediction chooses one. If none
 * fits, the last numerical failure is thrown.
 */
public final class SurfaceSelection {
  /** An error that does not matter in a surface that only has to show where the mass is. */
  private static final double ROUGH_ERROR = 0.1;

  private final Selection<Surface> selection;
  private final List<TrueValue> all;
  private final double[][] units;
  private final double[] values;
  private final double top;
  private final double range;

  private SurfaceSelection(List<TrueValue> all, DoubleUnaryOperator negligible) {
    this.all = all;
    List<TrueValue> some = Thinning.evenly(all, Tuning.ESTIMATION_SIZE);
    units = TrueValue.units(some);
    double[] values = TrueValue.values(some);
    this.values = values;
    selection = new Selection<>(surface -> surface.score(values, negligible));
    top = TrueValue.top(all);
    range = top - Arrays.stream(TrueValue.values(all)).min().orElseThrow();
    if (Double.isInfinite(range)) {
      throw new StkException("AlgorithmFailure", "the range of the values overflows");
    }
  }

  /** A surface for accurate values, which may be turned or very smooth. */
  static Surface fine(List<TrueValue> data, ErrorAllowance allowance) {
    SurfaceSelection among = new SurfaceSelection(data, value -> allowance.at(value) / 10);
    Warp linear = Warp.ofDepth(among.top, among.range > 0 ? among.range : 1, 1);
    among.offerTrends(InputMap.standardising(among.units), linear, MATERN52_ANISO);
    if (among.units[0].length > 1 && Mechanism.PRINCIPAL_AXES.isOn()) {
      among.offerTrends(InputMap.whitening(among.units), linear, MATERN52_ANISO);
    }
    InputMap map = among.selection.winner().response().map();
    if (Mechanism.LONG_RANGES.isOn()) {
      // Near a kink or a pole, the range that the likelihood picks is too short elsewhere.
      among.offer(map, linear, MATERN32_ANISO, Trend.CONSTANT, false);
      among.offer(map, linear, MATERN52_ANISO, Trend.CONSTANT, false);
    }
    if (Mechanism.GAUSSIAN_COVARIANCE.isOn()) {
      among.offerTrends(map, linear, GAUSSIAN_ANISO);
    }
    if (Mechanism.DENSITY_ROOTS.isOn()
        && allowance.bulk() > Double.NEGATIVE_INFINITY
        && among.range > Tuning.BEND / 2) {
      for (double degree : new double[] {1, 2, 4}) {
        among.offer(map, Warp.densityRoot(among.top, degree), GAUSSIAN_ANISO, Trend.CONSTANT, true);
      }
    }
    return among.winner();
  }

  /** A surface for log-densities that span orders of magnitude. */
  static Surface coarse(List<TrueValue> data) {
    SurfaceSelection among = new SurfaceSelection(data, value -> ROUGH_ERROR);
    InputMap map = InputMap.standardising(among.units);
    for (double power : among.range > Tuning.BEND / 2 ? new double[] {1, 0} : new double[] {1}) {
      among.offerTrends(map, Warp.ofDepth(among.top, Tuning.BEND, power), MATERN52_ANISO);
    }
    return among.winner();
  }

  private void offerTrends(InputMap map, Warp warp, Covariance covariance) {
    offer(map, warp, covariance, Trend.CONSTANT, true);
    // A quadratic trend needs some observations left to judge it by.
    if (units.length >= TrendChoice.quadraticTerms(map.dim()) + map.dim() + 3) {
      offer(map, warp, covariance, Trend.polynomial(2), true);
    }
  }

  /** Unless they are estimated, the ranges are about as long as the cloud of points. */
  private void offer(
      InputMap map, Warp warp, Covariance covariance, Trend trend, boolean estimated) {
    int dim = map.dim();
    double[] start = param(0, -Math.log(2 * Math.sqrt(dim)));
    Model model = Model.of(covariance, dim).withTrend(trend).withNugget(Tuning.NUGGET);
    selection.offer(
        () -> {
          Model set = estimated ? estimate(model, start, map, warp) : model.withParam(start);
          return Surface.of(ResponseModel.of(map, warp, set, units, values));
        });
  }

  private Model estimate(Model model, double[] start, InputMap map, Warp warp) {
    double[] variances = param(Double.POSITIVE_INFINITY, Tuning.LOG_RANGE_VARIANCE);
    return Estimator.of(model.withPrior(GaussianPrior.independent(start, variances)))
        .withStart(start)
        .withBounds(
            param(Double.NEGATIVE_INFINITY, -Tuning.LOG_RANGE_LIMIT),
            param(Double.POSITIVE_INFINITY, Tuning.LOG_RANGE_LIMIT))
        .withMaxIterations(20)
        .withTolerance(0.1)
        .estimate(map.inputs(units), warp.latent(values))
        .model();
  }

  private double[] param(double forVariance, double forRanges) {
    return IntStream.rangeClosed(0, units[0].length)
        .mapToDouble(i -> i == 0 ? forVariance : forRanges)
        .toArray();
  }

  private Surface winner() {
    Surface best = selection.winner();
    double[] every = TrueValue.values(all);
    if (every.length == values.length) {
      return best;
    }
    ResponseModel form = best.response();
    return Surface.of(
        ResponseModel.of(
            form.map(),
            form.warp(),
            form.model(),
            TrueValue.units(all),
            every,
            Tuning.DENSE_SIZE,
            Tuning.NEIGHBOURS));
  }
}
