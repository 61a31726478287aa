package org.stk4j.kriging.solving;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import org.jspecify.annotations.Nullable;
import org.stk4j.kriging.covariance.Points;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Heap;
import org.stk4j.numerics.kernels.Orthonormal;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Shapes;

/** A checked copy of the data, with all that does not depend on the covariance's parameters. */
public final class Observations {
  /** A trend function with less than this share outside the span of the others is dependent. */
  private static final double DEPENDENT = 1e-11;

  /** The observed points. */
  public final Points points;

  /** One for each point. */
  public final double[] responses;

  final TrendBasis basis;

  /** Each trend function at the points. */
  final double[][] trendRows;

  /** The log determinant of P'P. */
  final double trendLogDeterminant;

  /** What is taken off the responses, so that a large common part costs no digits. */
  final double offset;

  /** The points whose response is known exactly. */
  final RowIndex exactRows;

  /**
   * Checks the data.
   *
   * @param zi null for a design without responses, which are then NaN
   * @param spare how many points are needed beyond one for each trend function
   * @param squares how many n by n matrices the caller will hold
   */
  public Observations(
      Specification model, double[][] xi, double @Nullable [] zi, int spare, double squares) {
    int count = xi.length;
    Shapes.requireColumns("xi", xi, model.dim());
    model.noise().requireCount(count);
    Arguments.requireFinite("xi", xi);
    responses = zi == null ? unknown(count) : checked(zi, count);
    double monomials = PolynomialBasis.count(model.trend().degree(), model.dim());
    requireEnough(count, monomials, spare);
    Heap.require(count * (squares * count + 3 * monomials), "kriging with " + count + " points");
    points = Points.of(Shapes.copy(xi), model.dim());
    exactRows = new RowIndex();
    indexExactRows(model);
    basis = model.trend().basisFor(points);
    requireEnough(count, basis.size(), spare);
    trendRows = trendRows(basis, points);
    trendLogDeterminant = checkedLogDeterminant(trendRows);
    offset = basis.startsWithConstant() ? centralResponse(responses) : 0;
  }

  private Observations(Observations other, double[] zi) {
    points = other.points;
    responses = checked(zi, other.size());
    basis = other.basis;
    trendRows = other.trendRows;
    trendLogDeterminant = other.trendLogDeterminant;
    exactRows = other.exactRows;
    offset = basis.startsWithConstant() ? centralResponse(responses) : 0;
  }

  private static double[] checked(double[] zi, int count) {
    Shapes.requireLength("zi", zi, count);
    Arguments.requireFinite("zi", zi);
    return zi.clone();
  }

  private static double[] unknown(int count) {
    double[] responses = new double[count];
    Arrays.fill(responses, Double.NaN);
    return responses;
  }

  /** Whether the responses are known. */
  public boolean hasResponses() {
    return size() == 0 || !Double.isNaN(responses[0]);
  }

  /** Returns the same points with other responses. */
  public Observations withResponses(double[] zi) {
    return new Observations(this, zi);
  }

  /** Returns the value of each function of a basis (a row) at each point (a column). */
  static double[][] trendRows(TrendBasis basis, Points points) {
    double[][] rows = new double[basis.size()][points.size()];
    double[] values = new double[basis.size()];
    for (int j = 0; j < points.size(); j++) {
      basis.values(points.rows()[j], values);
      for (int i = 0; i < values.length; i++) {
        rows[i][j] = values[i];
      }
    }
    return rows;
  }

  /** Returns the number of points. */
  public int size() {
    return responses.length;
  }

  /** Returns n - q, the number of contrasts that do not depend on the trend. */
  public int freedom() {
    return size() - basis.size();
  }

  /** Returns how far a response lies from the offset at most. */
  public double spread() {
    double spread = 0;
    for (double z : responses) {
      spread = Math.max(spread, Math.abs(z - offset));
    }
    return spread;
  }

  /** Returns, for each point, whether the trend's functions are dependent on the other points. */
  public boolean[] neededByTrend() {
    double[][] directions = Shapes.copy(trendRows);
    Orthonormal.makeRows(directions);
    boolean[] needed = new boolean[size()];
    for (int i = 0; i < needed.length; i++) {
      double leverage = 0;
      for (double[] direction : directions) {
        leverage += direction[i] * direction[i];
      }
      needed[i] = leverage > 1 - DEPENDENT;
    }
    return needed;
  }

  /** Returns the sample variance of the responses, with divisor n - 1. */
  public static double variance(double[] zi) {
    if (zi.length < 2) {
      return 0;
    }
    DoubleSummaryStatistics shifted = new DoubleSummaryStatistics();
    for (double z : zi) {
      shifted.accept(z - zi[0]);
    }
    DoubleSummaryStatistics squares = new DoubleSummaryStatistics();
    for (double z : zi) {
      double deviation = z - zi[0] - shifted.getAverage();
      squares.accept(deviation * deviation);
    }
    return squares.getSum() / (zi.length - 1);
  }

  private static double centralResponse(double[] zi) {
    double[] sorted = zi.clone();
    Arrays.sort(sorted);
    return sorted[sorted.length / 2];
  }

  private static void requireEnough(int count, double functions, int spare) {
    if (count < functions + spare) {
      throw new StkException(
          "NotEnoughObservations",
          "xi has "
              + count
              + " rows, but a trend of "
              + (long) functions
              + " functions needs at least "
              + ((long) functions + spare)
              + (spare > 0 ? " for the likelihood" : ""));
    }
  }

  private void indexExactRows(Specification model) {
    for (int i = 0; i < size(); i++) {
      int first = model.noise().isExact(i) ? exactRows.add(points.rows()[i], i) : i;
      if (first != i) {
        throw new StkException(
            "DuplicatedRows",
            "xi has the same point in "
                + Arguments.rows(
                    size(),
                    j -> model.noise().isExact(j) && exactRows.find(points.rows()[j]) == first)
                + " and the model has no noise: drop the repeats or give the model a noise variance");
      }
    }
  }

  private static double checkedLogDeterminant(double[][] trendRows) {
    double[][] triangle = Orthonormal.makeRows(Shapes.copy(trendRows));
    double sum = 0;
    for (int i = 0; i < triangle.length; i++) {
      Arguments.requireFinite("the trend", trendRows[i]);
      double length = Math.sqrt(Products.dot(triangle[i], triangle[i], i + 1));
      if (!(triangle[i][i] > DEPENDENT * length)) {
        throw new StkException(
            "SingularSystem",
            "on the rows of xi, function "
                + i
                + " of the trend (counting from 0) is a combination of those before it, as with a"
                + " column of too few distinct values: use a simpler trend or other points");
      }
      sum += 2 * Math.log(triangle[i][i]);
    }
    return sum;
  }
}
