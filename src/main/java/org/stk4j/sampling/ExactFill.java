package org.stk4j.sampling;

import java.util.Arrays;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Products;

/**
 * The exact fill distance: the farthest that a vertex of a Voronoi cell is from the cell's site.
 *
 * <p>Each cell starts as the whole box and is cut only where it reaches farther than the largest
 * distance known so far, so most of the Voronoi diagram is never built.
 */
final class ExactFill {
  /** The vertices of a cell multiply with each further dimension. */
  private static final int MAX_DIM = 10;

  private final PointTree tree;
  private final double[] widths;
  private double largestSquared = -1;
  private double[] farthest;

  private ExactFill(double[][] sites, double[] widths) {
    this.widths = widths;
    tree = PointTree.forNearest(sites);
    farthest = widths;
  }

  static DesignCriteria.Fill of(double[][] x, Box box) {
    if (box.dim() > MAX_DIM) {
      throw new StkException(
          "InvalidArgument",
          String.format(
              "the dimension is %d but the exact fill distance stops at %d: use"
                  + " fillDistDiscretized",
              box.dim(), MAX_DIM));
    }
    // Measuring from the lower corner keeps the digits of a box that is far from the origin.
    double[] lower = box.lower();
    double[][] sites = Arrays.stream(x).map(p -> plus(p, -1, lower)).toArray(double[][]::new);
    ExactFill fill = new ExactFill(sites, plus(box.upper(), -1, lower));
    // The answer is often at a corner, and a good start spares most cuts.
    double[][] ends =
        Arrays.stream(fill.widths).mapToObj(w -> new double[] {0, w}).toArray(double[][]::new);
    Arrays.stream(Grids.factorial(ends)).forEach(fill::measure);
    for (double[] site : sites) {
      fill.searchCell(site);
    }
    return new DesignCriteria.Fill(
        Math.sqrt(fill.largestSquared), box.clamp(plus(lower, 1, fill.farthest)));
  }

  private void searchCell(double[] site) {
    VoronoiCell cell = new VoronoiCell(site, widths);
    for (double[] vertex = cell.farthestBeyond(largestSquared);
        vertex != null;
        vertex = cell.farthestBeyond(largestSquared)) {
      // A site that is nearest part of the way there is a closer neighbour, and cuts off more.
      double share = Math.sqrt(largestSquared / Products.squaredDistance(site, vertex));
      tree.distanceTo(plus(site, share, plus(vertex, -1, site)), -1);
      if (cell.cutFarthest(tree.found())) {
        continue;
      }
      measure(vertex);
      if (!cell.cutFarthest(tree.found())) {
        return;
      }
    }
  }

  private void measure(double[] point) {
    double squared = tree.distanceTo(point, -1);
    if (squared > largestSquared) {
      largestSquared = squared;
      farthest = point;
    }
  }

  private static double[] plus(double[] a, double factor, double[] b) {
    double[] sum = new double[a.length];
    for (int j = 0; j < sum.length; j++) {
      sum[j] = a[j] + factor * b[j];
    }
    return sum;
  }
}
