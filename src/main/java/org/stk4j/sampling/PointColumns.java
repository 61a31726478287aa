package org.stk4j.sampling;

import java.util.Arrays;

/** Points stored one array an axis, so that the distances to all of them vectorise. */
final class PointColumns {
  /**
   * Fewer points go through a plain loop. The JIT compiler does not vectorise a loop that it has
   * seen run short, so one small call would slow all later ones.
   */
  static final int WORTH_VECTORS = 24;

  private final double[][] axes;
  private final int size;

  PointColumns(double[][] points, int from, int to, int dim) {
    size = to - from;
    axes = new double[dim][size];
    for (int i = 0; i < size; i++) {
      set(i, points[from + i]);
    }
  }

  void set(int i, double[] point) {
    for (int j = 0; j < axes.length; j++) {
      axes[j][i] = point[j];
    }
  }

  double[] distances(double[] point) {
    double[] distances = new double[size];
    addSquares(point, 0, size, distances);
    for (int i = 0; i < distances.length; i++) {
      distances[i] = Math.sqrt(distances[i]);
    }
    return distances;
  }

  /** Writes the squared distances from {@code point} to a range of the points, at their indices. */
  void squaredDistances(double[] point, int from, int to, double[] out) {
    Arrays.fill(out, from, to, 0);
    addSquares(point, from, to, out);
  }

  private void addSquares(double[] point, int from, int to, double[] sum) {
    if (to - from < WORTH_VECTORS) {
      addFew(point, from, to, sum);
      return;
    }
    int j = 0;
    for (; j + 1 < axes.length; j += 2) {
      addTwoAxes(axes[j], point[j], axes[j + 1], point[j + 1], from, to, sum);
    }
    if (j < axes.length) {
      addAxis(axes[j], point[j], from, to, sum);
    }
  }

  private void addFew(double[] point, int from, int to, double[] sum) {
    for (int j = 0; j < axes.length; j++) {
      double[] axis = axes[j];
      for (int i = from; i < to; i++) {
        double u = axis[i] - point[j];
        sum[i] += u * u;
      }
    }
  }

  private static void addTwoAxes(
      double[] first, double a, double[] second, double b, int from, int to, double[] sum) {
    for (int i = from; i < to; i++) {
      double u = first[i] - a;
      double v = second[i] - b;
      sum[i] = sum[i] + u * u + v * v;
    }
  }

  private static void addAxis(double[] axis, double a, int from, int to, double[] sum) {
    for (int i = from; i < to; i++) {
      double u = axis[i] - a;
      sum[i] += u * u;
    }
  }
}
