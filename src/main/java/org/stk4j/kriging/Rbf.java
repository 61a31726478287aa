package org.stk4j.kriging;

import static org.stk4j.numerics.kernels.Arguments.requireNonNull;

import java.util.Arrays;
import org.stk4j.kriging.covariance.ClosedForm;
import org.stk4j.kriging.covariance.GeneralMatern;
import org.stk4j.kriging.covariance.Radial;
import org.stk4j.numerics.StkException;

/**
 * The correlations behind the standard covariances, as STK's {@code stk_rbf_*} functions of the
 * scaled distance h.
 *
 * <p>As in STK, {@code diff} is -1 for the value, or else counts from 1 the argument to
 * differentiate in. Each function is even in h, and its derivative at 0 is taken as 0.
 */
public final class Rbf {
  private static final int VALUE = -1;

  /** Distances are taken this many at a time, so that the passes over them stay in the cache. */
  private static final int BLOCK = 1024;

  private static final int FEW = 100;

  private enum Output {
    CORRELATION,
    BY_DISTANCE,
    BY_LOG_SMOOTHNESS
  }

  private Rbf() {}

  /** The exponential correlation. */
  public static double[] exponential(double[] h) {
    return exponential(h, VALUE);
  }

  /** The exponential correlation, or with {@code diff} 1 its derivative. */
  public static double[] exponential(double[] h, int diff) {
    requireNonNull("h", h);
    return evaluate(ClosedForm.EXPONENTIAL, h, output(diff, Output.BY_DISTANCE));
  }

  /** The Matérn 3/2 correlation. */
  public static double[] matern32(double[] h) {
    return matern32(h, VALUE);
  }

  /** The Matérn 3/2 correlation, or with {@code diff} 1 its derivative. */
  public static double[] matern32(double[] h, int diff) {
    requireNonNull("h", h);
    return evaluate(ClosedForm.MATERN32, h, output(diff, Output.BY_DISTANCE));
  }

  /** The Matérn 5/2 correlation. */
  public static double[] matern52(double[] h) {
    return matern52(h, VALUE);
  }

  /** The Matérn 5/2 correlation, or with {@code diff} 1 its derivative. */
  public static double[] matern52(double[] h, int diff) {
    requireNonNull("h", h);
    return evaluate(ClosedForm.MATERN52, h, output(diff, Output.BY_DISTANCE));
  }

  /** The Gaussian correlation. */
  public static double[] gauss(double[] h) {
    return gauss(h, VALUE);
  }

  /** The Gaussian correlation, or with {@code diff} 1 its derivative. */
  public static double[] gauss(double[] h, int diff) {
    requireNonNull("h", h);
    return evaluate(ClosedForm.GAUSSIAN, h, output(diff, Output.BY_DISTANCE));
  }

  /** The spherical correlation. */
  public static double[] spherical(double[] h) {
    return spherical(h, VALUE);
  }

  /** The spherical correlation, or with {@code diff} 1 its derivative. */
  public static double[] spherical(double[] h, int diff) {
    requireNonNull("h", h);
    return evaluate(ClosedForm.SPHERICAL, h, output(diff, Output.BY_DISTANCE));
  }

  /** The Matérn correlation of smoothness {@code nu}, which is Gaussian if that is infinite. */
  public static double[] matern(double nu, double[] h) {
    return matern(nu, h, VALUE);
  }

  /** The Matérn correlation, or its derivative in nu with {@code diff} 1, or in h with 2. */
  public static double[] matern(double nu, double[] h, int diff) {
    requireNonNull("h", h);
    if (!(nu > 0)) {
      throw new StkException("InvalidArgument", "nu is " + nu + " but must be positive");
    }
    Output output = output(diff, Output.BY_LOG_SMOOTHNESS, Output.BY_DISTANCE);
    Radial radial = GeneralMatern.of(nu);
    if (radial instanceof GeneralMatern general && diff == VALUE && h.length < FEW) {
      return Arrays.stream(h).map(distance -> general.untabulated(distance * distance)).toArray();
    }
    double[] k = evaluate(radial, h, output);
    if (output == Output.BY_LOG_SMOOTHNESS) {
      Arrays.setAll(k, i -> k[i] / nu);
    }
    return k;
  }

  private static Output output(int diff, Output... derivatives) {
    if (diff != VALUE && (diff < 1 || diff > derivatives.length)) {
      throw new StkException(
          "InvalidArgument",
          "diff is " + diff + " but must be -1, or from 1 to " + derivatives.length);
    }
    return diff == VALUE ? Output.CORRELATION : derivatives[diff - 1];
  }

  private static double[] evaluate(Radial radial, double[] h, Output output) {
    double[] k = new double[h.length];
    int size = Math.min(BLOCK, h.length);
    double[] squared = new double[size];
    double[] value = new double[size];
    double[] slope = new double[size];
    double[] smoothnessSlope = new double[size];
    for (int from = 0; from < h.length; from += BLOCK) {
      int count = Math.min(BLOCK, h.length - from);
      for (int i = 0; i < count; i++) {
        squared[i] = h[from + i] * h[from + i];
      }
      if (output == Output.CORRELATION) {
        radial.values(squared, count, value);
        System.arraycopy(value, 0, k, from, count);
        continue;
      }
      radial.valuesAndSlopes(squared, count, value, slope, smoothnessSlope);
      for (int i = 0; i < count; i++) {
        double distance = h[from + i];
        double byDistance = Double.isInfinite(distance) ? 0 : 2 * distance * slope[i];
        boolean inDistance = output == Output.BY_DISTANCE || Double.isNaN(distance);
        k[from + i] = inDistance ? byDistance : smoothnessSlope[i];
      }
    }
    return k;
  }
}
