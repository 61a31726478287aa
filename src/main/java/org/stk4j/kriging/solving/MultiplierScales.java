package org.stk4j.kriging.solving;

import java.util.Arrays;
import org.stk4j.kriging.covariance.Kernel;
import org.stk4j.kriging.covariance.Points;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Shapes;

/** The factors that turn Lagrange multipliers into STK's {@code mu}. */
public final class MultiplierScales {
  private MultiplierScales() {}

  /** Returns a factor for each trend function. */
  public static double[] of(Specification model, Kernel kernel, Points observed) {
    double largest = largestColumnNorm(model, kernel, observed);
    return Arrays.stream(Shapes.transpose(model.trend().eval(observed.rows())))
        .mapToDouble(column -> norm(column) / largest / Math.exp(kernel.logScale()))
        .toArray();
  }

  private static double largestColumnNorm(Specification model, Kernel kernel, Points observed) {
    int n = observed.size();
    double[] noise = model.noise().variances(n, kernel.logScale());
    Kernel.Row row = kernel.against(observed);
    double[] column = new double[n];
    double largest = 0;
    for (int i = 0; i < n; i++) {
      row.values(observed.rows()[i], n, column);
      column[i] += noise[i];
      largest = Math.max(largest, norm(column));
    }
    return largest;
  }

  private static double norm(double[] column) {
    return Math.sqrt(Products.dot(column, column, column.length));
  }
}
