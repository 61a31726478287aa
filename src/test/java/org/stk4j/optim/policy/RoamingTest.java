package org.stk4j.optim.policy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.stk4j.optim.Optimizer;
import org.stk4j.optim.Origin;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;

class RoamingTest {
  /** A slanting crease, whose floor falls gently to 0 at (0.7, 0.7, 0.7). */
  private static double crease(double[] x) {
    double along = x[0] + x[1] + x[2] - 2.1;
    return along * along + 30 * Math.hypot(x[0] - x[1], x[1] - x[2]);
  }

  private static Optimizer optimizer(int seed) {
    return Optimizer.builder(Box.unit(3)).seed(seed).noiseStd(0).build();
  }

  @Test
  void aLongRunGoesOnAlongACrease() {
    assertThat(
            IntStream.rangeClosed(1, 5)
                .parallel()
                .mapToDouble(seed -> optimizer(seed).minimize(RoamingTest::crease, 270).bestValue())
                .filter(regret -> regret < 1e-4)
                .count())
        .isGreaterThan(2);
  }

  @Test
  void itsStepsFollowFromTheHistoryAlone() {
    Optimizer original = optimizer(1);
    Optimizer resumed = optimizer(1);
    for (int i = 0; i < 160; i++) {
      double[] x = original.ask(1)[0];
      original.tell(x, crease(x));
      resumed.tell(x, crease(x));
    }
    assertThat(original.result().history()).anyMatch(e -> e.origin() == Origin.LOCAL);
    assertThat(resumed.ask(4)).isDeepEqualTo(original.ask(4));
  }

  @Test
  void aLargeDesignIsRefinedFirst() {
    Optimizer optimizer = optimizer(2);
    for (double[] x : Sampling.randUnif(151, 3, 2)) {
      optimizer.tell(x, Math.cosh(x[0] - 0.4) + Math.cosh(x[1] - 0.6) + Math.cosh(x[2] - 0.3));
    }
    double[] next = optimizer.ask(1)[0];
    assertThat(Math.hypot(next[0] - 0.4, Math.hypot(next[1] - 0.6, next[2] - 0.3)))
        .isLessThan(2e-3);
  }
}
