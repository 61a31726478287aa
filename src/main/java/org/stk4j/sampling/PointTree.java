package org.stk4j.sampling;

import org.jspecify.annotations.Nullable;
import org.stk4j.numerics.kernels.Products;

/**
 * A k-d tree of finite points, for nearest-neighbour searches on one thread. All distances are
 * squared.
 */
final class PointTree {
  private static final int SMALL_LEAF = 18;
  private static final long SEARCHES_A_LEAF = 64;

  /** The points, reordered so that each node holds a range. */
  private final double[][] points;

  private final int leafSize;
  private final boolean hasColumns;
  private final Node root;
  private final double[] buffer;

  private double nearestDistance;
  private int nearestIndex;

  /** A node has two children or none. A large leaf may have columns. */
  private record Node(
      int from,
      int to,
      double[] lower,
      double[] upper,
      int axis,
      double cut,
      @Nullable Node below,
      @Nullable Node above,
      @Nullable PointColumns columns) {

    double gapTo(double[] x) {
      double sum = 0;
      for (int j = 0; j < x.length; j++) {
        // t + |t| is twice the positive part of t, without a branch.
        double under = lower[j] - x[j];
        double over = x[j] - upper[j];
        double gap = (under + Math.abs(under)) + (over + Math.abs(over));
        sum += gap * gap;
      }
      return sum / 4;
    }
  }

  /** Leaves grow with the dimension: where little can be pruned, a search is a vectorised scan. */
  static PointTree forNearest(double[][] x) {
    long dim = x[0].length;
    return new PointTree(x, (int) Math.min(2048, 32 + 2 * dim * dim), true);
  }

  /**
   * For searches that mostly end at the first point near enough. Small leaves lead to one, but few
   * searches do not repay building them.
   */
  static PointTree forNearEnough(double[][] x, int searches) {
    long leafSize = Math.max(SMALL_LEAF, SEARCHES_A_LEAF * x.length / searches);
    return new PointTree(x, (int) Math.min(x.length, leafSize), false);
  }

  private PointTree(double[][] x, int leafSize, boolean hasColumns) {
    this.hasColumns = hasColumns;
    points = x.clone();
    this.leafSize = leafSize;
    buffer = new double[hasColumns ? leafSize : 0];
    root = build(0, x.length);
  }

  private Node build(int from, int to) {
    double[] lower = points[from].clone();
    double[] upper = points[from].clone();
    Box.enclose(points, from, to, lower, upper);
    int axis = 0;
    for (int j = 1; j < lower.length; j++) {
      if (upper[j] - lower[j] > upper[axis] - lower[axis]) {
        axis = j;
      }
    }
    if (to - from <= leafSize) {
      PointColumns columns =
          !hasColumns || to - from < PointColumns.WORTH_VECTORS
              ? null
              : new PointColumns(points, from, to, lower.length);
      return new Node(from, to, lower, upper, axis, 0, null, null, columns);
    }
    double cut = lower[axis] / 2 + upper[axis] / 2;
    int middle = partition(from, to, axis, cut);
    // Any split gives right answers; this one bounds the depth on repeated or skewed points.
    int margin = 1 + (to - from) / 64;
    middle = Math.max(from + margin, Math.min(to - margin, middle));
    return new Node(
        from, to, lower, upper, axis, cut, build(from, middle), build(middle, to), null);
  }

  private int partition(int from, int to, int axis, double cut) {
    int middle = from;
    for (int i = from; i < to; i++) {
      double[] point = points[i];
      if (point[axis] < cut) {
        points[i] = points[middle];
        points[middle++] = point;
      }
    }
    return middle;
  }

  /** The smallest distance between two of the points. */
  double separation() {
    nearestDistance = Double.POSITIVE_INFINITY;
    for (int i = 1; i < points.length && nearestDistance > 0; i++) {
      search(root, points[i], i, 0);
    }
    return nearestDistance;
  }

  /**
   * The distance from {@code x} to the nearest point, or any one that is {@code enough} or less.
   */
  double distanceTo(double[] x, double enough) {
    // Successive queries are often close together.
    nearestDistance = Products.squaredDistance(x, points[nearestIndex]);
    if (nearestDistance > enough) {
      search(root, x, points.length, enough);
    }
    return nearestDistance;
  }

  /** The point that the last {@link #distanceTo} measured to. */
  double[] found() {
    return points[nearestIndex];
  }

  /** Looks among the points before index {@code end}. */
  private void search(@Nullable Node node, double[] x, int end, double enough) {
    if (node == null || node.from >= end) {
      return;
    }
    if (node.columns != null) {
      int count = Math.min(node.to, end) - node.from;
      node.columns.squaredDistances(x, 0, count, buffer);
      for (int i = 0; i < count; i++) {
        offer(node.from + i, buffer[i]);
      }
      return;
    }
    if (node.below == null) {
      for (int i = node.from; i < Math.min(node.to, end) && nearestDistance > enough; i++) {
        offer(i, Products.squaredDistance(x, points[i]));
      }
      return;
    }
    boolean isBelow = x[node.axis] < node.cut;
    search(isBelow ? node.below : node.above, x, end, enough);
    Node other = isBelow ? node.above : node.below;
    if (other != null
        && other.from < end
        && nearestDistance > enough
        && other.gapTo(x) < nearestDistance) {
      search(other, x, end, enough);
    }
  }

  private void offer(int index, double distance) {
    if (distance < nearestDistance) {
      nearestDistance = distance;
      nearestIndex = index;
    }
  }
}
