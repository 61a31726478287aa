package org.stk4j.testfun;

import static org.stk4j.numerics.kernels.Arguments.requireNonNull;
import static org.stk4j.numerics.kernels.Arguments.requireNonNullRows;

import org.stk4j.numerics.StkException;

/**
 * The three-bar truss of Koski (1985) and Das (1997), in SI units.
 *
 * <p>A point holds the cross-sections a1, a2 and a3, the position w of the vertical bar, and
 * optionally the loads F1 and F2, which default to their means.
 *
 * @param width STK's {@code D}
 * @param height STK's {@code L}, the length of the vertical bar
 * @param youngModulus STK's {@code E}
 * @param aMin the smallest cross-section
 * @param aMax the largest cross-section
 * @param wMin the smallest position of the vertical bar
 * @param wMax the largest position of the vertical bar
 * @param f1Mean the mean of the horizontal load
 * @param f1Std its standard deviation
 * @param f2Mean the mean of the vertical load
 * @param f2Std its standard deviation
 */
public record Truss3(
    double width,
    double height,
    double youngModulus,
    double aMin,
    double aMax,
    double wMin,
    double wMax,
    double f1Mean,
    double f1Std,
    double f2Mean,
    double f2Std) {
  private static final double INCH = 0.0254;
  private static final double KILOPOUND = 4448.2216152605;

  /** The constants of {@code stk_testcase_truss3}. */
  public static Truss3 testCase() {
    return new Truss3(
        1440 * INCH,
        720 * INCH,
        29_000 * KILOPOUND / (INCH * INCH),
        0.8 * INCH * INCH,
        3 * INCH * INCH,
        360 * INCH,
        1080 * INCH,
        100 * KILOPOUND,
        15 * KILOPOUND,
        1000 * KILOPOUND,
        25 * KILOPOUND);
  }

  /** The lower corner of the search domain. */
  public double[] lower() {
    return new double[] {aMin, aMin, aMin, wMin};
  }

  /** The upper corner of the search domain. */
  public double[] upper() {
    return new double[] {aMax, aMax, aMax, wMax};
  }

  /** The volume of the bars, as {@code stk_testfun_truss3_vol}. */
  public double vol(double[] x) {
    requirePoint(x);
    return x[0] * barLength(x[3]) + x[1] * height + x[2] * barLength(x[3] - width);
  }

  /** {@link #vol(double[])} of each row. */
  public double[] vol(double[][] x) {
    return TestFun.feval(this::vol, x);
  }

  /**
   * The horizontal and vertical displacements of the loaded node, then the stress in each bar, as
   * {@code stk_testfun_truss3_bb}.
   */
  public double[] bb(double[] x) {
    requirePoint(x);
    double f1 = x.length == 6 ? x[4] : f1Mean;
    double f2 = x.length == 6 ? x[5] : f2Mean;
    double left = x[3];
    double right = x[3] - width;
    double leftSquared = left * left + height * height;
    double rightSquared = right * right + height * height;
    // The stiffness matrix is the sum of k v v' over the bars v.
    double k1 = youngModulus * x[0] / (leftSquared * Math.sqrt(leftSquared));
    double k2 = youngModulus * x[1] / (height * height * height);
    double k3 = youngModulus * x[2] / (rightSquared * Math.sqrt(rightSquared));
    double kxx = k1 * left * left + k3 * right * right;
    double kxy = (k1 * left + k3 * right) * height;
    double kyy = (k1 + k2 + k3) * height * height;
    double determinant = kxx * kyy - kxy * kxy;
    double y1 = (kyy * f1 - kxy * f2) / determinant;
    double y2 = (kxx * f2 - kxy * f1) / determinant;
    return new double[] {
      y1,
      y2,
      youngModulus * (left * y1 + height * y2) / leftSquared,
      youngModulus * y2 / height,
      youngModulus * (right * y1 + height * y2) / rightSquared
    };
  }

  /** {@link #bb(double[])} of each row. */
  public double[][] bb(double[][] x) {
    requireNonNullRows("x", x);
    double[][] z = new double[x.length][];
    for (int i = 0; i < z.length; i++) {
      z[i] = bb(x[i]);
    }
    return z;
  }

  private double barLength(double horizontal) {
    return Math.sqrt(horizontal * horizontal + height * height);
  }

  private static void requirePoint(double[] x) {
    requireNonNull("x", x);
    if (x.length != 4 && x.length != 6) {
      throw new StkException(
          "IncorrectSize", "x has " + x.length + " coordinates but needs 4, or 6 with the loads");
    }
  }
}
