package org.stk4j.kriging.solving;

import java.util.function.IntToDoubleFunction;
import org.stk4j.kriging.PointPredictor;
import org.stk4j.kriging.covariance.Kernel;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Shapes;

/** The point predictor of a factorised system. */
public final class DensePointPredictor implements PointPredictor {
  private final Kernel kernel;
  private final Solution solution;
  private final Observations data;
  private final Kernel.Row row;
  private final IntToDoubleFunction scales;
  private final double scale;
  private final double[] v;
  private final double[] u;
  private final double[] priorGradient;
  private double mean = Double.NaN;
  private double var = Double.NaN;

  /** Allocates its scratch space. */
  public DensePointPredictor(Kernel kernel, Solution solution) {
    this.kernel = kernel;
    this.solution = solution;
    data = solution.data;
    row = kernel.against(data.points);
    scales = data.points::scale;
    scale = Math.exp(kernel.logScale());
    v = new double[data.size()];
    u = new double[data.basis.size()];
    priorGradient = new double[data.points.dim()];
  }

  @Override
  public double mean(double[] x) {
    Shapes.requireLength("x", x, priorGradient.length);
    row.values(x, v.length, v);
    return meanFromCovariances(x, data.exactRows.find(x));
  }

  @Override
  public double mean() {
    return mean;
  }

  @Override
  public double var() {
    return var;
  }

  @Override
  public void predict(double[] x) {
    Shapes.requireLength("x", x, priorGradient.length);
    row.values(x, v.length, v);
    predictFromCovariances(x);
  }

  @Override
  public void predict(double[] x, double[] meanGradient, double[] varGradient) {
    Shapes.requireLength("x", x, priorGradient.length);
    Shapes.requireLength("meanGradient", meanGradient, x.length);
    Shapes.requireLength("varGradient", varGradient, x.length);
    System.arraycopy(row.prepare(x, v.length), 0, v, 0, v.length);
    predictFromCovariances(x);
    row.gradient(x, solution.alpha, meanGradient);
    data.basis.addGradient(x, solution.beta, meanGradient);

    // Turn v and u into the weights and the multipliers.
    for (int k = 0; k < u.length; k++) {
      Products.addMultiple(v, u[k], solution.trendDirections[k], 0, v.length);
      u[k] = -u[k];
    }
    solution.factor.solveUpper(v);
    solution.trendFactor.solveUpper(u);
    row.gradient(x, v, varGradient);
    data.basis.addGradient(x, u, varGradient);
    kernel.varianceGradient(x, scales, priorGradient);
    for (int k = 0; k < x.length; k++) {
      varGradient[k] = scale * (priorGradient[k] - 2 * varGradient[k]);
    }
  }

  private double meanFromCovariances(double[] x, int exactRow) {
    data.basis.values(x, u);
    if (exactRow >= 0) {
      return data.responses[exactRow];
    }
    double deviation = Products.addInOrder(0, 1, solution.alpha, v);
    return Products.addInOrder(deviation, 1, solution.beta, u) + data.offset;
  }

  /**
   * The algebra of {@link Panel}, for one column, and in the same order so as to give the same
   * bits.
   */
  private void predictFromCovariances(double[] x) {
    int exactRow = data.exactRows.find(x);
    mean = meanFromCovariances(x, exactRow);
    solution.factor.solveLower(v);
    solution.trendFactor.solveLower(u);
    for (int k = 0; k < u.length; k++) {
      u[k] = Products.addInOrder(u[k], -1, solution.trendDirections[k], v);
    }
    double left = Products.addInOrder(Products.addInOrder(kernel.variance(x), -1, v, v), 1, u, u);
    var = exactRow >= 0 ? 0 : scale * Math.max(0, left);
  }
}
