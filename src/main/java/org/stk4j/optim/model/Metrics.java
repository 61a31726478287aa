package org.stk4j.optim.model;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.stk4j.optim.Goal;

/**
 * Learns each output's metric about the best point by replaying the history, with one small change
 * at each <em>rung</em> of a ladder of its lengths. A rung's metric depends only on the evaluations
 * before it, so it is kept, and a longer history goes on from there with the same result.
 */
public final class Metrics {
  /** All that a rung's metric depends on, in a history that only grows. */
  private record Key(List<Goal> goals, int output, boolean noisy, int rung, BitSet valued) {}

  private final Map<Key, double[][]> known = new HashMap<>();

  /** Starts with none known. It serves one history. */
  public Metrics() {}

  /** The neighbourhood of the best point of all; empty if no model fits there. */
  synchronized Optional<Neighbourhood> now(Knowledge knowledge, int output) {
    List<Observation> all = knowledge.observations();
    BitSet valued = new BitSet();
    all.forEach(o -> valued.set(o.index(), knowledge.isValued(o)));
    boolean noisy = knowledge.noise().outputs().get(output);
    int dim = knowledge.settings().encoding().axes().size();
    double[][] metric = Vectors.identity(dim);
    int last = dim + 1;
    // Pending points with some of their outputs come last, and may yet change.
    for (int rung = above(last); rung < knowledge.history().size(); rung = above(last)) {
      Key key = new Key(knowledge.goals(), output, noisy, rung, valued.get(0, rung));
      double[][] earlier = metric;
      int rounds = rung - last;
      metric =
          known.computeIfAbsent(
              key,
              k ->
                  at(knowledge, all.subList(0, k.rung), output, earlier, rounds)
                      .map(Neighbourhood::metric)
                      .orElse(earlier));
      last = rung;
    }
    Optional<Neighbourhood> now =
        at(knowledge, all, output, metric, Math.max(1, all.size() - last));
    if (all.size() == above(last) && all.size() == knowledge.history().size()) {
      known.put(
          new Key(knowledge.goals(), output, noisy, all.size(), valued),
          now.map(Neighbourhood::metric).orElse(metric));
    }
    return now;
  }

  private static int above(int rung) {
    return rung + Math.max(1, rung / Tuning.RUNGS_PER_LENGTH);
  }

  private static Optional<Neighbourhood> at(
      Knowledge knowledge, List<Observation> some, int output, double[][] earlier, int rounds) {
    Optional<Observation> leader =
        Observations.leader(some.stream().filter(knowledge::isValued).toList());
    Function<double[][], Optional<Neighbourhood>> under =
        metric ->
            leader.flatMap(
                best ->
                    knowledge.attempt(
                        () -> new Neighbourhood(knowledge, some, best, output, metric, rounds)));
    Optional<Neighbourhood> carried = under.apply(earlier);
    // Small changes are slow to find that some axes hardly matter, and to leave a wrong metric.
    boolean due =
        knowledge.settings().uses(Mechanism.FRESH_METRICS)
            && epoch(some.size()) > epoch(some.size() - rounds);
    return due
        ? carried.flatMap(Neighbourhood::uprightMetric).flatMap(under).or(() -> carried)
        : carried;
  }

  private static int epoch(int size) {
    return (int) (Math.log(size) / Math.log(Tuning.FRESH_METRIC_GROWTH));
  }
}
