package org.stk4j.sampcrit;

import static java.lang.Double.NaN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class MisclassificationTest {
  private static final double[][] UNIT = {{1}};

  @Test
  void anObservationNeverMakesItLikelier() {
    Draws draws = new Draws(1);
    double[] mean = draws.uniform(2000, -20, 20);
    double[] var = draws.uniform(2000, 1, 2);
    double[] now = SampCrit.pmisclass(0.5, mean, var);
    double[] after = SampCrit.pmisclass(0.5, mean, var, draws.uniform(2000, 1, -1, 1), UNIT);
    for (int i = 0; i < now.length; i++) {
      assertThat(after[i]).isPositive().isLessThanOrEqualTo(now[i] * (1 + 1e-12));
    }
  }

  @Test
  void invalidAndCertainEntriesStayApart() {
    double[] mean = {NaN, 0, 0, 0, 0};
    double[] var = {1, -1, 1, 0, 1};
    assertThat(SampCrit.pmisclass(0, mean, var)).containsExactly(NaN, NaN, 0.5, 0, 0.5);
    assertThat(SampCrit.pmisclass(0, mean, var, new double[][] {{0}, {0}, {NaN}, {0}, {0}}, UNIT))
        .containsExactly(NaN, NaN, NaN, 0, 0.5);
  }

  @Test
  void anIndefiniteCovarianceIsRefused() {
    double[] one = {1};
    double[][] k22 = {{1, 2}, {2, 1}};
    assertThatThrownBy(() -> SampCrit.pmisclass(0, one, one, new double[1][2], k22))
        .hasMessageContaining("k22 is not a covariance matrix");
  }
}
