package org.stk4j.emulator.search;

import java.util.Arrays;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Cholesky;
import org.stk4j.numerics.kernels.Products;

/**
 * Ordinary kriging of several outputs that share one correlation, and so one factorisation. It
 * gives its likelihood's gradient by the sites themselves, from which any linear map of them can be
 * estimated. Immutable.
 */
final class MetricKriging {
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
  MetricKriging(double[][] sites, double[][] outputs, double nugget) {
    this.sites = sites;
    size = sites.length;
    factor =
        Cholesky.of(Cholesky.allocate(size), lower -> fill(lower, nugget), 0)
            .orElseThrow(() -> new StkException("SingularSystem", "the sites are not finite"));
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
      for (int j = 0; j < i; j++) {
        lower[i][j] = correlation(Products.squaredDistance(sites[i], sites[j]));
      }
      lower[i][i] = 1 + nugget;
    }
  }

  /** Rational quadratic: as smooth as the Gaussian, and less sure of itself far from the data. */
  private static double correlation(double squaredDistance) {
    double root = 1 / (1 + squaredDistance / 4);
    return root * root;
  }

  /** The derivative of {@link #correlation} by the squared distance. */
  private static double slope(double squaredDistance) {
    return -correlation(squaredDistance) / (2 + squaredDistance / 2);
  }

  /** The sum of the outputs' variances, far from the data. */
  double variance() {
    return sumOfSquares / (size - 1);
  }

  /** The same for one linear combination of the outputs. */
  double variance(double[] combination) {
    double[] sum = new double[size];
    for (int k = 0; k < combination.length; k++) {
      Products.addMultiple(sum, combination[k], innovations[k], 0, size);
    }
    return Products.dot(sum, sum, size) / (size - 1);
  }

  /** Writes the outputs' means at a site, and returns the share of their variance that is left. */
  double predict(double[] site, double[] predicted) {
    double[] solved = new double[size];
    for (int i = 0; i < size; i++) {
      solved[i] = correlation(Products.squaredDistance(site, sites[i]));
    }
    factor.solveLower(solved);
    for (int k = 0; k < means.length; k++) {
      predicted[k] = means[k] + Products.dot(innovations[k], solved, size);
    }
    double unexplained = 1 - Products.dot(ones, solved, size);
    return Math.max(
        1e-16, 1 - Products.dot(solved, solved, size) + unexplained * unexplained / onesSquared);
  }

  /** The negative log restricted likelihood, with the variance profiled out. */
  double criterion() {
    return ((size - 1) * Math.log(sumOfSquares) + factor.logDeterminant() + Math.log(onesSquared))
        / 2;
  }

  /** The criterion's derivatives by each site, by the nugget, and by the first output's values. */
  record Gradient(double[][] bySite, double byNugget, double[] byValue) {}

  Gradient gradient() {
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
        double pull = 2 * weights[i][j] * slope(Products.squaredDistance(sites[i], sites[j]));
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
