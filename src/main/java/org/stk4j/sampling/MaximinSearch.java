package org.stk4j.sampling;

import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Shapes;

/**
 * The best of many random Latin hypercubes in the unit cube, by minimum distance.
 *
 * <p>A try is drawn point by point along the first axis and dropped at its first pair that is too
 * close to win. The winner has the same distribution as if every try had been finished, but try k
 * costs about 1/k of a whole design.
 */
final class MaximinSearch {
  private final int size;
  private final RandomGenerator random;
  private final int[][] freeSlices;

  /** The try in hand, one point for each slice of the first axis. */
  private final double[][] points;

  private final PointColumns columns;
  private final double[] squared;
  private final boolean[] isFixed;

  private MaximinSearch(double[][] fixed, int size, int dim, RandomGenerator random) {
    this.size = size;
    this.random = random;
    points = new double[size][dim];
    isFixed = new boolean[size];
    freeSlices = new int[dim][];
    for (int j = 0; j < dim; j++) {
      boolean[] taken = new boolean[size];
      for (double[] point : fixed) {
        taken[slice(point[j])] = true;
      }
      freeSlices[j] = IntStream.range(0, size).filter(slice -> !taken[slice]).toArray();
    }
    for (double[] point : fixed) {
      points[slice(point[0])] = point;
      isFixed[slice(point[0])] = true;
    }
    columns = new PointColumns(points, 0, size, dim);
    squared = new double[size];
  }

  /**
   * Completes {@code fixed}, a Latin hypercube whose size divides {@code size} or else no point.
   * The fixed points come last, after the new ones in random order.
   */
  static double[][] complete(
      double[][] fixed, int size, int dim, int niter, RandomGenerator random) {
    Arguments.requireAtLeast("niter", niter, 1);
    MaximinSearch search = new MaximinSearch(fixed, size, dim, random);
    double[][] best = search.points;
    double bestSeparation = -1;
    for (int i = 0; i < niter; i++) {
      double separation = search.drawTry(bestSeparation);
      if (separation > bestSeparation) {
        bestSeparation = separation;
        best = Shapes.copy(search.points);
      }
    }
    double[][] design = new double[size][];
    int[] newSlices = search.freeSlices[0];
    for (int i = 0; i < newSlices.length; i++) {
      design[i] = best[LatinHypercubes.drawInto(newSlices, i, random)];
    }
    System.arraycopy(fixed, 0, design, newSlices.length, fixed.length);
    return design;
  }

  private int slice(double u) {
    return (int) (u * size);
  }

  /**
   * The squared separation of a new try, or a value up to {@code toBeat} if it cannot beat that.
   */
  private double drawTry(double toBeat) {
    double separation = Double.POSITIVE_INFINITY;
    int drawn = 0;
    for (int i = 0; i < size && separation > toBeat; i++) {
      if (!isFixed[i]) {
        double[] point = points[i];
        point[0] = drawIn(i);
        for (int j = 1; j < point.length; j++) {
          point[j] = drawIn(LatinHypercubes.drawInto(freeSlices[j], drawn, random));
        }
        columns.set(i, point);
        drawn++;
      }
      separation = nearestEarlier(i, separation);
    }
    return separation;
  }

  /** Keeps a rounding error away from the slice's ends, so that {@link #slice} can be trusted. */
  private double drawIn(int slice) {
    double margin = size * 0x1p-50;
    return (slice + margin + (1 - 2 * margin) * random.nextDouble()) / size;
  }

  private double nearestEarlier(int i, double bound) {
    // Slices farther back than this are too far on the first axis alone.
    int from = (int) Math.max(0, i - 1 - Math.sqrt(bound) * size);
    columns.squaredDistances(points[i], from, i, squared);
    double nearest = bound;
    for (int k = from; k < i; k++) {
      if (squared[k] < nearest && !(isFixed[i] && isFixed[k])) {
        nearest = squared[k];
      }
    }
    return nearest;
  }
}
