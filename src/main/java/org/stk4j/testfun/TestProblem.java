package org.stk4j.testfun;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import org.stk4j.numerics.kernels.Shapes;

/** A function of {@link TestFun} with its usual domain and its global minimum there. */
@SuppressWarnings("ImmutableEnumChecker") // The arrays never leave uncopied.
public enum TestProblem implements ToDoubleFunction<double[]> {
  /** Two dimensions, three global minima. */
  BRANIN_HOO(
      TestFun::braninHoo,
      row(-5, 0),
      row(10, 15),
      0.3978873577297383,
      row(-Math.PI, 12.275),
      row(Math.PI, 2.275),
      row(3 * Math.PI, 2.475)),
  /** Two dimensions, one global and two local minima. */
  MODIFIED_BRANIN(
      TestFun::modifiedBranin,
      row(-5, 0),
      row(10, 15),
      -16.64402157084319,
      row(-3.6892852725610523, 13.629987728944895)),
  /** Two dimensions, values from 3 to about a million. */
  GOLDSTEIN_PRICE(TestFun::goldsteinPrice, row(-2, -2), row(2, 2), 3, row(0, -1)),
  /** One dimension. */
  TWO_BUMPS(TestFun::twoBumps, row(-1), row(1), -1.188945308494053, row(0.14651732170021578)),
  /** Eight dimensions, smallest at a corner. */
  BOREHOLE(
      TestFun::borehole,
      row(0.05, 100, 63070, 990, 63.1, 700, 1120, 9855),
      row(0.15, 50000, 115600, 1110, 116, 820, 1680, 12045),
      7.81967632875523,
      row(0.05, 50000, 63070, 990, 63.1, 820, 1680, 9855)),
  /** Three dimensions. */
  HARTMAN3(
      TestFun::hartman3,
      new double[3],
      ones(3),
      -3.8627821478207554,
      row(0.11461433858967197, 0.5556488499718569, 0.8525469535208657)),
  /** Four dimensions. */
  HARTMAN4(
      TestFun::hartman4,
      new double[4],
      ones(4),
      -3.729840584485593,
      row(0.1873952729734667, 0.19415152930244073, 0.557917780062569, 0.26477962417039713)),
  /** Six dimensions. */
  HARTMAN6(
      TestFun::hartman6,
      new double[6],
      ones(6),
      -3.3223680114155147,
      row(
          0.20168951100670543,
          0.15001069182345797,
          0.476873974221897,
          0.2753324304940561,
          0.31165161660011326,
          0.6573005340656203));

  private final ToDoubleFunction<double[]> function;
  private final double[] lower;
  private final double[] upper;
  private final double minimum;
  private final double[][] minimizers;

  TestProblem(
      ToDoubleFunction<double[]> function,
      double[] lower,
      double[] upper,
      double minimum,
      double[]... minimizers) {
    this.function = function;
    this.lower = lower;
    this.upper = upper;
    this.minimum = minimum;
    this.minimizers = minimizers;
  }

  private static double[] row(double... values) {
    return values;
  }

  private static double[] ones(int dim) {
    double[] ones = new double[dim];
    Arrays.fill(ones, 1);
    return ones;
  }

  @Override
  public double applyAsDouble(double[] x) {
    return function.applyAsDouble(x);
  }

  /** The number of coordinates. */
  public int dim() {
    return lower.length;
  }

  /** The lower corner of the domain. */
  public double[] lower() {
    return lower.clone();
  }

  /** The upper corner of the domain. */
  public double[] upper() {
    return upper.clone();
  }

  /** The smallest value in the domain. */
  public double minimum() {
    return minimum;
  }

  /** Every point of the domain where the minimum is reached, one a row. */
  public double[][] minimizers() {
    return Shapes.copy(minimizers);
  }
}
