package org.stk4j.emulator.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stk4j.sampling.Box;

/**
 * Where else a model fit is apt to have a mode, given one. Like terms of a sum can trade places, a
 * sign may not matter or be made up for by half a turn of a phase, and a phase wraps around.
 */
public final class Images {
  /** A parameter may be a phase if its range is about one or two turns. */
  private static final double LEAST_TURNS = 0.95;

  private static final double MOST_TURNS = 2.05;

  // Images grow in number as the square of the dimension. These limit the axes for any image, and
  // for every pair's swap; and the terms that are listed kind by kind, with no range to tell them.
  private static final int MOST_AXES = 20;
  private static final int MOST_PAIRED_AXES = 8;
  private static final int MOST_MIXED_TERMS = 3;

  private Images() {}

  /** The images of a point that lie in its box. */
  public static double[][] of(double[] x, Box box) {
    if (x.length > MOST_AXES) {
      return new double[0][];
    }
    return Stream.concat(swaps(box).stream().map(order -> reordered(x, order)), turned(x, box))
        .filter(image -> box.contains(image) && !Arrays.equals(image, x))
        .toArray(double[][]::new);
  }

  /** The point whose coordinate {@code j} is {@code x[order[j]]}. */
  public static double[] reordered(double[] x, int[] order) {
    double[] image = new double[x.length];
    Arrays.setAll(image, j -> x[order[j]]);
    return image;
  }

  /**
   * The orders that swap two parameters, or two successive terms. Those may be listed term by term,
   * or kind by kind, or in any way if each kind has a range of its own.
   */
  public static List<int[]> swaps(Box box) {
    int dim = box.dim();
    List<List<Integer>> orders = new ArrayList<>();
    for (int first = 0; first < dim; first++) {
      for (int step = 1; first + step < dim; step++) {
        if (dim <= MOST_PAIRED_AXES) {
          orders.add(swap(dim, first, step, 1, 1));
        }
        if (first + 2 * step <= dim) {
          orders.add(swap(dim, first, step, 1, step));
        }
        for (int size = 2; step > 1 && step <= MOST_MIXED_TERMS && size * step <= dim; size++) {
          if (first + (size - 1) * step + 1 < dim) {
            orders.add(swap(dim, first, 1, step, size));
          }
        }
      }
    }
    Map<List<Double>, List<Integer>> kinds =
        IntStream.range(0, dim)
            .boxed()
            .collect(Collectors.groupingBy(j -> List.of(box.lower()[j], box.upper()[j])));
    for (int term = 1; term < dim; term++) {
      List<Integer> order = identity(dim);
      for (List<Integer> kind : kinds.values()) {
        if (term < kind.size()) {
          Collections.swap(order, kind.get(term - 1), kind.get(term));
        }
      }
      orders.add(order);
    }
    return orders.stream()
        .distinct()
        .filter(order -> !order.equals(identity(dim)))
        .map(order -> order.stream().mapToInt(Integer::intValue).toArray())
        .toList();
  }

  /** Swaps so many parameters, a stride apart, with those that come a distance later. */
  private static List<Integer> swap(int dim, int first, int distance, int stride, int count) {
    List<Integer> order = identity(dim);
    for (int j = first; j < first + count * stride; j += stride) {
      Collections.swap(order, j, j + distance);
    }
    return order;
  }

  private static List<Integer> identity(int dim) {
    return new ArrayList<>(IntStream.range(0, dim).boxed().toList());
  }

  private static Stream<double[]> turned(double[] x, Box box) {
    List<double[]> images = new ArrayList<>();
    double[] lower = box.lower();
    double[] upper = box.upper();
    for (int j = 0; j < x.length; j++) {
      images.add(Points.with(x, j, -x[j]));
      double turns = box.width(j) / (2 * Math.PI);
      if (turns > LEAST_TURNS && turns < MOST_TURNS) {
        double half = x[j] < (lower[j] + upper[j]) / 2 ? Math.PI : -Math.PI;
        // The image of a mode next to one face is cut by the other, and highest on it.
        double margin = 1e-4 * box.width(j);
        images.add(
            Points.with(
                x, j, Math.max(lower[j] + margin, Math.min(upper[j] - margin, x[j] + 2 * half))));
        for (int i = 0; i < x.length; i++) {
          if (i != j) {
            images.add(Points.with(Points.with(x, j, x[j] + half), i, -x[i]));
          }
        }
      }
    }
    return images.stream();
  }
}
