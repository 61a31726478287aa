package org.stk4j.emulator.data;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.stk4j.numerics.kernels.Ranks;

/**
 * The value of the function at a point x, which is {@code unit} in the unit cube.
 *
 * @param residuals empty, or the numbers whose sum of squares is −2 times the value
 */
public record TrueValue(double[] x, double[] unit, double value, double[] residuals) {
  /** A value that comes alone. */
  public TrueValue(double[] x, double[] unit, double value) {
    this(x, unit, value, new double[0]);
  }

  /** Whether the value is finite. */
  public boolean isFinite() {
    return Double.isFinite(value);
  }

  /** The points in the unit cube, one a row. */
  public static double[][] units(List<TrueValue> observations) {
    return observations.stream().map(TrueValue::unit).toArray(double[][]::new);
  }

  /** The values, in order. */
  public static double[] values(List<TrueValue> observations) {
    return observations.stream().mapToDouble(TrueValue::value).toArray();
  }

  /** The highest value; -Infinity if there is none. */
  public static double top(List<TrueValue> observations) {
    return observations.stream()
        .mapToDouble(TrueValue::value)
        .reduce(Double.NEGATIVE_INFINITY, Math::max);
  }

  /** The observations from the highest value down. */
  public static List<TrueValue> bestFirst(List<TrueValue> observations) {
    return observations.stream().sorted(Comparator.comparingDouble(o -> -o.value)).toList();
  }

  /** The {@code count} observations nearest to a point of the unit cube, nearest first. */
  public static List<TrueValue> nearest(List<TrueValue> observations, double[] unit, int count) {
    return Arrays.stream(Ranks.ascending(Points.squaredDistances(unit, units(observations))))
        .limit(count)
        .mapToObj(observations::get)
        .toList();
  }
}
