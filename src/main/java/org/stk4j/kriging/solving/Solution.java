package org.stk4j.kriging.solving;

import java.util.function.IntPredicate;
import org.stk4j.kriging.covariance.Kernel;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Cholesky;
import org.stk4j.numerics.kernels.Orthonormal;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Shapes;

/**
 * The kriging system solved for the responses, by generalised least squares.
 *
 * <p>With {@code K = L L'} and {@code inverse(L) P = Q R}, the matrix that takes responses to
 * weights is {@code H = inverse(L)' (I - Q Q') inverse(L)}. Working from Q never squares the
 * condition number of the trend.
 */
public final class Solution {
  /** The share of the responses' spread by which a posterior may miss an exact observation. */
  public static final double LARGEST_MISFIT = 1e-3;

  /** What was solved for. */
  public final Observations data;

  /** The factor L of the observations' covariance matrix. */
  public final Cholesky factor;

  /** The columns of Q. */
  final double[][] trendDirections;

  /** The factor R' of {@code P' inverse(K) P}. */
  final Cholesky trendFactor;

  /** The trend's coefficients in the data's basis, for the responses less their offset. */
  public final double[] beta;

  /** {@code H z}. */
  public final double[] alpha;

  /** {@code (I - Q Q') inverse(L) z}. */
  public final double[] whitenedResiduals;

  /** Solves, given the factor. */
  public Solution(Observations data, Cholesky factor) {
    this(data, factor, Shapes.copy(data.trendRows));
  }

  private Solution(Observations data, Cholesky factor, double[][] trendRows) {
    this(data, factor, trendRows, orthonormalise(trendRows, factor));
  }

  private Solution(
      Observations data, Cholesky factor, double[][] trendDirections, Cholesky trendFactor) {
    this.data = data;
    this.factor = factor;
    this.trendDirections = trendDirections;
    this.trendFactor = trendFactor;
    whitenedResiduals = new double[data.size()];
    for (int i = 0; i < whitenedResiduals.length; i++) {
      whitenedResiduals[i] = data.responses[i] - data.offset;
    }
    beta = whiten(whitenedResiduals);
    trendFactor.solveUpper(beta);
    alpha = whitenedResiduals.clone();
    factor.solveUpper(alpha);
  }

  /** Replaces the columns of P by those of Q, and returns R'. */
  private static Cholesky orthonormalise(double[][] trendRows, Cholesky factor) {
    for (double[] row : trendRows) {
      factor.solveLower(row);
    }
    return Cholesky.ofLowerFactor(Orthonormal.makeRows(trendRows));
  }

  /** Solves for other responses at the same points. */
  public Solution withResponses(double[] zi) {
    return new Solution(data.withResponses(zi), factor, trendDirections, trendFactor);
  }

  /** Returns the error for a matrix that no jitter lets factorise. */
  public static StkException notPositiveDefinite(Specification model) {
    return new StkException(
        "SingularSystem",
        "the covariance matrix of xi is not positive definite, or not finite, for " + model);
  }

  /** Replaces v by {@code (I - Q Q') inverse(L) v}, and returns the part removed along Q. */
  public double[] whiten(double[] v) {
    double[] components = new double[trendDirections.length];
    factor.solveLower(v);
    Orthonormal.removeComponents(v, trendDirections, components.length, components);
    return components;
  }

  /**
   * Returns a test for the exact observations that the mean misses by more than a share of the
   * responses' spread. Jitter and rounding act as noise, which moves it by their variance times
   * alpha.
   */
  public IntPredicate missedRows(Specification model, Kernel kernel, double share) {
    double allowed = share * data.spread() / (factor.jitter() + Math.ulp(1.0));
    return i ->
        model.noise().isExact(i)
            && !(Math.abs(alpha[i]) * kernel.variance(data.points.rows()[i]) <= allowed);
  }

  /** Returns {@code z' H z}. */
  public double quadraticForm() {
    return Products.dot(whitenedResiduals, whitenedResiduals, alpha.length);
  }

  /** Returns {@code log det K + log det (P' inverse(K) P) - log det (P' P)}. */
  public double logDeterminant() {
    return factor.logDeterminant() + trendFactor.logDeterminant() - data.trendLogDeterminant;
  }

  /** Writes the lower triangle of H into rows from {@link Cholesky#allocateInverse}. */
  public void precisionInto(double[][] h) {
    factor.invertInto(h);
    double[][] g = Shapes.copy(trendDirections);
    for (double[] row : g) {
      factor.solveUpper(row);
    }
    double[] column = new double[g.length];
    for (int i = 0; i < h.length; i++) {
      for (int k = 0; k < g.length; k++) {
        column[k] = g[k][i];
      }
      Products.subtract(h[i], column, g, 0, g.length, 0, i + 1);
    }
  }

  /** Returns the coefficients of the functions of {@code Trend.eval}. */
  public double[] trendCoefficients() {
    double[] coefficients = data.basis.toTrendCoefficients(beta);
    if (data.basis.startsWithConstant()) {
      coefficients[0] += data.offset;
    }
    return coefficients;
  }
}
