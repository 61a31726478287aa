package org.stk4j.reliability;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.stk4j.surrogate.Input;

/**
 * How one input varies.
 *
 * @param quantile the value at each probability
 * @param bounds the ends of its range, if it was taken as uniform from the data; otherwise none
 */
record Marginal(DoubleUnaryOperator quantile, double[] bounds) {
  /** Kolmogorov's distance times the root of the count, which uniform values pass 1 time in 100. */
  private static final double UNEVEN = 1.63;

  /** Uniform, if the values look like a space-filling design; otherwise the values themselves. */
  static Marginal of(Input input, double[] column) {
    double[] values = Arrays.stream(column).filter(Double::isFinite).sorted().toArray();
    int n = values.length;
    if (input.isCategorical() || 2 * Arrays.stream(values).distinct().count() <= n + 1L) {
      return empirical(values);
    }
    DoubleUnaryOperator back = input.logScaled() ? Math::exp : value -> value;
    double[] scaled = input.logScaled() ? Arrays.stream(values).map(Math::log).toArray() : values;
    // A design's outermost points lie about half a gap within its box.
    double halfGap = (scaled[n - 1] - scaled[0]) / (n - 1) / 2;
    double low = scaled[0] - halfGap;
    double width = 2 * halfGap * n;
    double distance =
        IntStream.range(0, n)
            .mapToDouble(i -> Math.abs((scaled[i] - low) / width - (i + 0.5) / n) + 0.5 / n)
            .max()
            .orElseThrow();
    return distance * Math.sqrt(n) > UNEVEN
        ? empirical(values)
        : new Marginal(
            p -> back.applyAsDouble(low + p * width),
            new double[] {back.applyAsDouble(low), back.applyAsDouble(low + width)});
  }

  private static Marginal empirical(double[] sorted) {
    return new Marginal(
        p -> sorted.length == 0 ? Double.NaN : sorted[(int) (p * sorted.length)], new double[0]);
  }
}
