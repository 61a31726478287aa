package org.stk4j.sampcrit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class MaximinImprovementTest {
  @Test
  void withOneObjectiveItEstimatesExpectedImprovement() {
    int draws = 1_000_001;
    double[][] zi = {{2}, {0.5}};
    assertThat(SampCrit.emmiEval(new double[][] {{0.2}}, new double[][] {{2}}, zi, draws, 1L)[0])
        .isCloseTo(SampCrit.eiEval(0.2, 2, 0.5), within(3 * 2 / Math.sqrt(draws)));
  }

  @Test
  void aValueDependsOnTheSeedButNotOnThreadsOrOtherCandidates() {
    Draws draws = new Draws(1);
    double[][] mean = draws.uniform(100, 3, -1, 0);
    double[][] std = draws.uniform(100, 3, 0, 1);
    double[][] zi = draws.uniform(10, 3, 0, 1);
    double[] values = Draws.onThreads(1, () -> SampCrit.emmiEval(mean, std, zi, 600, 5L));
    assertThat(Draws.onThreads(3, () -> SampCrit.emmiEval(mean, std, zi, new SplittableRandom(5))))
        .containsExactly(values)
        .isNotEqualTo(SampCrit.emmiEval(mean, std, zi, 600, 6L));
    assertThat(SampCrit.emmiEval(new double[][] {mean[70]}, new double[][] {std[70]}, zi, 600, 5L))
        .containsExactly(values[70]);
  }

  @Test
  void aNanObservationSpoilsEveryValueAndNoDrawIsRefused() {
    double[][] row = new double[1][2];
    assertThat(SampCrit.emmiEval(row, row, new double[][] {{1, Double.NaN}}, 10, 1L)[0]).isNaN();
    assertThatThrownBy(() -> SampCrit.emmiEval(row, row, row, 0, 1L))
        .hasMessageContaining("nsimu is 0");
  }
}
