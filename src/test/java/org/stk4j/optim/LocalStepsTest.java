package org.stk4j.optim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.hipparchus.util.MathArrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stk4j.sampling.Box;

class LocalStepsTest {
  /** A hundred times as steep across as along, slanting and bent, with a minimum of 0. */
  private static double valley(double[] x) {
    double along = x[0] + x[1] - x[2] - 0.2;
    double across = x[0] - x[1] + 0.3 * along * along + 0.25;
    double third = x[0] + x[1] + 2 * x[2] - 2.1;
    return along * along + 1e4 * across * across + 100 * (Math.cosh(third) - 1);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void followASlantingBentValley(int seed) {
    Result result =
        Optimizer.builder(Box.unit(3)).seed(seed).build().minimize(LocalStepsTest::valley, 75);
    assertThat(result.bestValue()).isLessThan(1e-6);
  }

  @Test
  void reachAPointWhereSeveralConstraintsMeet() {
    // Each pair lies in a disc of radius 0.2, so the least sum is 3 (1.2 - 0.2 sqrt 2).
    Objective discs =
        x -> {
          double[] excess = new double[3];
          Arrays.setAll(
              excess, k -> Math.pow(x[2 * k] - 0.8, 2) + Math.pow(x[2 * k + 1] - 0.4, 2) - 0.04);
          return Outcome.of(Arrays.stream(x).sum()).withConstraints(excess);
        };
    Result result = Optimizer.builder(Box.unit(6)).seed(1).build().run(discs, 36);
    assertThat(result.bestValue()).isCloseTo(3 * (1.2 - 0.2 * Math.sqrt(2)), within(1e-5));
  }

  @Test
  void aResumedRunGoesOnAlikeBetweenTheRungsOfItsMetric() {
    List<Evaluation> whole =
        Optimizer.builder(Box.unit(3))
            .seed(4)
            .build()
            .minimize(LocalStepsTest::valley, 80)
            .history();
    for (int size : new int[] {20, 66, 67, 71}) {
      Optimizer resumed = Optimizer.builder(Box.unit(3)).seed(4).budget(80).build();
      whole.subList(0, size).forEach(resumed::tell);
      assertThat(resumed.ask(1)[0]).containsExactly(whole.get(size).x());
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.1})
  void aBatchHoldsNoTwoPointsThatAreAlmostTheSame(double noise) {
    Random random = new Random(1);
    Optimizer optimizer = Optimizer.builder(Runs.SQUARE).seed(1).noiseStd(noise).budget(48).build();
    for (int round = 0; round < 12; round++) {
      double[][] batch = optimizer.ask(4);
      for (int i = 0; i < batch.length; i++) {
        optimizer.tell(batch[i], Runs.bowl(batch[i]) + noise * random.nextGaussian());
        for (int j = 0; j < i; j++) {
          assertThat(MathArrays.distanceInf(batch[i], batch[j])).isGreaterThan(1e-3);
        }
      }
    }
    assertThat(Runs.bowl(optimizer.result().bestPoint())).isLessThan(1e-6 + noise);
  }
}
