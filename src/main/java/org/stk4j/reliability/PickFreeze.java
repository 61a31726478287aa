package org.stk4j.reliability;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;

/**
 * A function's values at pairs of independent points, and at the first of each pair with one input
 * taken from the second. A function that does not vary has indices of 0.
 */
record PickFreeze(double[] a, double[] b, double[] mixed) {
  /** Values that differ by less than this share of their size differ by rounding. */
  private static final double ROUNDING = 1e-13;

  PickFreeze part(int from, int count) {
    return new PickFreeze(
        Arrays.copyOfRange(a, from, from + count),
        Arrays.copyOfRange(b, from, from + count),
        Arrays.copyOfRange(mixed, from, from + count));
  }

  /** Saltelli's estimator. */
  double first() {
    double mean = mean();
    double std = std();
    return std == 0
        ? 0
        : IntStream.range(0, a.length)
                .mapToDouble(i -> (b[i] - mean) / std * ((mixed[i] - a[i]) / std))
                .sum()
            / a.length;
  }

  /** Jansen's estimator. */
  double total() {
    double std = std();
    double change = MathArrays.safeNorm(MathArrays.ebeSubtract(mixed, a));
    return std == 0 ? 0 : Math.pow(change / std, 2) / (2 * a.length);
  }

  double std() {
    double mean = mean();
    double std =
        MathArrays.safeNorm(both().map(value -> value - mean).toArray())
            / Math.sqrt(2.0 * a.length);
    return std > ROUNDING * Math.abs(mean) ? std : 0;
  }

  private double mean() {
    return both().average().orElseThrow();
  }

  private DoubleStream both() {
    return DoubleStream.concat(Arrays.stream(a), Arrays.stream(b));
  }
}
