package org.stk4j.interop.matlab;

import static org.stk4j.interop.matlab.Flat.rows;
import static org.stk4j.interop.matlab.Flat.vector;

import org.jspecify.annotations.Nullable;
import org.stk4j.distrib.Distrib;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.LeaveOneOut;
import org.stk4j.kriging.Param;
import org.stk4j.kriging.Posterior;
import org.stk4j.kriging.Prediction;
import org.stk4j.kriging.Weights;
import org.stk4j.sampcrit.ColumnMajor;
import org.stk4j.sampcrit.Envelope;
import org.stk4j.sampcrit.SampCrit;

/**
 * What the Octave and MATLAB wrappers call.
 *
 * <p>Each argument is a matrix flattened as {@code C(:)}, and each result holds all the outputs,
 * one after the other. A model comes as the name of its covariance and a packed {@link Problem}.
 */
public enum MatlabCalls {
  /** The one object. Through a class loader, a constant is reached faster than a constructor. */
  INSTANCE;

  private static final RecentPosteriors POSTERIORS = new RecentPosteriors();

  /** Expected improvement below thresholds; an argument of one entry is broadcast. */
  public double[] ei(Object mean, Object std, Object threshold) {
    return Distrib.normalEi(vector(threshold), vector(mean), vector(std), true);
  }

  /** The approximate knowledge gradient. */
  public double[] akg(
      Object zcMean,
      Object zcStd,
      @Nullable Object zrMean,
      @Nullable Object zrStd,
      @Nullable Object zcrCov) {
    return ColumnMajor.akgEval(
        vector(zcMean), vector(zcStd), vector(zrMean), vector(zrStd), vector(zcrCov));
  }

  /** The expected hypervolume improvement. */
  public double[] ehvi(Object mean, Object std, @Nullable Object zi, Object zr) {
    return ColumnMajor.ehviEval(vector(mean), vector(std), vector(zi), vector(zr));
  }

  /** The lower envelope's slopes, intercepts and breakpoints. */
  public double[] halfpintl(Object a, Object b) {
    Envelope envelope = SampCrit.halfpintl(vector(a), vector(b));
    return new Flat().add(envelope.a()).add(envelope.b()).add(envelope.z()).toArray();
  }

  /** The probability of misclassification: now, or after as many more observations as stated. */
  public double[] pmisclass(
      double u,
      Object mean,
      Object var,
      double observations,
      @Nullable Object k12,
      @Nullable Object k22) {
    int count = (int) observations;
    return count == 0
        ? SampCrit.pmisclass(u, vector(mean), vector(var))
        : SampCrit.pmisclass(u, vector(mean), vector(var), rows(k12, count), rows(k22, count));
  }

  /**
   * The covariances between x and y, or x if y is empty; or their derivative, as STK numbers it.
   */
  public double[] covariance(
      String name, Object param, double dim, Object x, @Nullable Object y, double diff) {
    Covariance family = Covariance.named(name);
    double[] theta = vector(param);
    // Swapped, so that the rows of the result are MATLAB's columns.
    double[][] first = rows(y == null ? x : y, (int) dim);
    double[][] second = rows(y == null ? null : x, (int) dim);
    int index = (int) diff - 1;
    double[][] k =
        diff == -1
            ? family.eval(theta, first, second)
            : family.derivative(theta, first, second, index);
    return new Flat().addTransposed(k).toArray();
  }

  /** The means and variances; then, as far as asked for, K and the transposes of lambda and mu. */
  public double[] predict(String covariance, Object packed, Object xt, double outputs) {
    Problem problem = new Problem(covariance, packed);
    Posterior posterior = POSTERIORS.of(problem);
    double[][] targets = rows(xt, problem.dim());
    Prediction prediction = posterior.predict(targets);
    Flat result = new Flat().add(prediction.mean()).add(prediction.var());
    if (outputs > 3) {
      result.addTransposed(posterior.covariance(targets));
    }
    if (outputs > 1) {
      Weights weights = posterior.weights(targets);
      result.addTransposed(weights.lambda()).addTransposed(weights.mu());
    }
    return result.toArray();
  }

  /** The leave-one-out means, variances, residuals and normalised residuals. */
  public double[] leaveOneOut(String covariance, Object packed) {
    LeaveOneOut loo = POSTERIORS.of(new Problem(covariance, packed)).leaveOneOut();
    return new Flat()
        .addTransposed(
            new double[][] {loo.mean(), loo.var(), loo.residuals(), loo.normalizedResiduals()})
        .toArray();
  }

  /** The criterion; then, if asked for, its derivative in the noise and its gradient. */
  public double[] relik(String covariance, Object packed, boolean withGradient) {
    Problem problem = new Problem(covariance, packed);
    if (!withGradient) {
      return new double[] {Param.relik(problem.model(), problem.xi(), problem.zi())};
    }
    Param.Relik relik = Param.relikWithGradient(problem.model(), problem.xi(), problem.zi());
    return new Flat().add(relik.value(), relik.noiseDerivative()).add(relik.gradient()).toArray();
  }

  /** See {@link StkEstimation#start}. */
  public double[] init(String covariance, Object packed, @Nullable Object box) {
    Problem problem = new Problem(covariance, packed);
    return StkEstimation.start(problem, rows(box, problem.dim()));
  }

  /** See {@link StkEstimation#estimate}. */
  public double[] estim(
      String covariance, Object packed, @Nullable Object param0, @Nullable Object lnv0) {
    return StkEstimation.estimate(new Problem(covariance, packed), vector(param0), vector(lnv0));
  }

  /** See {@link MaximinTries#best}. */
  public double[] maximin(Object uniforms, double size, double dim, double toBeat) {
    return new MaximinTries(vector(uniforms), (int) size, (int) dim).best(toBeat);
  }
}
