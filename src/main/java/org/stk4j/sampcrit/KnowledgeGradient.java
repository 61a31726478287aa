package org.stk4j.sampcrit;

import java.util.Arrays;
import org.apache.commons.numbers.core.DD;
import org.hipparchus.util.MathArrays;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Fma;
import org.stk4j.numerics.kernels.NormalBlock;
import org.stk4j.numerics.kernels.Parallel;
import org.stk4j.numerics.kernels.Ranks;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.numerics.kernels.StandardNormal;

/**
 * The knowledge gradient over a reference set: min b - E[min(a ξ + b)] over one line for each
 * reference point and one for the candidate.
 *
 * <p>The intercepts are the means, so one sort serves every candidate. The value is a sum over the
 * corners of the lower envelope of an expected improvement each (Frazier, Powell and Dayanik,
 * 2009); all are positive, so nothing cancels.
 */
final class KnowledgeGradient {
  private static final int PAIRS_PER_TASK = 1 << 17;
  private static final int FEWEST_CANDIDATES_PER_TASK = 8;

  /** Gives a candidate's covariances with the reference points. */
  @FunctionalInterface
  interface Covariances {
    /** Returns the row, in {@code buffer} or in an array of its own. */
    double[] row(int candidate, double[] buffer);
  }

  private final double[] zrStd;
  private final double noiseVariance;
  private final boolean isValid;

  /** The reference points by increasing mean, without those whose mean is +∞. */
  private final int[] order;

  private final double[] sortedMean;

  KnowledgeGradient(double[] zrMean, double[] zrStd, double noiseVariance) {
    Shapes.requireLength("zrStd", zrStd, zrMean.length);
    if (!(noiseVariance >= 0)) {
      throw new StkException(
          "InvalidArgument", "noiseVariance is " + noiseVariance + ", expected at least 0");
    }
    this.zrStd = zrStd;
    this.noiseVariance = noiseVariance;
    boolean valid = true;
    int usable = 0;
    for (int j = 0; j < zrMean.length; j++) {
      valid &= zrStd[j] >= 0 && !Double.isNaN(zrMean[j]);
      usable += zrMean[j] < Double.POSITIVE_INFINITY ? 1 : 0;
    }
    isValid = valid;
    order = Arrays.copyOf(Ranks.ascending(zrMean), usable);
    sortedMean = new double[usable];
    Arrays.setAll(sortedMean, k -> zrMean[order[k]]);
  }

  double[] evaluate(double[] zcMean, double[] zcStd, double[][] zcrCov, boolean log) {
    Shapes.requireRows("zcrCov", zcrCov, zcMean.length);
    Shapes.requireColumns("zcrCov", zcrCov, zrStd.length);
    return evaluate(zcMean, zcStd, (candidate, buffer) -> zcrCov[candidate], log);
  }

  double[] evaluate(double[] zcMean, double[] zcStd, Covariances covariances, boolean log) {
    Shapes.requireLength("zcStd", zcStd, zcMean.length);
    double[] result = new double[zcMean.length];
    Parallel.forShares(
        result.length,
        Math.max(FEWEST_CANDIDATES_PER_TASK, PAIRS_PER_TASK / (zrStd.length + 32)),
        (from, to) -> {
          Workspace workspace = new Workspace();
          for (int i = from; i < to; i++) {
            double[] row = covariances.row(i, workspace.row);
            result[i] = workspace.evaluate(zcMean[i], zcStd[i], row, log);
          }
        });
    return result;
  }

  /** The memory that one thread reuses from candidate to candidate. */
  private final class Workspace {
    private final int capacity = zrStd.length + 1;
    private final double[] row = new double[capacity];
    private final double[] slopes = new double[capacity];
    private final Chain left = new Chain(capacity);
    private final Chain right = new Chain(capacity);
    private final double[] gains = new double[capacity];
    private final double[] bends = new double[capacity];
    private final double[] terms = new double[capacity];
    private final NormalBlock normal = new NormalBlock(capacity);
    private double lowestSlope;
    private double highestSlope;

    double evaluate(double mean, double std, double[] covariances, boolean log) {
      double none = log ? Double.NEGATIVE_INFINITY : 0;
      if (std == 0) {
        return none;
      }
      if (!isValid || !(std > 0) || Double.isNaN(mean)) {
        return Double.NaN;
      }
      if (order.length == 0 || Math.min(mean, sortedMean[0]) == Double.NEGATIVE_INFINITY) {
        return none;
      }
      if (std == Double.POSITIVE_INFINITY) {
        return std;
      }
      findEnvelope(mean, std, covariances);
      if (!Double.isFinite(highestSlope - lowestSlope)) {
        return Double.NaN;
      }
      double scale = noiseVariance == 0 ? 1 : std / Math.hypot(std, Math.sqrt(noiseVariance));
      int count =
          right.appendCorners(gains, bends, left.appendCorners(gains, bends, 0, scale), scale);
      normal.improvement(gains, bends, terms, count);
      double sum = 0;
      for (int k = 0; k < count; k++) {
        sum += terms[k];
      }
      if (!log) {
        return sum;
      }
      return sum < StandardNormal.NEAR_UNDERFLOW
          ? logOfTinySum(count)
          : refine(Math.log(sum), std, count);
    }

    private double refine(double log, double std, int count) {
      if (Math.abs(log) < LogNearZero.WIDEST_FOR_SUMS
          && LogNearZero.isDoubtfulSum(log, Math.log(highestSlope - lowestSlope), count)) {
        DD scale = DD.of(noiseVariance).divide(std).divide(std).add(1).sqrt().reciprocal();
        return LogNearZero.refine(log, left.preciseSum(scale).add(right.preciseSum(scale)));
      }
      return log;
    }

    private void findEnvelope(double mean, double std, double[] covariances) {
      divideAndClip(covariances, std, zrStd, slopes);
      lowestSlope = Double.POSITIVE_INFINITY;
      highestSlope = Double.NEGATIVE_INFINITY;
      int found = Arrays.binarySearch(sortedMean, mean);
      int rank = found < 0 ? -found - 1 : found;
      offerReferences(0, rank, std, covariances);
      offer(std, 0, mean);
      offerReferences(rank, order.length, std, covariances);
    }

    private void offerReferences(int from, int to, double std, double[] covariances) {
      for (int k = nextExtreme(from, to); k < to; k = nextExtreme(k + 1, to)) {
        int j = order[k];
        offer(slopes[j], residual(slopes[j], covariances[j], std, zrStd[j]), sortedMean[k]);
      }
    }

    /** Nearly all the time goes here: most lines have a slope between those already seen. */
    private int nextExtreme(int from, int to) {
      double low = lowestSlope;
      double high = highestSlope;
      for (int k = from; k < to; k++) {
        double slope = slopes[order[k]];
        if (!(slope > low && slope < high)) {
          return k;
        }
      }
      return to;
    }

    private void offer(double slope, double residual, double intercept) {
      if (lowestSlope > highestSlope) {
        left.start(0, slope, residual, intercept);
        right.start(0, -slope, -residual, intercept);
        lowestSlope = slope;
        highestSlope = slope;
        return;
      }
      if (slope >= highestSlope) {
        left.offer(0, slope, residual, intercept);
        highestSlope = slope;
      }
      if (slope <= lowestSlope) {
        right.offer(0, -slope, -residual, intercept);
        lowestSlope = slope;
      }
      if (Double.isNaN(slope)) {
        lowestSlope = slope;
      }
    }

    private double logOfTinySum(int count) {
      normal.logImprovement(gains, bends, terms, count);
      double largest = Double.NEGATIVE_INFINITY;
      for (int k = 0; k < count; k++) {
        largest = Math.max(largest, terms[k]);
      }
      if (largest == Double.NEGATIVE_INFINITY) {
        return largest;
      }
      double sum = 0;
      for (int k = 0; k < count; k++) {
        sum += Math.exp(terms[k] - largest);
      }
      return largest + Math.log(sum);
    }
  }

  private static void divideAndClip(
      double[] covariances, double std, double[] bounds, double[] slopes) {
    for (int j = 0; j < bounds.length; j++) {
      slopes[j] = Math.max(-bounds[j], Math.min(bounds[j], covariances[j] / std));
    }
  }

  /** What rounding took from a slope, which is covariance / std clipped to ±bound. */
  private static double residual(double slope, double covariance, double std, double bound) {
    if (slope == 0) {
      return 0;
    }
    double remainder =
        Fma.FUSED
            ? Math.fma(-slope, std, covariance)
            : MathArrays.linearCombination(-slope, std, 1, covariance);
    boolean isClipped = Math.abs(slope) == bound && (remainder > 0) == (slope > 0);
    return isClipped ? 0 : remainder / std;
  }
}
