package org.stk4j.kriging;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Finds points by exact equality of their coordinates. */
final class RowIndex {
  private final Map<Key, Integer> rows = new HashMap<>();

  /** Adds a point unless an equal one is there; returns the row that the point is filed under. */
  int add(double[] x, int row) {
    return rows.computeIfAbsent(new Key(x), key -> row);
  }

  /** Returns the row of an equal point, or -1. */
  int find(double[] x) {
    return rows.isEmpty() ? -1 : rows.getOrDefault(new Key(x), -1);
  }

  int[] findAll(double[][] points) {
    return Arrays.stream(points).mapToInt(this::find).toArray();
  }

  /** Compares as numbers do, so that 0.0 equals -0.0. */
  private record Key(double[] x) {
    @Override
    public boolean equals(Object other) {
      if (!(other instanceof Key key)) {
        return false;
      }
      for (int k = 0; k < x.length; k++) {
        if (x[k] != key.x[k]) {
          return false;
        }
      }
      return true;
    }

    @Override
    public int hashCode() {
      long hash = 0;
      for (double coordinate : x) {
        hash =
            Long.rotateLeft(hash, 29) * 0x9E3779B97F4A7C15L
                + Double.doubleToRawLongBits(coordinate + 0.0);
      }
      return Long.hashCode(hash);
    }
  }
}
