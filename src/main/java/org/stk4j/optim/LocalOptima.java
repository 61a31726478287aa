package org.stk4j.optim;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.hipparchus.util.MathArrays;

/** The batch rule of {@link BatchRule#localOptima}. */
final class LocalOptima {
  private static final int SAMPLES = 1500;
  private static final int FEWEST_CLIMBS = 16;
  private static final double SAME_PEAK = 0.02;
  private static final double NEIGHBOUR_STD = 0.05;
  private static final int TRIES_PER_NEIGHBOUR = 100;

  private final Situation situation;
  private final List<Proposal> batch = new ArrayList<>();

  LocalOptima(Situation situation) {
    this.situation = situation;
  }

  /** Falls short of the size only if the neighbours of the peaks are all taken. */
  List<Proposal> batch(Acquisition acquisition, int size) {
    List<Search.Peak> found = situation.peaks(acquisition, SAMPLES, FEWEST_CLIMBS + 2 * size);
    double logShare = Math.log(situation.knowledge().settings().batchRule().acqThresh());
    List<double[]> peaks = new ArrayList<>();
    for (Search.Peak peak : found) {
      if (batch.size() < size
          && peak.value() >= found.get(0).value() + logShare
          && peaks.stream().allMatch(site -> MathArrays.distance(site, peak.site()) > SAME_PEAK)) {
        batch.add(situation.proposal(peak, peaks.isEmpty() ? Origin.GLOBAL : Origin.LOCAL_OPTIMUM));
        peaks.add(peak.site());
      }
    }
    RandomGenerator random = situation.random();
    int tries = peaks.isEmpty() ? 0 : TRIES_PER_NEIGHBOUR * size;
    for (int i = 0; i < tries && batch.size() < size; i++) {
      addNeighbour(peaks.get(i % peaks.size()), random);
    }
    return batch;
  }

  private void addNeighbour(double[] peak, RandomGenerator random) {
    double[] site = new double[peak.length];
    // Mirrored at the bounds, since clipping would pile neighbours up on them.
    Arrays.setAll(
        site, j -> 1 - Math.abs(1 - Math.abs(peak[j] + NEIGHBOUR_STD * random.nextGaussian())));
    double[] x = situation.knowledge().encoding().point(site);
    if (situation.vacancies().isOpen(x)
        && batch.stream().noneMatch(taken -> Arrays.equals(taken.x(), x))) {
      batch.add(new Proposal(x, Origin.NEIGHBOUR));
    }
  }
}
