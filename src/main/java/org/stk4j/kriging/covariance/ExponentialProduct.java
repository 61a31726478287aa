package org.stk4j.kriging.covariance;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;
import org.stk4j.kriging.Bounds;
import org.stk4j.kriging.Covariance.Role;
import org.stk4j.numerics.kernels.Fma;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.VectorMath;

/**
 * The product of one exponential correlation for each coordinate, for the cost of one: it is the
 * exponential of a sum.
 *
 * @param dim the number of coordinates
 */
public record ExponentialProduct(int dim) implements Family {
  @Override
  public int paramCount() {
    return 1 + dim;
  }

  @Override
  public Role role(int index) {
    return index == 0 ? Role.VARIANCE : Role.INVERSE_RANGE;
  }

  @Override
  public IntStream columns(int index) {
    return index == 0 ? IntStream.range(0, dim) : IntStream.of(index - 1);
  }

  @Override
  public boolean isStationary() {
    return true;
  }

  /** Distances add up over the coordinates, where those of a radial family grow as the root. */
  @Override
  public double[] start(Survey survey, double share) {
    return MathArrays.concatenate(new double[] {0}, survey.logInverseRanges(share * dim));
  }

  @Override
  public Bounds bounds(double[] start, double logVariance) {
    return Limits.standard(start, logVariance);
  }

  @Override
  public Kernel bind(double[] param) {
    double[] rates = new double[dim];
    Arrays.setAll(rates, k -> -Math.sqrt(2) * Math.exp(param[1 + k]));
    return new Bound(param[0], rates);
  }

  /** The logarithm of the correlation is the sum of {@code rates[k] * |x[k] - y[k]|}. */
  private record Bound(double logScale, double[] rates) implements Kernel {
    @Override
    public Row against(Points y) {
      return new ProductRow(rates, y.columns(), new double[y.size()], new double[y.size()]);
    }
  }

  private record ProductRow(double[] rates, double[][] y, double[] scratch, double[] value)
      implements Kernel.Row {
    @Override
    public void values(double[] x, int count, double[] out) {
      Arrays.fill(scratch, 0, count, 0);
      for (int k = 0; k < rates.length; k++) {
        addDistances(x[k], y[k], rates[k], count, scratch);
      }
      VectorMath.exp(scratch, out, count);
    }

    private static void addDistances(double x, double[] y, double rate, int count, double[] sum) {
      for (int j = 0; j < count; j++) {
        sum[j] = Fma.mulAdd(rate, Math.abs(y[j] - x), sum[j]);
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
      double[] column = y[index - 1];
      double coordinate = x[index - 1];
      double rate = rates[index - 1];
      for (int j = 0; j < count; j++) {
        out[j] = value[j] * Math.min(Math.abs(column[j] - coordinate), Double.MAX_VALUE) * rate;
      }
    }

    /** At a kink, where x shares a coordinate with a point, it is the mean of the two slopes. */
    @Override
    public void gradient(double[] x, double[] weights, double[] gradient) {
      for (int k = 0; k < rates.length; k++) {
        double[] column = y[k];
        double coordinate = x[k];
        for (int j = 0; j < scratch.length; j++) {
          scratch[j] = value[j] * Math.signum(coordinate - column[j]);
        }
        gradient[k] = rates[k] * Products.dot(scratch, weights, scratch.length);
      }
    }
  }
}
