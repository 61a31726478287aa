package org.stk4j.kriging.covariance;

import org.jspecify.annotations.Nullable;
import org.stk4j.numerics.kernels.BesselK;
import org.stk4j.numerics.kernels.Fma;
import org.stk4j.numerics.kernels.VectorMath;

/**
 * The Matérn correlation of any finite smoothness.
 *
 * <p>A Bessel function costs a microsecond, and a covariance matrix asks for one order at very many
 * distances. So log r and its derivatives are interpolated in log s, on unit intervals built when
 * first met. They are analytic within pi of the real axis, where 14 nodes reach rounding error.
 */
public final class GeneralMatern implements Radial {
  private static final int NODES = 14;

  /** Squared distances are kept within exp(+-LOG_RANGE), where the quadrature cannot overflow. */
  private static final int LOG_RANGE = 640;

  /** Row k holds the Chebyshev polynomial of degree k at the nodes; so row 1 holds the nodes. */
  private static final double[][] CHEBYSHEV = new double[NODES][NODES];

  /** Row k holds that polynomial's coefficients, from the constant up. */
  private static final double[][] POWERS = new double[NODES][NODES];

  static {
    POWERS[0][0] = 1;
    POWERS[1][1] = 1;
    for (int k = 0; k < NODES; k++) {
      for (int power = 0; k > 1 && power <= k; power++) {
        POWERS[k][power] = (power > 0 ? 2 * POWERS[k - 1][power - 1] : 0) - POWERS[k - 2][power];
      }
      for (int node = 0; node < NODES; node++) {
        int angle = k * (2 * node + 1) % (4 * NODES);
        CHEBYSHEV[k][node] = Math.cos(Math.PI * angle / (2 * NODES));
      }
    }
  }

  private record Interval(double start, double[] log, double[] decay, double[] orderSlope) {}

  /** The starts of an estimation share a smoothness, as do the calls made on its result. */
  private static volatile @Nullable GeneralMatern latest;

  private final double nu;
  private final BesselK bessel;

  // Threads may build an interval twice, with equal results; its final fields publish it safely.
  private final @Nullable Interval[] intervals = new Interval[2 * LOG_RANGE + 1];

  private GeneralMatern(double nu) {
    this.nu = nu;
    bessel = new BesselK(nu);
  }

  /** Takes a positive smoothness; the limit at infinity is the Gaussian correlation. */
  public static Radial of(double nu) {
    if (nu == Double.POSITIVE_INFINITY) {
      return ClosedForm.GAUSSIAN;
    }
    GeneralMatern matern = latest;
    if (matern == null || matern.nu != nu) {
      matern = new GeneralMatern(nu);
      latest = matern;
    }
    return matern;
  }

  @Override
  public void values(double[] s, int count, double[] value) {
    VectorMath.log(s, value, count);
    for (int j = 0; j < count; j++) {
      if (s[j] > 0) {
        double position = position(value[j]);
        Interval interval = interval(position);
        s[j] = interpolate(interval.log, 2 * (position - interval.start) - 1);
      }
    }
    VectorMath.exp(s, value, count);
  }

  /** One value without the table, which pays only from some hundred values on. */
  public double untabulated(double s) {
    return s > 0 ? Math.exp(bessel.at(Math.exp(position(Math.log(s)))).log()) : Math.exp(s);
  }

  @Override
  public void valuesAndSlopes(double[] s, int count, double[] value, double[] slope) {
    valuesAndSlopes(s, count, value, slope, new double[count]);
  }

  @Override
  public void valuesAndSlopes(
      double[] s, int count, double[] value, double[] slope, double[] smoothnessSlope) {
    VectorMath.log(s, value, count);
    for (int j = 0; j < count; j++) {
      if (s[j] > 0) {
        double position = position(value[j]);
        Interval interval = interval(position);
        double x = 2 * (position - interval.start) - 1;
        s[j] = interpolate(interval.log, x);
        slope[j] = -interpolate(interval.decay, x);
        smoothnessSlope[j] = interpolate(interval.orderSlope, x);
      } else {
        slope[j] = 0;
        smoothnessSlope[j] = 0;
      }
    }
    VectorMath.exp(s, value, count);
    for (int j = 0; j < count; j++) {
      slope[j] *= value[j];
      smoothnessSlope[j] *= value[j];
    }
  }

  private static double position(double log) {
    return log > LOG_RANGE ? LOG_RANGE : log < -LOG_RANGE ? -LOG_RANGE : log;
  }

  private Interval interval(double position) {
    int start = (int) (position + LOG_RANGE) - LOG_RANGE;
    Interval interval = intervals[start + LOG_RANGE];
    if (interval == null) {
      interval = build(start);
      intervals[start + LOG_RANGE] = interval;
    }
    return interval;
  }

  private Interval build(int start) {
    double[] s = new double[NODES];
    for (int node = 0; node < NODES; node++) {
      s[node] = Math.exp(start) * Math.exp((1 + CHEBYSHEV[1][node]) / 2);
    }
    BesselK.Value[] values = bessel.at(s);
    double[][] samples = new double[3][NODES];
    for (int node = 0; node < NODES; node++) {
      samples[0][node] = values[node].log();
      samples[1][node] = values[node].decay();
      samples[2][node] = values[node].orderSlope();
    }
    return new Interval(start, fit(samples[0]), fit(samples[1]), fit(samples[2]));
  }

  private static double[] fit(double[] samples) {
    double[] coefficients = new double[NODES];
    double middle = samples[NODES / 2];
    for (int k = 0; k < NODES; k++) {
      for (int node = 0; node < NODES; node++) {
        coefficients[k] += (samples[node] - middle) * CHEBYSHEV[k][node] * (2.0 / NODES);
      }
    }
    coefficients[0] /= 2;
    // They fall off fast enough for the change of basis to lose nothing.
    double[] powers = new double[NODES];
    for (int k = NODES - 1; k >= 0; k--) {
      for (int power = k % 2; power <= k; power += 2) {
        powers[power] += coefficients[k] * POWERS[k][power];
      }
    }
    powers[0] += middle;
    return powers;
  }

  /** Horner's rule, on the odd and the even powers side by side. */
  private static double interpolate(double[] powers, double x) {
    double square = x * x;
    double odd = powers[NODES - 1];
    double even = powers[NODES - 2];
    for (int k = NODES - 4; k >= 0; k -= 2) {
      odd = Fma.mulAdd(odd, square, powers[k + 1]);
      even = Fma.mulAdd(even, square, powers[k]);
    }
    return Fma.mulAdd(odd, x, even);
  }
}
