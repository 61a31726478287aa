package org.stk4j.kriging;

import static org.stk4j.numerics.kernels.Arguments.require;
import static org.stk4j.numerics.kernels.Arguments.requireNonNull;

import org.hipparchus.exception.MathIllegalArgumentException;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.linear.MatrixUtils;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Shapes;

/**
 * A Gaussian prior on log parameters. It adds {@code (theta - mean)' invcov (theta - mean) / 2} to
 * the criterion, without a normalising constant, as in STK.
 */
public final class GaussianPrior {
  private final double[] mean;
  private final double[][] inverseCovariance;

  private GaussianPrior(double[] mean, double[][] inverseCovariance) {
    Arguments.requireFinite("mean", mean);
    this.mean = mean.clone();
    this.inverseCovariance = inverseCovariance;
  }

  /** Returns a prior on one parameter. */
  public static GaussianPrior of(double mean, double variance) {
    return independent(new double[] {mean}, new double[] {variance});
  }

  /** Returns independent priors; an infinite variance leaves its parameter free. */
  public static GaussianPrior independent(double[] mean, double[] variance) {
    requireNonNull("mean", mean);
    Shapes.requireLength("variance", variance, mean.length);
    double[][] inverse = new double[mean.length][mean.length];
    for (int i = 0; i < mean.length; i++) {
      require(variance[i] > 0, "a prior's variance must be positive");
      inverse[i][i] = 1 / variance[i];
    }
    return new GaussianPrior(mean, inverse);
  }

  /** Returns STK's prior with the fields {@code mean} and {@code invcov}. */
  public static GaussianPrior ofInverseCovariance(double[] mean, double[][] invcov) {
    requireNonNull("mean", mean);
    Shapes.requireRows("invcov", invcov, mean.length);
    Arguments.requireSymmetric("invcov", invcov);
    return new GaussianPrior(mean, Shapes.copy(invcov));
  }

  /** Returns STK's prior with the fields {@code mean} and {@code var}. */
  public static GaussianPrior ofCovariance(double[] mean, double[][] var) {
    requireNonNull("mean", mean);
    Shapes.requireRows("var", var, mean.length);
    Arguments.requireSymmetric("var", var);
    try {
      var factor = new CholeskyDecomposition(MatrixUtils.createRealMatrix(var), 1, 0);
      return new GaussianPrior(mean, factor.getSolver().getInverse().getData());
    } catch (MathIllegalArgumentException notDefinite) {
      throw new StkException("InvalidArgument", "var is not positive definite");
    }
  }

  /** Returns a copy of the mean. */
  public double[] mean() {
    return mean.clone();
  }

  /** Returns a copy of the inverse of the covariance matrix. */
  public double[][] inverseCovariance() {
    return Shapes.copy(inverseCovariance);
  }
}
