package org.stk4j.optim;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.stk4j.sampling.Box;

/**
 * A box about the best point, with models of the nearest observations alone. As points gather
 * there, the box shrinks and the models resolve ever finer detail.
 */
record Neighbourhood(Box region, Beliefs beliefs) {
  private static final int MOST_POINTS = 300;
  private static final double LEAST_HALF_WIDTH = 1e-9;

  /** The box's half-width, as a share of the distance to the (d + 1)-th neighbour. */
  private static final double REACH = 0.6;

  /** An axis of less weight than this needs no points spent on it. */
  private static final double ACTIVE = 0.03;

  private static final double NEGLIGIBLE = 0.05;

  /** Distances are the global model's, so that an axis along which little changes counts little. */
  static Optional<Neighbourhood> of(Knowledge knowledge, Beliefs global) {
    double[] centre = knowledge.valued().get(0).site;
    double[] relevance = global.objective().relevance();
    double most = Arrays.stream(relevance).max().orElseThrow();
    double[] weights = Arrays.stream(relevance).map(value -> value / most).toArray();
    List<Observation> nearest =
        knowledge.ranked().stream()
            .sorted(Comparator.comparingDouble(o -> distance(o.site, centre, weights)))
            .toList();
    int active = (int) Arrays.stream(weights).filter(weight -> weight > ACTIVE).count();
    int count = size(active, centre.length, nearest.size());
    double extent = distance(nearest.get(count - 1).site, centre, weights);
    double reach =
        REACH * distance(nearest.get(Math.min(count - 1, active + 1)).site, centre, weights);
    Box region =
        Vectors.boxAbout(
            centre,
            Arrays.stream(weights).map(w -> Math.max(reach / w, LEAST_HALF_WIDTH)).toArray());
    if (count == nearest.size()) {
      return Optional.of(new Neighbourhood(region, global));
    }
    double[] scales = Arrays.stream(weights).map(weight -> scale(weight, extent)).toArray();
    List<Observation> own = knowledge.inOrderOfUse(nearest.subList(0, count));
    return knowledge
        .fit(own, Chart.scaled(centre, scales), 0)
        .filter(local -> !local.incumbents().isEmpty())
        .map(local -> new Neighbourhood(region, local));
  }

  /** Stretches an axis so that the points span about 1, or drops it if it cannot matter yet. */
  private static double scale(double weight, double extent) {
    double scale = weight / (2 * extent + LEAST_HALF_WIDTH);
    return scale < NEGLIGIBLE && weight <= ACTIVE ? 0 : Math.max(1, scale);
  }

  /**
   * Enough points for a quadratic with some to spare; up to a third of all while that stays cheap.
   */
  private static int size(int active, int dim, int available) {
    int quadratic = TrendChoice.quadraticTerms(active);
    int wanted = Math.max(quadratic + dim + 2, Math.min(available / 3, 2 * quadratic + 20));
    return Math.min(available, Math.min(wanted, MOST_POINTS));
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
  boolean covers(double[] site) {
    return IntStream.range(0, site.length)
        .allMatch(
            j ->
                site[j] >= region.lower(j) - region.width(j) / 2
                    && site[j] <= region.upper(j) + region.width(j) / 2);
  }
}
