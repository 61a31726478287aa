package org.stk4j.emulator;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Estimator;
import org.stk4j.kriging.GaussianPrior;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Trend;
import org.stk4j.numerics.StkException;

/** Chooses the frame, warp, covariance and trend of a surface, by leave-one-out prediction. */
final class SurfaceSelection {
  static final double NUGGET = 1e-12;

  /** Parameters are estimated on at most this many observations, at a cubic cost. */
  private static final int ESTIMATION_SIZE = 200;

  private static final double LOG_RANGE_LIMIT = Math.log(200);

  /** The depth of a log-density past which a warp bends. */
  private static final double BEND = 10;

  private static final double[] POWERS = {1, 0.5, 0.2, 0};

  private SurfaceSelection() {}

  /** The number of observations that a quadratic trend needs, with some left to judge it by. */
  static int quadraticSize(int dim) {
    return (dim + 1) * (dim + 2) / 2 + dim + 3;
  }

  /** A surface for accurate values: it is not warped, and may be turned or very smooth. */
  static Optional<KrigingSurface> fine(List<TrueValue> data, double negligible) {
    List<TrueValue> some = Points.thinned(data, ESTIMATION_SIZE);
    double[][] units = TrueValue.units(data);
    double top = TrueValue.top(data);
    double range = top - data.stream().mapToDouble(TrueValue::value).min().orElseThrow();
    DepthWarp warp = new DepthWarp(top, range > 0 ? range : 1, 1);
    WhitenedFrame upright = WhitenedFrame.upright(units);
    Stream<WhitenedFrame> otherFrames =
        units[0].length == 1 ? Stream.empty() : Stream.of(WhitenedFrame.principal(units));
    Optional<KrigingSurface> shaped =
        best(
            Stream.concat(Stream.of(upright), otherFrames)
                .flatMap(
                    frame -> trials(frame, warp, Covariance.MATERN52_ANISO, some, negligible)));
    return shaped
        .flatMap(first -> withBestCovariance(first, some, negligible))
        .flatMap(chosen -> extended(chosen, some, data, negligible));
  }

  private static Optional<KrigingSurface> withBestCovariance(
      KrigingSurface first, List<TrueValue> data, double negligible) {
    WhitenedFrame frame = first.frame();
    DepthWarp warp = first.warp();
    List<Supplier<KrigingSurface>> trials = new ArrayList<>();
    trials.add(() -> first);
    for (Covariance covariance : List.of(Covariance.MATERN32_ANISO, Covariance.MATERN52_ANISO)) {
      trials.add(() -> spline(frame, warp, covariance, data, negligible));
    }
    for (Covariance covariance : List.of(Covariance.GAUSSIAN_ANISO, Covariance.MATERN32_ANISO)) {
      trials(frame, warp, covariance, data, negligible).forEach(trials::add);
    }
    return best(trials.stream());
  }

  /** A surface for log-densities that span orders of magnitude. */
  static Optional<KrigingSurface> coarse(List<TrueValue> data) {
    List<TrueValue> some = Points.thinned(data, ESTIMATION_SIZE);
    WhitenedFrame frame = WhitenedFrame.upright(TrueValue.units(data));
    return best(warps(data).flatMap(w -> trials(frame, w, Covariance.MATERN52_ANISO, some, 0.1)))
        .flatMap(chosen -> extended(chosen, some, data, 0.1));
  }

  /** A surface of a log-density for its mean alone, which needs no estimation. */
  static Optional<KrigingSurface> sketch(List<TrueValue> data) {
    WhitenedFrame frame = WhitenedFrame.upright(TrueValue.units(data));
    int dim = data.get(0).unit().length;
    List<Supplier<KrigingSurface>> trials = new ArrayList<>();
    for (DepthWarp warp : warps(data).toList()) {
      for (Trend trend : trends(data)) {
        Model model =
            Model.of(Covariance.MATERN52_ANISO, dim)
                .withTrend(trend)
                .withNugget(NUGGET)
                .withParam(start(dim));
        trials.add(() -> KrigingSurface.of(frame, warp, model, data, 0.1));
      }
    }
    return best(trials.stream());
  }

  /** A range too long to matter: near a kink or a pole, the likelihood's is too short elsewhere. */
  private static KrigingSurface spline(
      WhitenedFrame frame, DepthWarp warp, Covariance covariance, List<TrueValue> data, double negligible) {
    int dim = data.get(0).unit().length;
    Model model = Model.of(covariance, dim).withNugget(NUGGET).withParam(start(dim));
    return KrigingSurface.of(frame, warp, model, data, negligible);
  }

  private static Stream<DepthWarp> warps(List<TrueValue> data) {
    double top = TrueValue.top(data);
    return Arrays.stream(POWERS).mapToObj(power -> new DepthWarp(top, BEND, power));
  }

  private static List<Trend> trends(List<TrueValue> data) {
    return data.size() >= quadraticSize(data.get(0).unit().length)
        ? List.of(Trend.polynomial(0), Trend.polynomial(2))
        : List.of(Trend.polynomial(0));
  }

  private static Stream<Supplier<KrigingSurface>> trials(
      WhitenedFrame frame, DepthWarp warp, Covariance covariance, List<TrueValue> data, double negligible) {
    Model model = Model.of(covariance, data.get(0).unit().length).withNugget(NUGGET);
    return trends(data).stream()
        .map(
            trend ->
                () ->
                    KrigingSurface.of(
                        frame,
                        warp,
                        estimated(model.withTrend(trend), frame, warp, data),
                        data,
                        negligible));
  }

  private static Model estimated(Model model, WhitenedFrame frame, DepthWarp warp, List<TrueValue> data) {
    double[] start = start(model.dim());
    return Estimator.of(
            model.withPrior(
                GaussianPrior.independent(start, param(model.dim(), Double.POSITIVE_INFINITY, 2))))
        .withStart(start)
        .withBounds(
            param(model.dim(), Double.NEGATIVE_INFINITY, -LOG_RANGE_LIMIT),
            param(model.dim(), Double.POSITIVE_INFINITY, LOG_RANGE_LIMIT))
        .withMaxIterations(20)
        .withTolerance(0.1)
        .estimate(frame.map(TrueValue.units(data)), KrigingSurface.warped(warp, data))
        .model();
  }

  /** A range about as long as the cloud of points, whose spread is 1 along each axis. */
  private static double[] start(int dim) {
    return param(dim, 0, -Math.log(2 * Math.sqrt(dim)));
  }

  private static double[] param(int dim, double forVariance, double forRanges) {
    double[] param = new double[dim + 1];
    Arrays.fill(param, forRanges);
    param[0] = forVariance;
    return param;
  }

  private static Optional<KrigingSurface> extended(
      KrigingSurface surface, List<TrueValue> some, List<TrueValue> all, double negligible) {
    return some.size() == all.size()
        ? Optional.of(surface)
        : attempt(
            () -> KrigingSurface.of(surface.frame(), surface.warp(), surface.model(), all, negligible));
  }

  private static Optional<KrigingSurface> best(Stream<Supplier<KrigingSurface>> trials) {
    return trials
        .flatMap(trial -> attempt(trial).stream())
        .min(Comparator.comparingDouble(KrigingSurface::score));
  }

  private static Optional<KrigingSurface> attempt(Supplier<KrigingSurface> trial) {
    try {
      return Optional.of(trial.get());
    } catch (StkException unfit) {
      // Points in a line cannot fix a quadratic trend, for one; the other trials remain.
      return Optional.empty();
    }
  }
}
