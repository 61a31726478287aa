package org.stk4j.emulator.sampler;

import java.util.Arrays;
import java.util.Comparator;
import org.stk4j.emulator.data.Points;
import org.stk4j.emulator.data.Tuning;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Ranks;
import org.stk4j.numerics.kernels.SampleWeights;
import org.stk4j.sampling.Box;

/** Nearest-better clustering (Preuss, 2010): a hilltop is a point far from any higher one. */
final class Hilltops {
  private Hilltops() {}

  static Sample[] of(Sample[] samples, Box box) {
    Sample[] sorted =
        Arrays.stream(samples)
            .filter(Sample::hasMass)
            .sorted(Comparator.comparingDouble(Sample::value).reversed())
            .toArray(Sample[]::new);
    double[][] units = box.toUnit(Sample.points(sorted));
    double[] nearness = new double[units.length];
    Arrays.setAll(nearness, i -> -Points.squaredGap(units[i], Arrays.copyOf(units, i)));
    return Arrays.stream(Ranks.ascending(nearness))
        .limit(Tuning.HILLTOPS)
        .mapToObj(i -> sorted[i])
        .toArray(Sample[]::new);
  }

  /**
   * Fitness sharing (Goldberg and Richardson, 1987): divides each weight by the root of all the
   * weight about its nearest hilltop, so that no mode dies out by bad luck.
   */
  static void share(double[] weights, Sample[] samples, Box box) {
    double[][] tops = box.toUnit(Sample.points(of(samples, box)));
    int[] hills = new int[samples.length];
    double[] masses = new double[tops.length];
    for (int i = 0; i < samples.length; i++) {
      hills[i] = Products.nearest(box.toUnit(samples[i].x()), tops);
      masses[hills[i]] += weights[i];
    }
    Arrays.setAll(
        weights, i -> Math.log(weights[i]) - Math.log(masses[hills[i]] + Double.MIN_NORMAL) / 2);
    SampleWeights.normalise(weights);
  }
}
