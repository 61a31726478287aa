package org.stk4j.report;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.Space;
import org.stk4j.optim.model.Encoding;
import org.stk4j.optim.space.Ranges;
import org.stk4j.sampling.Box;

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
    DoubleStream values =
        Arrays.stream(positions)
            .map(at -> Math.max(parameter.lower(), Math.min(parameter.upper(), at)))
            .map(at -> parameter.isDiscrete() ? parameter.value(parameter.index(at)) : at);
    return new ParameterSweep(positions, values.toArray());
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

  /**
   * As {@link #through}, with the others moved as little as the requirements allow, if they can.
   */
  double[][] within(Space space, double[] point, int axis) {
    Encoding encoding = new Encoding(space);
    return Arrays.stream(through(point, axis))
        .map(space::resolve)
        .map(x -> encoding.polytope().holds(x) ? x : makeRoom(encoding, x, axis))
        .toArray(double[][]::new);
  }

  private static double[] makeRoom(Encoding encoding, double[] x, int axis) {
    double[] site = encoding.site(x);
    Box all = Box.unit(site.length);
    double[] lower = all.lower();
    double[] upper = all.upper();
    int held = encoding.axis(axis);
    if (held >= 0) {
      lower[held] = site[held];
      upper[held] = site[held];
    }
    double[] moved = encoding.point(new Ranges(encoding, Box.of(lower, upper)).nearest(site));
    moved[axis] = x[axis];
    return moved;
  }
}
