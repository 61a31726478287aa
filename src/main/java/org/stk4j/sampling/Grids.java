package org.stk4j.sampling;

import java.util.Arrays;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Arguments;

/** Full factorial designs. */
final class Grids {
  private Grids() {}

  static int[] equalCounts(int total, int dim) {
    Arguments.requireResultSize(total, dim);
    int perAxis = (int) Math.round(Math.pow(total, 1.0 / dim));
    if (Math.pow(perAxis, dim) != total) {
      throw new StkException(
          "InvalidArgument",
          "n is " + total + ", the points in all, but must be an integer to the power " + dim);
    }
    int[] counts = new int[dim];
    Arrays.fill(counts, perAxis);
    return counts;
  }

  static double[][] regular(int[] counts, Box box) {
    if (counts.length != box.dim()) {
      throw new StkException(
          "IncorrectSize", "n has " + counts.length + " entries but the box has " + box.dim());
    }
    Arrays.stream(counts).forEach(count -> Arguments.requireResultSize(count, 1));
    if (size(counts) == 0) {
      return new double[0][];
    }
    double[][] levels = new double[counts.length][];
    Arrays.setAll(levels, j -> linspace(box.lower(j), box.upper(j), counts[j]));
    return factorial(levels);
  }

  private static int size(int[] counts) {
    double size = Arrays.stream(counts).asDoubleStream().reduce(1, (a, b) -> a * b);
    Arguments.requireResultSize(size, counts.length);
    return (int) size;
  }

  /** Steps inward from both ends, which rounds as Octave's {@code linspace} does. */
  private static double[] linspace(double from, double to, int count) {
    double[] levels = new double[count];
    levels[count / 2] = count == 1 ? to : from / 2 + to / 2;
    double step = (to - from) / (count - 1);
    for (int i = 0; i < count / 2; i++) {
      levels[i] = from + i * step;
      levels[count - 1 - i] = to - i * step;
    }
    return levels;
  }

  static double[][] factorial(double[][] levels) {
    Arguments.requireDimension(levels.length);
    double[][] x = new double[size(Arrays.stream(levels).mapToInt(l -> l.length).toArray())][];
    int[] position = new int[levels.length];
    for (int i = 0; i < x.length; i++) {
      double[] point = new double[levels.length];
      for (int j = 0; j < point.length; j++) {
        point[j] = levels[j][position[j]];
      }
      x[i] = point;
      for (int j = 0; j < position.length && ++position[j] == levels[j].length; j++) {
        position[j] = 0;
      }
    }
    return x;
  }
}
