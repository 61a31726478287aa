package org.stk4j.numerics.kernels;

import java.util.Arrays;

/**
 * Sorting that returns positions. An index is packed below the leading bits of its value, so that
 * the sort is one of primitives.
 */
public final class Ranks {
  private Ranks() {}

  /** The indices of {@code values} from smallest to largest: ties keep their order, NaN is last. */
  public static int[] ascending(double[] values) {
    long indexMask = 2L * Integer.highestOneBit(values.length) - 1;
    long[] packed = new long[values.length];
    for (int i = 0; i < packed.length; i++) {
      packed[i] = (sortableBits(values[i]) & ~indexMask) | i;
    }
    Arrays.sort(packed);
    for (int from = 0, to = 1; from < packed.length; from = to++) {
      while (to < packed.length && ((packed[to] ^ packed[from]) & ~indexMask) == 0) {
        to++;
      }
      if (to - from > 1) {
        sortByTrailingBits(values, packed, from, to, indexMask);
      }
    }
    int[] order = new int[packed.length];
    for (int i = 0; i < order.length; i++) {
      order[i] = (int) (packed[i] & indexMask);
    }
    return order;
  }

  /** The indices from largest to smallest, with ties and NaN as in {@link #ascending}. */
  public static int[] descending(double[] values) {
    return ascending(Arrays.stream(values).map(value -> -value).toArray());
  }

  private static void sortByTrailingBits(
      double[] values, long[] packed, int from, int to, long indexMask) {
    for (int i = from; i < to; i++) {
      int index = (int) (packed[i] & indexMask);
      packed[i] = (sortableBits(values[index]) & indexMask) << Integer.SIZE | index;
    }
    Arrays.sort(packed, from, to);
  }

  /** Longs in the order of {@link Double#compare}. */
  private static long sortableBits(double value) {
    long bits = Double.doubleToLongBits(value);
    return bits ^ (bits >> 63 >>> 1);
  }
}
