package org.stk4j.sampling;

import static org.stk4j.numerics.kernels.Arguments.requireNonNull;

import java.util.Arrays;
import org.hipparchus.util.MathArrays;
import org.jspecify.annotations.Nullable;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Shapes;

/** An immutable, closed, finite hyper-rectangle, as {@code stk_hrect}. */
public final class Box {
  private final double[] lower;
  private final double[] upper;
  private final double[] widths;

  private Box(double[] lower, double[] upper) {
    Arguments.requireDimension(lower.length);
    Shapes.requireLength("upper", upper, lower.length);
    for (int j = 0; j < lower.length; j++) {
      if (!Double.isFinite(upper[j] - lower[j])) {
        throw invalidBounds(j, lower[j], upper[j], "the bounds and their distance must be finite");
      }
      if (lower[j] > upper[j]) {
        throw invalidBounds(j, lower[j], upper[j], "the lower bound is above the upper one");
      }
    }
    this.lower = lower;
    this.upper = upper;
    widths = MathArrays.ebeSubtract(upper, lower);
  }

  private static StkException invalidBounds(int axis, double lower, double upper, String cause) {
    return new StkException(
        "InvalidBounds", "axis " + axis + " runs from " + lower + " to " + upper + ": " + cause);
  }

  /** The box between two corners. An axis may have zero width. */
  public static Box of(double[] lower, double[] upper) {
    requireNonNull("lower, upper", lower, upper);
    return new Box(lower.clone(), upper.clone());
  }

  /** The unit cube, STK's default box. */
  public static Box unit(int dim) {
    return cube(dim, 0, 1);
  }

  /** The box that runs from {@code lower} to {@code upper} on each of {@code dim} axes. */
  public static Box cube(int dim, double lower, double upper) {
    Arguments.requireDimension(dim);
    double[] lowers = new double[dim];
    double[] uppers = new double[dim];
    Arrays.fill(lowers, lower);
    Arrays.fill(uppers, upper);
    return new Box(lowers, uppers);
  }

  /** The smallest box that holds every row of {@code x}, as {@code stk_boundingbox}. */
  public static Box bounding(double[][] x) {
    Arguments.requirePoints("x", x, 1);
    double[] lower = x[0].clone();
    double[] upper = x[0].clone();
    enclose(x, 0, x.length, lower, upper);
    if (!Arrays.stream(MathArrays.ebeSubtract(upper, lower)).allMatch(Double::isFinite)) {
      Arguments.requireFinitePoints("x", x, 1);
    }
    return new Box(lower, upper);
  }

  /** Widens two corners until they hold a range of the rows of {@code x}. NaN spreads. */
  static void enclose(double[][] x, int from, int to, double[] lower, double[] upper) {
    Axes.visit(
        x,
        from,
        to,
        (rows, start, end, axis) -> {
          double low = lower[axis];
          double high = upper[axis];
          for (int i = start; i < end; i++) {
            double value = rows[i][axis];
            if (!(value >= low && value <= high)) {
              low = Math.min(low, value);
              high = Math.max(high, value);
            }
          }
          lower[axis] = low;
          upper[axis] = high;
        });
  }

  /** The number of axes. */
  public int dim() {
    return lower.length;
  }

  /** A copy of the lower corner. */
  public double[] lower() {
    return lower.clone();
  }

  /** The lower bound of one axis. */
  public double lower(int axis) {
    return lower[axis];
  }

  /** A copy of the upper corner. */
  public double[] upper() {
    return upper.clone();
  }

  /** The upper bound of one axis. */
  public double upper(int axis) {
    return upper[axis];
  }

  /** The upper bound of one axis minus its lower bound. */
  public double width(int axis) {
    return widths[axis];
  }

  /** Whether {@code x} is inside the box or on its boundary. False if a coordinate is NaN. */
  public boolean contains(double[] x) {
    Shapes.requireLength("x", x, dim());
    for (int j = 0; j < x.length; j++) {
      if (!(x[j] >= lower[j] && x[j] <= upper[j])) {
        return false;
      }
    }
    return true;
  }

  /** The point of the box that is nearest to {@code x}. NaN stays NaN. */
  public double[] clamp(double[] x) {
    Shapes.requireLength("x", x, dim());
    double[] inside = new double[x.length];
    Arrays.setAll(inside, j -> Math.min(upper[j], Math.max(lower[j], x[j])));
    return inside;
  }

  /**
   * Maps a point of the unit cube into the box.
   *
   * <p>The result is never outside: a coordinate of 0 or less gives exactly the lower bound, and
   * one of 1 or more exactly the upper bound. NaN stays NaN.
   */
  public double[] fromUnit(double[] u) {
    Shapes.requireLength("u", u, dim());
    double[] x = new double[u.length];
    for (int j = 0; j < x.length; j++) {
      x[j] = fromUnit(j, u[j]);
    }
    return x;
  }

  /** {@link #fromUnit(double[])} of each row. */
  public double[][] fromUnit(double[][] u) {
    Shapes.requireColumns("u", u, dim());
    return Arrays.stream(u).map(this::fromUnit).toArray(double[][]::new);
  }

  double fromUnit(int axis, double u) {
    if (u >= 1) {
      return upper[axis];
    }
    return u <= 0 ? lower[axis] : interpolate(axis, u);
  }

  /** Inside for u in [0, 1), where the product rounds to less than the rounded width. */
  double interpolate(int axis, double u) {
    return lower[axis] + u * widths[axis];
  }

  /**
   * Maps the box onto the unit cube. A point inside lands inside, and one outside is not clipped.
   * An axis of zero width gives 0.5.
   */
  public double[] toUnit(double[] x) {
    Shapes.requireLength("x", x, dim());
    double[] u = new double[x.length];
    for (int j = 0; j < u.length; j++) {
      u[j] = width(j) == 0 ? 0.5 : (x[j] - lower[j]) / width(j);
    }
    return u;
  }

  /** {@link #toUnit(double[])} of each row. */
  public double[][] toUnit(double[][] x) {
    Shapes.requireColumns("x", x, dim());
    return Arrays.stream(x).map(this::toUnit).toArray(double[][]::new);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Box box
        && Arrays.equals(lower, box.lower)
        && Arrays.equals(upper, box.upper);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(lower) + Arrays.hashCode(upper);
  }

  @Override
  public String toString() {
    return "Box from " + Arrays.toString(lower) + " to " + Arrays.toString(upper);
  }
}
