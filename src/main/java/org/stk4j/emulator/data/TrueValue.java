package org.stk4j.emulator.data;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Ranks;

/**
 * The value of the function at one point, from a call or from the user.
 *
 * @param x the point
 * @param unit the same point in the unit cube
 * @param value what the function returned
 */
public record TrueValue(double[] x, double[] unit, double value) {
  public static final Comparator<TrueValue> BEST_FIRST =
      Comparator.comparingDouble(TrueValue::value).reversed();

  public boolean isFinite() {
    return Double.isFinite(value);
  }

  public static double[][] units(List<TrueValue> observations) {
    return observations.stream().map(TrueValue::unit).toArray(double[][]::new);
  }

  public static double top(List<TrueValue> observations) {
    return observations.stream().mapToDouble(TrueValue::value).max().orElseThrow();
  }

  /** The {@code count} observations nearest to a point of the unit cube, nearest first. */
  public static List<TrueValue> nearest(List<TrueValue> observations, double[] unit, int count) {
    double[] squared =
        observations.stream().mapToDouble(o -> Products.squaredDistance(o.unit, unit)).toArray();
    return Arrays.stream(Ranks.ascending(squared))
        .limit(count)
        .mapToObj(observations::get)
        .toList();
  }
}
