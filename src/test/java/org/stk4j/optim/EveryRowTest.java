package org.stk4j.optim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;

/** Each row of a history counts in the models, by its own error bar. */
class EveryRowTest {
  @Test
  void aLongExactHistoryIsNotThinned() {
    Optimizer optimizer = Optimizer.builder(Runs.SQUARE).noiseStd(0).build();
    double[][] grid = Sampling.regularGrid(1600, 2);
    for (double[] x : grid) {
      optimizer.tell(x, Runs.bowl(x) + 0.1 * Math.abs(Math.sin(20 * x[0]) * Math.sin(15 * x[1])));
    }
    Surrogate model = optimizer.result().model().orElseThrow();
    assertThat(model.evaluations()).hasSize(grid.length);
    double[] medians = model.predict(grid).median();
    for (int i = 0; i < grid.length; i++) {
      assertThat(medians[i]).isCloseTo(model.evaluations().get(i).outcome().value(), within(1e-4));
    }
    assertThat(Runs.bowl(optimizer.ask(1)[0])).isLessThan(0.1);
  }

  @Test
  void aLongNoisyHistoryIsPooled() {
    Random random = new Random(1);
    Optimizer optimizer = Optimizer.builder(Box.unit(1)).noiseStd(1).build();
    double sum = 0;
    for (int i = 0; i < 8000; i++) {
      double value = 50 * (i % 2) + random.nextGaussian();
      sum += i % 2 == 0 ? value : 0;
      optimizer.tell(new double[] {i % 2}, value);
    }
    ValueEstimate best = optimizer.result().bestEstimate();
    assertThat(best.value()).isCloseTo(sum / 4000, within(1e-3));
    assertThat(best.upper() - best.value()).isCloseTo(1.96 / Math.sqrt(4000), within(1e-3));
  }

  @Test
  void repeatsAreWeightedByTheirErrorBars() {
    Optimizer optimizer = Optimizer.builder(Box.unit(1)).build();
    double[][] rows = {{0, 90, 1}, {0.5, 2, 0.1}, {0.5, -4, 3}, {0.5, 2.4, 0.2}, {1, 70, 1}};
    for (double[] row : rows) {
      optimizer.tell(new double[] {row[0]}, Outcome.of(row[1]).withErrorBars(row[2]));
    }
    double weight = 100 + 1 / 9.0 + 25;
    ValueEstimate best = optimizer.result().bestEstimate();
    assertThat(best.value()).isCloseTo((200 - 4 / 9.0 + 60) / weight, within(2e-3));
    assertThat(best.upper() - best.value()).isCloseTo(1.96 / Math.sqrt(weight), within(2e-3));
    assertThat(optimizer.ask(3)).hasNumberOfRows(3);
  }

  @Test
  void eachOutputHasItsOwnNoise() {
    Random random = new Random(1);
    Result result =
        Optimizer.builder(Runs.SQUARE)
            .goals(Goal.MINIMIZE, Goal.MINIMIZE)
            .noiseStd(0, 0)
            .noiseStd(1, 0.2)
            .build()
            .run(x -> Outcome.of(Runs.bowl(x), x[0] + 0.2 * random.nextGaussian()), 12);
    Evaluation some = result.history().get(0);
    assertThat(result.estimate(some, 0).lower()).isEqualTo(some.outcome().values()[0]);
    ValueEstimate noisy = result.estimate(some, 1);
    assertThat(noisy.upper() - noisy.value()).isBetween(0.02, 1.96 * 0.2);
  }
}
