package org.stk4j.interop;

import static org.stk4j.numerics.kernels.Arguments.requireNonNull;

import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.stk4j.distrib.Distrib;
import org.stk4j.sampcrit.Envelope;
import org.stk4j.sampcrit.SampCrit;

/** The main functions of {@link SampCrit} and {@link Distrib} on Commons Math 3 types. */
@SuppressWarnings("exports") // Its callers require Commons Math themselves.
public final class CommonsMath {
  private CommonsMath() {}

  /** As {@link SampCrit#eiEval(double[], double[], double[])}. */
  public static RealVector eiEval(RealVector mean, RealVector std, RealVector zi) {
    requireNonNull("mean, std, zi", mean, std, zi);
    return vector(SampCrit.eiEval(mean.toArray(), std.toArray(), zi.toArray()));
  }

  /** As {@link SampCrit#logEiEval(double[], double[], double[])}. */
  public static RealVector logEiEval(RealVector mean, RealVector std, RealVector zi) {
    requireNonNull("mean, std, zi", mean, std, zi);
    return vector(SampCrit.logEiEval(mean.toArray(), std.toArray(), zi.toArray()));
  }

  /** As {@link SampCrit#akgEval(double[], double[], double[], double[], double[][])}. */
  public static RealVector akgEval(
      RealVector zcMean, RealVector zcStd, RealVector zrMean, RealVector zrStd, RealMatrix zcrCov) {
    requireNonNull("zcMean, zcStd, zrMean, zrStd, zcrCov", zcMean, zcStd, zrMean, zrStd, zcrCov);
    return vector(
        SampCrit.akgEval(
            zcMean.toArray(), zcStd.toArray(), zrMean.toArray(), zrStd.toArray(), rows(zcrCov)));
  }

  /** As {@link SampCrit#logAkgEval(double[], double[], double[], double[], double[][])}. */
  public static RealVector logAkgEval(
      RealVector zcMean, RealVector zcStd, RealVector zrMean, RealVector zrStd, RealMatrix zcrCov) {
    requireNonNull("zcMean, zcStd, zrMean, zrStd, zcrCov", zcMean, zcStd, zrMean, zrStd, zcrCov);
    return vector(
        SampCrit.logAkgEval(
            zcMean.toArray(), zcStd.toArray(), zrMean.toArray(), zrStd.toArray(), rows(zcrCov)));
  }

  /** As {@link SampCrit#ehviEval(double[][], double[][], double[][], double[])}. */
  public static RealVector ehviEval(RealMatrix mean, RealMatrix std, RealMatrix zi, RealVector zr) {
    requireNonNull("mean, std, zi, zr", mean, std, zi, zr);
    return vector(SampCrit.ehviEval(rows(mean), rows(std), rows(zi), zr.toArray()));
  }

  /** As {@link SampCrit#halfpintl(double[], double[])}. */
  public static Envelope halfpintl(RealVector a, RealVector b) {
    requireNonNull("a, b", a, b);
    return SampCrit.halfpintl(a.toArray(), b.toArray());
  }

  /** As {@link Distrib#normalPdf(double[], double[], double[])}. */
  public static RealVector normalPdf(RealVector z, RealVector mu, RealVector sigma) {
    requireNonNull("z, mu, sigma", z, mu, sigma);
    return vector(Distrib.normalPdf(z.toArray(), mu.toArray(), sigma.toArray()));
  }

  /** As {@link Distrib#normalCdf(double[], double[], double[])}. */
  public static RealVector normalCdf(RealVector z, RealVector mu, RealVector sigma) {
    requireNonNull("z, mu, sigma", z, mu, sigma);
    return vector(Distrib.normalCdf(z.toArray(), mu.toArray(), sigma.toArray()));
  }

  /** As {@link Distrib#normalEi(double[], double[], double[], boolean)}. */
  public static RealVector normalEi(
      RealVector z, RealVector mu, RealVector sigma, boolean minimize) {
    requireNonNull("z, mu, sigma", z, mu, sigma);
    return vector(Distrib.normalEi(z.toArray(), mu.toArray(), sigma.toArray(), minimize));
  }

  /** The matrix's own rows where it has them: the criteria only read, and a copy would be large. */
  private static double[][] rows(RealMatrix matrix) {
    return matrix instanceof Array2DRowRealMatrix plain ? plain.getDataRef() : matrix.getData();
  }

  private static RealVector vector(double[] values) {
    return new ArrayRealVector(values, false);
  }
}
