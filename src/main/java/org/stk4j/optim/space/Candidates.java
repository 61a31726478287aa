package org.stk4j.optim.space;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Distinct points, sorted so that one is found quickly. It gives out copies. */
public final class Candidates extends AbstractList<double[]> implements RandomAccess {
  /** The empty list. */
  public static final Candidates NONE = new Candidates();

  private final List<double[]> rows = new ArrayList<>();

  private Candidates() {}

  /** Copies some points. */
  public static Candidates of(Stream<double[]> points) {
    Candidates all = new Candidates();
    points
        .map(Candidates::withPlainZeros)
        .sorted(Arrays::compare)
        .filter(x -> all.isEmpty() || !Arrays.equals(x, all.rows.get(all.size() - 1)))
        .forEachOrdered(all.rows::add);
    return all;
  }

  @Override
  public double[] get(int index) {
    return rows.get(index).clone();
  }

  @Override
  public int size() {
    return rows.size();
  }

  /** Whether a point is among them. */
  public boolean has(double[] x) {
    return Collections.binarySearch(rows, withPlainZeros(x), Arrays::compare) >= 0;
  }

  /**
   * The candidate nearest to a point, if they differ only by rounding.
   *
   * @param slack how far each value may have moved
   */
  public Optional<double[]> original(double[] x, double[] slack) {
    List<double[]> near = new ArrayList<>();
    collect(x, slack, 0, rows, near);
    return near.stream()
        .min(Comparator.comparingDouble(row -> gap(row, x, slack)))
        .map(double[]::clone);
  }

  /** Takes rows that agree before column j, and so are sorted by it. NaN there is in them all. */
  private static void collect(
      double[] x, double[] slack, int j, List<double[]> rows, List<double[]> near) {
    if (j == x.length) {
      near.addAll(rows);
      return;
    }
    int start = Double.isNaN(x[j]) ? 0 : firstAbove(Math.nextDown(x[j] - slack[j]), j, rows);
    for (int end = firstAbove(x[j] + slack[j], j, rows); start < end; ) {
      int stop = firstAbove(rows.get(start)[j], j, rows);
      collect(x, slack, j + 1, rows.subList(start, stop), near);
      start = stop;
    }
  }

  private static double gap(double[] row, double[] x, double[] slack) {
    return IntStream.range(0, x.length)
        .filter(j -> slack[j] > 0)
        .mapToDouble(j -> Math.abs(row[j] - x[j]) / slack[j])
        .sum();
  }

  private static int firstAbove(double value, int j, List<double[]> rows) {
    return -1
        - Collections.binarySearch(
            rows, new double[] {value}, (row, key) -> row[j] > key[0] ? 1 : -1);
  }

  private static double[] withPlainZeros(double[] x) {
    return Arrays.stream(x).map(value -> value + 0.0).toArray();
  }
}
