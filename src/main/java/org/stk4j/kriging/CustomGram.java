package org.stk4j.kriging;

import org.stk4j.numerics.kernels.Products;

/** The covariance matrix of any kernel, a row at a time. */
record CustomGram(Points points) implements Gram {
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
    for (int index = 0; index < traces.length; index++) {
      for (int i = 0; i < points.size(); i++) {
        row.derivatives(points.rows()[i], i + 1, index, derivative);
        traces[index] += 2 * Products.dot(derivative, h[i], i) + derivative[i] * h[i][i];
        products[index][i] += Products.dot(derivative, alpha, i + 1);
        Products.addMultiple(products[index], alpha[i], derivative, 0, i);
      }
    }
  }
}
