package org.stk4j.testfun;

import static org.stk4j.numerics.kernels.Arguments.requireNonNull;
import static org.stk4j.numerics.kernels.Arguments.requireNonNullRows;

import java.util.function.ToDoubleFunction;
import org.stk4j.numerics.kernels.Shapes;

/**
 * STK's {@code stk_testfun_*} functions, of one point or of one point a row.
 *
 * <p>Points are in natural units, and may lie outside the domain. {@link TestProblem} has the
 * domains and minima.
 */
public final class TestFun {
  private TestFun() {}

  /** The value of {@code f} at each row of {@code x}, as {@code stk_feval}. */
  public static double[] feval(ToDoubleFunction<double[]> f, double[][] x) {
    requireNonNull("f", f);
    requireNonNullRows("x", x);
    double[] z = new double[x.length];
    for (int i = 0; i < z.length; i++) {
      z[i] = f.applyAsDouble(x[i]);
    }
    return z;
  }

  /** The Branin-Hoo function, as {@code stk_testfun_braninhoo}. */
  public static double braninHoo(double[] x) {
    Shapes.requireLength("x", x, 2);
    double valley = x[1] - 5.1 / (4 * Math.PI * Math.PI) * x[0] * x[0] + 5 / Math.PI * x[0] - 6;
    return valley * valley + 10 * (1 - 1 / (8 * Math.PI)) * Math.cos(x[0]) + 10;
  }

  /** {@link #braninHoo(double[])} of each row. */
  public static double[] braninHoo(double[][] x) {
    return feval(TestFun::braninHoo, x);
  }

  /** Branin-Hoo plus 5 times the first coordinate, which leaves one global minimum of the three. */
  public static double modifiedBranin(double[] x) {
    Shapes.requireLength("x", x, 2);
    return braninHoo(x) + 5 * x[0];
  }

  /** {@link #modifiedBranin(double[])} of each row. */
  public static double[] modifiedBranin(double[][] x) {
    return feval(TestFun::modifiedBranin, x);
  }

  /** The Goldstein-Price function, as {@code stk_testfun_goldsteinprice}. */
  public static double goldsteinPrice(double[] x) {
    Shapes.requireLength("x", x, 2);
    // In these two variables the usual polynomials have no cancellation near the minimum.
    double s = x[0] + x[1] + 1;
    double t = 2 * x[0] - 3 * x[1] - 3;
    return (1 + s * s * (36 + s * (3 * s - 20))) * (3 + t * t * (36 + t * (3 * t + 20)));
  }

  /** {@link #goldsteinPrice(double[])} of each row. */
  public static double[] goldsteinPrice(double[][] x) {
    return feval(TestFun::goldsteinPrice, x);
  }

  /** The one-dimensional TwoBumps function, as {@code stk_testfun_twobumps}. */
  public static double twoBumps(double[] x) {
    Shapes.requireLength("x", x, 1);
    return -(0.7 * x[0] + Math.sin(5 * x[0] + 1) + 0.1 * Math.sin(10 * x[0]));
  }

  /** {@link #twoBumps(double[])} of each row. */
  public static double[] twoBumps(double[][] x) {
    return feval(TestFun::twoBumps, x);
  }

  /**
   * The water flow through a borehole, as {@code stk_testfun_borehole}. The coordinates are rw, r,
   * Tu, Hu, Tl, Hl, L and Kw.
   */
  public static double borehole(double[] x) {
    Shapes.requireLength("x", x, 8);
    double rw = x[0];
    double tu = x[2];
    double logRatio = Math.log(x[1] / rw);
    double resistance = logRatio * (1 + tu / x[4]) + 2 * x[6] * tu / (rw * rw * x[7]);
    return 2 * Math.PI * tu * (x[3] - x[5]) / resistance;
  }

  /** {@link #borehole(double[])} of each row. */
  public static double[] borehole(double[][] x) {
    return feval(TestFun::borehole, x);
  }

  /** The Hartman function in 3 dimensions, as {@code stk_testfun_hartman3}. */
  public static double hartman3(double[] x) {
    Shapes.requireLength("x", x, 3);
    return Hartman.THREE.value(x);
  }

  /** {@link #hartman3(double[])} of each row. */
  public static double[] hartman3(double[][] x) {
    requireNonNullRows("x", x);
    return Hartman.THREE.values(x, 3);
  }

  /** Hartman 6 without its last two coordinates, unscaled, as {@code stk_testfun_hartman4}. */
  public static double hartman4(double[] x) {
    Shapes.requireLength("x", x, 4);
    return Hartman.SIX.value(x);
  }

  /** {@link #hartman4(double[])} of each row. */
  public static double[] hartman4(double[][] x) {
    requireNonNullRows("x", x);
    return Hartman.SIX.values(x, 4);
  }

  /** The Hartman function in 6 dimensions, unscaled, as {@code stk_testfun_hartman6}. */
  public static double hartman6(double[] x) {
    Shapes.requireLength("x", x, 6);
    return Hartman.SIX.value(x);
  }

  /** {@link #hartman6(double[])} of each row. */
  public static double[] hartman6(double[][] x) {
    requireNonNullRows("x", x);
    return Hartman.SIX.values(x, 6);
  }

  /**
   * Minus a sum of m Gaussian bumps, as {@code stk_testfun_hartman_generic}.
   *
   * @param x points, n x d
   * @param a the sharpness of each bump along each axis, d x m
   * @param p the centres, d x m
   * @param c the heights, m
   */
  public static double[] hartmanGeneric(double[][] x, double[][] a, double[][] p, double[] c) {
    requireNonNull("c", c);
    Shapes.requireColumns("a", a, c.length);
    Shapes.requireRows("p", p, a.length);
    Shapes.requireColumns("p", p, c.length);
    return new Hartman(a, p, c).values(x, a.length);
  }
}
