package org.stk4j.surrogate.model;

import java.util.Arrays;
import java.util.Map;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;

/** Recognises the values that functions return in place of failing, which no model should see. */
public final class Penalties {
  private static final double GAP = 1e6;
  private static final double LIKENESS = 0.999;
  private static final double CLUSTER_WIDTH = 0.05;
  private static final int REPEATS = 3;

  private Penalties() {}

  /**
   * Returns a test for penalties: a group of like losses that is vastly above all others, and any
   * loss that comes back again and again far above the least.
   *
   * @param sites in the unit cube
   * @param losses finite, and the lower the better
   * @param far how far above the least a repeated loss must lie; infinite if plateaus are real
   */
  public static DoublePredicate among(double[][] sites, double[] losses, double far) {
    double least = Arrays.stream(losses).min().orElse(0);
    Map<Double, Long> counts =
        Arrays.stream(losses)
            .filter(loss -> loss > least + far)
            .boxed()
            .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
    double threshold = losses.length == 0 ? Double.POSITIVE_INFINITY : threshold(sites, losses);
    return loss ->
        loss >= threshold || (!counts.isEmpty() && counts.getOrDefault(loss, 0L) >= REPEATS);
  }

  /** The loss from which on all are penalties, or infinity. */
  private static double threshold(double[][] sites, double[] losses) {
    // Halved, so that their range is finite.
    double[] sorted = Arrays.stream(losses).map(loss -> loss / 2).sorted().toArray();
    double threshold = Double.POSITIVE_INFINITY;
    for (int top = sorted.length - 1; ; ) {
      double range = sorted[top] - sorted[0];
      while (top > 0 && sorted[top] - sorted[0] >= LIKENESS * range) {
        top--;
      }
      double rest = sorted[top] - sorted[0];
      // Points that have converged in a well also lie far below a plateau.
      if (rest == 0 || rest > range / GAP || isCluster(sites, losses, 2 * sorted[top])) {
        return threshold;
      }
      threshold = sorted[top] + sorted[top + 1];
    }
  }

  private static boolean isCluster(double[][] sites, double[] losses, double limit) {
    int[] group = IntStream.range(0, losses.length).filter(i -> losses[i] <= limit).toArray();
    return IntStream.of(group)
        .allMatch(i -> MathArrays.distanceInf(sites[i], sites[group[0]]) < CLUSTER_WIDTH);
  }
}
