package org.stk4j.emulator;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.stk4j.numerics.Products;

/**
 * One true call.
 *
 * @param x the point
 * @param unit the same point in the unit cube
 * @param value what the function returned
 */
record Observation(double[] x, double[] unit, double value) {
  static final Comparator<Observation> BEST_FIRST =
      Comparator.comparingDouble(Observation::value).reversed();

  boolean isFinite() {
    return Double.isFinite(value);
  }

  static double[][] units(List<Observation> observations) {
    return observations.stream().map(Observation::unit).toArray(double[][]::new);
  }

  static double top(List<Observation> observations) {
    return observations.stream().mapToDouble(Observation::value).max().orElseThrow();
  }

  /** The {@code count} observations nearest to a point of the unit cube, nearest first. */
  static List<Observation> nearest(List<Observation> observations, double[] unit, int count) {
    double[] squared =
        observations.stream().mapToDouble(o -> Products.squaredDistance(o.unit, unit)).toArray();
    Integer[] order = new Integer[squared.length];
    Arrays.setAll(order, i -> i);
    Arrays.sort(order, Comparator.comparingDouble(i -> squared[i]));
    return Arrays.stream(order).limit(count).map(observations::get).toList();
  }
}
