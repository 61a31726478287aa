package org.stk4j.kriging.solving;

import java.util.HashMap;
import java.util.Map;
import org.stk4j.numerics.kernels.PointKey;

/** Finds points by exact equality of their coordinates. */
final class RowIndex {
  private final Map<PointKey, Integer> rows = new HashMap<>();

  /** Adds a point unless an equal one is there; returns the row that the point is filed under. */
  int add(double[] x, int row) {
    return rows.computeIfAbsent(new PointKey(x), key -> row);
  }

  /** Returns the row of an equal point, or -1. */
  int find(double[] x) {
    return rows.isEmpty() ? -1 : rows.getOrDefault(new PointKey(x), -1);
  }

  int[] findAll(double[][] points) {
    int[] found = new int[points.length];
    for (int i = 0; i < points.length; i++) {
      found[i] = find(points[i]);
    }
    return found;
  }
}
