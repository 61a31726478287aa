package org.stk4j.sampling;

import java.util.Arrays;
import java.util.function.DoubleSupplier;
import java.util.random.RandomGenerator;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Shapes;

/** Draws and recognises Latin hypercubes. */
final class LatinHypercubes {
  private LatinHypercubes() {}

  static double[][] draw(int n, Box box, RandomGenerator random, DoubleSupplier placeInCell) {
    Arguments.requireResultSize(n, box.dim());
    int[][] slices = new int[box.dim()][];
    Arrays.setAll(slices, j -> permutation(n, random));
    double[][] x = new double[n][];
    for (int i = 0; i < n; i++) {
      double[] point = new double[slices.length];
      for (int j = 0; j < point.length; j++) {
        point[j] = box.fromUnit(j, (slices[j][i] + placeInCell.getAsDouble()) / n);
      }
      x[i] = point;
    }
    return x;
  }

  /** 0 to n - 1 in a uniformly random order. */
  static int[] permutation(int n, RandomGenerator random) {
    int[] order = new int[n];
    Arrays.setAll(order, i -> i);
    for (int i = 0; i < n - 1; i++) {
      drawInto(order, i, random);
    }
    return order;
  }

  /**
   * One step of a Fisher-Yates shuffle: moves a random entry from {@code i} onward to {@code i}.
   */
  static int drawInto(int[] values, int i, RandomGenerator random) {
    // Scaling 63 random bits avoids nextInt's division, for a bias under 2^-32.
    int pick = i + (int) Math.multiplyHigh(random.nextLong() >>> 1, 2L * (values.length - i));
    int value = values[pick];
    values[pick] = values[i];
    values[i] = value;
    return value;
  }

  static boolean isLatin(double[][] x, Box box) {
    Shapes.requireColumns("x", x, box.dim());
    double[][] columns = Shapes.transpose(x);
    for (int j = 0; j < columns.length; j++) {
      Arrays.sort(columns[j]);
      if (!fillsSlices(columns[j], box, j)) {
        return false;
      }
    }
    return true;
  }

  private static boolean fillsSlices(double[] ordered, Box box, int axis) {
    double from = box.lower(axis);
    for (int i = 0; i < ordered.length; i++) {
      double to = box.fromUnit(axis, (i + 1.0) / ordered.length);
      if (!(ordered[i] >= from && ordered[i] <= to)) {
        return false;
      }
      from = to;
    }
    return true;
  }
}
