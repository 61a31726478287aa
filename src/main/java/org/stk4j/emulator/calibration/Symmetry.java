package org.stk4j.emulator.calibration;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.stk4j.emulator.data.Images;
import org.stk4j.numerics.kernels.Products;

/**
 * The orders of the cube's axes under which a posterior is the same. They cut the cube into equal
 * cells, of which only one need be learnt and sampled: that about a given point.
 */
final class Symmetry {
  /** Seven like terms. */
  private static final int MOST_ORDERS = 5040;

  private final List<int[]> swaps = new ArrayList<>();
  private List<int[]> orders;

  /** Starts with the plain order alone. */
  Symmetry(int dim) {
    orders = List.of(IntStream.range(0, dim).toArray());
  }

  /** Takes in a swap, and every order that follows from it and the others, unless too many do. */
  void add(int[] swap) {
    swaps.add(swap);
    List<int[]> all = new ArrayList<>(orders.subList(0, 1));
    Set<String> known = new HashSet<>(Set.of(Arrays.toString(all.get(0))));
    for (int i = 0; i < all.size(); i++) {
      int[] order = all.get(i);
      swaps.stream()
          .map(each -> Arrays.stream(each).map(j -> order[j]).toArray())
          .filter(next -> known.add(Arrays.toString(next)))
          .forEach(all::add);
      if (all.size() > MOST_ORDERS) {
        swaps.remove(swap);
        return;
      }
    }
    orders = all;
  }

  /** A point in each order, the plain one first. */
  double[][] images(double[] unit) {
    return orders.stream().map(order -> Images.reordered(unit, order)).toArray(double[][]::new);
  }

  /** The image that lies in the cell about a point. */
  double[] folded(double[] unit, double[] about) {
    double[][] images = images(unit);
    return images[Products.nearest(about, images)];
  }

  /** The image in any of the cells. */
  double[] unfolded(double[] unit, RandomGenerator random) {
    return Images.reordered(unit, orders.get(random.nextInt(orders.size())));
  }
}
