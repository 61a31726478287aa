package org.stk4j.optim.model;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.stk4j.sampling.Box;
import org.stk4j.surrogate.model.InputMap;
import org.stk4j.surrogate.model.TrendChoice;

/**
 * A box about the best point, with models of the nearest observations alone. As points gather
 * there, the box shrinks and the models resolve ever finer detail. Unlike TuRBO's (Eriksson et al.
 * 2019), its size follows from the history alone.
 */
public record TrustRegion(Box region, Models models) {
  private static final double LEAST_HALF_WIDTH = 1e-9;

  /** Distances are the global model's, so that an axis along which little changes counts little. */
  static Optional<TrustRegion> of(Knowledge knowledge, Models global) {
    double[] centre = knowledge.valued().get(0).site();
    double[] relevance = global.relevance();
    double most = Arrays.stream(relevance).max().orElseThrow();
    double[] weights = Arrays.stream(relevance).map(value -> value / most).toArray();
    List<Observation> nearest =
        knowledge.ranked().stream()
            .sorted(Comparator.comparingDouble(o -> distance(o.site(), centre, weights)))
            .toList();
    int active =
        (int) Arrays.stream(weights).filter(weight -> weight > Tuning.ACTIVE_WEIGHT).count();
    int count = size(active, centre.length, nearest.size());
    double extent = distance(nearest.get(count - 1).site(), centre, weights);
    double reach =
        Tuning.TRUST_REACH
            * distance(nearest.get(Math.min(count - 1, active + 1)).site(), centre, weights);
    Box region =
        Vectors.boxAbout(
            centre,
            Arrays.stream(weights).map(w -> Math.max(reach / w, LEAST_HALF_WIDTH)).toArray());
    if (count == nearest.size() || !knowledge.settings().uses(Mechanism.LOCAL_MODEL)) {
      return Optional.of(new TrustRegion(region, global));
    }
    double[] scales = Arrays.stream(weights).map(weight -> scale(weight, extent)).toArray();
    List<Observation> own = knowledge.inOrderOfUse(nearest.subList(0, count));
    return knowledge
        .fit(own, InputMap.scaled(centre, scales), 0)
        .filter(local -> !local.incumbents().isEmpty())
        .map(local -> new TrustRegion(region, local));
  }

  /** Stretches an axis so that the points span about 1, or drops it if it cannot matter yet. */
  private static double scale(double weight, double extent) {
    double scale = weight / (2 * extent + LEAST_HALF_WIDTH);
    return scale < Tuning.NEGLIGIBLE_SCALE && weight <= Tuning.ACTIVE_WEIGHT
        ? 0
        : Math.max(1, scale);
  }

  /**
   * Enough points for a quadratic with some to spare; up to a third of all while that stays cheap.
   */
  private static int size(int active, int dim, int available) {
    int quadratic = TrendChoice.quadraticTerms(active);
    int wanted = Math.max(quadratic + dim + 2, Math.min(available / 3, 2 * quadratic + 20));
    return Math.min(available, Math.min(wanted, Tuning.MOST_LOCAL));
  }

  private static double distance(double[] a, double[] b, double[] weights) {
    double sum = 0;
    for (int j = 0; j < a.length; j++) {
      double step = (a[j] - b[j]) * weights[j];
      sum += step * step;
    }
    return Math.sqrt(sum);
  }

  /** Whether a site is close enough for these models to predict it. */
  public boolean covers(double[] site) {
    return IntStream.range(0, site.length)
        .allMatch(
            j ->
                site[j] >= region.lower(j) - region.width(j) / 2
                    && site[j] <= region.upper(j) + region.width(j) / 2);
  }
}
