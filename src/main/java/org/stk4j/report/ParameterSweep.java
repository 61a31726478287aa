package org.stk4j.report;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.stk4j.optim.Parameter;

/**
 * Evenly spaced points along one parameter.
 *
 * @param positions where each is drawn
 * @param values the parameter's value there, which is rounded for an integer or a level
 */
record ParameterSweep(double[] positions, double[] values) {
  /** The middles of {@code count} equal cells, and any points that must not be missed. */
  static ParameterSweep along(Parameter parameter, int count, double... extra) {
    Axis axis = Axis.of(parameter);
    boolean whole = axis.scale() == Axis.Scale.INTEGER;
    DoubleStream middles =
        IntStream.range(0, count)
            .mapToDouble(i -> (i + 0.5) / count)
            .map(u -> whole ? axis.min() + u * (axis.max() - axis.min()) : parameter.fromUnit(u));
    double[] positions = DoubleStream.concat(middles, Arrays.stream(extra)).sorted().toArray();
    return new ParameterSweep(
        positions,
        whole ? Arrays.stream(positions).map(p -> Math.floor(p + 0.5)).toArray() : positions);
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
}
