package org.stk4j.kriging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A user's covariance whose parameters are a plain variance and range, in any units. */
class OwnUnitsTest {
  private static final CovarianceFunction MATERN =
      (p, x, y) -> {
        double h = Math.abs(x[0] - y[0]) / p[1];
        return p[0] * (1 + h) * Math.exp(-h);
      };

  @ParameterizedTest
  @ValueSource(doubles = {3e-8, 1e-4, 0.5, 1e12})
  void theDerivativeHoldsForARangeOfAnySize(double range) {
    double slope = MATERN.derivative(new double[] {1, range}, new double[1], at(2 * range), 1);
    assertThat(slope).isCloseTo(4 * Math.exp(-2) / range, withinPercentage(1e-5));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 1e-15, -1e-9, 1e-3, 20})
  void theDerivativeHoldsForALogarithmNearZero(double log) {
    CovarianceFunction constant = (p, x, y) -> Math.exp(p[0]);
    assertThat(constant.derivative(at(log), at(0), at(1), 0))
        .isCloseTo(Math.exp(log), withinPercentage(1e-5));
  }

  @ParameterizedTest
  @CsvSource({"1e-7, 1", "1, 1e4", "1e-7, 1e4", "1e5, 1e-5"})
  void theEstimateDoesNotDependOnTheUnits(double length, double height) {
    double[] usual = estimate(1, 1);
    double[] scaled = estimate(length, height);
    assertThat(scaled[0] / height / height).isCloseTo(usual[0], withinPercentage(0.1));
    assertThat(scaled[1] / length).isCloseTo(usual[1], withinPercentage(0.1));
  }

  private static double[] estimate(double length, double height) {
    Random random = new Random(1);
    double[][] x = new double[25][];
    double[] z = new double[x.length];
    for (int i = 0; i < x.length; i++) {
      double t = (i + random.nextDouble()) / x.length;
      x[i] = at(t * length);
      z[i] = height * (Math.sin(9 * t) + 0.3 * Math.sin(31 * t));
    }
    Model model = Model.of(Covariance.of(2, MATERN), 1).withParam(height * height, length / 2);
    return Param.estim(model, x, z).param();
  }

  private static double[] at(double value) {
    return new double[] {value};
  }
}
