package org.stk4j.emulator;

import org.stk4j.numerics.kernels.Shapes;

/** Points and the true values of a function there. Immutable. */
public final class Observations {
  private final double[][] points;
  private final double[] values;

  /**
   * Copies the arrays.
   *
   * @param x one point a row
   * @param values one value a point, finite or not
   */
  public Observations(double[][] x, double[] values) {
    Shapes.requireLength("values", values, x.length);
    this.points = Shapes.copy(x);
    this.values = values.clone();
  }

  /** The points, one a row. */
  public double[][] x() {
    return Shapes.copy(points);
  }

  /** The value at each point. */
  public double[] values() {
    return values.clone();
  }

  /** The number of points. */
  public int size() {
    return values.length;
  }
}
