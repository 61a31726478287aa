package org.stk4j.interop;

import org.jspecify.annotations.Nullable;
import org.stk4j.distrib.Distrib;
import org.stk4j.sampcrit.ColumnMajor;
import org.stk4j.sampcrit.Envelope;
import org.stk4j.sampcrit.SampCrit;

/**
 * What the Octave and MATLAB wrappers call. Not API.
 *
 * <p>Each argument is a matrix flattened as {@code C(:)}, which is how it crosses fastest. It
 * arrives as an array, as a number if it has one entry, and as null if it has none.
 */
public final class MatlabCalls {
  private MatlabCalls() {}

  /** Expected improvement below thresholds; an argument of one entry is broadcast. */
  public static double[] ei(Object mean, Object std, Object threshold) {
    return Distrib.normalEi(array(threshold), array(mean), array(std), true);
  }

  /** The approximate knowledge gradient. */
  public static double[] akg(
      Object zcMean,
      Object zcStd,
      @Nullable Object zrMean,
      @Nullable Object zrStd,
      @Nullable Object zcrCov) {
    return ColumnMajor.akgEval(
        array(zcMean), array(zcStd), array(zrMean), array(zrStd), array(zcrCov));
  }

  /** The expected hypervolume improvement. */
  public static double[] ehvi(Object mean, Object std, @Nullable Object zi, Object zr) {
    return ColumnMajor.ehviEval(array(mean), array(std), array(zi), array(zr));
  }

  /** The lower envelope's slopes, intercepts and breakpoints, one after the other. */
  public static double[] halfpintl(Object a, Object b) {
    Envelope envelope = SampCrit.halfpintl(array(a), array(b));
    int lines = envelope.a().length;
    double[] packed = new double[3 * lines - 1];
    System.arraycopy(envelope.a(), 0, packed, 0, lines);
    System.arraycopy(envelope.b(), 0, packed, lines, lines);
    System.arraycopy(envelope.z(), 0, packed, 2 * lines, lines - 1);
    return packed;
  }

  private static double[] array(@Nullable Object value) {
    if (value instanceof Number number) {
      return new double[] {number.doubleValue()};
    }
    return value == null ? new double[0] : (double[]) value;
  }
}
