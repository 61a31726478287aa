package org.stk4j.emulator.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.sampling.Sampling;

/** Small operations on points and lists of them. */
public final class Points {
  private Points() {}

  /** The point {@code from + fraction * (to - from)}. */
  public static double[] between(double[] from, double[] to, double fraction) {
    double[] point = new double[from.length];
    for (int j = 0; j < point.length; j++) {
      point[j] = from[j] + fraction * (to[j] - from[j]);
    }
    return point;
  }

  /** A copy with another coordinate on one axis. */
  public static double[] with(double[] point, int axis, double value) {
    double[] copy = point.clone();
    copy[axis] = value;
    return copy;
  }

  /** The squared distance to each row. */
  public static double[] squaredDistances(double[] point, double[][] rows) {
    return Arrays.stream(rows).mapToDouble(row -> Products.squaredDistance(point, row)).toArray();
  }

  /** The squared distance to the nearest row; infinite if there is none. */
  public static double squaredGap(double[] point, double[][] rows) {
    int nearest = Products.nearest(point, rows);
    return nearest < 0 ? Double.POSITIVE_INFINITY : Products.squaredDistance(point, rows[nearest]);
  }

  /** The origin and so many points of Sobol's sequence, all shifted around the unit cube. */
  public static Stream<double[]> shiftedSobol(int count, double[] shift) {
    return Stream.concat(
            Stream.of(new double[shift.length]), Arrays.stream(Sampling.sobol(count, shift.length)))
        .map(u -> IntStream.range(0, u.length).mapToDouble(j -> (u[j] + shift[j]) % 1).toArray());
  }

  /** A copy with one more row. */
  public static double[][] appended(double[][] rows, double[] row) {
    double[][] longer = Arrays.copyOf(rows, rows.length + 1);
    longer[rows.length] = row;
    return longer;
  }

  /** A copy with one more item. */
  public static <T> List<T> appended(List<T> items, T item) {
    List<T> longer = new ArrayList<>(items);
    longer.add(item);
    return longer;
  }
}
