package org.stk4j.numerics.kernels;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Picks from arrays by index. */
public final class Rows {
  private Rows() {}

  /** Returns those rows themselves, not copies. */
  public static double[][] of(double[][] matrix, int[] rows) {
    return IntStream.of(rows).mapToObj(row -> matrix[row]).toArray(double[][]::new);
  }

  /** Returns those entries. */
  public static double[] of(double[] vector, int[] rows) {
    return IntStream.of(rows).mapToDouble(row -> vector[row]).toArray();
  }

  /**
   * Returns at most so many of the indices below {@code size}, ascending: one at random from each
   * of equal stretches, since a regular choice may keep step with a table's own order. Always the
   * same.
   */
  public static int[] scattered(int size, int most) {
    long count = Math.min(size, most);
    SplittableRandom random = new SplittableRandom(size);
    return IntStream.range(0, (int) count)
        .map(k -> random.nextInt((int) (k * (long) size / count), (int) ((k + 1L) * size / count)))
        .toArray();
  }

  /** Returns one entry of each row. */
  public static double[] column(double[][] matrix, int column) {
    return Arrays.stream(matrix).mapToDouble(row -> row[column]).toArray();
  }

  /** Returns the indices below {@code size} that are not among some ascending ones. */
  public static int[] others(int size, int[] rows) {
    return IntStream.range(0, size).filter(i -> Arrays.binarySearch(rows, i) < 0).toArray();
  }
}
