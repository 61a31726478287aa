package org.stk4j.pareto;

import java.util.Arrays;
import java.util.function.BiConsumer;

/**
 * Cuts a dominated region into disjoint boxes, by Jaszkiewicz's quick hypervolume scheme.
 *
 * <p>Within a cell, the point that dominates the most gives one box. The rest of the cell splits
 * into one smaller cell for each objective, which keeps the points that beat the pivot there.
 */
final class DominatedRegion {
  private final BiConsumer<double[], double[]> sink;
  private final double[] lower;
  private final double[] upper;

  /** The points of the current cell are a prefix of this, in any order. */
  private final double[][] points;

  /** By depth: the pivot, and the lower corner to restore. */
  private double[][] scratch = new double[0][];

  private DominatedRegion(double[][] points, double[] ref, BiConsumer<double[], double[]> sink) {
    this.points = points;
    this.sink = sink;
    upper = ref.clone();
    lower = new double[ref.length];
    Arrays.fill(lower, Double.NEGATIVE_INFINITY);
  }

  static double volume(double[][] y, double[] ref) {
    double[] total = {0};
    forEachBox(y, ref, (lower, upper) -> total[0] += boxVolume(lower, upper));
    return total[0];
  }

  /** Passes the corners of each box in arrays that are reused. */
  static void forEachBox(double[][] y, double[] ref, BiConsumer<double[], double[]> sink) {
    double[][] inside = new double[y.length][];
    int count = 0;
    for (double[] point : y) {
      if (isBelow(point, ref)) {
        inside[count++] = point;
      }
    }
    if (count > 0) {
      new DominatedRegion(inside, ref, sink).split(count, 0);
    }
  }

  private static boolean isBelow(double[] point, double[] ref) {
    for (int k = 0; k < ref.length; k++) {
      if (point[k] >= ref[k]) {
        return false;
      }
    }
    return true;
  }

  private static double boxVolume(double[] from, double[] to) {
    double volume = 1;
    for (int k = 0; k < from.length; k++) {
      volume *= to[k] - from[k];
    }
    return volume;
  }

  private void split(int count, int depth) {
    int dim = lower.length;
    if (2 * depth == scratch.length) {
      scratch = Arrays.copyOf(scratch, 2 * depth + 2);
      scratch[2 * depth] = new double[dim];
      scratch[2 * depth + 1] = new double[dim];
    }
    double[] pivot = scratch[2 * depth];
    double[] largest = count == 1 ? points[0] : largest(count);
    for (int k = 0; k < dim; k++) {
      pivot[k] = Math.max(largest[k], lower[k]);
    }
    sink.accept(pivot, upper);
    if (count == 1) {
      return;
    }
    double[] savedLower = scratch[2 * depth + 1];
    System.arraycopy(lower, 0, savedLower, 0, dim);
    for (int k = 0; k < dim; k++) {
      int better = pivot[k] > lower[k] ? moveToFront(count, k, pivot[k]) : 0;
      if (better > 0) {
        double savedUpper = upper[k];
        upper[k] = pivot[k];
        split(better, depth + 1);
        upper[k] = savedUpper;
      }
      lower[k] = pivot[k];
    }
    System.arraycopy(savedLower, 0, lower, 0, dim);
  }

  private double[] largest(int count) {
    double[] largest = points[0];
    double largestVolume = 0;
    for (int i = 0; i < count; i++) {
      double[] point = points[i];
      double volume = 1;
      for (int k = 0; k < lower.length; k++) {
        volume *= upper[k] - Math.max(point[k], lower[k]);
      }
      if (volume > largestVolume) {
        largestVolume = volume;
        largest = point;
      }
    }
    return largest;
  }

  /** Moves the points below {@code limit} in one objective to the front, and counts them. */
  private int moveToFront(int count, int objective, double limit) {
    int moved = 0;
    for (int i = 0; i < count; i++) {
      double[] point = points[i];
      if (point[objective] < limit) {
        points[i] = points[moved];
        points[moved++] = point;
      }
    }
    return moved;
  }
}
