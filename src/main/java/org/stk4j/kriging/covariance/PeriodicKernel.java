package org.stk4j.kriging.covariance;

import java.util.Arrays;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.VectorMath;

/**
 * The exponential of the sum of {@code rates[k] * sin²(pi (y[k] - x[k]) / periods[k])}. Sines of
 * differences come from those of the points, so that a pair needs no trigonometry.
 */
record PeriodicKernel(double logScale, double[] rates, double[] periods) implements Kernel {
  @Override
  public Row against(Points y) {
    return new PeriodicRow(y);
  }

  /** Whole periods are taken off exactly, so that points far from the origin lose no digits. */
  private double angle(int k, double x) {
    return Math.PI * Math.fma(-Math.rint(x / periods[k]), periods[k], x) / periods[k];
  }

  private final class PeriodicRow implements Row {
    private final Points y;
    private final double[][] sines;
    private final double[][] cosines;
    private final double[] scratch;
    private final double[] value;

    PeriodicRow(Points y) {
      this.y = y;
      sines = new double[y.dim()][y.size()];
      cosines = new double[y.dim()][y.size()];
      scratch = new double[y.size()];
      value = new double[y.size()];
      for (int k = 0; k < y.dim(); k++) {
        for (int j = 0; j < y.size(); j++) {
          double angle = angle(k, y.columns()[k][j]);
          sines[k][j] = Math.sin(angle);
          cosines[k][j] = Math.cos(angle);
        }
      }
    }

    @Override
    public void values(double[] x, int count, double[] out) {
      Arrays.fill(scratch, 0, count, 0);
      for (int k = 0; k < x.length; k++) {
        addSquaredSines(k, x[k], count, scratch);
      }
      VectorMath.exp(scratch, out, count);
    }

    private void addSquaredSines(int k, double x, int count, double[] sum) {
      double sin = Math.sin(angle(k, x));
      double cos = Math.cos(angle(k, x));
      double[] sinY = sines[k];
      double[] cosY = cosines[k];
      double rate = rates[k];
      for (int j = 0; j < count; j++) {
        double sine = sinY[j] * cos - cosY[j] * sin;
        sum[j] += rate * sine * sine;
      }
    }

    /** Writes the derivative of the correlation in {@code y[k] - x}. */
    private void slopes(int k, double x, int count, double[] out) {
      double sin = Math.sin(angle(k, x));
      double cos = Math.cos(angle(k, x));
      double[] sinY = sines[k];
      double[] cosY = cosines[k];
      double factor = 2 * rates[k] * Math.PI / periods[k];
      for (int j = 0; j < count; j++) {
        out[j] = (sinY[j] * cos - cosY[j] * sin) * (cosY[j] * cos + sinY[j] * sin);
      }
      for (int j = 0; j < count; j++) {
        out[j] *= factor * value[j];
      }
    }

    @Override
    public double[] prepare(double[] x, int count) {
      values(x, count, value);
      return value;
    }

    @Override
    public void derivatives(double[] x, int count, int index, double[] out) {
      if (index == 0) {
        System.arraycopy(value, 0, out, 0, count);
        return;
      }
      int k = (index - 1) % x.length;
      double coordinate = x[k];
      if (index <= x.length) {
        Arrays.fill(out, 0, count, 0);
        addSquaredSines(k, coordinate, count, out);
        for (int j = 0; j < count; j++) {
          out[j] *= 2 * value[j];
        }
      } else {
        slopes(k, coordinate, count, out);
        double[] column = y.columns()[k];
        for (int j = 0; j < count; j++) {
          out[j] *= column[j] - coordinate;
        }
      }
    }

    @Override
    public void gradient(double[] x, double[] weights, double[] gradient) {
      for (int k = 0; k < x.length; k++) {
        slopes(k, x[k], y.size(), scratch);
        gradient[k] = -Products.dot(scratch, weights, y.size());
      }
    }
  }
}
