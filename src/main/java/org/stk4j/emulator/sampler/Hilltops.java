package org.stk4j.emulator.sampler;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Ranks;
import org.stk4j.sampling.Box;

/** Nearest-better clustering (Preuss, 2010): a hilltop is a point far from any higher one. */
final class Hilltops {
  private static final int COUNT = 16;

  private Hilltops() {}

  static List<Sample> of(Sample[] samples, Box box) {
    Sample[] sorted =
        Arrays.stream(samples)
            .filter(Sample::hasMass)
            .sorted(Comparator.comparingDouble(Sample::value).reversed())
            .toArray(Sample[]::new);
    double[][] units = box.toUnit(Sample.points(sorted));
    double[] nearness = new double[units.length];
    for (int i = 0; i < units.length; i++) {
      double least = Double.POSITIVE_INFINITY;
      for (int higher = 0; higher < i; higher++) {
        least = Math.min(least, Products.squaredDistance(units[i], units[higher]));
      }
      nearness[i] = -least;
    }
    return Arrays.stream(Ranks.ascending(nearness)).limit(COUNT).mapToObj(i -> sorted[i]).toList();
  }

  /**
   * Fitness sharing (Goldberg and Richardson, 1987): divides each weight by the root of all the
   * weight about its nearest hilltop, so that no mode dies out by bad luck.
   */
  static void share(double[] weights, Sample[] samples, Box box) {
    double[][] tops = box.toUnit(Sample.points(of(samples, box).toArray(Sample[]::new)));
    int[] hills = new int[samples.length];
    double[] masses = new double[tops.length];
    for (int i = 0; i < samples.length; i++) {
      double[] unit = box.toUnit(samples[i].x());
      hills[i] =
          Ranks.ascending(
              Arrays.stream(tops).mapToDouble(t -> Products.squaredDistance(t, unit)).toArray())[0];
      masses[hills[i]] += weights[i];
    }
    Arrays.setAll(
        weights,
        i ->
            weights[i] > 0
                ? Math.log(weights[i] / Math.sqrt(masses[hills[i]]))
                : Double.NEGATIVE_INFINITY);
    Weights.normalise(weights);
  }
}
