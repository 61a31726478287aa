package org.stk4j.sampling;

import static org.stk4j.numerics.kernels.Arguments.requireNonNull;
import static org.stk4j.numerics.kernels.Arguments.requireNonNullRows;

import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Parallel;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Shapes;

/**
 * Euclidean distances between points, which are rows.
 *
 * <p>As in STK, distances come from squared differences, so they hold from about 1e-150 to 1e150.
 */
public final class Distances {
  private static final int TERMS_A_TASK = 1 << 18;

  private Distances() {}

  /** The distances between the rows of {@code x}, as {@code stk_dist(x)}. */
  public static double[][] dist(double[][] x) {
    requireNonNullRows("x", x);
    return dist(x, x);
  }

  /**
   * The distance from each row of {@code x} to each row of {@code y}, as {@code stk_dist}. As in
   * STK, an empty {@code y} stands for {@code x}.
   */
  public static double[][] dist(double[][] x, double[][] y) {
    requireNonNull("y", y);
    double[][] targets = y.length == 0 ? x : y;
    int dim = Shapes.columns(y.length == 0 ? "x" : "y", targets);
    Shapes.requireColumns("x", x, dim);
    Arguments.requireResultSize(x.length, targets.length);
    PointColumns columns = new PointColumns(targets, 0, targets.length, dim);
    double[][] distances = new double[x.length][];
    Parallel.forBlocks(
        x.length,
        1 + TERMS_A_TASK / (1 + targets.length) / (1 + dim),
        (from, to) -> {
          for (int i = from; i < to; i++) {
            distances[i] = columns.distances(x[i]);
          }
        });
    return distances;
  }

  /** The distance between the matching rows of two arrays, as {@code stk_dist(x, y, true)}. */
  public static double[] distPairwise(double[][] x, double[][] y) {
    requireNonNullRows("x", x);
    requireNonNullRows("y", y);
    Shapes.requireRows("y", y, x.length);
    int dim = x.length == 0 ? 0 : x[0].length;
    double[] distances = new double[x.length];
    for (int i = 0; i < distances.length; i++) {
      Shapes.requireLength("a row of x", x[i], dim);
      Shapes.requireLength("a row of y", y[i], dim);
      distances[i] = Math.sqrt(Products.squaredDistance(x[i], y[i]));
    }
    return distances;
  }

  /**
   * The Gibbs-Paciorek quadratic form, as {@code stk_gpquadform}: entry (i, j) is the sum over the
   * axes of (x - y)² / (rx² + ry²).
   *
   * @param rx a range for each entry of {@code x}
   * @param ry a range for each entry of {@code y}
   */
  public static double[][] gpQuadForm(double[][] x, double[][] y, double[][] rx, double[][] ry) {
    requireNonNull("x", x);
    int dim = Shapes.columns("x", x.length == 0 ? y : x);
    Shapes.requireColumns("y", y, dim);
    Shapes.requireRows("rx", rx, x.length);
    Shapes.requireColumns("rx", rx, dim);
    Shapes.requireRows("ry", ry, y.length);
    Shapes.requireColumns("ry", ry, dim);
    Arguments.requireResultSize(x.length, y.length);
    double[][] yByAxis = Shapes.transpose(y);
    double[][] ryByAxis = Shapes.transpose(ry);
    double[][] form = new double[x.length][y.length];
    for (int i = 0; i < x.length; i++) {
      for (int k = 0; k < yByAxis.length; k++) {
        addQuadFormTerms(x[i][k], rx[i][k], yByAxis[k], ryByAxis[k], form[i]);
      }
    }
    return form;
  }

  private static void addQuadFormTerms(double x, double rx, double[] y, double[] ry, double[] sum) {
    for (int j = 0; j < sum.length; j++) {
      sum[j] += (x - y[j]) * (x - y[j]) / (rx * rx + ry[j] * ry[j]);
    }
  }
}
