package org.stk4j.optim;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;
import org.stk4j.pareto.Pareto;

/** Picks among observations that are listed best first. */
final class Subsets {
  private Subsets() {}

  /** Drops each observation that is within a distance of a better one that was kept. */
  static List<Observation> apart(List<Observation> observations, double distance) {
    if (distance == 0) {
      return observations;
    }
    List<Observation> kept = new ArrayList<>();
    for (Observation next : observations) {
      if (kept.stream().allMatch(o -> MathArrays.distance(o.site, next.site) >= distance)) {
        kept.add(next);
      }
    }
    return kept;
  }

  /** At most so many: a third from the top, and the rest evenly from those after. */
  static List<Observation> thinned(List<Observation> observations, int most) {
    long size = observations.size();
    if (size <= most) {
      return observations;
    }
    int head = most / 3;
    return IntStream.range(0, most)
        .map(i -> i < head ? i : head + (int) ((i - head + 1) * (size - head) / (most - head)) - 1)
        .mapToObj(observations::get)
        .toList();
  }

  /** The same in an order that owes nothing to their values, so that thinning keeps no luck. */
  static List<Observation> shuffled(List<Observation> observations) {
    List<Observation> copy = new ArrayList<>(observations);
    copy.sort(Observation.OLDEST_FIRST);
    Collections.shuffle(copy, new Random(0));
    return copy;
  }

  /** Those that no other dominates. None may have failed. */
  static List<Observation> front(List<Observation> observations) {
    double[][] losses = observations.stream().map(o -> o.losses).toArray(double[][]::new);
    return IntStream.of(Pareto.find(losses).ndpos()).mapToObj(observations::get).toList();
  }
}
