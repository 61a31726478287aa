package org.stk4j.kriging.estimation;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import org.stk4j.kriging.GaussianPrior;
import org.stk4j.numerics.kernels.Differences;
import org.stk4j.numerics.kernels.Products;

/** Minus the log-density of a prior, as a term of the criterion. */
public sealed interface Penalty {
  /** Returns the term, and writes its gradient. */
  double value(double[] theta, double[] gradient);

  /** Returns an entry of a positive semi-definite estimate of its Hessian. */
  double curvature(double[] theta, int i, int j);

  /** Whether it may change with a variable. */
  boolean dependsOn(int index);

  /** The quadratic of a Gaussian prior. */
  record Gaussian(GaussianPrior prior, double[] mean, double[][] inverse) implements Penalty {
    /** Returns the term of a prior. */
    public static Gaussian of(GaussianPrior prior) {
      return new Gaussian(prior, prior.mean(), prior.inverseCovariance());
    }

    @Override
    public double value(double[] theta, double[] gradient) {
      double[] offset = new double[mean.length];
      // An infinite parameter that the prior leaves free must not turn the sums into NaN.
      Arrays.setAll(offset, i -> dependsOn(i) ? theta[i] - mean[i] : 0);
      for (int i = 0; i < mean.length; i++) {
        gradient[i] = Products.dot(inverse[i], offset, mean.length);
      }
      return Products.dot(gradient, offset, mean.length) / 2;
    }

    @Override
    public double curvature(double[] theta, int i, int j) {
      return inverse[i][j];
    }

    @Override
    public boolean dependsOn(int index) {
      return inverse[index][index] != 0;
    }
  }

  /** A user's log-density, differentiated numerically. NaN rules a point out, as -Infinity does. */
  record Density(ToDoubleFunction<double[]> logDensity) implements Penalty {
    private double at(double[] theta) {
      double log = logDensity.applyAsDouble(theta.clone());
      return Double.isNaN(log) ? Double.POSITIVE_INFINITY : -log;
    }

    @Override
    public double value(double[] theta, double[] gradient) {
      Arrays.setAll(gradient, i -> i < theta.length ? slope(theta, i) : 0);
      return at(theta);
    }

    /** At an edge of the support, the difference is taken on the side within it. */
    private double slope(double[] theta, int i) {
      double slope = Differences.partial(this::at, theta, i, 1);
      double lower = slope == Double.NEGATIVE_INFINITY ? theta[i] : Double.NEGATIVE_INFINITY;
      double upper = slope == Double.POSITIVE_INFINITY ? theta[i] : Double.POSITIVE_INFINITY;
      return Double.isInfinite(slope)
          ? Differences.partial(this::at, theta, i, 1, lower, upper)
          : slope;
    }

    /** Only the diagonal: the search's secants learn the rest. */
    @Override
    public double curvature(double[] theta, int i, int j) {
      double second = i == j ? Differences.partial(moved -> slope(moved, i), theta, i, 100) : 0;
      return second > 0 && Double.isFinite(second) ? second : 0;
    }

    @Override
    public boolean dependsOn(int index) {
      return true;
    }
  }
}
