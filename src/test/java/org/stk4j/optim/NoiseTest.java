package org.stk4j.optim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Model;
import org.stk4j.sampling.Box;

/** Noise, declared or not, is judged against the true function that the test adds it to. */
class NoiseTest {
  private static double bowl(double[] x) {
    return 4 * (Math.pow(x[0] - 0.3, 2) + Math.pow(x[1] - 0.6, 2));
  }

  private static double rough(double[] x) {
    return bowl(x) + 0.1 * Math.sin(9001 * x[0] + 7919 * x[1] * x[1]);
  }

  private static OptimizerBuilder square() {
    return Optimizer.builder(Runs.SQUARE);
  }

  private static long repeats(Result result) {
    return result.history().size() - Runs.points(result).stream().distinct().count();
  }

  @ParameterizedTest
  @CsvSource({"10000, 1, true", "3000, 1, false", "60, 0.2, false"})
  void aLongHistoryKeepsNoLuck(int size, double std, boolean declared) {
    Random random = new Random(1);
    Optimizer optimizer = (declared ? square().noisy() : square()).build();
    for (int i = 0; i < size; i++) {
      double[] x = random.doubles(2).toArray();
      optimizer.tell(x, bowl(x) + std * random.nextGaussian());
    }
    Result result = optimizer.result();
    ValueEstimate best = result.bestEstimate();
    assertThat(best.value()).isEqualTo(result.bestValue()).isCloseTo(0, within(0.15));
    assertThat(bowl(result.bestPoint())).isBetween(best.lower(), best.upper());
    Surrogate model = result.model().orElseThrow();
    assertThat((double) model.withinBand() / model.evaluations().size()).isGreaterThan(0.9);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.1, 1e-4})
  void undeclaredNoiseIsFoundByOneRepeat(double std) {
    Random random = new Random(1);
    Result result = square().build().minimize(x -> bowl(x) + std * random.nextGaussian(), 60);
    assertThat(result.isNoisy()).isTrue();
    assertThat(result.history()).filteredOn(e -> e.origin() == Origin.REPEAT).hasSize(1);
    assertThat(result.bestValue()).isCloseTo(0, within(0.6 * std));
    assertThat(bowl(result.bestPoint())).isLessThan(0.5 * std);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anExactRoughFunctionCostsAtMostOneRepeat(boolean declared) {
    Result result =
        (declared ? square().noiseStd(0) : square()).build().minimize(NoiseTest::rough, 40);
    assertThat(result.isNoisy()).isFalse();
    assertThat(repeats(result)).isEqualTo(declared ? 0 : 1);
    assertThat(result.bestValue())
        .isEqualTo(result.history().stream().mapToDouble(Evaluation::value).min().orElseThrow());
  }

  @ParameterizedTest
  @CsvSource({"1, true", "2, true", "3, true", "4, true", "5, true", "1, false", "2, false"})
  void aNoisyConstraintIsTrulyMet(int seed, boolean declared) {
    Random random = new Random(seed);
    double std = declared ? 0.02 : 0;
    Result result =
        (declared ? square().noisy() : square())
            .seed(seed)
            .build()
            .run(
                x ->
                    Outcome.of(x[0] + Math.pow(x[1] - 0.5, 2) + std * random.nextGaussian())
                        .withConstraints(0.5 - x[0] + 0.05 * random.nextGaussian()),
                35);
    assertThat(result.bestPoint()[0]).isBetween(0.5, 0.6);
  }

  @Test
  void anExactConstraintOfANoisyObjectiveIsApproached() {
    Random random = new Random(1);
    Result result =
        square()
            .noisy()
            .build()
            .run(
                x ->
                    Outcome.of(x[0] + Math.pow(x[1] - 0.5, 2) + 0.02 * random.nextGaussian())
                        .withConstraints(0.5 - x[0]),
                30);
    assertThat(result.bestPoint()[0]).isBetween(0.5, 0.52);
  }

  @Test
  void repeatsThatDifferGiveTheUsersModelNoise() {
    Optimizer optimizer =
        Optimizer.builder(Box.unit(1)).model(Model.of(Covariance.MATERN52_ISO, 1)).build();
    double[][] rows = {
      {0.1, 5.1},
      {0.1, 4.9},
      {0.3, 1},
      {0.3, 3},
      {0.3, 3.1},
      {0.3, 2.9},
      {0.6, 1.5},
      {0.6, 1.6},
      {0.9, 4}
    };
    Arrays.stream(rows).forEach(row -> optimizer.tell(new double[] {row[0]}, row[1]));
    assertThat(optimizer.result().bestPoint()).containsExactly(0.6);
  }
}
