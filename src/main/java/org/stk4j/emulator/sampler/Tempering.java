package org.stk4j.emulator.sampler;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.stk4j.emulator.data.Mechanism;
import org.stk4j.emulator.data.Tuning;
import org.stk4j.numerics.kernels.SampleWeights;
import org.stk4j.sampling.Box;

/**
 * A sequential Monte Carlo sampler (Del Moral, Doucet and Jasra, 2006). It raises the density to a
 * power that grows from 0 to 1, resamples at each power, and moves its particles by differential
 * evolution on random subsets of the axes (ter Braak, 2006; Vrugt et al., 2009). It serves only to
 * find modes, so it keeps light ones alive at the price of exact weights.
 */
final class Tempering {
  private static final int MAX_SWEEPS = 50;
  private static final int MAX_STAGES = 200;

  private Tempering() {}

  /**
   * Turns particles that are uniform where there is mass into rough draws from the target.
   *
   * @param seen is told of each point tried
   */
  static Sample[] run(
      Target target, Sample[] uniform, Consumer<Sample> seen, RandomGenerator random) {
    Sample[] particles = uniform;
    double power = 0;
    for (int stage = 0; power < 1 && stage < MAX_STAGES; stage++) {
      Sample[] parents = particles;
      double rise = rise(parents);
      double[] weights = weights(parents, Math.min(rise, 1 - power));
      if (Mechanism.FITNESS_SHARING.isOn()) {
        Hilltops.share(weights, parents, target.box());
      }
      power = Math.min(1, power + rise);
      particles =
          Arrays.stream(SampleWeights.resample(weights, parents.length, random))
              .mapToObj(i -> parents[i])
              .toArray(Sample[]::new);
      int moves = 0;
      for (int sweep = 0; sweep < MAX_SWEEPS && moves < Tuning.MOVES * particles.length; sweep++) {
        moves += move(target, particles, power, seen, random);
      }
    }
    return particles;
  }

  /** Bisects the logarithm, since log-densities come in any magnitude. */
  private static double rise(Sample[] particles) {
    double low = Math.log(Double.MIN_NORMAL);
    double high = 0.1;
    while (high - low > 0.05) {
      double middle = (low + high) / 2;
      if (SampleWeights.effectiveSize(weights(particles, Math.exp(middle)))
          < Tuning.SIZE_KEPT * particles.length) {
        high = middle;
      } else {
        low = middle;
      }
    }
    return Math.exp(low);
  }

  private static double[] weights(Sample[] particles, double rise) {
    double[] weights = Arrays.stream(particles).mapToDouble(p -> rise * p.value()).toArray();
    SampleWeights.normalise(weights);
    return weights;
  }

  private static int move(
      Target target,
      Sample[] particles,
      double power,
      Consumer<Sample> seen,
      RandomGenerator random) {
    double[][] proposals = new double[particles.length][];
    Arrays.setAll(proposals, i -> propose(particles[i].x(), particles, target.box(), random));
    Sample[] proposed = target.at(proposals);
    int moves = 0;
    for (int i = 0; i < particles.length; i++) {
      seen.accept(proposed[i]);
      if (Sample.accepts(power * (proposed[i].value() - particles[i].value()), random)) {
        particles[i] = proposed[i];
        moves++;
      }
    }
    return moves;
  }

  /** A whole difference crosses between modes, and a small part of one stays in a thin mode. */
  private static double[] propose(
      double[] from, Sample[] particles, Box box, RandomGenerator random) {
    int rivals = random.nextInt(4) == 0 ? 1 : 8;
    double[] head = near(from, particles, rivals, box, random);
    double[] tail = near(from, particles, rivals, box, random);
    double scale = Math.min(1, Math.exp(1 - 4 * random.nextDouble()));
    double crossover = 2 * random.nextDouble();
    int surely = random.nextInt(from.length);
    double[] to = from.clone();
    for (int j = 0; j < to.length; j++) {
      if (j == surely || random.nextDouble() < crossover) {
        to[j] += scale * (head[j] - tail[j]);
      }
    }
    return to;
  }

  /** The nearest of a few particles, so that a small group moves by its own mode's shape. */
  private static double[] near(
      double[] to, Sample[] particles, int rivals, Box box, RandomGenerator random) {
    double[] nearest = to;
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < rivals; i++) {
      double[] x = particles[random.nextInt(particles.length)].x();
      double squared = 0;
      for (int j = 0; j < x.length; j++) {
        squared += Math.pow((x[j] - to[j]) / box.width(j), 2);
      }
      if (squared < least) {
        least = squared;
        nearest = x;
      }
    }
    return nearest;
  }
}
