package org.stk4j.kriging.solving;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.stk4j.kriging.covariance.Points;
import org.stk4j.numerics.kernels.Shapes;

/**
 * The functions of a trend.
 *
 * @param name for messages
 * @param degree that of a polynomial trend, else -1
 * @param custom maps a point to the values of the functions; null for a polynomial trend
 */
public record TrendFunctions(String name, int degree, @Nullable UnaryOperator<double[]> custom) {
  /** Returns the functions' values: a row for each point, a column for each function. */
  public double[][] eval(double[][] x) {
    int dim = Shapes.columns("x", x);
    TrendBasis basis =
        custom == null ? PolynomialBasis.plain(degree, dim) : basisFor(Points.of(x, dim));
    double[][] matrix = new double[x.length][basis.size()];
    for (int i = 0; i < x.length; i++) {
      basis.values(x[i], matrix[i]);
    }
    return matrix;
  }

  TrendBasis basisFor(Points observed) {
    return custom == null
        ? PolynomialBasis.centredOn(degree, observed)
        : new CustomBasis(custom, observed);
  }

  /** Returns all monomials up to a degree. */
  public static TrendFunctions polynomial(int degree) {
    return new TrendFunctions("polynomial(" + degree + ")", degree, null);
  }
}
