package org.stk4j.sampling;

import static org.stk4j.numerics.kernels.Arguments.require;
import static org.stk4j.numerics.kernels.Arguments.requireNonNull;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Shapes;

/** Designs of decreasing size, each made of the last rows of the one before. Immutable. */
public final class NestedDesign {
  private final double[][] largest;
  private final int[] sizes;

  NestedDesign(double[][] largest, int[] sizes) {
    this.largest = largest;
    this.sizes = sizes.clone();
  }

  /** The number of levels. */
  public int levelCount() {
    return sizes.length;
  }

  /** The points of one level. Level 0 is the largest. */
  public double[][] level(int level) {
    require(
        level >= 0 && level < sizes.length,
        "level is " + level + " but must be from 0 to " + (sizes.length - 1));
    return Shapes.copy(Arrays.copyOfRange(largest, largest.length - sizes[level], largest.length));
  }

  /** STK's result: the levels one under another, with a last column that numbers them from 1. */
  public double[][] stacked() {
    return stacked(IntStream.rangeClosed(1, sizes.length).asDoubleStream().toArray());
  }

  /** {@link #stacked()} with STK's {@code levels} argument: the last column's value by level. */
  public double[][] stacked(double[] levels) {
    requireNonNull("levels", levels);
    if (levels.length < sizes.length) {
      throw new StkException(
          "IncorrectSize",
          "levels has " + levels.length + " entries but needs at least " + sizes.length);
    }
    double[][] rows = new double[Arrays.stream(sizes).sum()][];
    int count = 0;
    for (int k = 0; k < sizes.length; k++) {
      for (double[] point : level(k)) {
        rows[count] = Arrays.copyOf(point, point.length + 1);
        rows[count++][point.length] = levels[k];
      }
    }
    return rows;
  }
}
