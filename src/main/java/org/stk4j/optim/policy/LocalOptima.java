package org.stk4j.optim.policy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.stk4j.optim.Origin;
import org.stk4j.optim.Proposal;
import org.stk4j.optim.model.Tuning;
import org.stk4j.optim.space.Domain;
import org.stk4j.sampling.Box;
import org.stk4j.surrogate.model.Thinning;

/**
 * A batch of the criterion's peaks, and then of their random neighbours. It falls short only if the
 * neighbours are all taken.
 *
 * @param share of the highest peak's utility, which another must reach
 */
public record LocalOptima(double share) implements Policy {
  private static final int SAMPLES = 1500;
  private static final int FEWEST_CLIMBS = 16;
  private static final double NEIGHBOUR_STD = 0.05;
  private static final int TRIES_PER_NEIGHBOUR = 100;

  @Override
  public List<Proposal> propose(Step step, int wanted) {
    List<Search.Peak> found =
        step.models()
            .map(models -> step.peaks(step.criterion(models), SAMPLES, FEWEST_CLIMBS + 2 * wanted))
            .orElse(List.of());
    List<double[]> high =
        found.stream()
            .filter(peak -> peak.value() >= found.get(0).value() + Math.log(share))
            .map(Search.Peak::site)
            .toList();
    List<double[]> peaks =
        Thinning.apart(high, site -> site, Tuning.SAME_PEAK).stream().limit(wanted).toList();
    List<Proposal> batch = new ArrayList<>();
    for (double[] peak : peaks) {
      batch.add(
          new Proposal(
              step.encoding.point(peak), batch.isEmpty() ? Origin.GLOBAL : Origin.LOCAL_OPTIMUM));
    }
    RandomGenerator random = step.random();
    Domain domain = Domain.of(step.encoding, Box.unit(Math.max(1, step.encoding.axes().size())));
    for (int i = 0;
        !peaks.isEmpty() && i < TRIES_PER_NEIGHBOUR * wanted && batch.size() < wanted;
        i++) {
      double[] site = peaks.get(i % peaks.size()).clone();
      // Mirrored at the bounds, since clipping would pile neighbours up on them.
      Arrays.setAll(
          site, j -> 1 - Math.abs(1 - Math.abs(site[j] + NEIGHBOUR_STD * random.nextGaussian())));
      double[] x = step.encoding.point(domain.nearest(site));
      if (step.isOpen(x) && batch.stream().noneMatch(taken -> Arrays.equals(taken.x(), x))) {
        batch.add(new Proposal(x, Origin.NEIGHBOUR));
      }
    }
    return batch;
  }
}
