package org.stk4j.report;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.stk4j.optim.Parameter;

/**
 * Points along one parameter.
 *
 * @param positions where each is drawn
 * @param values the allowed value that is nearest to it
 */
record ParameterSweep(double[] positions, double[] values) {
  /** The middles of {@code count} equal cells of its axis, and any points not to be missed. */
  static ParameterSweep along(Parameter parameter, int count, double... extra) {
    DoubleStream middles = Arrays.stream(Axis.of(parameter).middles(count));
    double[] positions = DoubleStream.concat(middles, Arrays.stream(extra)).sorted().toArray();
    return new ParameterSweep(
        positions, Arrays.stream(positions).map(at -> nearest(parameter, at)).toArray());
  }

  /** Every value of a discrete parameter. */
  static ParameterSweep whole(Parameter parameter) {
    double[] values =
        LongStream.range(0, (long) parameter.count()).mapToDouble(parameter::value).toArray();
    return new ParameterSweep(values, values);
  }

  /** Copies of a point with one coordinate set to each value. */
  double[][] through(double[] point, int axis) {
    double[][] points = new double[values.length][];
    for (int i = 0; i < points.length; i++) {
      points[i] = point.clone();
      points[i][axis] = values[i];
    }
    return points;
  }

  private static double nearest(Parameter parameter, double position) {
    if (!parameter.isDiscrete()) {
      return Math.max(parameter.lower(), Math.min(parameter.upper(), position));
    }
    long low = 0;
    long high = (long) parameter.count() - 1;
    while (high - low > 1) {
      long middle = (low + high) / 2;
      if (parameter.value(middle) <= position) {
        low = middle;
      } else {
        high = middle;
      }
    }
    double between =
        Axis.of(parameter).between(parameter.value(low), parameter.value(high)).at(0.5);
    return parameter.value(position < between ? low : high);
  }
}
