package org.stk4j.kriging.covariance;

import org.stk4j.numerics.kernels.Products;

/**
 * The covariance matrix of any kernel, a row at a time. Derivatives work the values out again,
 * which costs little beside the algebra and keeps nothing of size n².
 */
record RowGram(Points points, int firstIndex, double nugget) implements Gram {
  @Override
  public void fill(Kernel kernel, boolean forDerivatives, double[][] lower) {
    Kernel.Row row = kernel.against(points);
    for (int i = 0; i < lower.length; i++) {
      row.values(points.rows()[i], i + 1, lower[i]);
    }
  }

  @Override
  public void addDerivatives(
      Kernel kernel, double[][] h, double[] alpha, double[] traces, double[][] products) {
    Kernel.Row row = kernel.against(points);
    double[] derivative = new double[points.size()];
    for (int i = 0; i < points.size(); i++) {
      row.prepare(points.rows()[i], i + 1);
      for (int index = firstIndex; index < traces.length; index++) {
        row.derivatives(points.rows()[i], i + 1, index, derivative);
        derivative[i] += nugget * derivative[i];
        traces[index] += 2 * Products.dot(derivative, h[i], i) + derivative[i] * h[i][i];
        products[index][i] += Products.dot(derivative, alpha, i + 1);
        Products.addMultiple(products[index], alpha[i], derivative, 0, i);
      }
    }
  }
}
