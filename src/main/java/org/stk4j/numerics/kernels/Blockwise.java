package org.stk4j.numerics.kernels;

import java.util.Arrays;

/** Applies an entry-by-entry function to arrays, in blocks that stay in the cache. */
public final class Blockwise {
  /** Small enough for the processor to prefetch the next block while it computes this one. */
  private static final int BLOCK = 192;

  private static final int TASK = 1 << 15;

  private Blockwise() {}

  /** The function, on one block. */
  @FunctionalInterface
  public interface Kernel {
    /** Fills {@code count} entries of {@code result}; it may overwrite the arguments. */
    void apply(double[][] arguments, double[] result, int count, NormalBlock normal);
  }

  /** Applies the kernel to arguments of one length; those with a single entry are repeated. */
  public static double[] map(Kernel kernel, double[]... arguments) {
    double[] result = new double[commonLength(arguments)];
    Parallel.forBlocks(result.length, TASK, (from, to) -> map(kernel, arguments, result, from, to));
    return result;
  }

  private static void map(Kernel kernel, double[][] arguments, double[] result, int from, int to) {
    int capacity = Math.min(BLOCK, to - from);
    NormalBlock normal = new NormalBlock(capacity);
    double[][] blocks = new double[arguments.length][];
    Arrays.setAll(blocks, k -> new double[capacity]);
    double[] values = new double[capacity];
    for (int start = from; start < to; start += capacity) {
      int count = Math.min(capacity, to - start);
      for (int k = 0; k < arguments.length; k++) {
        if (arguments[k].length == 1) {
          Arrays.fill(blocks[k], arguments[k][0]);
        } else {
          System.arraycopy(arguments[k], start, blocks[k], 0, count);
        }
      }
      kernel.apply(blocks, values, count, normal);
      System.arraycopy(values, 0, result, start, count);
    }
  }

  /** As {@link #map}, after checking the lengths; {@code names} reads as in "z, mu, sigma". */
  public static double[] broadcast(Kernel kernel, String names, double[]... arguments) {
    int length = commonLength(arguments);
    for (int k = 0; k < arguments.length; k++) {
      if (arguments[k].length != 1 && arguments[k].length != length) {
        Shapes.requireLength(names.split(", ", -1)[k], arguments[k], length);
      }
    }
    return map(kernel, arguments);
  }

  private static int commonLength(double[][] arguments) {
    for (double[] argument : arguments) {
      if (argument.length != 1) {
        return argument.length;
      }
    }
    return 1;
  }

  /** Replaces the first {@code count} entries of {@code a} by {@code a - b}, and returns it. */
  public static double[] subtract(double[] a, double[] b, int count) {
    for (int i = 0; i < count; i++) {
      a[i] -= b[i];
    }
    return a;
  }

  /** Changes the sign of the first {@code count} entries, and returns them. */
  public static double[] negate(double[] values, int count) {
    for (int i = 0; i < count; i++) {
      values[i] = -values[i];
    }
    return values;
  }

  /** Replaces {@code count} gains by their {@link StandardNormal#score}, and returns them. */
  public static double[] score(double[] gain, double[] std, int count) {
    for (int i = 0; i < count; i++) {
      if (!(std[i] > 0)) {
        gain[i] = StandardNormal.certainScore(gain[i], std[i]);
      }
    }
    // Those scores are infinite or NaN, and the division leaves them so.
    for (int i = 0; i < count; i++) {
      gain[i] /= Math.abs(std[i]);
    }
    return gain;
  }
}
