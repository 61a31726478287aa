package org.stk4j.kriging;

import java.util.Arrays;
import org.stk4j.numerics.kernels.Shapes;

/** The same points by row and by coordinate; the second form is what vectorised loops read. */
record Points(double[][] rows, double[][] columns) {
  /** Shares the rows, which must have {@code dim} entries each. */
  static Points of(double[][] rows, int dim) {
    return new Points(rows, rows.length == 0 ? new double[dim][0] : Shapes.transpose(rows));
  }

  static Points slice(double[][] rows, int from, int to, int dim) {
    return of(Arrays.copyOfRange(rows, from, to), dim);
  }

  int size() {
    return rows.length;
  }

  int dim() {
    return columns.length;
  }

  /** Returns the least and the greatest value of a coordinate. */
  double[] range(int coordinate) {
    double least = Double.POSITIVE_INFINITY;
    double greatest = Double.NEGATIVE_INFINITY;
    for (double value : columns[coordinate]) {
      least = Math.min(least, value);
      greatest = Math.max(greatest, value);
    }
    return new double[] {least, greatest};
  }

  /** Returns the width of a coordinate, or 1 if it is constant. */
  double scale(int coordinate) {
    double[] range = range(coordinate);
    return range[1] > range[0] ? range[1] - range[0] : 1;
  }
}
