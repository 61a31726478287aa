package org.stk4j.reliability;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Rows;
import org.stk4j.numerics.kernels.SampleWeights;

/**
 * Draws standard normal points near some particles, with weights that make up for it. Subset
 * simulation finds the regions; its own estimate is some tens of percent off, and this one is not.
 *
 * <p>It is a mixture of normal laws at the particles' k-means, each no narrower than the standard
 * one so that the weights have a variance, and a wide one for regions that the particles lost.
 */
final class ImportanceSampler {
  private static final int CLUSTERS = 12;
  private static final int ROUNDS = 4;
  private static final double WIDE_SHARE = 0.15;

  private record Part(double[] centre, double std) {}

  /** Points, and weights whose sum over any region estimates its probability. */
  record Draws(double[][] normals, double[] weights) {}

  private final List<Part> parts = new ArrayList<>();
  private final double[] shares;

  ImportanceSampler(double[][] particles) {
    int dim = particles[0].length;
    List<double[]> all = List.of(particles);
    List<double[]> centres = List.of(Rows.of(particles, Rows.scattered(all.size(), CLUSTERS)));
    List<List<double[]>> clusters = List.of();
    for (int round = 0; round < ROUNDS; round++) {
      clusters = clusters(all, centres);
      centres = clusters.stream().map(ImportanceSampler::mean).toList();
    }
    shares = new double[clusters.size() + 1];
    for (int k = 0; k < clusters.size(); k++) {
      parts.add(part(centres.get(k), clusters.get(k)));
      shares[k] = (1 - WIDE_SHARE) * clusters.get(k).size() / all.size();
    }
    parts.add(part(new double[dim], all));
    shares[clusters.size()] = WIDE_SHARE;
  }

  Draws draw(int count, RandomGenerator random) {
    int dim = parts.get(0).centre().length;
    double[] heights = new double[shares.length];
    Arrays.setAll(heights, k -> Math.log(shares[k]) - dim * Math.log(parts.get(k).std()));
    int[] chosen = SampleWeights.resample(shares, count, random);
    double[][] normals = new double[count][dim];
    double[] weights = new double[count];
    for (int i = 0; i < count; i++) {
      Part from = parts.get(chosen[i]);
      double[] u = normals[i];
      Arrays.setAll(u, j -> from.centre()[j] + from.std() * random.nextGaussian());
      double squares = Products.dot(u, u, dim);
      double ratio = 0;
      for (int k = 0; k < heights.length; k++) {
        Part part = parts.get(k);
        double own = Products.squaredDistance(u, part.centre()) / (part.std() * part.std());
        ratio += Math.exp(heights[k] + (squares - own) / 2);
      }
      weights[i] = 1 / (ratio * count);
    }
    return new Draws(normals, weights);
  }

  private static Part part(double[] centre, List<double[]> particles) {
    double squares = particles.stream().mapToDouble(u -> Products.squaredDistance(u, centre)).sum();
    return new Part(centre, Math.sqrt(Math.max(1, squares / particles.size() / centre.length)));
  }

  private static List<List<double[]>> clusters(List<double[]> particles, List<double[]> centres) {
    double[][] rows = centres.toArray(double[][]::new);
    Map<Integer, List<double[]>> groups =
        particles.stream()
            .collect(
                Collectors.groupingBy(
                    u -> Products.nearest(u, rows), TreeMap::new, Collectors.toList()));
    return List.copyOf(groups.values());
  }

  private static double[] mean(List<double[]> particles) {
    double[] mean = new double[particles.get(0).length];
    particles.forEach(u -> Products.addMultiple(mean, 1.0 / particles.size(), u, 0, mean.length));
    return mean;
  }
}
