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
final class Surfaces {
  static final double NUGGET = 1e-12;

  /** Parameters are estimated on at most this many observations, at a cubic cost. */
  private static final int ESTIMATION_SIZE = 200;

  private static final double LOG_RANGE_LIMIT = Math.log(200);

  /** The depth of a log-density past which a warp bends. */
  private static final double BEND = 10;

  private static final double[] POWERS = {1, 0.5, 0.2, 0};

  private Surfaces() {}

  /** The number of observations that a quadratic trend needs, with some left to judge it by. */
  static int quadraticSize(int dim) {
    return (dim + 1) * (dim + 2) / 2 + dim + 3;
  }

  /** A surface for accurate values: it is not warped, and may be turned or very smooth. */
  static Optional<Surface> fine(List<Observation> data, double negligible) {
    List<Observation> some = Points.thinned(data, ESTIMATION_SIZE);
    double[][] units = Observation.units(data);
    double top = Observation.top(data);
    double range = top - data.stream().mapToDouble(Observation::value).min().orElseThrow();
    Warp warp = new Warp(top, range > 0 ? range : 1, 1);
    Frame upright = Frame.upright(units);
    Stream<Frame> otherFrames =
        units[0].length == 1 ? Stream.empty() : Stream.of(Frame.principal(units));
    Optional<Surface> shaped =
        best(
            Stream.concat(Stream.of(upright), otherFrames)
                .flatMap(
                    frame -> trials(frame, warp, Covariance.MATERN52_ANISO, some, negligible)));
    return shaped
        .flatMap(first -> withBestCovariance(first, some, negligible))
        .flatMap(chosen -> extended(chosen, some, data, negligible));
  }

  private static Optional<Surface> withBestCovariance(
      Surface first, List<Observation> data, double negligible) {
    Frame frame = first.frame();
    Warp warp = first.warp();
    List<Supplier<Surface>> trials = new ArrayList<>();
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
  static Optional<Surface> coarse(List<Observation> data) {
    List<Observation> some = Points.thinned(data, ESTIMATION_SIZE);
    Frame frame = Frame.upright(Observation.units(data));
    return best(warps(data).flatMap(w -> trials(frame, w, Covariance.MATERN52_ANISO, some, 0.1)))
        .flatMap(chosen -> extended(chosen, some, data, 0.1));
  }

  /** A surface of a log-density for its mean alone, which needs no estimation. */
  static Optional<Surface> sketch(List<Observation> data) {
    Frame frame = Frame.upright(Observation.units(data));
    int dim = data.get(0).unit().length;
    List<Supplier<Surface>> trials = new ArrayList<>();
    for (Warp warp : warps(data).toList()) {
      for (Trend trend : trends(data)) {
        Model model =
            Model.of(Covariance.MATERN52_ANISO, dim)
                .withTrend(trend)
                .withNugget(NUGGET)
                .withParam(start(dim));
        trials.add(() -> Surface.of(frame, warp, model, data, 0.1));
      }
    }
    return best(trials.stream());
  }

  /** A range too long to matter: near a kink or a pole, the likelihood's is too short elsewhere. */
  private static Surface spline(
      Frame frame, Warp warp, Covariance covariance, List<Observation> data, double negligible) {
    int dim = data.get(0).unit().length;
    Model model = Model.of(covariance, dim).withNugget(NUGGET).withParam(start(dim));
    return Surface.of(frame, warp, model, data, negligible);
  }

  private static Stream<Warp> warps(List<Observation> data) {
    double top = Observation.top(data);
    return Arrays.stream(POWERS).mapToObj(power -> new Warp(top, BEND, power));
  }

  private static List<Trend> trends(List<Observation> data) {
    return data.size() >= quadraticSize(data.get(0).unit().length)
        ? List.of(Trend.polynomial(0), Trend.polynomial(2))
        : List.of(Trend.polynomial(0));
  }

  private static Stream<Supplier<Surface>> trials(
      Frame frame, Warp warp, Covariance covariance, List<Observation> data, double negligible) {
    Model model = Model.of(covariance, data.get(0).unit().length).withNugget(NUGGET);
    return trends(data).stream()
        .map(
            trend ->
                () ->
                    Surface.of(
                        frame,
                        warp,
                        estimated(model.withTrend(trend), frame, warp, data),
                        data,
                        negligible));
  }

  private static Model estimated(Model model, Frame frame, Warp warp, List<Observation> data) {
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
        .estimate(frame.map(Observation.units(data)), Surface.warped(warp, data))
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

  private static Optional<Surface> extended(
      Surface surface, List<Observation> some, List<Observation> all, double negligible) {
    return some.size() == all.size()
        ? Optional.of(surface)
        : attempt(
            () -> Surface.of(surface.frame(), surface.warp(), surface.model(), all, negligible));
  }

  private static Optional<Surface> best(Stream<Supplier<Surface>> trials) {
    return trials
        .flatMap(trial -> attempt(trial).stream())
        .min(Comparator.comparingDouble(Surface::score));
  }

  private static Optional<Surface> attempt(Supplier<Surface> trial) {
    try {
      return Optional.of(trial.get());
    } catch (StkException unfit) {
      // Points in a line cannot fix a quadratic trend, for one; the other trials remain.
      return Optional.empty();
    }
  }
}
