package org.stk4j.kriging.covariance;

import java.util.Arrays;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Alternatives for some parameters. A start is the sum of one alternative of each part.
 *
 * @param indices the parameters
 * @param alternatives a row each, the likeliest first unless they are ranges
 * @param ranges whether they are the ranges of {@link Survey#RANGE_SHARES}, in that order
 */
public record StartPart(int[] indices, double[][] alternatives, boolean ranges) {
  /** Alternatives for one parameter. */
  static StartPart of(int index, DoubleStream values) {
    double[][] rows = values.mapToObj(value -> new double[] {value}).toArray(double[][]::new);
    return new StartPart(new int[] {index}, rows, false);
  }

  /** Alternatives for all parameters but the first, one for each share of the box. */
  static StartPart ofRanges(int paramCount, DoubleFunction<double[]> atShare) {
    double[][] rows = Survey.RANGE_SHARES.stream().map(atShare::apply).toArray(double[][]::new);
    return new StartPart(IntStream.range(1, paramCount).toArray(), rows, true);
  }

  StartPart shifted(int offset) {
    return new StartPart(
        Arrays.stream(indices).map(i -> i + offset).toArray(), alternatives, ranges);
  }

  /** Adds an alternative to the parameters. */
  public void addTo(double[] param, int alternative) {
    for (int i = 0; i < indices.length; i++) {
      param[indices[i]] += alternatives[alternative][i];
    }
  }
}
