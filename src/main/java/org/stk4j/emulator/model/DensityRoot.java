package org.stk4j.emulator.model;
import org.stk4j.emulator.Belief;

/**
 * Maps a log-density to a root of the density, which is 1 at {@code top} and goes on linearly above
 * it. Where a density falls to zero at an edge, its logarithm has a pole and its root is smooth.
 */
record DensityRoot(double top, double degree) implements ValueWarp {
  @Override
  public double apply(double value) {
    double height = (value - top) / degree;
    return height > 0 ? 1 + height : Math.exp(height);
  }

  @Override
  public double invert(double root) {
    return top + degree * (root > 1 ? root - 1 : Math.log(Math.max(root, Double.MIN_NORMAL)));
  }

  @Override
  public double slope(double value) {
    return Math.exp(Math.min(0, value - top) / degree) / degree;
  }

  @Override
  public double power() {
    return 0;
  }

  /** A root cannot be negative, so a mean within its deviation of zero is lifted smoothly. */
  @Override
  public Belief belief(double mean, double std) {
    return ValueWarp.super.belief((mean + Math.hypot(mean, std)) / 2, std);
  }
}
