package org.stk4j.optim.model;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.hipparchus.util.MathArrays;
import org.stk4j.numerics.kernels.Ranks;
import org.stk4j.surrogate.model.Thinning;

/**
 * The search of a long run whose trust region has collapsed. A {@link Cloud} is replayed on the
 * history: every evaluation within it is a sample, unless it only refines the best point.
 */
public final class Roaming {
  private final Knowledge knowledge;
  private final List<Observation> all;
  private final int dim;

  /** Sites closer than this, in the cloud's coordinates, are one to it. */
  private final double resolution;

  private Cloud cloud;
  private int refinements;

  private Roaming(Knowledge knowledge, int start) {
    this.knowledge = knowledge;
    all = knowledge.observations().subList(0, knowledge.history().size());
    dim = all.get(0).site().length;
    resolution = Tuning.CLOUD_RESOLUTION * Math.sqrt(dim);
    cloud = cloudAfter(start);
    Observation best = Collections.min(all.subList(0, start), Observation.BEST_FIRST);
    for (Observation next : all.subList(start, all.size())) {
      double[] white = cloud.whitened(next.site());
      boolean leads = Observation.BEST_FIRST.compare(next, best) < 0;
      if (MathArrays.distance(white, cloud.whitened(best.site())) < resolution) {
        refinements++;
      } else if (MathArrays.safeNorm(white) < Math.sqrt(dim) + 3) {
        cloud.take(next);
      } else if (leads && MathArrays.distance(next.site(), cloud.mean()) > Tuning.SAME_CLUSTER) {
        cloud = cloudAfter(next.index() + 1);
      }
      best = leads ? next : best;
      cloud = cloud.radius() < Tuning.LEAST_RADIUS ? cloudAfter(next.index() + 1) : cloud;
    }
  }

  /** Sites of the cloud, the most promising first; none before refining has had its chance. */
  public static List<double[]> sites(Knowledge knowledge, RandomGenerator random) {
    int start = Tuning.TIGHT_BUDGET * knowledge.settings().encoding().axes().size();
    return knowledge.history().size() > start && knowledge.valued().get(0).outputs() == 1
        ? new Roaming(knowledge, start).sites(random)
        : List.of();
  }

  private List<double[]> sites(RandomGenerator random) {
    if (refinements == 0) {
      return List.of();
    }
    double[][] drawn =
        cloud.draw(Tuning.CLOUD_DRAWS, random).stream()
            .map(knowledge.settings().encoding()::round)
            .filter(knowledge::isNearestToASuccess)
            .toArray(double[][]::new);
    return predict(drawn).stream()
        .flatMapToInt(means -> Arrays.stream(Ranks.ascending(means)))
        .mapToObj(i -> drawn[i])
        .toList();
  }

  /** By a model at the cloud's own scale, to which a cluster is one point. */
  private Optional<double[]> predict(double[][] sites) {
    List<Observation> rows =
        Thinning.apart(
            Observations.thinned(knowledge.valued(), Tuning.MOST_DENSE),
            o -> cloud.whitened(o.site()),
            resolution);
    Observation centre =
        Collections.min(
            rows, Comparator.comparingDouble(o -> MathArrays.safeNorm(cloud.whitened(o.site()))));
    return knowledge.attempt(
        () ->
            new Neighbourhood(knowledge, rows, centre, 0, cloud.metric(), Tuning.CLOUD_ROUNDS)
                .model()
                .mean(sites));
  }

  private Cloud cloudAfter(int count) {
    List<Observation> ranked =
        all.subList(0, count).stream().sorted(Observation.BEST_FIRST).toList();
    return new Cloud(
        Observations.apart(Observations.thinned(ranked, Tuning.MOST_DENSE), Tuning.CLOUD_STRIDE / 2)
            .stream()
            .limit(1 + 4L * dim)
            .map(Observation::site)
            .toList());
  }
}
