package org.stk4j.reliability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.stk4j.distrib.Law;
import org.stk4j.numerics.kernels.Rows;

/** Expected probabilities are tails of the normal law. */
class FailureStudyTest {
  private static final List<Law> TWO = List.of(Law.normal(0, 1), Law.normal(0, 1));
  private static final double BEYOND_2 = 2.275013e-2;
  private static final double BEYOND_5 = 2.866516e-7;

  @Test
  void findsTwoRareRegionsAndStopsByItself() {
    FailureResult result = FailureStudy.above(50, TWO).run(x -> Math.pow(x[0] + x[1], 2), 60);
    assertThat(result.probability().value()).isCloseTo(2 * BEYOND_5, withinPercentage(5));
    assertThat(result.probability().contains(2 * BEYOND_5)).isTrue();
    assertThat(result.isPrecise()).isTrue();
    assertThat(result.responses().length).isLessThan(40);
    double[] map = result.probabilityAt(new double[][] {{4, 4}, {-4, -4}, {3, 3}, {0, 0}});
    assertThat(Arrays.stream(map).map(Math::rint).toArray()).containsExactly(1, 1, 0, 0);
  }

  @Test
  void goesOnWhereRunsGiveNoValue() {
    List<Law> laws = List.of(Law.logNormal(0, 1), Law.uniform(0, 1));
    FailureResult result =
        FailureStudy.below(-2, laws).run(x -> x[1] > 0.8 ? Double.NaN : Math.log(x[0]), 25);
    assertThat(Arrays.stream(result.responses()).anyMatch(Double::isNaN)).isTrue();
    assertThat(result.probability().value()).isCloseTo(BEYOND_2, withinPercentage(5));
    assertThat(result.stages().get(0).runs()).isEqualTo(12);
  }

  @Test
  void aBatchIsDistinctAndIgnoresTheOrderOfTheRuns() {
    FailureStudy study = FailureStudy.below(0, TWO).withSeed(3);
    double[][] x = study.propose(new double[0][], new double[0], 100);
    double[] z = Arrays.stream(x).mapToDouble(p -> 3 - p[0] + Math.sin(p[1])).toArray();
    int[] reversed = {11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0};
    double[][] batch = study.propose(x, z, 4);
    assertThat(Arrays.stream(batch).map(Arrays::toString).distinct()).hasSize(4);
    assertThat(study.propose(Rows.of(x, reversed), Rows.of(z, reversed), 4)).isDeepEqualTo(batch);
  }

  @Test
  void eachInputIsTriedAloneAtItsExtremes() {
    double[][] x = FailureStudy.below(0, TWO).propose(new double[0][], new double[0], 100);
    assertThat(Arrays.asList(x))
        .contains(new double[] {-4.5, 0}, new double[] {4.5, 0}, new double[] {0, 4.5});
  }

  @Test
  void aHugeValueTellsOnlyItsSide() {
    FailureResult result = FailureStudy.below(0, TWO).run(x -> x[1] < -3 ? 1e30 : 2 - x[0], 25);
    assertThat(result.probability().value()).isCloseTo(BEYOND_2, withinPercentage(10));
  }

  @Test
  void aConstantResponseRulesNothingOut() {
    FailureResult result = FailureStudy.below(0, TWO).run(x -> 1, 100);
    assertThat(result.probability()).isEqualTo(new Interval(0, 0, 1));
    assertThat(result.responses()).hasSize(36);
  }

  @Test
  void refusesWhatCannotBeAsked() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> FailureStudy.below(Double.NaN, TWO))
        .withMessageContaining("threshold");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> FailureStudy.below(0, TWO).withPrecision(5))
        .withMessageContaining("precision");
  }
}
