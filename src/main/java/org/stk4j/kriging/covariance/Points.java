package org.stk4j.kriging.covariance;

import java.util.Arrays;
import org.stk4j.numerics.kernels.Shapes;

/** The same points by row and by coordinate; the second form is what vectorised loops read. */
public record Points(double[][] rows, double[][] columns) {
  /** Shares the rows, which must have {@code dim} entries each. */
  public static Points of(double[][] rows, int dim) {
    return new Points(rows, rows.length == 0 ? new double[dim][0] : Shapes.transpose(rows));
  }

  /** Shares a half-open range of the rows. */
  public static Points slice(double[][] rows, int from, int to, int dim) {
    return of(Arrays.copyOfRange(rows, from, to), dim);
  }

  /** Returns the number of points. */
  public int size() {
    return rows.length;
  }

  /** Returns the number of coordinates. */
  public int dim() {
    return columns.length;
  }

  /** Returns the least and the greatest value of a coordinate. */
  public double[] range(int coordinate) {
    double least = Double.POSITIVE_INFINITY;
    double greatest = Double.NEGATIVE_INFINITY;
    for (double value : columns[coordinate]) {
      least = Math.min(least, value);
      greatest = Math.max(greatest, value);
    }
    return new double[] {least, greatest};
  }

  /** Returns the width of a coordinate, or 1 if it is constant. */
  public double scale(int coordinate) {
    double[] range = range(coordinate);
    return range[1] > range[0] ? range[1] - range[0] : 1;
  }

  /** Returns the width of each coordinate. */
  public double[] widths() {
    double[] widths = new double[dim()];
    for (int k = 0; k < widths.length; k++) {
      widths[k] = range(k)[1] - range(k)[0];
    }
    return widths;
  }

  /** Returns the points with some of their coordinates. */
  Points on(int[] kept) {
    return new Points(
        Arrays.stream(rows).map(row -> select(row, kept)).toArray(double[][]::new),
        Arrays.stream(kept).mapToObj(k -> columns[k]).toArray(double[][]::new));
  }

  static double[] select(double[] x, int[] kept) {
    return select(x, kept, new double[kept.length]);
  }

  static double[] select(double[] x, int[] kept, double[] out) {
    for (int k = 0; k < kept.length; k++) {
      out[k] = x[kept[k]];
    }
    return out;
  }
}
