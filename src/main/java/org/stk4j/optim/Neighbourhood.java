package org.stk4j.optim;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.stk4j.sampling.Box;

/**
 * A box about a good point, with models of the nearest observations alone. As points gather there,
 * the box shrinks and the models resolve ever finer detail.
 */
record Neighbourhood(Box region, Beliefs beliefs) {
  static Optional<Neighbourhood> of(Knowledge knowledge, Observation centre) {
    int dim = centre.site.length;
    double[] weights = weights(knowledge);
    List<Observation> nearest =
        knowledge.ranked().stream()
            .sorted(Comparator.comparingDouble(o -> distance(o.site, centre.site, weights)))
            .toList();
    int active = (int) Arrays.stream(weights).filter(w -> w > Tune.d("active", 0.03)).count();
    int quadratic = (active + 1) * (active + 2) / 2;
    int wanted =
        (int)
            Math.max(
                Tune.d("quadF", 1) * quadratic + dim + Tune.i("extra", 2),
                Math.min(Tune.d("half", 0.5) * nearest.size(), 2 * quadratic + 20));
    int count = Math.min(nearest.size(), Math.min(wanted, 300));
    double extent = distance(nearest.get(count - 1).site, centre.site, weights);
    double reach =
        Tune.d("reach", 1)
            * distance(
                nearest.get(Math.min(count - 1, (int) (Tune.d("nbr", 1) * active) + 1)).site,
                centre.site,
                weights);
    if (!(reach > 0)) {
      return Optional.empty();
    }
    double[] lower = new double[dim];
    double[] upper = new double[dim];
    double[] scales = new double[dim];
    for (int j = 0; j < dim; j++) {
      double half = Math.max(reach / weights[j] * Math.pow(dim, Tune.d("reachPow", 0)), 1e-9);
      double middle = Math.max(0, Math.min(1, centre.site[j]));
      lower[j] = Math.max(0, middle - half);
      upper[j] = Math.min(1, middle + half);
      scales[j] = 1 / Math.min(1, Tune.d("extent", 2) * extent / weights[j]);
    }
    Optional<Beliefs> beliefs =
        count == nearest.size()
            ? knowledge.global()
            : knowledge.fit(
                nearest.stream().limit(count).sorted(Observation.BEST_FIRST).toList(),
                Chart.scaled(centre.site, scales),
                0);
    return beliefs.map(fitted -> new Neighbourhood(Box.of(lower, upper), fitted));
  }

  /** How much each axis counts in a distance, the most being 1. */
  private static double[] weights(Knowledge knowledge) {
    double[] weights = new double[knowledge.encoding().axes()];
    Arrays.fill(weights, 1);
    if (Tune.d("metric", 1) > 0 && knowledge.global().isPresent()) {
      double[] relevance = knowledge.global().get().objective().relevance();
      double most = Arrays.stream(relevance).max().orElseThrow();
      Arrays.setAll(weights, j -> Math.pow(relevance[j] / most, Tune.d("metric", 1)));
    }
    return weights;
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
