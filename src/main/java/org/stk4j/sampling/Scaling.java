package org.stk4j.sampling;

import static org.stk4j.numerics.kernels.Arguments.requireNonNull;
import static org.stk4j.numerics.kernels.Arguments.requireNonNullRows;

import org.stk4j.numerics.kernels.Shapes;

/** Affine maps from one box onto another. */
public final class Scaling {
  private Scaling() {}

  /**
   * Mapped points and their map: {@code y[i][j] = a[j] + b[j] * x[i][j]}.
   *
   * @param y the mapped points
   * @param a the offset of each column
   * @param b the factor of each column
   */
  public record Scaled(double[][] y, double[] a, double[] b) {}

  /** Maps the bounding box of {@code x} onto the unit cube, as {@code stk_normalize(x)}. */
  public static Scaled normalize(double[][] x) {
    return normalize(x, Box.bounding(x));
  }

  /** Maps {@code box} onto the unit cube, as {@code stk_normalize}. */
  public static Scaled normalize(double[][] x, Box box) {
    requireNonNull("box", box);
    return rescale(x, box, Box.unit(box.dim()));
  }

  /**
   * Maps {@code box1} onto {@code box2}, as {@code stk_rescale}.
   *
   * <p>A point inside the first box lands inside the second, and one outside is not clipped. An
   * axis on which the first box has zero width gives NaN.
   */
  public static Scaled rescale(double[][] x, Box box1, Box box2) {
    requireNonNull("box1, box2", box1, box2);
    requireNonNullRows("x", x);
    int dim = box1.dim();
    Shapes.requireLength("a corner of box2", box2.lower(), dim);
    double[] b = new double[dim];
    double[] a = new double[dim];
    for (int j = 0; j < dim; j++) {
      b[j] = box1.width(j) == 0 ? Double.NaN : box2.width(j) / box1.width(j);
      a[j] = box2.lower(j) - box1.lower(j) * b[j];
    }
    double[][] y = new double[x.length][];
    for (int i = 0; i < y.length; i++) {
      Shapes.requireLength("a row of x", x[i], dim);
      // Unlike a + b x, this does not cancel when the box is far from the origin.
      double[] u = box1.toUnit(x[i]);
      for (int j = 0; j < dim; j++) {
        u[j] =
            box1.width(j) == 0 ? Double.NaN : u[j] == 1 ? box2.upper(j) : box2.interpolate(j, u[j]);
      }
      y[i] = u;
    }
    return new Scaled(y, a, b);
  }
}
