package org.stk4j.pareto;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A Pareto front in lexicographic order, which finds its first point that dominates a row. */
final class FrontIndex {
  /** Below this many points, a plain scan beats building a sieve. */
  private static final int SIEVE_FROM = 32;

  private final double[][] x;
  private final int[] candidates;
  private final int[] rows;
  private int rowCount;

  /** The distinct points, and the first position of each among the rows. */
  private final double[][] points;

  private final int[] positions;
  private int size;
  private @Nullable DominanceSieve sieve;

  private FrontIndex(double[][] x, int[] candidates) {
    this.x = x;
    this.candidates = candidates;
    rows = new int[candidates.length];
    points = new double[candidates.length][];
    positions = new int[candidates.length];
  }

  /** The front of rows that hold no NaN. */
  static FrontIndex of(double[][] x) {
    FrontIndex front = new FrontIndex(x, RowOrder.lexicographic(x, notDominatedByPivot(x)));
    // A row can be dominated only by one that sorts before it.
    for (int row : front.candidates) {
      if (front.size > 0 && RowOrder.compare(front.points[front.size - 1], x[row]) == 0) {
        front.rows[front.rowCount++] = row;
      } else if (front.firstDominatingPoint(x[row]) < 0) {
        front.add(row);
      }
    }
    return front;
  }

  static boolean dominates(double[] a, double[] b) {
    boolean smaller = false;
    for (int k = 0; k < a.length; k++) {
      if (!(a[k] <= b[k])) {
        return false;
      }
      smaller |= a[k] < b[k];
    }
    return smaller;
  }

  /** One good row dominates most rows of a cloud, and those need not be sorted. */
  private static int[] notDominatedByPivot(double[][] x) {
    int[] kept = new int[x.length];
    int count = 0;
    double[] pivot = x.length == 0 ? new double[0] : x[0];
    for (int i = 0; i < x.length; i++) {
      if (!dominates(pivot, x[i])) {
        kept[count++] = i;
        if (dominates(x[i], pivot)) {
          pivot = x[i];
        }
      }
    }
    return Arrays.copyOf(kept, count);
  }

  int[] rows() {
    return Arrays.copyOf(rows, rowCount);
  }

  /** The position on the front of the first point that dominates {@code row}, or -1. */
  int firstDominating(double[] row) {
    int point = firstDominatingPoint(row);
    return point < 0 ? -1 : positions[point];
  }

  private int firstDominatingPoint(double[] row) {
    if (row.length == 2) {
      return firstDominatingInPlane(row);
    }
    if (sieve != null) {
      return sieve.firstDominating(row, points);
    }
    for (int i = 0; i < size; i++) {
      if (dominates(points[i], row)) {
        return i;
      }
    }
    return -1;
  }

  /** The second objective falls along the front, so only its first low enough point can do. */
  private int firstDominatingInPlane(double[] row) {
    if (size == 0 || points[size - 1][1] > row[1]) {
      return -1;
    }
    int from = 0;
    int to = size - 1;
    while (from < to) {
      int middle = (from + to) >>> 1;
      if (points[middle][1] <= row[1]) {
        to = middle;
      } else {
        from = middle + 1;
      }
    }
    return dominates(points[from], row) ? from : -1;
  }

  private void add(int row) {
    positions[size] = rowCount;
    rows[rowCount++] = row;
    points[size++] = x[row];
    if (sieve != null) {
      sieve.add(x[row]);
    } else if (size == SIEVE_FROM && x[row].length > 2) {
      sieve = new DominanceSieve(x, candidates);
      for (int i = 0; i < size; i++) {
        sieve.add(points[i]);
      }
    }
  }
}
