package org.stk4j.emulator.search;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stk4j.emulator.data.Mechanism;
import org.stk4j.emulator.data.Points;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.data.Tuning;
import org.stk4j.numerics.kernels.Differences;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.QuasiNewton;

/**
 * A trust-region ascent of one hill of a log-density. Each turn of a narrow ridge looks like a
 * summit, so the model learns the ridge's slant, and a summit is doubted until calls bear it out.
 */
public final class Climb {
  /** A step aims at the mean plus so many deviations, which keeps its points from lining up. */
  private static final double OPTIMISM = 0.3;

  private final Calls calls;
  private final int dim;

  /** The longest step along each axis, which keeps a climb on its own hill. */
  private final double[] fullReach;

  /** The share of that in use, which doubles with each gain. */
  private double boldness;

  private TrueValue here;
  private Shape shape;
  private boolean joined;

  /** The steps since the last worthwhile gain. */
  private int idle;

  Climb(TrueValue start, Shape shape, double[] reach, double boldness, Calls calls) {
    this.here = start;
    this.shape = shape;
    this.fullReach = reach;
    this.boldness = boldness;
    this.calls = calls;
    dim = reach.length;
  }

  /** The highest point so far. */
  public TrueValue here() {
    return here;
  }

  /** The shape of the hill there. */
  public Shape shape() {
    return shape;
  }

  /** The observations from which the hill is modelled, nearest first. */
  public List<TrueValue> neighbours() {
    int count = Math.min(6 * (dim + 1) * (dim + 2) / 5, 150);
    List<TrueValue> near = shape.nearest(calls.ordinary(), here.unit(), count);
    // The foot of a very narrow hill would drown its top in rounding errors.
    double close = TrueValue.bestFirst(near).get(Math.min(2 * dim, near.size() - 1)).value();
    double floor = close - 1e3 * (10 + TrueValue.top(near) - close);
    return near.stream().filter(o -> o.equals(here) || o.value() > floor).toList();
  }

  /** Whether it ended on the way to a higher observation, and so at no summit of its own. */
  boolean hasJoined() {
    return joined;
  }

  /** The next point to call; none at the end. */
  Optional<double[]> propose(RandomGenerator random) {
    List<TrueValue> near = neighbours();
    if (near.size() < 2 || idle > 4 * dim + 2) {
      return Optional.empty();
    }
    // A noise would explain a narrow ridge away.
    HillModel model = HillModel.fit(near, shape, Tuning.METRIC_STRIDE, false);
    shape = model.shape();
    double radius = radius();
    double goal = here.value() + worthwhile();
    double[] next = ascend(model, OPTIMISM, here.unit(), radius);
    joined = joins(model, next);
    if (joined) {
      return Optional.empty();
    }
    if (model.quantile(next, 0) < goal) {
      next = ascend(model, 0, next, 2 * radius);
    }
    if (model.quantile(next, 0) < goal) {
      next = ascend(model, Tuning.PLAUSIBLE, doubtful(model, near, radius, random), radius);
      boolean sure = idle >= dim - 1 && model.quantile(next, Tuning.PLAUSIBLE) < goal;
      if (sure || !Mechanism.DOUBTED_SUMMITS.isOn()) {
        return Optional.empty();
      }
    }
    for (int i = 0; i < 30 && !calls.allows(next); i++) {
      next = Points.between(here.unit(), next, 0.5);
    }
    return Optional.of(next);
  }

  /** Takes in the result of a proposal, if it gave one. */
  void accept(Optional<TrueValue> result) {
    TrueValue found = result.orElse(here);
    idle = found.value() > here.value() + worthwhile() / 2 ? 0 : idle + 1;
    boldness = idle == 0 ? Math.min(1, 2 * boldness) : boldness;
    here = found.value() > here.value() ? found : here;
  }

  /** The gain that is worth a call: a hill far below the top must rise by much to matter. */
  private double worthwhile() {
    return Math.max(1, Tuning.WORTHWHILE_SHARE * (TrueValue.top(calls.ordinary()) - here.value()));
  }

  /** Failed steps crowd about the point and so shrink the region; good ones leave the crowd. */
  private double radius() {
    double[][] tried =
        Stream.concat(calls.ordinary().stream().map(TrueValue::unit), Arrays.stream(calls.holes()))
            .toArray(double[][]::new);
    double[] squared = shape.squaredDistances(here.unit(), tried);
    Arrays.sort(squared);
    return 1.2 * Math.sqrt(squared[Math.min(2 * dim, squared.length - 1)]);
  }

  /** Whether a higher observation is within reach of the next point, with no valley between. */
  private boolean joins(HillModel model, double[] next) {
    List<TrueValue> higher =
        calls.ordinary().stream()
            .filter(o -> o.value() > here.value() && inReach(next, o.unit()))
            .toList();
    return shape.nearest(higher, next, 1).stream()
        .anyMatch(
            other ->
                DoubleStream.of(0, 0.25, 0.5, 0.75)
                    .mapToObj(share -> Points.between(next, other.unit(), share))
                    .allMatch(between -> model.quantile(between, 0) > here.value() - 1));
  }

  private double reach(int axis) {
    return boldness * fullReach[axis];
  }

  private boolean inReach(double[] from, double[] to) {
    return IntStream.range(0, dim).allMatch(j -> Math.abs(from[j] - to[j]) <= reach(j));
  }

  /** Of some points of the trust region, the one where the function may be highest. */
  private double[] doubtful(
      HillModel model, List<TrueValue> near, double radius, RandomGenerator random) {
    double[][] points = new double[10 * dim][];
    for (int i = 0; i < points.length; i++) {
      double[] point = here.unit().clone();
      double scale = random.nextDouble();
      int close = random.nextInt(Math.min(2 * dim + 1, near.size()));
      Products.addMultiple(point, scale, near.get(close).unit(), 0, dim);
      Products.addMultiple(point, -scale, near.get(random.nextInt(near.size())).unit(), 0, dim);
      points[i] = within(point, radius);
    }
    return Arrays.stream(points)
        .filter(point -> inReach(point, here.unit()))
        .max(Comparator.comparingDouble(point -> model.quantile(point, Tuning.PLAUSIBLE)))
        .orElse(here.unit());
  }

  /** A local maximum, in the trust region, of the mean plus so many deviations. */
  private double[] ascend(HillModel model, double deviations, double[] from, double radius) {
    double[] lower = new double[dim];
    double[] upper = new double[dim];
    double[] scales = new double[dim];
    for (int j = 0; j < dim; j++) {
      // Not quite to the faces of the box, where log-densities are often singular.
      double u = here.unit()[j];
      lower[j] = Math.max(u - reach(j), u / 10);
      upper[j] = Math.min(u + reach(j), 1 - (1 - u) / 10);
      scales[j] = Math.min(reach(j), radius / shape.metric()[j][j]);
    }
    double gain = worthwhile();
    ToDoubleFunction<double[]> loss =
        x -> (here.value() - model.quantile(within(x, radius), deviations)) / gain;
    QuasiNewton.Objective objective =
        (x, gradient) -> {
          // Long steps, since a model this smooth has large rounding errors.
          Differences.gradient(loss, x, j -> 100 * scales[j], gradient);
          return loss.applyAsDouble(x);
        };
    double firstStep = Arrays.stream(scales).filter(s -> s > 1e-11).min().orElse(1e-11) / 4;
    return within(
        QuasiNewton.minimize(objective, from, lower, upper, 40, 0.01, firstStep).point(), radius);
  }

  private double[] within(double[] unit, double radius) {
    double squared = Products.squaredDistance(shape.site(unit), shape.site(here.unit()));
    return squared <= radius * radius
        ? unit
        : Points.between(here.unit(), unit, radius / Math.sqrt(squared));
  }
}
