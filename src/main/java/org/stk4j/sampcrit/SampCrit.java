package org.stk4j.sampcrit;

import static org.stk4j.numerics.kernels.Arguments.requireNonNull;
import static org.stk4j.sampcrit.Improvement.smallest;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.numerics.kernels.StandardNormal;

/**
 * STK's sampling criteria, as functions of Gaussian predictions. All are for minimisation.
 *
 * <p>A wrong size throws a {@link StkException} with the mnemonic {@code IncorrectSize}. A NaN or a
 * negative standard deviation gives NaN for the results that it affects, and no others. Each {@code
 * log} form stays finite where the plain one underflows, and is -∞ where that is exactly 0.
 */
public final class SampCrit {
  private SampCrit() {}

  /**
   * Expected improvement below the best observation, as {@code stk_sampcrit_ei_eval}.
   *
   * <p>A zero {@code std} gives {@code max(0, min(zi) - mean)}.
   *
   * @param mean predictive means, M
   * @param std predictive standard deviations, M
   * @param zi observations so far, at least one; NaN entries are skipped
   * @return M values, each within 1e-12 of the exact one, relatively
   */
  public static double[] eiEval(double[] mean, double[] std, double[] zi) {
    requireNonNull("mean, zi", mean, zi);
    return eiEval(mean, std, smallest(zi));
  }

  /** Expected improvement below a threshold. */
  public static double[] eiEval(double[] mean, double[] std, double threshold) {
    requireNonNull("mean", mean);
    return Improvement.EXPECTED.below(threshold, mean, std);
  }

  /** Expected improvement for predictions that share one standard deviation. */
  public static double[] eiEval(double[] mean, double std, double... zi) {
    requireNonNull("mean, zi", mean, zi);
    return Improvement.EXPECTED.broadcastBelow(smallest(zi), mean, new double[] {std});
  }

  /** Expected improvement for predictions that share one mean. */
  public static double[] eiEval(double mean, double[] std, double... zi) {
    requireNonNull("std, zi", std, zi);
    return Improvement.EXPECTED.broadcastBelow(smallest(zi), new double[] {mean}, std);
  }

  /** Expected improvement of one prediction below a threshold. */
  public static double eiEval(double mean, double std, double threshold) {
    return StandardNormal.improvement(threshold - mean, std);
  }

  /** Expected improvement of one prediction below the best observation. */
  public static double eiEval(double mean, double std, double[] zi) {
    requireNonNull("zi", zi);
    return eiEval(mean, std, smallest(zi));
  }

  /** Expected improvement on Hipparchus vectors. */
  public static RealVector eiEval(RealVector mean, RealVector std, RealVector zi) {
    requireNonNull("mean, std, zi", mean, std, zi);
    return vector(eiEval(mean.toArray(), std.toArray(), zi.toArray()));
  }

  /** Logarithm of {@link #eiEval(double[], double[], double[])}. */
  public static double[] logEiEval(double[] mean, double[] std, double[] zi) {
    requireNonNull("mean, zi", mean, zi);
    return logEiEval(mean, std, smallest(zi));
  }

  /** Log expected improvement below a threshold. */
  public static double[] logEiEval(double[] mean, double[] std, double threshold) {
    requireNonNull("mean", mean);
    return Improvement.LOG_EXPECTED.below(threshold, mean, std);
  }

  /** Log expected improvement for predictions that share one standard deviation. */
  public static double[] logEiEval(double[] mean, double std, double... zi) {
    requireNonNull("mean, zi", mean, zi);
    return Improvement.LOG_EXPECTED.broadcastBelow(smallest(zi), mean, new double[] {std});
  }

  /** Log expected improvement for predictions that share one mean. */
  public static double[] logEiEval(double mean, double[] std, double... zi) {
    requireNonNull("std, zi", std, zi);
    return Improvement.LOG_EXPECTED.broadcastBelow(smallest(zi), new double[] {mean}, std);
  }

  /** Log expected improvement of one prediction below a threshold. */
  public static double logEiEval(double mean, double std, double threshold) {
    double log = StandardNormal.logImprovement(threshold - mean, std);
    return LogNearZero.refineEi(log, mean, std, threshold);
  }

  /** Log expected improvement of one prediction below the best observation. */
  public static double logEiEval(double mean, double std, double[] zi) {
    requireNonNull("zi", zi);
    return logEiEval(mean, std, smallest(zi));
  }

  /** Log expected improvement on Hipparchus vectors. */
  public static RealVector logEiEval(RealVector mean, RealVector std, RealVector zi) {
    requireNonNull("mean, std, zi", mean, std, zi);
    return vector(logEiEval(mean.toArray(), std.toArray(), zi.toArray()));
  }

  /**
   * Approximate knowledge gradient, as {@code stk_sampcrit_akg_eval}: the expected fall of the
   * smallest mean, over the reference points and the candidate, after a noise-free observation at
   * the candidate.
   *
   * <p>Correlations are clipped to [-1, 1]. A zero {@code zcStd} gives 0, as does an empty
   * reference set. A reference point whose mean is +∞ is ignored.
   *
   * @param zcMean means at the candidates, M
   * @param zcStd standard deviations at the candidates, M
   * @param zrMean means at the reference points, L
   * @param zrStd standard deviations at the reference points, L
   * @param zcrCov covariances between candidates and reference points, M × L
   * @return M values, each within 1e-11 of the exact one, relatively
   */
  public static double[] akgEval(
      double[] zcMean, double[] zcStd, double[] zrMean, double[] zrStd, double[][] zcrCov) {
    return noisyKgEval(zcMean, zcStd, zrMean, zrStd, zcrCov, 0);
  }

  /** Approximate knowledge gradient of one candidate. */
  public static double akgEval(
      double zcMean, double zcStd, double[] zrMean, double[] zrStd, double[] zcrCov) {
    return ColumnMajor.akgEval(new double[] {zcMean}, new double[] {zcStd}, zrMean, zrStd, zcrCov)[
        0];
  }

  /** Approximate knowledge gradient on Hipparchus vectors and a matrix. */
  public static RealVector akgEval(
      RealVector zcMean, RealVector zcStd, RealVector zrMean, RealVector zrStd, RealMatrix zcrCov) {
    requireNonNull("zcMean, zcStd, zrMean, zrStd, zcrCov", zcMean, zcStd, zrMean, zrStd, zcrCov);
    return akg(zcMean, zcStd, zrMean, zrStd, zcrCov, false);
  }

  /** Logarithm of {@link #akgEval(double[], double[], double[], double[], double[][])}. */
  public static double[] logAkgEval(
      double[] zcMean, double[] zcStd, double[] zrMean, double[] zrStd, double[][] zcrCov) {
    return logNoisyKgEval(zcMean, zcStd, zrMean, zrStd, zcrCov, 0);
  }

  /** Log approximate knowledge gradient of one candidate. */
  public static double logAkgEval(
      double zcMean, double zcStd, double[] zrMean, double[] zrStd, double[] zcrCov) {
    return ColumnMajor.logAkgEval(
        new double[] {zcMean}, new double[] {zcStd}, zrMean, zrStd, zcrCov)[0];
  }

  /** Log approximate knowledge gradient on Hipparchus vectors and a matrix. */
  public static RealVector logAkgEval(
      RealVector zcMean, RealVector zcStd, RealVector zrMean, RealVector zrStd, RealMatrix zcrCov) {
    requireNonNull("zcMean, zcStd, zrMean, zrStd, zcrCov", zcMean, zcStd, zrMean, zrStd, zcrCov);
    return akg(zcMean, zcStd, zrMean, zrStd, zcrCov, true);
  }

  /**
   * Knowledge gradient when the next observation has noise of variance {@code noiseVariance}. The
   * other arguments are those of {@code akgEval}, and describe the function without its noise.
   */
  public static double[] noisyKgEval(
      double[] zcMean,
      double[] zcStd,
      double[] zrMean,
      double[] zrStd,
      double[][] zcrCov,
      double noiseVariance) {
    requireNonNull("zcMean, zrMean", zcMean, zrMean);
    return new KnowledgeGradient(zrMean, zrStd, noiseVariance)
        .evaluate(zcMean, zcStd, zcrCov, false);
  }

  /** Logarithm of {@link #noisyKgEval}. */
  public static double[] logNoisyKgEval(
      double[] zcMean,
      double[] zcStd,
      double[] zrMean,
      double[] zrStd,
      double[][] zcrCov,
      double noiseVariance) {
    requireNonNull("zcMean, zrMean", zcMean, zrMean);
    return new KnowledgeGradient(zrMean, zrStd, noiseVariance)
        .evaluate(zcMean, zcStd, zcrCov, true);
  }

  /**
   * Knowledge gradient when the reference points are the noise-free observations {@code zi} (van
   * der Herten, Couckuyt, Deschrijver and Dhaene, arXiv:1608.04550): {@code EI - max(0, min(zi) -
   * mean)}, computed without the subtraction. It needs no covariance.
   */
  public static double[] simplifiedKgEval(double[] mean, double[] std, double... zi) {
    requireNonNull("mean, zi", mean, zi);
    return Improvement.SIMPLIFIED_KG.below(smallest(zi), mean, std);
  }

  /** Logarithm of {@link #simplifiedKgEval}. */
  public static double[] logSimplifiedKgEval(double[] mean, double[] std, double... zi) {
    requireNonNull("mean, zi", mean, zi);
    return Improvement.LOG_SIMPLIFIED_KG.below(smallest(zi), mean, std);
  }

  /**
   * Lower envelope of the lines {@code a[k] x + b[k]}, as {@code stk_halfpintl}. A line that
   * touches it at a single point is dropped. No line, a NaN, an infinite slope or an intercept of
   * -∞ is an {@code InvalidArgument}.
   */
  public static Envelope halfpintl(double[] a, double[] b) {
    requireNonNull("a", a);
    return Envelope.of(a, b);
  }

  /** Lower envelope of lines given as Hipparchus vectors. */
  public static Envelope halfpintl(RealVector a, RealVector b) {
    requireNonNull("a, b", a, b);
    return halfpintl(a.toArray(), b.toArray());
  }

  /** Probability of a value strictly below the best of the observations {@code zi}. */
  public static double[] piEval(double[] mean, double[] std, double... zi) {
    requireNonNull("mean, zi", mean, zi);
    return Improvement.PROBABILITY.below(smallest(zi), mean, std);
  }

  /** Probability that one prediction is strictly below a threshold. */
  public static double piEval(double mean, double std, double threshold) {
    return StandardNormal.cdf(Improvement.strictScore(threshold - mean, std));
  }

  /** Logarithm of {@link #piEval(double[], double[], double...)}. */
  public static double[] logPiEval(double[] mean, double[] std, double... zi) {
    requireNonNull("mean, zi", mean, zi);
    return Improvement.LOG_PROBABILITY.below(smallest(zi), mean, std);
  }

  /** Log probability that one prediction is strictly below a threshold. */
  public static double logPiEval(double mean, double std, double threshold) {
    return StandardNormal.logCdf(Improvement.strictScore(threshold - mean, std));
  }

  /** Lower confidence bounds {@code mean - kappa * std}. Here alone, the smallest value is best. */
  public static double[] confidenceBoundEval(double[] mean, double[] std, double kappa) {
    requireNonNull("mean", mean);
    Shapes.requireLength("std", std, mean.length);
    double[] bounds = new double[mean.length];
    for (int i = 0; i < bounds.length; i++) {
      bounds[i] = confidenceBoundEval(mean[i], std[i], kappa);
    }
    return bounds;
  }

  /** Lower confidence bound of one prediction. */
  public static double confidenceBoundEval(double mean, double std, double kappa) {
    return std < 0 ? Double.NaN : mean - kappa * std;
  }

  /**
   * Expected quantile improvement, as {@code feval} of a {@code stk_sampcrit_eqi}.
   *
   * @param mean predictive means, M
   * @param std predictive standard deviations without the noise, M
   * @param currentMinimum the result of {@link #eqiCurrentMinimum}
   * @param noiseVariance variance of the next observation: the model's, divided by STK's {@code
   *     point_batch_size}; with 0, EQI is EI
   * @param quantileOrder strictly between 0 and 1; STK's default is 0.5
   */
  public static double[] eqiEval(
      double[] mean,
      double[] std,
      double currentMinimum,
      double noiseVariance,
      double quantileOrder) {
    requireNonNull("mean, std", mean, std);
    return eqiEval(mean, std, currentMinimum, new double[] {noiseVariance}, quantileOrder);
  }

  /** Expected quantile improvement with a noise variance for each candidate. */
  public static double[] eqiEval(
      double[] mean,
      double[] std,
      double currentMinimum,
      double[] noiseVariance,
      double quantileOrder) {
    requireNonNull("mean, std, noiseVariance", mean, std, noiseVariance);
    return new QuantileImprovement(quantileOrder)
        .evaluate(Improvement.EXPECTED, mean, std, currentMinimum, noiseVariance);
  }

  /** Logarithm of {@link #eqiEval(double[], double[], double, double, double)}. */
  public static double[] logEqiEval(
      double[] mean,
      double[] std,
      double currentMinimum,
      double noiseVariance,
      double quantileOrder) {
    requireNonNull("mean, std", mean, std);
    return new QuantileImprovement(quantileOrder)
        .evaluate(
            Improvement.LOG_EXPECTED, mean, std, currentMinimum, new double[] {noiseVariance});
  }

  /**
   * Smallest quantile of the predictions at the observed points; +∞ if there is none. NaN entries
   * are skipped, as in {@code min(zi)}.
   */
  public static double eqiCurrentMinimum(
      double[] observedMean, double[] observedStd, double quantileOrder) {
    requireNonNull("observedMean, observedStd", observedMean, observedStd);
    return new QuantileImprovement(quantileOrder).currentMinimum(observedMean, observedStd);
  }

  /**
   * Exact expected hypervolume improvement, as {@code stk_sampcrit_ehvi_eval}. {@link Ehvi} saves
   * the preparation when the observations stay the same from call to call.
   *
   * @param mean predictive means of p independent objectives, M × p
   * @param std predictive standard deviations, M × p
   * @param zi observations, N × p; there may be none
   * @param zr reference point, p
   */
  public static double[] ehviEval(double[][] mean, double[][] std, double[][] zi, double[] zr) {
    return Ehvi.of(zi, zr).values(mean, std);
  }

  /** Expected hypervolume improvement on Hipparchus matrices. */
  public static RealVector ehviEval(RealMatrix mean, RealMatrix std, RealMatrix zi, RealVector zr) {
    requireNonNull("mean, std, zi, zr", mean, std, zi, zr);
    return vector(ehviEval(mean.getData(), std.getData(), zi.getData(), zr.toArray()));
  }

  /** Logarithm of {@link #ehviEval(double[][], double[][], double[][], double[])}. */
  public static double[] logEhviEval(double[][] mean, double[][] std, double[][] zi, double[] zr) {
    return Ehvi.of(zi, zr).logValues(mean, std);
  }

  /**
   * Monte Carlo estimate of the expected maximin improvement, as {@code stk_sampcrit_emmi_eval}.
   * Its standard error is at most the largest {@code std} of the row over {@code sqrt(nsimu)}.
   *
   * @param mean predictive means of p independent objectives, M × p
   * @param std predictive standard deviations, M × p
   * @param zi observations, N × p; none is an {@code EmptyZi}
   * @param nsimu number of draws, which all candidates share
   * @param random source of the draws
   */
  public static double[] emmiEval(
      double[][] mean, double[][] std, double[][] zi, int nsimu, RandomGenerator random) {
    requireNonNull("random", random);
    return MaximinImprovement.estimate(mean, std, zi, nsimu, random);
  }

  /** Expected maximin improvement from {@code nsimu} seeded draws. */
  public static double[] emmiEval(
      double[][] mean, double[][] std, double[][] zi, int nsimu, long seed) {
    return emmiEval(mean, std, zi, nsimu, new SplittableRandom(seed));
  }

  /** Expected maximin improvement from STK's default of 200 draws for each objective. */
  public static double[] emmiEval(
      double[][] mean, double[][] std, double[][] zi, RandomGenerator random) {
    return emmiEval(mean, std, zi, 200 * Shapes.columns("zi", zi), random);
  }

  /**
   * Probability that a value and its mean lie on opposite sides of the threshold {@code u}, as
   * {@code stk_pmisclass}. It takes <em>variances</em>; a zero one gives 0.
   */
  public static double[] pmisclass(double u, double[] mean, double[] var) {
    requireNonNull("mean", mean);
    return Misclassification.now(u, mean, var);
  }

  /**
   * The probability of misclassification to expect after R more observations.
   *
   * @param u threshold
   * @param mean predictive means, M
   * @param var predictive variances, M
   * @param k12 predictive covariances between the M values and the observations, M × R
   * @param k22 predictive covariance of the observations, their noise included, R × R; it may be
   *     singular, and an indefinite one is an {@code InvalidArgument}
   */
  public static double[] pmisclass(
      double u, double[] mean, double[] var, double[][] k12, double[][] k22) {
    requireNonNull("mean, k22", mean, k22);
    return Misclassification.expected(u, mean, var, k12, k22);
  }

  private static RealVector akg(
      RealVector zcMean,
      RealVector zcStd,
      RealVector zrMean,
      RealVector zrStd,
      RealMatrix zcrCov,
      boolean log) {
    int rows = zcrCov.getRowDimension();
    int columns = zcrCov.getColumnDimension();
    if (rows != zcMean.getDimension() || columns != zrMean.getDimension()) {
      throw new StkException(
          "IncorrectSize",
          "zcrCov is %dx%d, expected %dx%d"
              .formatted(rows, columns, zcMean.getDimension(), zrMean.getDimension()));
    }
    return vector(
        new KnowledgeGradient(zrMean.toArray(), zrStd.toArray(), 0)
            .evaluate(zcMean.toArray(), zcStd.toArray(), (i, buffer) -> zcrCov.getRow(i), log));
  }

  private static RealVector vector(double[] values) {
    return new ArrayRealVector(values, false);
  }
}
