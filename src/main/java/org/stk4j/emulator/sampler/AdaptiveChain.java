package org.stk4j.emulator.sampler;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.sampling.Box;

/**
 * A robust adaptive Metropolis chain (Vihola, 2012). It climbs into the nearest mode, and its steps
 * take that mode's size and slant, with no need of derivatives.
 */
final class AdaptiveChain {
  private static final double ACCEPTANCE = 0.234;

  /** As a share of the box: small, so that a chain does not leave a narrow mode at once. */
  private static final double FIRST_STEP = 1e-3;

  private final double[][] spread;
  private final double[] normal;
  private final double[] step;
  private Sample here;

  private AdaptiveChain(Sample start, Box box) {
    here = start;
    normal = new double[box.dim()];
    step = new double[box.dim()];
    spread = new double[box.dim()][box.dim()];
    for (int j = 0; j < spread.length; j++) {
      spread[j][j] = FIRST_STEP * box.width(j);
    }
  }

  /**
   * What some chains found.
   *
   * @param pooled fits all their paths, and shows a mode far better if they share it
   */
  record Kernels(List<StudentKernel> each, Optional<StudentKernel> pooled) {}

  /** Runs a chain from each start, in step so that the target gets batches. */
  static Kernels run(Target target, Sample[] starts, int steps, RandomGenerator random) {
    List<AdaptiveChain> chains =
        Arrays.stream(starts).map(start -> new AdaptiveChain(start, target.box())).toList();
    List<double[]> visited = new ArrayList<>();
    for (int step = 0; step < steps; step++) {
      Sample[] proposed =
          target.at(chains.stream().map(chain -> chain.propose(random)).toArray(double[][]::new));
      // Quick to adapt while climbing, and steadier at the end.
      double rate = Math.min(1, 2.1 - 2.0 * step / steps);
      for (int i = 0; i < proposed.length; i++) {
        chains.get(i).decide(proposed[i], rate, random);
        if (step > steps / 2 && step % target.box().dim() == 0) {
          visited.add(chains.get(i).here.x());
        }
      }
    }
    return new Kernels(
        chains.stream().flatMap(chain -> chain.kernel().stream()).toList(),
        StudentKernel.fit(visited.toArray(double[][]::new)));
  }

  private double[] propose(RandomGenerator random) {
    Arrays.setAll(normal, j -> random.nextGaussian());
    Arrays.setAll(step, j -> Products.dot(spread[j], normal, normal.length));
    double[] proposal = here.x().clone();
    Products.addMultiple(proposal, 1, step, 0, step.length);
    return proposal;
  }

  private void decide(Sample proposed, double rate, RandomGenerator random) {
    double chance = Math.exp(Math.min(0, proposed.value() - here.value()));
    if (random.nextDouble() < chance) {
      here = proposed;
    }
    double change = rate * (chance - ACCEPTANCE);
    double along = (Math.sqrt(1 + change) - 1) / Products.dot(normal, normal, normal.length);
    for (int j = 0; j < spread.length; j++) {
      Products.addMultiple(spread[j], along * step[j], normal, 0, normal.length);
      Products.scale(spread[j], 1 + change / 4, 0, normal.length);
    }
  }

  /** The best step in a normal mode is 2.38 / √d of its deviation (Roberts et al., 1997). */
  private Optional<StudentKernel> kernel() {
    int dim = spread.length;
    double[][] scatter = new double[dim][dim];
    for (int i = 0; i < dim; i++) {
      for (int j = 0; j <= i; j++) {
        scatter[i][j] = Products.dot(spread[i], spread[j], dim) * dim / (2.38 * 2.38);
      }
    }
    return StudentKernel.of(here.x(), scatter, 0);
  }
}
