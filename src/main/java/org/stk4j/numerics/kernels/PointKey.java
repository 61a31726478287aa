package org.stk4j.numerics.kernels;

/**
 * A point as the key of a map or set. Coordinates compare as numbers do, so 0.0 equals -0.0, but
 * NaN equals NaN.
 *
 * @param x is not copied, and must not change
 */
public record PointKey(double[] x) {
  @Override
  public boolean equals(Object other) {
    if (!(other instanceof PointKey key) || key.x.length != x.length) {
      return false;
    }
    for (int k = 0; k < x.length; k++) {
      if (bits(x[k]) != bits(key.x[k])) {
        return false;
      }
    }
    return true;
  }

  /** Mixes better than {@code Arrays.hashCode}, which collides on the points of a grid. */
  @Override
  public int hashCode() {
    long hash = 0;
    for (double coordinate : x) {
      hash = Long.rotateLeft(hash, 29) * 0x9E3779B97F4A7C15L + bits(coordinate);
    }
    return Long.hashCode(hash);
  }

  private static long bits(double coordinate) {
    return Double.doubleToLongBits(coordinate + 0.0);
  }
}
