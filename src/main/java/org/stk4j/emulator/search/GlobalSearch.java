package org.stk4j.emulator.search;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stk4j.emulator.Belief;
import org.stk4j.emulator.data.Mechanism;
import org.stk4j.emulator.data.Points;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.data.Tuning;
import org.stk4j.numerics.kernels.StandardNormal;
import org.stk4j.surrogate.model.Thinning;

/**
 * Looks for high ground away from the observations, by the expected improvement of a model of the
 * whole domain. That model sees one observation of each crowd, and so only the outline of a mode.
 */
final class GlobalSearch {
  // In reaches of a climb: the distance within which observations are one crowd, and that which a
  // new point keeps from them.
  private static final double CROWD = 0.3;
  private static final double LEAST_GAP = 0.5;

  private record Candidate(double[] unit, double promise) {}

  private static final Comparator<Candidate> BEST_FIRST =
      Comparator.comparingDouble(candidate -> -candidate.promise());

  private final Calls calls;
  private final Shape frame;
  private final double[] reach;
  private final RandomGenerator random;
  private Shape shape;
  private int sizeAtEstimation;
  private List<TrueValue> outline = List.of();
  private int sizeAtOutline;

  /** Whether the last step varied the highest observation, as every other one does. */
  private boolean varying;

  GlobalSearch(Calls calls, double[] reach, RandomGenerator random) {
    this.calls = calls;
    this.reach = reach;
    this.random = random;
    frame = Shape.upright(reach);
    shape = Shape.upright(Arrays.stream(reach).map(r -> 3 * r).toArray());
  }

  /** The shape of the whole domain, from which a climb starts. */
  Shape shape() {
    return shape;
  }

  /** The observations from the highest down, but for those next to a higher one. */
  List<TrueValue> outline() {
    List<TrueValue> all = calls.ordinary();
    if (all.size() != sizeAtOutline) {
      sizeAtOutline = all.size();
      List<TrueValue> sorted = TrueValue.bestFirst(all);
      double[][] sites = frame.sites(TrueValue.units(sorted));
      List<Integer> indices = IntStream.range(0, sites.length).boxed().toList();
      outline = Thinning.apart(indices, i -> sites[i], CROWD).stream().map(sorted::get).toList();
    }
    return outline;
  }

  /**
   * The most promising point that is not next to an observation or to a pending point.
   *
   * @param hasSummit whether the highest observation is worth varying
   */
  Optional<double[]> propose(List<double[]> pending, boolean hasSummit) {
    List<TrueValue> data =
        Thinning.keepingHead(outline(), Tuning.ESTIMATION_SIZE / 2, Tuning.ESTIMATION_SIZE);
    if (data.size() < 3) {
      return Optional.empty();
    }
    if (data.size() > 1.15 * sizeAtEstimation) {
      shape = ShapeEstimation.of(data, shape, sizeAtEstimation == 0 ? 0.5 : 0.3, true);
      sizeAtEstimation = data.size();
    }
    HillModel model = new HillModel(data, shape);
    double goal = model.latent(data.get((int) (Tuning.GLOBAL_RANK * data.size())).unit()).mean();
    double[][] seen =
        frame.sites(
            Stream.concat(calls.ordinary().stream().map(TrueValue::unit), pending.stream())
                .toArray(double[][]::new));
    double[][] holes = frame.sites(calls.holes());
    BiFunction<double[], Double, Stream<Candidate>> rated =
        (unit, leastGap) -> {
          double[] site = frame.site(unit);
          double gap = Points.squaredGap(site, seen);
          if (gap <= leastGap * leastGap
              || gap >= Points.squaredGap(site, holes)
              || !calls.allows(unit)) {
            return Stream.empty();
          }
          Belief belief = model.latent(unit);
          return Stream.of(
              new Candidate(
                  unit, StandardNormal.logImprovement(belief.mean() - goal, belief.std())));
        };
    varying = !varying && hasSummit && Mechanism.VARIED_SUMMITS.isOn();
    Optional<Candidate> varied =
        (varying ? variations(data.get(0).unit()) : Stream.<double[]>empty())
            .flatMap(unit -> rated.apply(unit, CROWD))
            .min(BEST_FIRST);
    return varied.or(() -> anywhere(unit -> rated.apply(unit, LEAST_GAP))).map(Candidate::unit);
  }

  /** A fit may have one term right and another wrong, so only a few coordinates are redrawn. */
  private Stream<double[]> variations(double[] top) {
    int[] axes = random.ints(1 + random.nextInt((top.length + 1) / 2), 0, top.length).toArray();
    return Arrays.stream(calls.spread(20, random))
        .map(
            drawn -> {
              double[] unit = top.clone();
              Arrays.stream(axes).forEach(j -> unit[j] = drawn[j]);
              return unit;
            });
  }

  /** The best of points that span the domain, and then of points ever nearer the best. */
  private Optional<Candidate> anywhere(Function<double[], Stream<Candidate>> rated) {
    List<Candidate> best = List.of();
    double[][] points = calls.spread(40 * reach.length, random);
    for (double scale = 1; scale > 0.1; scale /= 3) {
      best =
          Stream.concat(best.stream(), Arrays.stream(points).flatMap(rated))
              .sorted(BEST_FIRST)
              .limit(4L * reach.length)
              .toList();
      points = about(best, scale / 2);
    }
    return best.stream().findFirst();
  }

  private double[][] about(List<Candidate> centres, double scale) {
    double[][] points = new double[4 * centres.size()][reach.length];
    for (int i = 0; i < points.length; i++) {
      double[] centre = centres.get(i % centres.size()).unit();
      Arrays.setAll(points[i], j -> centre[j] + scale * reach[j] * random.nextGaussian());
    }
    return points;
  }
}
