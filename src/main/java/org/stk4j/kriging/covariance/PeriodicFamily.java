package org.stk4j.kriging.covariance;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;
import org.stk4j.kriging.Bounds;
import org.stk4j.kriging.Covariance.Role;

/**
 * The Gaussian correlation of points wrapped onto a unit circle for each coordinate (MacKay, 1998).
 *
 * @param period that of every coordinate; NaN if each has its own among the parameters
 * @param dim the number of coordinates
 */
public record PeriodicFamily(double period, int dim) implements Family {
  /**
   * The likelihood has a minimum at each multiple of a period, so a search stays near its start.
   */
  private static final double FREQUENCY_MARGIN = 1;

  @Override
  public int paramCount() {
    return 1 + (Double.isNaN(period) ? 2 : 1) * dim;
  }

  @Override
  public Role role(int index) {
    return index == 0 ? Role.VARIANCE : index <= dim ? Role.INVERSE_RANGE : Role.FREQUENCY;
  }

  @Override
  public IntStream columns(int index) {
    return index == 0 ? IntStream.range(0, dim) : IntStream.of((index - 1) % dim);
  }

  @Override
  public boolean isStationary() {
    return true;
  }

  /** The box is then half of each circle, and the period its width until a better one is found. */
  @Override
  public double[] start(Survey survey, double share) {
    double[] param = new double[1 + dim];
    Arrays.fill(param, 1, 1 + dim, -Math.log(share * Math.PI * Math.sqrt(dim)));
    return Double.isNaN(period) ? MathArrays.concatenate(param, survey.logInverseRanges(1)) : param;
  }

  @Override
  public Bounds bounds(double[] start, double logVariance) {
    Bounds bounds = Limits.standard(start, logVariance);
    for (int i = 1 + dim; i < start.length; i++) {
      bounds.lower()[i] = start[i] - FREQUENCY_MARGIN;
      bounds.upper()[i] = start[i] + FREQUENCY_MARGIN;
    }
    return bounds;
  }

  @Override
  public Kernel bind(double[] param) {
    double[] rates = new double[dim];
    double[] periods = new double[dim];
    Arrays.setAll(rates, k -> -4 * Math.exp(2 * param[1 + k]));
    Arrays.setAll(periods, k -> Double.isNaN(period) ? Math.exp(-param[1 + dim + k]) : period);
    return new PeriodicKernel(param[0], rates, periods);
  }
}
