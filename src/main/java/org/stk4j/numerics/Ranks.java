package org.stk4j.numerics;

import java.util.Arrays;

/** Sorting that returns positions. */
public final class Ranks {
  private Ranks() {}

  /** The indices of {@code values} from smallest to largest: ties keep their order, NaN is last. */
  public static int[] ascending(double[] values) {
    double[] sorted = values.clone();
    Arrays.sort(sorted);
    int[] order = new int[values.length];
    int[] placed = new int[values.length];
    for (int i = 0; i < values.length; i++) {
      // Equal values all find the same entry of their run; its start is looked up once.
      int found = Arrays.binarySearch(sorted, values[i]);
      if (placed[found] == 0) {
        placed[found] = startOfRun(sorted, found);
      }
      order[placed[found]++] = i;
    }
    return order;
  }

  private static int startOfRun(double[] sorted, int inside) {
    int start = inside;
    while (start > 0 && Double.compare(sorted[start - 1], sorted[inside]) == 0) {
      start--;
    }
    return start;
  }
}
