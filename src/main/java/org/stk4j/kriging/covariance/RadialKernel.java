package org.stk4j.kriging.covariance;

import java.util.Arrays;
import org.stk4j.numerics.kernels.Fma;

/** A radial function of the scaled distance: each of STK's twelve covariances. */
final class RadialKernel implements Kernel {
  private final Radial radial;
  private final double logScale;
  private final double[] inverseRanges;
  private final int firstRange;
  private final boolean isotropic;

  /** The ranges start at {@code param[firstRange]}, after the variance and any smoothness. */
  RadialKernel(Radial radial, double[] param, int firstRange, boolean isotropic, int dim) {
    this.radial = radial;
    this.firstRange = firstRange;
    this.isotropic = isotropic;
    logScale = param[0];
    inverseRanges = new double[dim];
    for (int k = 0; k < inverseRanges.length; k++) {
      inverseRanges[k] = Math.exp(param[rangeIndex(k)]);
    }
  }

  Radial radial() {
    return radial;
  }

  boolean hasSmoothness() {
    return firstRange == 2;
  }

  /** Returns the index of the parameter that scales a coordinate. */
  int rangeIndex(int coordinate) {
    return isotropic ? firstRange : firstRange + coordinate;
  }

  double inverseRange(int coordinate) {
    return inverseRanges[coordinate];
  }

  @Override
  public double logScale() {
    return logScale;
  }

  /** Subtracts before scaling, so that points far from the origin lose no digits. */
  void squaredDistances(double[] x, Points y, int count, double[] s) {
    Arrays.fill(s, 0, count, 0);
    double[][] columns = y.columns();
    int k = 0;
    for (; k + 1 < columns.length; k += 2) {
      addSquares(x, columns, k, count, s);
    }
    if (k < columns.length) {
      addSquare(x[k], columns[k], inverseRanges[k], count, s);
    }
  }

  private void addSquares(double[] x, double[][] columns, int k, int count, double[] s) {
    double x0 = x[k];
    double x1 = x[k + 1];
    double scale0 = inverseRanges[k];
    double scale1 = inverseRanges[k + 1];
    double[] y0 = columns[k];
    double[] y1 = columns[k + 1];
    for (int j = 0; j < count; j++) {
      double d0 = (y0[j] - x0) * scale0;
      double d1 = (y1[j] - x1) * scale1;
      s[j] = Fma.mulAdd(d1, d1, Fma.mulAdd(d0, d0, s[j]));
    }
  }

  private static void addSquare(double x, double[] y, double scale, int count, double[] s) {
    for (int j = 0; j < count; j++) {
      double d = (y[j] - x) * scale;
      s[j] = Fma.mulAdd(d, d, s[j]);
    }
  }

  @Override
  public Row against(Points y) {
    return new RadialRow(y);
  }

  private final class RadialRow implements Row {
    private final Points y;
    private final double[] s;
    private double[] value = {};
    private double[] slope = {};
    private double[] smoothnessSlope = {};

    RadialRow(Points y) {
      this.y = y;
      s = new double[y.size()];
    }

    @Override
    public void values(double[] x, int count, double[] out) {
      squaredDistances(x, y, count, s);
      radial.values(s, count, out);
    }

    @Override
    public double[] prepare(double[] x, int count) {
      if (value.length == 0) {
        value = new double[s.length];
        slope = new double[s.length];
        smoothnessSlope = new double[hasSmoothness() ? s.length : 0];
      }
      squaredDistances(x, y, count, s);
      radial.valuesAndSlopes(s, count, value, slope, smoothnessSlope);
      return value;
    }

    @Override
    public void derivatives(double[] x, int count, int index, double[] out) {
      if (index < firstRange) {
        System.arraycopy(index == 0 ? value : smoothnessSlope, 0, out, 0, count);
        return;
      }
      if (isotropic) {
        squaredDistances(x, y, count, out);
      } else {
        int k = index - firstRange;
        Arrays.fill(out, 0, count, 0);
        addSquare(x[k], y.columns()[k], inverseRanges[k], count, out);
      }
      // At an infinite distance the slope is 0, and so must the product be.
      for (int j = 0; j < count; j++) {
        out[j] = 2 * slope[j] * Math.min(out[j], Double.MAX_VALUE) + 0.0;
      }
    }

    @Override
    public void gradient(double[] x, double[] weights, double[] gradient) {
      for (int j = 0; j < s.length; j++) {
        s[j] = weights[j] * slope[j];
      }
      for (int k = 0; k < x.length; k++) {
        double[] column = y.columns()[k];
        double coordinate = x[k];
        double sum = 0;
        for (int j = 0; j < s.length; j++) {
          sum += s[j] * (coordinate - column[j]);
        }
        gradient[k] = 2 * sum * inverseRanges[k] * inverseRanges[k];
      }
    }
  }
}
