package org.stk4j.surrogate.model;

import java.util.Arrays;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Cholesky;
import org.stk4j.numerics.kernels.Products;

/**
 * Ordinary kriging of several outputs that share one correlation, and so one factorisation. It
 * gives its likelihood's gradient by the sites themselves, from which any linear map of them can be
 * estimated. Immutable.
 */
public final class MetricKriging {
  /** A correlation that depends on the squared distance alone. */
  @FunctionalInterface
  public interface Correlation {
    /** Writes its values at the first so many squared distances, and its derivatives by them. */
    void valuesAndSlopes(double[] squares, int count, double[] values, double[] slopes);
  }

  private final Correlation correlation;
  private final double[][] slopes;
  private final double[][] sites;
  private final int size;
  private final Cholesky factor;

  /** The constant function, and each output less its mean, solved by the factor. */
  private final double[] ones;

  private final double[][] innovations;
  private final double[] means;
  private final double onesSquared;
  private final double sumOfSquares;

  /** The outputs come one a row; the nugget is a share of their variance. */
  public MetricKriging(
      Correlation correlation, double[][] sites, double[][] outputs, double nugget) {
    this.correlation = correlation;
    this.sites = sites;
    size = sites.length;
    slopes = Cholesky.allocate(size);
    factor =
        Cholesky.of(Cholesky.allocate(size), lower -> fill(lower, nugget), 0)
            .orElseThrow(
                () -> new StkException("SingularSystem", "the sites coincide or are not finite"));
    ones = new double[size];
    Arrays.fill(ones, 1);
    factor.solveLower(ones);
    onesSquared = Products.dot(ones, ones, size);
    means = new double[outputs.length];
    innovations = new double[outputs.length][];
    double squares = Double.MIN_NORMAL;
    for (int k = 0; k < outputs.length; k++) {
      double[] solved = outputs[k].clone();
      factor.solveLower(solved);
      means[k] = Products.dot(ones, solved, size) / onesSquared;
      Products.addMultiple(solved, -means[k], ones, 0, size);
      innovations[k] = solved;
      squares += Products.dot(solved, solved, size);
    }
    sumOfSquares = squares;
  }

  private void fill(double[][] lower, double nugget) {
    for (int i = 0; i < size; i++) {
      correlate(sites[i], i, lower[i], slopes[i]);
      lower[i][i] = 1 + nugget;
    }
  }

  /** With the first so many sites. */
  private void correlate(double[] site, int count, double[] values, double[] bySquare) {
    double[] squares = new double[count];
    for (int j = 0; j < count; j++) {
      squares[j] = Products.squaredDistance(site, sites[j]);
    }
    correlation.valuesAndSlopes(squares, count, values, bySquare);
  }

  /** The sum of the outputs' variances, far from the data. */
  public double variance() {
    return sumOfSquares / (size - 1);
  }

  /** The same for one linear combination of the outputs. */
  public double variance(double[] combination) {
    double[] sum = new double[size];
    for (int k = 0; k < combination.length; k++) {
      Products.addMultiple(sum, combination[k], innovations[k], 0, size);
    }
    return Products.dot(sum, sum, size) / (size - 1);
  }

  /** Writes the outputs' means at a site, and returns the share of their variance that is left. */
  public double predict(double[] site, double[] predicted) {
    double[] solved = new double[size];
    correlate(site, size, solved, new double[size]);
    factor.solveLower(solved);
    for (int k = 0; k < means.length; k++) {
      predicted[k] = means[k] + Products.dot(innovations[k], solved, size);
    }
    double unexplained = 1 - Products.dot(ones, solved, size);
    return Math.max(
        1e-16, 1 - Products.dot(solved, solved, size) + unexplained * unexplained / onesSquared);
  }

  /** The negative log restricted likelihood, with the variance profiled out. */
  public double criterion() {
    return ((size - 1) * Math.log(sumOfSquares) + factor.logDeterminant() + Math.log(onesSquared))
        / 2;
  }

  /** The criterion's derivatives by each site, by the nugget, and by the first output's values. */
  public record Gradient(double[][] bySite, double byNugget, double[] byValue) {}

  /** The derivatives of {@link #criterion}. */
  public Gradient gradient() {
    // Twice the derivatives by the correlations, in the lower triangle.
    double[][] weights = Cholesky.allocateInverse(size);
    factor.invertInto(weights);
    subtractOuter(weights, ones, 1 / onesSquared);
    double[] byValue = {};
    for (int k = innovations.length - 1; k >= 0; k--) {
      byValue = subtractOuter(weights, innovations[k], 1 / variance());
    }
    Products.scale(byValue, 1 / variance(), 0, size);
    double[][] bySite = new double[size][sites[0].length];
    double byNugget = 0;
    for (int i = 0; i < size; i++) {
      byNugget += weights[i][i] / 2;
      for (int j = 0; j < i; j++) {
        double pull = 2 * weights[i][j] * slopes[i][j];
        for (int axis = 0; axis < sites[i].length; axis++) {
          double part = pull * (sites[i][axis] - sites[j][axis]);
          bySite[i][axis] += part;
          bySite[j][axis] -= part;
        }
      }
    }
    return new Gradient(bySite, byNugget, byValue);
  }

  /** Finishes solving a vector, subtracts a multiple of its outer product, and returns it. */
  private double[] subtractOuter(double[][] lower, double[] halfSolved, double multiple) {
    double[] solved = halfSolved.clone();
    factor.solveUpper(solved);
    for (int i = 0; i < size; i++) {
      Products.addMultiple(lower[i], -multiple * solved[i], solved, 0, i + 1);
    }
    return solved;
  }
}
