package org.stk4j.kriging;

import static org.stk4j.numerics.kernels.Arguments.require;
import static org.stk4j.numerics.kernels.Arguments.requireNonNull;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.stk4j.kriging.covariance.IndexedRows;
import org.stk4j.kriging.solving.TrendFunctions;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Shapes;

/** The functions whose unknown linear combination is the mean of the process: STK's {@code lm}. */
public final class Trend {
  /** A mean known to be zero, {@code stk_lm_null}. */
  public static final Trend NONE = polynomial(-1);

  /** An unknown constant, {@code stk_lm_constant}: the default. */
  public static final Trend CONSTANT = polynomial(0);

  private final TrendFunctions functions;
  private final @Nullable IndexedRows rows;

  private Trend(TrendFunctions functions, @Nullable IndexedRows rows) {
    this.functions = functions;
    this.rows = rows;
  }

  /** Returns all monomials up to a degree from -1 (none) to 3, as {@code stk_lm_polynomial}. */
  public static Trend polynomial(int degree) {
    require(degree >= -1 && degree <= 3, "the trend's degree is " + degree + ", not -1 to 3");
    return new Trend(TrendFunctions.polynomial(degree), null);
  }

  /**
   * Returns a trend of your own.
   *
   * @param functions maps a point to the values of the trend's functions; must be thread-safe
   */
  public static Trend of(UnaryOperator<double[]> functions) {
    requireNonNull("functions", functions);
    return new Trend(new TrendFunctions("custom", -1, functions), null);
  }

  /** Returns {@code stk_lm_matrix}: a point is the index, from 0, of a row of the matrix. */
  public static Trend ofMatrix(double[][] matrix) {
    Shapes.columns("matrix", matrix);
    Arguments.requireFinite("matrix", matrix);
    IndexedRows rows = new IndexedRows(Shapes.copy(matrix));
    return new Trend(new TrendFunctions("matrix", -1, rows::row), rows);
  }

  /** Returns the degree, if this is a polynomial trend. */
  public OptionalInt degree() {
    return functions.custom() == null ? OptionalInt.of(functions.degree()) : OptionalInt.empty();
  }

  /** Returns a copy of the matrix, if this trend was made from one. */
  public Optional<double[][]> matrix() {
    return rows == null ? Optional.empty() : Optional.of(Shapes.copy(rows.matrix()));
  }

  /** Returns the trend matrix P: a row for each point, a column for each function. */
  public double[][] eval(double[][] x) {
    return functions.eval(x);
  }

  TrendFunctions functions() {
    return functions;
  }

  @Override
  public String toString() {
    return functions.name();
  }
}
