package org.stk4j.numerics.kernels;

/**
 * The multiply-and-subtract loops that all of the linear algebra reduces to.
 *
 * <p>HotSpot vectorises a loop only if it is short and uses one index in every array, so matrices
 * are arrays of rows and the loops combine whole rows. Two targets by three sources is the fastest
 * shape that it vectorises reliably. Terms are always subtracted in the order of their sources, so
 * a result does not depend on blocking or on threads.
 */
public final class Products {
  /** Target rows and columns that are worked on together, to stay in cache. */
  static final int TILE_ROWS = 12;

  private static final int TILE_COLUMNS = 512;

  /** A tile wider than this has a third of the rows, to stay in the first-level cache. */
  private static final int NARROW_COLUMNS = 256;

  /** Source rows that stay in the second-level cache while the tiles pass. */
  private static final int SOURCE_ROWS = 48;

  private static final long PARALLEL_WORK = 2_000_000;

  private Products() {}

  /**
   * Returns a row length of at least {@code columns} that, with an array's 16-byte header, fills
   * whole cache lines. Rows allocated together are then equally aligned, which is a sixth faster.
   */
  public static int alignedLength(int columns) {
    return (columns + 1) / 8 * 8 + 6;
  }

  /**
   * Does {@code targets[i][j] -= coefficients[i][k] * sources[k][j]} over the three half-open
   * ranges of i, k and j.
   */
  public static void subtract(
      double[][] targets,
      int firstTarget,
      int endTarget,
      double[][] coefficients,
      double[][] sources,
      int firstSource,
      int endSource,
      int from,
      int to) {
    int width = to - from;
    long work = (long) (endTarget - firstTarget) * (endSource - firstSource) * width;
    if (width <= NARROW_COLUMNS || work < PARALLEL_WORK) {
      subtractOnThisThread(
          targets, firstTarget, endTarget, coefficients, sources, firstSource, endSource, from, to);
      return;
    }
    // An even number of tiles keeps two threads equally busy.
    Parallel.forBlocks(
        width,
        tileColumns((width + 1) / 2),
        (start, end) ->
            subtractTiles(
                targets,
                firstTarget,
                endTarget,
                coefficients,
                sources,
                firstSource,
                endSource,
                from + start,
                from + end));
  }

  /** The same, for a caller that other threads wait for. */
  static void subtractOnThisThread(
      double[][] targets,
      int firstTarget,
      int endTarget,
      double[][] coefficients,
      double[][] sources,
      int firstSource,
      int endSource,
      int from,
      int to) {
    int step = tileColumns(to - from);
    for (int j = from; j < to; j += step) {
      int end = Math.min(to, j + step);
      subtractTiles(
          targets, firstTarget, endTarget, coefficients, sources, firstSource, endSource, j, end);
    }
  }

  private static int tileColumns(int width) {
    if (width <= TILE_COLUMNS) {
      return width;
    }
    int tiles = (width + TILE_COLUMNS - 1) / TILE_COLUMNS;
    return (width + tiles - 1) / tiles;
  }

  /** Does {@code target[j] -= coefficients[k] * sources[k][j]} over the ranges of k and j. */
  public static void subtract(
      double[] target,
      double[] coefficients,
      double[][] sources,
      int firstSource,
      int endSource,
      int from,
      int to) {
    int k = firstSource;
    for (; k + 4 <= endSource; k += 4) {
      oneByFour(target, coefficients, sources, k, from, to);
    }
    for (; k < endSource; k++) {
      addMultiple(target, -coefficients[k], sources[k], from, to);
    }
  }

  /** Does {@code target[j] += factor * source[j]} over the range of j. */
  public static void addMultiple(
      double[] target, double factor, double[] source, int from, int to) {
    for (int j = from; j < to; j++) {
      target[j] = Fma.mulAdd(factor, source[j], target[j]);
    }
  }

  /** Does {@code target[j] *= factor} over the range of j. */
  public static void scale(double[] target, double factor, int from, int to) {
    for (int j = from; j < to; j++) {
      target[j] *= factor;
    }
  }

  /** Two rows of a triangular solve: {@code t *= tScale}, then {@code u = (u - link t) uScale}. */
  static void solvePair(
      double[] t, double tScale, double link, double[] u, double uScale, int from, int to) {
    double minusLink = -link;
    for (int j = from; j < to; j++) {
      double solved = t[j] * tScale;
      double rest = Fma.mulAdd(minusLink, solved, u[j]);
      t[j] = solved;
      u[j] = rest * uScale;
    }
  }

  /** Returns {@code start + sign * (a . b)}, summed in order as the loops over rows do it. */
  public static double addInOrder(double start, double sign, double[] a, double[] b) {
    double sum = start;
    for (int j = 0; j < a.length; j++) {
      sum = Fma.mulAdd(sign * a[j], b[j], sum);
    }
    return sum;
  }

  /** Returns the dot product of the first {@code count} entries. */
  public static double dot(double[] a, double[] b, int count) {
    double sum0 = 0;
    double sum1 = 0;
    double sum2 = 0;
    double sum3 = 0;
    int j = 0;
    for (; j < count - 3; j += 4) {
      sum0 = Fma.mulAdd(a[j], b[j], sum0);
      sum1 = Fma.mulAdd(a[j + 1], b[j + 1], sum1);
      sum2 = Fma.mulAdd(a[j + 2], b[j + 2], sum2);
      sum3 = Fma.mulAdd(a[j + 3], b[j + 3], sum3);
    }
    for (; j < count; j++) {
      sum0 = Fma.mulAdd(a[j], b[j], sum0);
    }
    return (sum0 + sum1) + (sum2 + sum3);
  }

  private static void subtractTiles(
      double[][] targets,
      int firstTarget,
      int endTarget,
      double[][] coefficients,
      double[][] sources,
      int firstSource,
      int endSource,
      int from,
      int to) {
    int endPairs = endTarget - (endTarget - firstTarget) % 2;
    int tileRows = to - from <= NARROW_COLUMNS ? TILE_ROWS : TILE_ROWS / 3;
    for (int batch = firstSource; batch < endSource; batch += SOURCE_ROWS) {
      int endBatch = Math.min(endSource, batch + SOURCE_ROWS);
      for (int tile = firstTarget; tile < endPairs; tile += tileRows) {
        int endTile = Math.min(endPairs, tile + tileRows);
        for (int k = batch; k < endBatch; k += 3) {
          for (int i = tile; i < endTile; i += 2) {
            twoByThree(targets, i, coefficients, sources, k, endBatch, from, to);
          }
        }
      }
    }
    if (endPairs < endTarget) {
      subtract(
          targets[endPairs], coefficients[endPairs], sources, firstSource, endSource, from, to);
    }
  }

  /** Sources past the end are replaced by the first one, with a zero coefficient. */
  private static void twoByThree(
      double[][] targets,
      int i,
      double[][] coefficients,
      double[][] sources,
      int k,
      int endSource,
      int from,
      int to) {
    boolean second = k + 1 < endSource;
    boolean third = k + 2 < endSource;
    double[] a = coefficients[i];
    double[] b = coefficients[i + 1];
    double a0 = -a[k];
    double b0 = -b[k];
    double a1 = second ? -a[k + 1] : 0;
    double b1 = second ? -b[k + 1] : 0;
    double a2 = third ? -a[k + 2] : 0;
    double b2 = third ? -b[k + 2] : 0;
    double[] source0 = sources[k];
    double[] source1 = second ? sources[k + 1] : source0;
    double[] source2 = third ? sources[k + 2] : source0;
    double[] t = targets[i];
    double[] u = targets[i + 1];
    for (int j = from; j < to; j++) {
      double x0 = source0[j];
      double x1 = source1[j];
      double x2 = source2[j];
      t[j] = Fma.mulAdd(a2, x2, Fma.mulAdd(a1, x1, Fma.mulAdd(a0, x0, t[j])));
      // The factors are swapped on purpose. Were the two lines alike, HotSpot would sometimes pack
      // a term of t with one of u, give up on vectors, and run three times slower.
      u[j] = Fma.mulAdd(x2, b2, Fma.mulAdd(x1, b1, Fma.mulAdd(x0, b0, u[j])));
    }
  }

  private static void oneByFour(
      double[] target, double[] coefficients, double[][] sources, int k, int from, int to) {
    double a0 = -coefficients[k];
    double a1 = -coefficients[k + 1];
    double a2 = -coefficients[k + 2];
    double a3 = -coefficients[k + 3];
    double[] source0 = sources[k];
    double[] source1 = sources[k + 1];
    double[] source2 = sources[k + 2];
    double[] source3 = sources[k + 3];
    for (int j = from; j < to; j++) {
      double half = Fma.mulAdd(a1, source1[j], Fma.mulAdd(a0, source0[j], target[j]));
      target[j] = Fma.mulAdd(a3, source3[j], Fma.mulAdd(a2, source2[j], half));
    }
  }

  /** Returns the index of the nearest row; -1 if there is none. */
  public static int nearest(double[] point, double[][] rows) {
    int nearest = -1;
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < rows.length; i++) {
      double squared = squaredDistance(point, rows[i]);
      if (squared < least) {
        least = squared;
        nearest = i;
      }
    }
    return nearest;
  }

  /** Returns the squared Euclidean distance between two points. */
  public static double squaredDistance(double[] a, double[] b) {
    double sum = 0;
    for (int j = 0; j < a.length; j++) {
      double difference = a[j] - b[j];
      sum += difference * difference;
    }
    return sum;
  }
}
