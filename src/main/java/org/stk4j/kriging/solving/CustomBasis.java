package org.stk4j.kriging.solving;

import java.util.function.UnaryOperator;
import org.stk4j.kriging.covariance.Points;
import org.stk4j.numerics.kernels.Differences;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Shapes;

/** A user's trend functions, as they are. */
final class CustomBasis implements TrendBasis {
  private final UnaryOperator<double[]> functions;
  private final Points observed;
  private final int size;

  CustomBasis(UnaryOperator<double[]> functions, Points observed) {
    this.functions = functions;
    this.observed = observed;
    // Without a point the count is unknown; any trend then has too few observations.
    size = observed.size() == 0 ? 1 : functions.apply(observed.rows()[0].clone()).length;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public boolean startsWithConstant() {
    return false;
  }

  @Override
  public void values(double[] x, double[] out) {
    System.arraycopy(at(x), 0, out, 0, size);
  }

  @Override
  public void addGradient(double[] x, double[] coefficients, double[] gradient) {
    double[] own = new double[x.length];
    Differences.gradient(
        moved -> Products.dot(at(moved), coefficients, size), x, observed::scale, own);
    Products.addMultiple(gradient, 1, own, 0, x.length);
  }

  @Override
  public double[] toTrendCoefficients(double[] coefficients) {
    return coefficients.clone();
  }

  private double[] at(double[] x) {
    double[] values = functions.apply(x.clone());
    Shapes.requireLength("the trend's result", values, size);
    return values;
  }
}
