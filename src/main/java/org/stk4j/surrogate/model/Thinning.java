package org.stk4j.surrogate.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;

/** Picks a part of the observations, where all of them would cost too much. */
public final class Thinning {
  private Thinning() {}

  /** At most so many, evenly spaced in the list. */
  public static <T> List<T> evenly(List<T> items, int most) {
    return keepingHead(items, 0, most);
  }

  /** At most so many: the first {@code head}, and the rest evenly from those after. */
  public static <T> List<T> keepingHead(List<T> items, int head, int most) {
    long size = items.size();
    if (size <= most) {
      return items;
    }
    return IntStream.range(0, most)
        .map(i -> i < head ? i : head + (int) ((i - head + 1) * (size - head) / (most - head)) - 1)
        .mapToObj(items::get)
        .toList();
  }

  /** Drops each item that is within a distance of an earlier one that was kept. */
  public static <T> List<T> apart(List<T> items, Function<T, double[]> site, double distance) {
    if (distance == 0) {
      return items;
    }
    List<T> kept = new ArrayList<>();
    List<double[]> sites = new ArrayList<>();
    for (T next : items) {
      double[] at = site.apply(next);
      if (sites.stream().allMatch(other -> MathArrays.distance(other, at) >= distance)) {
        kept.add(next);
        sites.add(at);
      }
    }
    return kept;
  }
}
