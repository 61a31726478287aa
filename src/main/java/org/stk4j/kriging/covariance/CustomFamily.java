package org.stk4j.kriging.covariance;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.stk4j.kriging.Bounds;
import org.stk4j.kriging.Covariance.Role;
import org.stk4j.kriging.CovarianceFunction;

/**
 * A user's function, or a matrix. Nothing is known of its parameters.
 *
 * @param function gives its values
 * @param paramCount how many parameters it takes
 * @param dim the number of coordinates
 */
public record CustomFamily(CovarianceFunction function, int paramCount, int dim) implements Family {
  @Override
  public Role role(int index) {
    return Role.OTHER;
  }

  @Override
  public IntStream columns(int index) {
    return IntStream.range(0, dim);
  }

  @Override
  public Kernel bind(double[] param) {
    return new CustomKernel(function, param.clone());
  }

  @Override
  public boolean isStationary() {
    return false;
  }

  @Override
  public double[] start(Survey survey, double share) {
    return DoubleStream.generate(() -> Double.NaN).limit(paramCount).toArray();
  }

  @Override
  public Bounds bounds(double[] start, double logVariance) {
    return Limits.around(start, Double.POSITIVE_INFINITY);
  }

  @Override
  public int[] scaleIndices() {
    return new int[0];
  }

  @Override
  public double logScale(double[] param) {
    return 0;
  }

  @Override
  public double[] logScaleGradient(double[] param) {
    return new double[param.length];
  }
}
