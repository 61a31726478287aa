package org.stk4j.pareto;

import java.util.Arrays;

/**
 * Rules out, 64 at a time, the points that cannot dominate a row.
 *
 * <p>Each objective is cut into bands at sample quantiles. For each band, a bit set marks the
 * points in it or below it. Only points marked for the row's band in every objective are compared
 * with it.
 */
final class DominanceSieve {
  private static final int BANDS = 64;

  /** By objective, the {@code BANDS - 1} values that separate the bands. */
  private final double[][] cuts;

  /** By group of 64 points, then by objective and band. */
  private long[][] marks = new long[1][];

  private final int[] rowBands;
  private int size;

  DominanceSieve(double[][] x, int[] sampleFrom) {
    cuts = new double[x[0].length][BANDS - 1];
    rowBands = new int[cuts.length];
    for (int k = 0; k < cuts.length; k++) {
      for (int b = 0; b < BANDS - 1; b++) {
        cuts[k][b] = x[sampleFrom[(int) ((b + 1L) * sampleFrom.length / BANDS)]][k];
      }
      Arrays.sort(cuts[k]);
    }
  }

  void add(double[] point) {
    int group = size / Long.SIZE;
    if (size % Long.SIZE == 0) {
      if (group == marks.length) {
        marks = Arrays.copyOf(marks, 2 * group);
      }
      marks[group] = new long[cuts.length * BANDS];
    }
    long[] groupMarks = marks[group];
    long bit = 1L << (size++ % Long.SIZE);
    for (int k = 0; k < cuts.length; k++) {
      for (int b = band(k, point[k]); b < (k + 1) * BANDS; b++) {
        groupMarks[b] |= bit;
      }
    }
  }

  /** The first of {@code points}, which are those added, that dominates {@code row}, or -1. */
  int firstDominating(double[] row, double[][] points) {
    for (int k = 0; k < rowBands.length; k++) {
      rowBands[k] = band(k, row[k]);
    }
    for (int first = 0; first < size; first += Long.SIZE) {
      long[] groupMarks = marks[first / Long.SIZE];
      long possible = -1;
      for (int band : rowBands) {
        possible &= groupMarks[band];
      }
      for (; possible != 0; possible &= possible - 1) {
        int i = first + Long.numberOfTrailingZeros(possible);
        if (FrontIndex.dominates(points[i], row)) {
          return i;
        }
      }
    }
    return -1;
  }

  /** The index within a group's marks of the band that holds {@code value}. */
  private int band(int objective, double value) {
    double[] separators = cuts[objective];
    int band = 0;
    for (int step = BANDS / 2; step > 0; step /= 2) {
      band += separators[band + step - 1] < value ? step : 0;
    }
    return objective * BANDS + band;
  }
}
