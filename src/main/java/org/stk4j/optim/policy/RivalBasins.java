package org.stk4j.optim.policy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.hipparchus.util.MathArrays;
import org.stk4j.optim.model.Observation;
import org.stk4j.optim.model.Observations;
import org.stk4j.optim.model.Tuning;
import org.stk4j.optim.model.Vectors;
import org.stk4j.sampling.Box;
import org.stk4j.surrogate.model.ResponseModel;

/**
 * Finds good points that lie in other basins than the best one's, by Ursem's hill-valley test
 * (1999).
 */
final class RivalBasins {
  private static final int MOST_POINTS = 300;
  private static final int PATH_STEPS = 6;

  /** The best point of a basin, and a box about it that holds no better point. */
  record Rival(Observation leader, Box region) {}

  private RivalBasins() {}

  /** The points that the model separates by a ridge from the nearest better ones, best first. */
  static List<Rival> of(List<Observation> ranked, ResponseModel model) {
    List<Observation> apart =
        Observations.apart(
            ranked.stream().filter(Observation::isFeasible).limit(MOST_POINTS).toList(),
            Tuning.SAME_PEAK);
    List<Rival> rivals = new ArrayList<>();
    for (int i = 1;
        i < apart.size() * Tuning.RIVAL_SHARE && rivals.size() < Tuning.MOST_RIVALS;
        i++) {
      Observation leader = apart.get(i);
      List<Observation> better =
          apart.subList(0, i).stream()
              .sorted(Comparator.comparingDouble(o -> MathArrays.distance(o.site(), leader.site())))
              .limit(Tuning.RIVAL_RIDGES)
              .toList();
      if (better.stream().allMatch(other -> hasRidge(model, leader, other))) {
        double half = MathArrays.distanceInf(leader.site(), better.get(0).site()) / 2;
        Box region = Vectors.boxAbout(leader.site(), Vectors.filled(leader.site().length, half));
        rivals.add(new Rival(leader, region));
      }
    }
    return rivals;
  }

  private static boolean hasRidge(ResponseModel model, Observation from, Observation to) {
    double[][] path = new double[PATH_STEPS][from.site().length];
    for (int step = 0; step < path.length; step++) {
      for (int j = 0; j < from.site().length; j++) {
        path[step][j] = from.site()[j] + (to.site()[j] - from.site()[j]) * step / path.length;
      }
    }
    double[] heights = model.mean(path);
    return Arrays.stream(heights).max().orElseThrow() > heights[0];
  }
}
