package org.stk4j.surrogate.neighbours;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A k-d tree that finds the k nearest of some points. Immutable, so threads may share it. */
public final class NeighbourTree {
  private static final int LEAF = 32;

  private final double[] scales;
  private final int dim;

  /** The scaled points end to end, in the tree's order, and the row that each one came from. */
  private final double[] coordinates;

  private final int[] rows;

  /** The splits, where node i has the children 2i and 2i + 1, each with half of its points. */
  private final int[] axes;

  private final double[] cuts;

  /** Measures distances after multiplying each coordinate by its scale. */
  public NeighbourTree(double[][] points, double[] scales) {
    this.scales = scales;
    dim = scales.length;
    rows = IntStream.range(0, points.length).toArray();
    coordinates = new double[Math.multiplyExact(points.length, dim)];
    for (int i = 0; i < points.length; i++) {
      for (int j = 0; j < dim; j++) {
        coordinates[i * dim + j] = points[i][j] * scales[j];
      }
    }
    axes = new int[2 * points.length / LEAF + 4];
    cuts = new double[axes.length];
    split(1, 0, points.length);
  }

  /** Returns the rows of the nearest points, ascending, never with the row {@code except}. */
  public int[] nearest(double[] point, int count, int except) {
    Search search = new Search(point, Math.min(count, rows.length), except);
    search.visit(1, 0, rows.length, 0);
    return Arrays.stream(search.found).filter(row -> row >= 0).sorted().toArray();
  }

  private void split(int node, int from, int to) {
    if (to - from <= LEAF) {
      return;
    }
    int axis = mostSpreadAxis(from, to);
    int middle = (from + to) >>> 1;
    select(axis, from, to - 1, middle);
    axes[node] = axis;
    cuts[node] = coordinates[middle * dim + axis];
    split(2 * node, from, middle);
    split(2 * node + 1, middle, to);
  }

  private int mostSpreadAxis(int from, int to) {
    double[] spreads = new double[dim];
    int stride = 1 + (to - from) / (4 * LEAF);
    for (int i = from, other = to - 1; i < other; i += stride, other -= stride) {
      for (int j = 0; j < dim; j++) {
        spreads[j] += Math.abs(coordinates[i * dim + j] - coordinates[other * dim + j]);
      }
    }
    return IntStream.range(0, dim).reduce((a, b) -> spreads[b] > spreads[a] ? b : a).orElseThrow();
  }

  /** Hoare's selection, which stays linear when many coordinates are equal. */
  private void select(int axis, int first, int last, int rank) {
    while (first < last) {
      double pivot = coordinates[rank * dim + axis];
      int low = first;
      int high = last;
      while (low <= high) {
        while (coordinates[low * dim + axis] < pivot) {
          low++;
        }
        while (coordinates[high * dim + axis] > pivot) {
          high--;
        }
        if (low <= high) {
          swap(low++, high--);
        }
      }
      first = high < rank ? low : first;
      last = rank < low ? high : last;
    }
  }

  private void swap(int a, int b) {
    int row = rows[a];
    rows[a] = rows[b];
    rows[b] = row;
    for (int j = 0; j < dim; j++) {
      double coordinate = coordinates[a * dim + j];
      coordinates[a * dim + j] = coordinates[b * dim + j];
      coordinates[b * dim + j] = coordinate;
    }
  }

  /** The nearest points so far, as a heap with the farthest first. */
  private final class Search {
    private final double[] target = new double[dim];
    private final double[] offsets = new double[dim];
    private final int except;
    private final int[] found;
    private final double[] squares;

    Search(double[] point, int count, int except) {
      Arrays.setAll(target, j -> point[j] * scales[j]);
      this.except = except;
      found = new int[count];
      squares = new double[count];
      Arrays.fill(found, -1);
      Arrays.fill(squares, Double.POSITIVE_INFINITY);
    }

    /** The gap is the squared distance to the node's cell; the offsets are its sides. */
    void visit(int node, int from, int to, double gap) {
      if (to - from <= LEAF) {
        scan(from, to);
        return;
      }
      int axis = axes[node];
      int middle = (from + to) >>> 1;
      double beyond = target[axis] - cuts[node];
      boolean isLow = beyond < 0;
      visit(isLow ? 2 * node : 2 * node + 1, isLow ? from : middle, isLow ? middle : to, gap);
      double before = offsets[axis];
      double wider = gap - before * before + beyond * beyond;
      if (wider < squares[0]) {
        offsets[axis] = beyond;
        visit(isLow ? 2 * node + 1 : 2 * node, isLow ? middle : from, isLow ? to : middle, wider);
        offsets[axis] = before;
      }
    }

    private void scan(int from, int to) {
      for (int i = from; i < to; i++) {
        double square = 0;
        for (int j = 0; j < dim; j++) {
          double difference = coordinates[i * dim + j] - target[j];
          square += difference * difference;
        }
        if (square < squares[0] && rows[i] != except) {
          replaceFarthest(rows[i], square);
        }
      }
    }

    private void replaceFarthest(int row, double square) {
      int at = 0;
      for (int child = 1; child < found.length; child = 2 * at + 1) {
        child += child + 1 < found.length && squares[child + 1] > squares[child] ? 1 : 0;
        if (squares[child] <= square) {
          break;
        }
        found[at] = found[child];
        squares[at] = squares[child];
        at = child;
      }
      found[at] = row;
      squares[at] = square;
    }
  }
}
