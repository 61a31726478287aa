package org.stk4j.sampling;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Ranks;

/** Builds nested designs in the unit cube, from the smallest level up. */
final class Nesting {
  private Nesting() {}

  /** Qian (2009). */
  static NestedDesign latin(int[] sizes, Box box, int niter, RandomGenerator random) {
    requireDecreasing(sizes, box);
    for (int k = 1; k < sizes.length; k++) {
      if (sizes[k - 1] % sizes[k] != 0) {
        throw new StkException(
            "InvalidArgument",
            "each size must divide the one before, but " + sizes[k] + " follows " + sizes[k - 1]);
      }
    }
    double[][] points = new double[0][];
    for (int k = sizes.length - 1; k >= 0; k--) {
      points = MaximinSearch.complete(points, sizes[k], box.dim(), niter, random);
    }
    return new NestedDesign(box.fromUnit(points), sizes);
  }

  /** Le Gratiet (2013). */
  static NestedDesign byReplacement(int[] sizes, Box box, int niter, RandomGenerator random) {
    requireDecreasing(sizes, box);
    double[][] points = new double[0][];
    for (int k = sizes.length - 1; k >= 0; k--) {
      double[][] fresh =
          MaximinSearch.complete(new double[0][], sizes[k], box.dim(), niter, random);
      points = points.length == 0 ? fresh : replaceNearest(fresh, points);
    }
    return new NestedDesign(box.fromUnit(points), sizes);
  }

  /** Drops the fresh points that are nearest to the kept ones, and appends those instead. */
  private static double[][] replaceNearest(double[][] fresh, double[][] kept) {
    PointTree tree = PointTree.forNearest(kept);
    double[] distances = Arrays.stream(fresh).mapToDouble(x -> tree.distanceTo(x, 0)).toArray();
    Stream<double[]> remaining =
        Arrays.stream(Ranks.ascending(distances))
            .skip(kept.length)
            .sorted()
            .mapToObj(i -> fresh[i]);
    return Stream.concat(remaining, Arrays.stream(kept)).toArray(double[][]::new);
  }

  private static void requireDecreasing(int[] sizes, Box box) {
    Arguments.requireAtLeast("the number of levels", sizes.length, 1);
    for (int k = 0; k < sizes.length; k++) {
      Arguments.requireAtLeast("n[" + k + "]", sizes[k], 1);
      if (k > 0 && sizes[k] > sizes[k - 1]) {
        throw new StkException(
            "InvalidArgument",
            "the sizes must not increase, but " + sizes[k] + " follows " + sizes[k - 1]);
      }
    }
    Arguments.requireResultSize(Arrays.stream(sizes).asDoubleStream().sum(), box.dim() + 1);
  }
}
