package org.stk4j.emulator.model;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.data.Points;

import static org.stk4j.kriging.Covariance.GAUSSIAN_ANISO;
import static org.stk4j.kriging.Covariance.MATERN32_ANISO;
import static org.stk4j.kriging.Covariance.MATERN52_ANISO;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Trend;
import org.stk4j.numerics.StkException;

/** Chooses the frame, warp, covariance and trend of a surface, by leave-one-out prediction. */
public final class SurfaceSelection {
  /** Parameters are estimated on at most this many observations, at a cubic cost. */
  private static final int ESTIMATION_SIZE = 200;

  /** The depth past which a warp bends. Values within half of it are not worth warping. */
  private static final double BEND = 10;

  private static final double[] DEPTH_POWERS = {1, 0.5, 0.2, 0};
  private static final double[] ROOT_DEGREES = {1, 2, 4};
  private static final Trend CONSTANT = Trend.polynomial(0);

  /** An error that does not matter in a surface that only has to show where the mass is. */
  private static final double ROUGH_ERROR = 0.1;

  private final List<StkException> failures = new ArrayList<>();
  private final SurfaceFitter all;
  private final SurfaceFitter some;
  private final List<KrigingSurface> tried = new ArrayList<>();

  private SurfaceSelection(List<TrueValue> data, DoubleUnaryOperator negligible) {
    this.all = new SurfaceFitter(data, negligible, failures::add);
    this.some = new SurfaceFitter(Points.thinned(data, ESTIMATION_SIZE), negligible, failures::add);
  }

  /** The number of observations that a quadratic trend needs, with some left to judge it by. */
  public static int quadraticSize(int dim) {
    return (dim + 1) * (dim + 2) / 2 + dim + 3;
  }

  /** A surface for accurate values, which may be turned or very smooth. */
  static KrigingSurface fine(List<TrueValue> data, ErrorAllowance allowance) {
    SurfaceSelection selection = new SurfaceSelection(data, value -> allowance.at(value) / 10);
    double[][] units = TrueValue.units(data);
    double top = TrueValue.top(data);
    double range = range(data);
    ValueWarp linear = new DepthWarp(top, range > 0 ? range : 1, 1);
    selection.tryTrends(WhitenedFrame.upright(units), linear, MATERN52_ANISO);
    if (units[0].length > 1) {
      selection.tryTrends(WhitenedFrame.principal(units), linear, MATERN52_ANISO);
    }
    Optional<WhitenedFrame> frame = selection.best().map(KrigingSurface::frame);
    frame.ifPresent(chosen -> selection.tryOtherCovariances(chosen, linear));
    if (allowance.isForDensity() && range > BEND / 2) {
      frame.ifPresent(chosen -> selection.tryRoots(chosen, top));
    }
    return selection.bestOnAllData();
  }

  /** A surface for log-densities that span orders of magnitude. */
  static KrigingSurface coarse(List<TrueValue> data) {
    SurfaceSelection selection = new SurfaceSelection(data, value -> ROUGH_ERROR);
    WhitenedFrame frame = WhitenedFrame.upright(TrueValue.units(data));
    for (ValueWarp warp : depthWarps(data)) {
      selection.tryTrends(frame, warp, MATERN52_ANISO);
    }
    return selection.bestOnAllData();
  }

  /** A quick surface of one hill of a log-density, whose ranges are estimated only once. */
  public static Optional<KrigingSurface> sketch(List<TrueValue> data) {
    SurfaceSelection selection = new SurfaceSelection(data, value -> ROUGH_ERROR);
    // The higher half lies along the ridge, if there is one.
    List<TrueValue> higher =
        data.stream()
            .sorted(TrueValue.BEST_FIRST)
            .limit(Math.max(data.size() / 2, selection.all.dim() + 2))
            .toList();
    for (WhitenedFrame frame :
        List.of(
            WhitenedFrame.upright(TrueValue.units(data)),
            WhitenedFrame.principal(TrueValue.units(higher)))) {
      for (ValueWarp warp : depthWarps(data)) {
        for (Trend trend : selection.trends()) {
          selection
              .all
              .unestimated(frame, warp, MATERN52_ANISO, trend)
              .ifPresent(selection.tried::add);
        }
      }
    }
    selection
        .best()
        .flatMap(
            best ->
                selection.all.estimated(
                    best.frame(), best.warp(), MATERN52_ANISO, best.model().trend()))
        .ifPresent(selection.tried::add);
    return selection.best();
  }

  private static List<DepthWarp> depthWarps(List<TrueValue> data) {
    double top = TrueValue.top(data);
    return Arrays.stream(DEPTH_POWERS)
        .filter(power -> power == 1 || range(data) > BEND / 2)
        .mapToObj(power -> new DepthWarp(top, BEND, power))
        .toList();
  }

  private static double range(List<TrueValue> data) {
    return TrueValue.top(data) - data.stream().mapToDouble(TrueValue::value).min().orElseThrow();
  }

  private void tryTrends(WhitenedFrame frame, ValueWarp warp, Covariance covariance) {
    for (Trend trend : trends()) {
      some.estimated(frame, warp, covariance, trend).ifPresent(tried::add);
    }
  }

  private void tryOtherCovariances(WhitenedFrame frame, ValueWarp warp) {
    // Near a kink or a pole, the range that the likelihood picks is too short elsewhere.
    some.unestimated(frame, warp, MATERN32_ANISO, CONSTANT).ifPresent(tried::add);
    some.unestimated(frame, warp, MATERN52_ANISO, CONSTANT).ifPresent(tried::add);
    tryTrends(frame, warp, GAUSSIAN_ANISO);
    tryTrends(frame, warp, MATERN32_ANISO);
  }

  private void tryRoots(WhitenedFrame frame, double top) {
    for (double degree : ROOT_DEGREES) {
      some.estimated(frame, new DensityRoot(top, degree), GAUSSIAN_ANISO, CONSTANT)
          .ifPresent(tried::add);
    }
  }

  private List<Trend> trends() {
    return some.data().size() >= quadraticSize(some.dim())
        ? List.of(CONSTANT, Trend.polynomial(2))
        : List.of(CONSTANT);
  }

  private Optional<KrigingSurface> best() {
    return tried.stream().min(Comparator.comparingDouble(KrigingSurface::score));
  }

  private KrigingSurface bestOnAllData() {
    return (all.data().size() == some.data().size() ? best() : best().flatMap(all::like))
        .orElseThrow(() -> failures.get(0));
  }
}
