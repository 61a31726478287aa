package org.stk4j.optim.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.DoublePredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.stk4j.pareto.Pareto;
import org.stk4j.surrogate.model.Penalties;
import org.stk4j.surrogate.model.Thinning;

/** Picks among observations. */
public final class Observations {
  private Observations() {}

  /** Drops each that is within a distance of an earlier one that was kept. */
  public static List<Observation> apart(List<Observation> all, double distance) {
    return Thinning.apart(all, Observation::site, distance);
  }

  /** At most so many: a third from the top, and the rest evenly from those after. */
  public static List<Observation> thinned(List<Observation> all, int most) {
    return Thinning.keepingHead(all, most / 3, most);
  }

  /** Those that no other dominates. All must have their losses. */
  public static List<Observation> front(List<Observation> all) {
    double[][] losses = all.stream().map(Observation::losses).toArray(double[][]::new);
    return IntStream.of(Pareto.find(losses).ndpos()).mapToObj(all::get).toList();
  }

  /**
   * The best that may be recommended or, if none is feasible, the one that breaks its constraints
   * least, each in units of its median size where it is not 0.
   */
  static Optional<Observation> leader(List<Observation> all) {
    List<Observation> allowed = all.stream().filter(Observation::allowed).toList();
    Optional<Observation> best = allowed.stream().min(Observation.BEST_FIRST);
    if (best.isEmpty() || best.get().isFeasible()) {
      return best;
    }
    double[] units = new double[best.get().measured().constraints().length];
    for (int k : IntStream.range(0, units.length).toArray()) {
      double[] sizes =
          allowed.stream()
              .mapToDouble(o -> Math.abs(o.measured().constraints()[k]))
              .filter(size -> size > 0)
              .sorted()
              .toArray();
      units[k] = sizes.length == 0 ? 1 : sizes[sizes.length / 2];
    }
    return allowed.stream()
        .min(
            Comparator.comparingDouble(
                o ->
                    IntStream.range(0, units.length)
                        .mapToDouble(k -> Math.max(0, o.measured().constraints()[k]) / units[k])
                        .sum()));
  }

  /** The same in an order that owes nothing to their values, so that thinning keeps no luck. */
  static List<Observation> shuffled(List<Observation> all) {
    List<Observation> copy = new ArrayList<>(all);
    copy.sort(Comparator.comparingInt(Observation::index));
    Collections.shuffle(copy, new Random(0));
    return copy;
  }

  static List<Observation> having(int output, List<Observation> all) {
    return all.stream().filter(o -> !Double.isNaN(o.output(output))).toList();
  }

  /** Drops failures, and the penalties that objectives return in place of failing. */
  static List<Observation> informative(List<Observation> all, int objectives) {
    List<Observation> kept = all.stream().filter(o -> o.losses().length > 0).toList();
    for (int k : IntStream.range(0, objectives).toArray()) {
      List<Observation> rows = having(k, kept);
      DoublePredicate isPenalty =
          Penalties.among(sites(rows), values(rows, o -> o.output(k)), Double.POSITIVE_INFINITY);
      kept = kept.stream().filter(o -> !isPenalty.test(o.output(k))).toList();
    }
    return kept;
  }

  static double[][] sites(List<Observation> all) {
    return all.stream().map(Observation::site).toArray(double[][]::new);
  }

  static double[] values(List<Observation> all, ToDoubleFunction<Observation> response) {
    return all.stream().mapToDouble(response).toArray();
  }
}
