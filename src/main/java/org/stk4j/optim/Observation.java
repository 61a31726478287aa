package org.stk4j.optim;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** An evaluation, or a pending one with some of its outputs, as the models see it. */
final class Observation {
  /** Eligible before the rest, then by the first loss; failures last. */
  static final Comparator<Observation> BEST_FIRST =
      Comparator.comparing((Observation o) -> !o.eligible).thenComparingDouble(Observation::loss);

  static final Comparator<Observation> OLDEST_FIRST = Comparator.comparingInt(o -> o.index);

  private static final double PENALTY_GAP = 1e6;
  private static final double PENALTY_LIKENESS = 0.999;
  private static final double CLUSTER_WIDTH = 0.05;

  /** Its place in the history; the pending ones come after. */
  final int index;

  final double[] x;
  final double[] site;

  /** Empty for a failure. An output that is still to be measured is NaN. */
  final double[] losses;

  final double[] constraints;
  final double seconds;

  /** Whether it is complete, and a point that could have been proposed. */
  final boolean allowed;

  /** Whether it is also feasible, as observed. */
  final boolean eligible;

  Observation(int index, Measurement measured, Settings settings, Encoding encoding) {
    this.index = index;
    x = measured.x();
    site = encoding.site(x);
    losses = measured.values().clone();
    Arrays.setAll(losses, k -> settings.goals().get(k).loss(losses[k]));
    constraints = measured.constraints();
    seconds = measured.seconds();
    allowed = isComplete() && settings.allows(x);
    eligible = allowed && Arrays.stream(constraints).allMatch(value -> value <= 0);
  }

  /** A point and its outputs, in the user's units. */
  record Measurement(double[] x, double[] values, double[] constraints, double seconds) {
    static Measurement of(Evaluation evaluation) {
      Outcome outcome = evaluation.outcome();
      return new Measurement(
          evaluation.x(), outcome.values(), outcome.constraints(), outcome.seconds());
    }
  }

  int outputs() {
    return losses.length + constraints.length;
  }

  /** The losses, then the constraints. */
  double output(int k) {
    return k < losses.length ? losses[k] : constraints[k - losses.length];
  }

  boolean isComplete() {
    return losses.length > 0
        && IntStream.range(0, outputs()).noneMatch(k -> Double.isNaN(output(k)));
  }

  static List<Observation> having(int output, List<Observation> observations) {
    return observations.stream().filter(o -> !Double.isNaN(o.output(output))).toList();
  }

  double loss() {
    return losses.length == 0 ? Double.NaN : losses[0];
  }

  static double[][] sites(List<Observation> observations) {
    return observations.stream().map(o -> o.site).toArray(double[][]::new);
  }

  /**
   * Drops failures, and penalties: a group of like values, vastly worse than all others, which
   * objectives return in place of failing.
   */
  static List<Observation> informative(List<Observation> all) {
    List<Observation> kept = all.stream().filter(o -> o.losses.length > 0).toList();
    for (int k = 0; !kept.isEmpty() && k < kept.get(0).losses.length; k++) {
      int objective = k;
      kept = withoutPenalties(kept, o -> o.losses[objective] / 2);
    }
    return kept;
  }

  private static List<Observation> withoutPenalties(
      List<Observation> all, ToDoubleFunction<Observation> loss) {
    double[] sorted = all.stream().mapToDouble(loss).filter(Double::isFinite).sorted().toArray();
    if (sorted.length == 0) {
      return all;
    }
    double least = sorted[0];
    double range = sorted[sorted.length - 1] - least;
    double limit =
        Arrays.stream(sorted).filter(v -> v - least < PENALTY_LIKENESS * range).max().orElse(least);
    if (limit == least || limit - least > range / PENALTY_GAP) {
      return all;
    }
    List<Observation> rest = all.stream().filter(o -> !(loss.applyAsDouble(o) > limit)).toList();
    // Points that have converged in a well also lie far below a plateau.
    return isCluster(rest) ? all : withoutPenalties(rest, loss);
  }

  private static boolean isCluster(List<Observation> group) {
    double[] first = group.get(0).site;
    return group.stream()
        .allMatch(
            o ->
                IntStream.range(0, first.length)
                    .allMatch(j -> Math.abs(o.site[j] - first[j]) < CLUSTER_WIDTH));
  }
}
