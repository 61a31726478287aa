package org.stk4j.sampling.region;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/**
 * The part of the unit cube that passes a cheap test, however small or thin it is.
 *
 * <p>A large region is sampled by rejection. A small one is sampled by hit-and-run (Smith 1984)
 * from points known to lie in it, with each chord shrunk as in slice sampling (Neal 2003). Half the
 * directions join two other walkers, so the moves adapt to a thin or slanting shape.
 *
 * @param dim the number of axes
 * @param test whether a point of the cube is in the region; it must neither keep nor modify it
 */
public record Region(int dim, Predicate<double[]> test) {
  private static final int DRAWS_PER_POINT = 30;
  private static final int MOST_GUESSES = 1_000_000;
  private static final int MOST_SHRINKS = 80;

  /**
   * Draws points that are about uniform in the region.
   *
   * @param known points that may lie in it, one a row; the others among them are ignored
   * @return {@code count} points, or none if no known point passes and a search finds none either.
   *     Points repeat if the region has no volume.
   */
  public double[][] points(int count, double[][] known, RandomGenerator random) {
    List<double[]> found = new ArrayList<>();
    for (long i = 0; i < (long) DRAWS_PER_POINT * count && found.size() < count; i++) {
      keepIfInside(uniform(random), found);
    }
    if (found.size() == count) {
      return found.toArray(double[][]::new);
    }
    Arrays.stream(known).forEach(point -> keepIfInside(point, found));
    for (int i = 0; i < MOST_GUESSES && found.isEmpty(); i++) {
      keepIfInside(guess(random), found);
    }
    return found.isEmpty() ? new double[0][] : walk(found, count, random);
  }

  private void keepIfInside(double[] point, List<double[]> kept) {
    for (double u : point) {
      if (!(u >= 0 && u <= 1)) {
        return;
      }
    }
    if (test.test(point)) {
      kept.add(point);
    }
  }

  private double[] uniform(RandomGenerator random) {
    double[] point = new double[dim];
    Arrays.setAll(point, j -> random.nextDouble());
    return point;
  }

  /** Budgets, orderings and tolerances leave regions at a corner, on the diagonal or in order. */
  private double[] guess(RandomGenerator random) {
    double[] point = uniform(random);
    int kind = random.nextInt(8);
    if (kind < 2) {
      Arrays.sort(point);
      return kind == 0 ? point : Arrays.stream(point).map(u -> 1 - u).toArray();
    }
    double scale = kind == 2 ? 1 : Math.pow(1e-4, random.nextDouble());
    double level = kind == 3 ? 0 : kind == 4 ? 1 : kind == 5 ? 0.5 : random.nextDouble();
    for (int j = 0; j < dim; j++) {
      double target = kind == 6 ? random.nextInt(2) : level;
      point[j] = target + scale * (point[j] - target);
    }
    return point;
  }

  private double[][] walk(List<double[]> starts, int count, RandomGenerator random) {
    double[][] walkers = new double[3 * dim + 20][];
    Arrays.setAll(walkers, w -> starts.get((int) ((long) w * starts.size() / walkers.length)));
    for (int i = 0; i < (100 + 10 * dim) * walkers.length; i++) {
      move(walkers, i % walkers.length, random);
    }
    double[][] points = new double[count][];
    for (int i = 0; i < count; i++) {
      for (int step = 0; step < 4 + dim; step++) {
        move(walkers, i % walkers.length, random);
      }
      points[i] = walkers[i % walkers.length].clone();
    }
    return points;
  }

  private void move(double[][] walkers, int walker, RandomGenerator random) {
    double[] from = walkers[walker];
    double[] direction = direction(walkers, walker, random);
    double low = Double.NEGATIVE_INFINITY;
    double high = Double.POSITIVE_INFINITY;
    for (int j = 0; j < dim; j++) {
      if (direction[j] != 0) {
        double toZero = -from[j] / direction[j];
        double toOne = (1 - from[j]) / direction[j];
        low = Math.max(low, Math.min(toZero, toOne));
        high = Math.min(high, Math.max(toZero, toOne));
      }
    }
    double[] to = new double[dim];
    for (int i = 0; i < MOST_SHRINKS && low < high && Double.isFinite(high - low); i++) {
      double step = low + (high - low) * random.nextDouble();
      Arrays.setAll(to, j -> Math.max(0, Math.min(1, from[j] + step * direction[j])));
      if (test.test(to)) {
        walkers[walker] = to;
        return;
      }
      low = step < 0 ? step : low;
      high = step < 0 ? high : step;
    }
  }

  private double[] direction(double[][] walkers, int walker, RandomGenerator random) {
    double[] direction = new double[dim];
    int kind = random.nextInt(6);
    if (kind < 3) {
      double[] a = walkers[(walker + random.nextInt(1, walkers.length)) % walkers.length];
      double[] b = walkers[(walker + random.nextInt(1, walkers.length)) % walkers.length];
      Arrays.setAll(direction, j -> a[j] - b[j]);
    } else if (kind == 3) {
      Arrays.setAll(direction, j -> random.nextGaussian());
    } else if (dim > 0) {
      // One axis leads out of a vertex, and a trade between two keeps a total.
      direction[random.nextInt(dim)] = kind == 4 ? 0 : -1;
      direction[random.nextInt(dim)] = 1;
    }
    return direction;
  }
}
