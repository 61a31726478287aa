package org.stk4j.emulator.sampler;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.stk4j.numerics.kernels.SampleWeights;

/**
 * Student kernels with weights, fitted to a density by population Monte Carlo (Cappé et al., 2008).
 * Immutable.
 */
public final class Mixture {
  /** A kernel with less of the mass than this is dropped at the end. */
  private static final double NEGLIGIBLE = 1e-4;

  private final List<StudentKernel> kernels;
  private final double[] masses;
  private final double[] shares;
  private final double[] logShares;

  /** Draws are shared out more evenly than the mass, so that a light mode is still visited. */
  private Mixture(List<StudentKernel> kernels, double[] masses, double evenness) {
    this.kernels = kernels;
    this.masses = masses;
    double total = Arrays.stream(masses).sum();
    this.shares =
        Arrays.stream(masses)
            .map(m -> (1 - evenness) * m / total + evenness / masses.length)
            .toArray();
    this.logShares = Arrays.stream(shares).map(Math::log).toArray();
  }

  static Mixture even(List<StudentKernel> kernels) {
    return new Mixture(kernels, kernels.stream().mapToDouble(kernel -> 1).toArray(), 0);
  }

  /** Draws from a mixture, with their importance weights, which sum to 1 if any has mass. */
  record Population(Sample[] draws, double[] weights, Mixture refitted) {}

  /** One round: draws, weighs, and refits each kernel to its share of the weight. */
  Population adapt(Target target, int count, RandomGenerator random) {
    double[][] points =
        Arrays.stream(SampleWeights.resample(shares, count, random))
            .mapToObj(k -> kernels.get(k).draw(random))
            .toArray(double[][]::new);
    Sample[] draws = target.at(points);
    double[] weights = new double[count];
    double[][] byKernel = new double[kernels.size()][count];
    for (int n = 0; n < count; n++) {
      double[] terms = logTerms(points[n]);
      double logProposal = SampleWeights.normalise(terms.clone());
      weights[n] = draws[n].value() - logProposal;
      for (int k = 0; k < terms.length; k++) {
        byKernel[k][n] = weights[n] + terms[k] - logProposal;
      }
    }
    if (SampleWeights.normalise(weights) == Double.NEGATIVE_INFINITY) {
      return new Population(draws, weights, this);
    }
    List<StudentKernel> refitted = new ArrayList<>();
    double[] found = new double[kernels.size()];
    for (int k = 0; k < found.length; k++) {
      found[k] = SampleWeights.normalise(byKernel[k]);
      refitted.add(kernels.get(k).refit(points, byKernel[k]).orElse(kernels.get(k)));
    }
    SampleWeights.normalise(found);
    return new Population(draws, weights, new Mixture(refitted, found, 0.3));
  }

  /** Without the kernels that hold no mass. */
  Mixture pruned() {
    int[] kept = IntStream.range(0, masses.length).filter(k -> masses[k] > NEGLIGIBLE).toArray();
    return new Mixture(
        Arrays.stream(kept).mapToObj(kernels::get).toList(),
        Arrays.stream(kept).mapToDouble(k -> masses[k]).toArray(),
        0.1);
  }

  double[] draw(RandomGenerator random) {
    return kernels.get(SampleWeights.resample(shares, 1, random)[0]).draw(random);
  }

  /** The log of the density of {@link #draw}, up to a constant. */
  double logDensity(double[] x) {
    return SampleWeights.normalise(logTerms(x));
  }

  private double[] logTerms(double[] x) {
    double[] terms = new double[shares.length];
    Arrays.setAll(terms, k -> logShares[k] + kernels.get(k).logDensity(x));
    return terms;
  }
}
