package org.stk4j.sampcrit;

import static org.stk4j.numerics.kernels.Arguments.requireNonNull;

import java.util.Arrays;
import org.apache.commons.numbers.core.DD;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Entries;
import org.stk4j.numerics.kernels.NormalBlock;
import org.stk4j.numerics.kernels.Parallel;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.numerics.kernels.VectorMath;

/**
 * Exact expected hypervolume improvement over one set of observations, prepared for many calls.
 * Objectives are minimised and independent. Instances are immutable.
 *
 * <p>EHVI is the integral of P(Y &le; z) over the region that is not yet dominated. Over a box it
 * is a product of differences of expected improvements, and the boxes are disjoint, so every term
 * is positive and the tails keep their relative accuracy.
 */
public final class Ehvi {
  private static final int SIDES_PER_TASK = 1 << 16;

  /** Below this, one factor of a term may have underflowed though the product has not. */
  private static final double SMALLEST_TRUSTED = 1e-200;

  private final int objectives;
  private final double[] reference;
  private final boolean isValid;
  private final Partition partition;

  /**
   * Log EHVI at one prediction, with its derivatives, which are 0 where the value is -∞.
   *
   * @param value log EHVI
   * @param byMean derivatives in the p means
   * @param byStd derivatives in the p standard deviations
   */
  public record Gradient(double value, double[] byMean, double[] byStd) {}

  /** Gives one row of an M × p matrix. */
  @FunctionalInterface
  interface Rows {
    double[] get(int candidate);
  }

  private Ehvi(double[][] zi, double[] zr) {
    objectives = zr.length;
    reference = zr.clone();
    isValid = !Entries.hasNaN(zr) && !Entries.hasNaN(zi);
    partition = new Partition(isValid ? zi : new double[0][], zr);
  }

  /**
   * Partitions the non-dominated region, into at most two million boxes.
   *
   * @param zi observations, N × p; rows that are dominated or not below {@code zr} change nothing,
   *     and a NaN makes every value NaN
   * @param zr reference point, p
   */
  public static Ehvi of(double[][] zi, double[] zr) {
    requireNonNull("zr", zr);
    if (zr.length == 0) {
      throw new StkException("IncorrectSize", "zr has length 0, expected at least 1");
    }
    Shapes.requireColumns("zi", zi, zr.length);
    return new Ehvi(zi, zr);
  }

  /** EHVI for M × p predictive means and standard deviations. */
  public double[] values(double[][] mean, double[][] std) {
    return evaluate(mean, std, false);
  }

  /** The logarithms of {@link #values}, finite where those underflow. */
  public double[] logValues(double[][] mean, double[][] std) {
    return evaluate(mean, std, true);
  }

  private double[] evaluate(double[][] mean, double[][] std, boolean log) {
    Shapes.requireColumns("mean", mean, objectives);
    Shapes.requireRows("std", std, mean.length);
    Shapes.requireColumns("std", std, objectives);
    return evaluate(mean.length, i -> mean[i], i -> std[i], log);
  }

  double[] evaluate(int candidates, Rows means, Rows stds, boolean log) {
    double[] result = new double[candidates];
    int levels = partition.level.length;
    Parallel.forShares(
        candidates,
        Math.max(1, SIDES_PER_TASK / partition.upper.length),
        (from, to) -> {
          NormalBlock normal = new NormalBlock(levels);
          double[] gain = new double[levels];
          double[] spread = new double[levels];
          double[] improvement = new double[levels + 1];
          for (int i = from; i < to; i++) {
            double[] mean = means.get(i);
            double[] std = stds.get(i);
            for (int k = 0; k < levels; k++) {
              gain[k] = partition.level[k] - mean[partition.objective[k]];
              spread[k] = std[partition.objective[k]];
            }
            normal.improvement(gain, spread, improvement, levels);
            double value = isValid ? sumOverBoxes(improvement) : Double.NaN;
            if (log && (value < SMALLEST_TRUSTED || value == Double.POSITIVE_INFINITY)) {
              result[i] = logGradient(mean, std).value();
            } else {
              result[i] = log ? refine(Math.log(value), mean, std) : value;
            }
          }
        });
    return result;
  }

  private double sumOverBoxes(double[] improvement) {
    int[] lower = partition.lower;
    int[] upper = partition.upper;
    double sum = 0;
    for (int box = 0; box < upper.length; box += objectives) {
      double product = 1;
      for (int side = box; side < box + objectives; side++) {
        product *= improvement[upper[side]] - improvement[lower[side]];
      }
      sum += product;
    }
    return Math.max(0, sum);
  }

  private double refine(double log, double[] mean, double[] std) {
    if (!(Math.abs(log) < LogNearZero.WIDEST_FOR_SUMS)) {
      return log;
    }
    double logScale = 0;
    for (int j = 0; j < objectives; j++) {
      logScale += Math.log(Math.max(0, reference[j] - mean[j]) + std[j]);
    }
    return LogNearZero.isDoubtfulSum(log, logScale, partition.upper.length)
        ? LogNearZero.refine(log, preciseValue(mean, std))
        : log;
  }

  private DD preciseValue(double[] mean, double[] std) {
    DD[] improvement = new DD[partition.level.length + 1];
    Arrays.fill(improvement, DD.ZERO);
    for (int k = 0; k < partition.level.length; k++) {
      int j = partition.objective[k];
      improvement[k] =
          PreciseImprovement.of(DD.ofDifference(partition.level[k], mean[j]), DD.of(std[j]));
    }
    DD sum = DD.ZERO;
    for (int box = 0; box < partition.upper.length; box += objectives) {
      DD product = DD.ONE;
      for (int side = box; side < box + objectives; side++) {
        DD high = improvement[partition.upper[side]];
        product = product.multiply(high.subtract(improvement[partition.lower[side]]));
      }
      sum = sum.add(product);
    }
    return sum;
  }

  /** Log EHVI and its derivatives, for p predictive means and standard deviations. */
  public Gradient logGradient(double[] mean, double[] std) {
    Shapes.requireLength("mean", mean, objectives);
    Shapes.requireLength("std", std, objectives);
    int levels = partition.level.length;
    CriterionGradient[] logEi = new CriterionGradient[levels + 1];
    for (int k = 0; k < levels; k++) {
      int j = partition.objective[k];
      logEi[k] = CriterionGradient.logEi(mean[j], std[j], partition.level[k]);
    }
    logEi[levels] = new CriterionGradient(Double.NEGATIVE_INFINITY, 0, 0);

    // All that lies below a box's upper corner is in the region, so it bounds EHVI from below.
    double logScale = isValid ? Double.NEGATIVE_INFINITY : Double.NaN;
    for (int box = 0; box < partition.upper.length; box += objectives) {
      logScale = Math.max(logScale, logBelowCorner(logEi, box));
    }
    double[] byMean = new double[objectives];
    double[] byStd = new double[objectives];
    if (Double.isInfinite(logScale)) {
      return new Gradient(logScale, byMean, byStd);
    }
    double sum = Math.max(1, scaledSum(logEi, logScale, byMean, byStd));
    for (int j = 0; j < objectives; j++) {
      byMean[j] /= sum;
      byStd[j] /= sum;
    }
    return new Gradient(logScale + Math.log(sum), byMean, byStd);
  }

  private double logBelowCorner(CriterionGradient[] logEi, int box) {
    double sum = 0;
    for (int side = box; side < box + objectives; side++) {
      sum += logEi[partition.upper[side]].value();
    }
    return sum;
  }

  /** Returns EHVI / exp(logScale), and adds its derivatives to the arrays. */
  private double scaledSum(
      CriterionGradient[] logEi, double logScale, double[] byMean, double[] byStd) {
    double[] ratio = new double[objectives];
    double sum = 0;
    for (int box = 0; box < partition.upper.length; box += objectives) {
      double weight = VectorMath.exp(logBelowCorner(logEi, box) - logScale);
      if (weight == 0) {
        continue;
      }
      double term = weight;
      for (int j = 0; j < objectives; j++) {
        double low = logEi[partition.lower[box + j]].value();
        ratio[j] = VectorMath.exp(low - logEi[partition.upper[box + j]].value());
        term *= 1 - ratio[j];
      }
      sum += term;
      for (int j = 0; j < objectives; j++) {
        double others = weight;
        for (int k = 0; k < objectives; k++) {
          others *= k == j ? 1 : 1 - ratio[k];
        }
        CriterionGradient low = logEi[partition.lower[box + j]];
        CriterionGradient high = logEi[partition.upper[box + j]];
        byMean[j] += others * (high.byMean() - ratio[j] * low.byMean());
        byStd[j] += others * (high.byStd() - ratio[j] * low.byStd());
      }
    }
    return sum;
  }
}
