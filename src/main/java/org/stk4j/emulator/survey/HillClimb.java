package org.stk4j.emulator.survey;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;
import org.stk4j.emulator.data.Mechanism;
import org.stk4j.emulator.data.Points;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.data.Tuning;
import org.stk4j.emulator.model.Surface;
import org.stk4j.emulator.model.SurfaceSelection;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Ranks;
import org.stk4j.surrogate.model.Selection;

/**
 * Follows each hill that the observations of a log-density hint at to its summit. Seen from a
 * design, a narrow mode is only a slope thousands below the top, which no global model would doubt.
 */
final class HillClimb {
  private final int dim;
  private final SurveyCalls calls;
  private final RandomGenerator random;
  private final Set<TrueValue> visited = new HashSet<>();
  private final Set<TrueValue> tested = new HashSet<>();
  private int steps;

  /** How many tests in a row have found no valley. */
  private int calm;

  HillClimb(int dim, SurveyCalls calls, RandomGenerator random) {
    this.dim = dim;
    this.calls = calls;
    this.random = random;
  }

  void run() {
    for (TrueValue start : TrueValue.bestFirst(calls.ordinary())) {
      if (!visited.contains(start)) {
        climbFrom(start, false);
      }
    }
    // In one or two dimensions, the design and the scouts are dense enough to show each hill.
    int patience = dim > 2 && Mechanism.VALLEY_TESTS.isOn() ? 4 * dim : 0;
    // The harder the climbs have been, the likelier a hill that no observation stands out on.
    while (calm < Math.min(steps / Tuning.STEPS_PER_VALLEY_TEST, patience)
        && steps < Tuning.CLIMBING_STEPS * dim) {
      int before = steps;
      mostIsolated().ifPresent(start -> climbFrom(start, true));
      calm = steps > before ? 0 : calm + 1;
    }
  }

  /** The untested observation that is furthest from any higher one, for its rank (Preuss, 2010). */
  private Optional<TrueValue> mostIsolated() {
    List<TrueValue> sorted = TrueValue.bestFirst(calls.ordinary());
    double[][] units = TrueValue.units(sorted);
    double[] nearness = new double[units.length];
    Arrays.setAll(nearness, i -> -Points.squaredGap(units[i], Arrays.copyOf(units, i)) / i);
    return Arrays.stream(Ranks.ascending(nearness))
        .mapToObj(sorted::get)
        .filter(o -> !tested.contains(o))
        .findFirst();
  }

  /**
   * The hill-valley test (Ursem, 1999): whether it is uphill half-way to the nearest higher point.
   */
  private boolean leadsHigher(TrueValue here) {
    List<TrueValue> higher =
        calls.ordinary().stream().filter(o -> o.value() > here.value()).toList();
    return TrueValue.nearest(higher, here.unit(), 1).stream()
        .flatMap(next -> calls.probe(Points.between(here.unit(), next.unit(), 0.5)).stream())
        .anyMatch(middle -> middle.value() > here.value());
  }

  /** Climbs until a summit, or a higher neighbour: if {@code wary}, one on the same hill. */
  private void climbFrom(TrueValue start, boolean wary) {
    TrueValue here = start;
    double reach = 0;
    for (int idle = 0; idle <= 2 * dim + 2 && steps < Tuning.CLIMBING_STEPS * dim; steps++) {
      visited.add(here);
      List<TrueValue> all = calls.ordinary();
      List<TrueValue> nearest = TrueValue.nearest(all, here.unit(), dim + 2);
      boolean untested = wary && tested.add(here);
      if (nearest.size() < dim + 2
          || (TrueValue.top(nearest.subList(0, dim + 1)) > here.value()
              && (!wary || (untested && leadsHigher(here))))) {
        return;
      }
      reach =
          reach > 0
              ? reach
              : MathArrays.distanceInf(here.unit(), nearest.get(nearest.size() - 1).unit());
      List<TrueValue> hill = hill(all, here, nearest);
      // A hill that no surface fits is left to the rest of the survey.
      Surface sketch = Selection.attempt(() -> SurfaceSelection.sketch(hill)).orElse(null);
      if (sketch == null) {
        return;
      }
      // What is worth a call: a hill far below the top must rise by much to matter.
      double worthwhile =
          Math.max(1, Tuning.WORTHWHILE_SHARE * (TrueValue.top(all) - here.value()));
      double[] next = summit(sketch, here.unit(), reach);
      if (sketch.at(next, 1).mean() < here.value() + worthwhile) {
        next = nearby(here, nearest.get(nearest.size() - 1));
        if (sketch.at(next, 1).std() < worthwhile * 0.3) {
          return;
        }
      }
      next = calls.within(here.unit(), next);
      double step = MathArrays.distanceInf(next, here.unit());
      TrueValue found = calls.probe(next).filter(TrueValue::isFinite).orElse(here);
      idle = found.value() > here.value() + worthwhile / 2 ? 0 : idle + 1;
      if (found.value() > here.value()) {
        here = found;
        reach = Math.max(reach, 2 * step);
      } else {
        reach = Math.max(step, reach / 2) / 1.5;
      }
    }
  }

  /** The nearest observations, and the highest of those a little further off. */
  private List<TrueValue> hill(List<TrueValue> all, TrueValue here, List<TrueValue> nearest) {
    int size = Math.min(SurfaceSelection.quadraticSize(dim), 12 * dim);
    Stream<TrueValue> highest =
        TrueValue.bestFirst(TrueValue.nearest(all, here.unit(), 3 * size / 2)).stream().limit(size);
    return Stream.concat(nearest.stream(), highest).distinct().toList();
  }

  private static double[] summit(Surface sketch, double[] from, double reach) {
    // Not quite to the faces of the box, where log-densities are often singular.
    double[] lower = Arrays.stream(from).map(u -> Math.max(u - reach, u / 100)).toArray();
    double[] upper = Arrays.stream(from).map(u -> Math.min(u + reach, 0.99 + u / 100)).toArray();
    return sketch.ascend(from, lower, upper, reach / 4);
  }

  /** A point in a random direction, a third as far as a neighbour. */
  private double[] nearby(TrueValue here, TrueValue neighbour) {
    double scale = Math.sqrt(Products.squaredDistance(here.unit(), neighbour.unit()) / dim) / 3;
    return Arrays.stream(here.unit())
        .map(u -> 1 - Math.abs(1 - Math.abs(u + scale * random.nextGaussian())))
        .toArray();
  }
}
