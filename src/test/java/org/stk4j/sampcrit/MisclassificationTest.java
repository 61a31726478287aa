package org.stk4j.sampcrit;

import static java.lang.Double.NaN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Posterior;
import org.stk4j.kriging.Prediction;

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

  @Test
  void aValueThatIsObservedExactlyIsNeverMisclassified() {
    for (double var : new Draws(2).uniform(500, 1e-3, 50)) {
      double[][] k = {{var}};
      assertThat(SampCrit.pmisclass(0, new double[] {1}, k[0], k, k)).containsExactly(0);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 5, 30})
  void norIsOneOfABatchEvenWithARepeat(int size) {
    Draws draws = new Draws(size);
    Model model = Model.of(Covariance.MATERN52_ISO, 2).withParam(1, 1);
    Posterior posterior = Posterior.of(model, draws.uniform(8, 2, 0, 1), draws.uniform(8, 0, 1));
    for (int trial = 0; trial < 50; trial++) {
      double[][] batch = draws.uniform(size, 2, 0, 1);
      batch[0] = batch[trial % 2];
      Prediction at = posterior.predict(batch);
      double[][] k = posterior.covariance(batch);
      assertThat(SampCrit.pmisclass(0.5, at.mean(), at.var(), k, k)).containsOnly(0);
    }
  }

  /** At the threshold the probability is atan(tau / s) / pi. */
  @Test
  void aTinyNoiseStillCounts() {
    double[] after =
        SampCrit.pmisclass(0, new double[1], UNIT[0], UNIT, new double[][] {{1 + 0x1p-40}});
    assertThat(after[0]).isCloseTo(0x1p-20 / Math.PI, withinPercentage(0.1));
  }
}
