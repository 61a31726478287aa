package org.stk4j.emulator.sampler;

import java.util.Arrays;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.stk4j.numerics.kernels.Cholesky;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.SampleWeights;
import org.stk4j.numerics.kernels.Shapes;

/** A multivariate Student density, whose tails cover those of a mode. Immutable. */
final class StudentKernel {
  /** Even, so that a chi-squared draw is a sum of exponential ones. */
  private static final int FREEDOM = 8;

  private final double[] centre;
  private final double[][] scatter;
  private final double[][] root;
  private final Cholesky factor;
  private final double logVolume;

  /** How many independent draws its shape is worth. */
  private final double support;

  private StudentKernel(double[] centre, double[][] scatter, Cholesky factor, double support) {
    this.support = support;
    this.centre = centre;
    this.scatter = scatter;
    this.root = factor.lower();
    this.factor = factor;
    this.logVolume = factor.logDeterminant() / 2;
  }

  /** From the lower triangle of its scale matrix; empty if that is singular. */
  static Optional<StudentKernel> of(double[] centre, double[][] scatter, double support) {
    int dim = centre.length;
    return Cholesky.of(
            new double[dim][dim], lower -> Arrays.setAll(lower, i -> scatter[i].clone()), 0)
        .map(factor -> new StudentKernel(centre, scatter, factor, support));
  }

  /** The kernel with the moments of correlated draws; empty if they lie in a plane. */
  static Optional<StudentKernel> fit(double[][] points) {
    if (points.length == 0) {
      return Optional.empty();
    }
    int dim = points[0].length;
    double[] weights = new double[points.length];
    Arrays.fill(weights, 1.0 / points.length);
    return blend(points, weights, points.length / 4.0, new double[dim], new double[dim][dim], 0);
  }

  /** Takes in weighted points, each side counting for what it is worth, and the past for half. */
  Optional<StudentKernel> refit(double[][] points, double[] weights) {
    double worth = Math.max(support / 2, 2 + centre.length);
    return blend(points, weights, SampleWeights.effectiveSize(weights), centre, scatter, worth);
  }

  private static Optional<StudentKernel> blend(
      double[][] points,
      double[] weights,
      double worth,
      double[] oldCentre,
      double[][] oldScatter,
      double oldWorth) {
    int dim = oldCentre.length;
    double kept = oldWorth / (oldWorth + worth);
    double[] mean = oldCentre.clone();
    Products.scale(mean, kept, 0, dim);
    for (int n = 0; n < points.length; n++) {
      Products.addMultiple(mean, (1 - kept) * weights[n], points[n], 0, dim);
    }
    double[][] scatter = new double[dim][dim];
    for (int i = 0; i < dim; i++) {
      Products.addMultiple(scatter[i], kept, oldScatter[i], 0, dim);
    }
    for (int n = 0; n < points.length; n++) {
      for (int i = 0; i < dim && weights[n] > 1e-9; i++) {
        double factor = (1 - kept) * weights[n] * (points[n][i] - mean[i]);
        for (int j = 0; j <= i; j++) {
          scatter[i][j] += factor * (points[n][j] - mean[j]);
        }
      }
    }
    return of(mean, scatter, oldWorth + worth);
  }

  double[] draw(RandomGenerator random) {
    double halfChiSquared = 0;
    for (int i = 0; i < FREEDOM / 2; i++) {
      halfChiSquared += random.nextExponential();
    }
    double scale = Math.sqrt(FREEDOM / 2.0 / halfChiSquared);
    double[] scores = new double[centre.length];
    Arrays.setAll(scores, j -> scale * random.nextGaussian());
    return point(scores);
  }

  /** The point at these independent scores. */
  double[] point(double[] scores) {
    double[] x = centre.clone();
    for (int j = 0; j < x.length; j++) {
      x[j] += Products.dot(root[j], scores, j + 1);
    }
    return x;
  }

  /** The kernel under which this one's scores have another mean and precision. */
  Optional<StudentKernel> reshaped(double[] mean, Cholesky precision) {
    int dim = mean.length;
    double[][] halves = Shapes.copy(root);
    double[][] scatter = new double[dim][dim];
    for (int i = 0; i < dim; i++) {
      precision.solveLower(halves[i]);
      for (int j = 0; j <= i; j++) {
        scatter[i][j] = Products.dot(halves[i], halves[j], dim);
      }
    }
    return of(point(mean), scatter, 0);
  }

  double logVolume() {
    return logVolume;
  }

  /** Up to a constant that depends on the dimension alone. */
  double logDensity(double[] x) {
    return -(FREEDOM + x.length) / 2.0 * Math.log(1 + squaredDistance(x) / FREEDOM) - logVolume;
  }

  double[] centre() {
    return centre;
  }

  /** Mahalanobis's. */
  double squaredDistance(double[] x) {
    double[] offset = x.clone();
    Products.addMultiple(offset, -1, centre, 0, x.length);
    factor.solveLower(offset);
    return Products.dot(offset, offset, x.length);
  }
}
