package org.stk4j.optim.policy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.stk4j.optim.Evaluation;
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
    return Optimizer.builder(Box.unit(3)).seed(seed).build();
  }

  private static Optimizer stalled(int seed) {
    Optimizer optimizer = optimizer(seed);
    // Refinements that close in on a point of the crease far from its lowest.
    double[][] offsets = Sampling.randUnif(100, 3, seed);
    for (int i = 0; i < offsets.length; i++) {
      double[] x = offsets[i];
      double reach = 0.6 * Math.pow(0.85, i);
      IntStream.range(0, 3).forEach(j -> x[j] = 0.3 + reach * (x[j] - 0.5));
      optimizer.tell(x, crease(x));
    }
    return optimizer;
  }

  @Test
  void aRunThatHasCollapsedOnACreaseRoams() {
    Optimizer optimizer = stalled(1);
    double stuck = optimizer.result().bestValue();
    for (int i = 0; i < 150; i++) {
      double[] x = optimizer.ask(1)[0];
      optimizer.tell(x, crease(x));
    }
    List<Evaluation> history = optimizer.result().history();
    assertThat(stuck).isGreaterThan(1);
    assertThat(history).anyMatch(e -> e.origin() == Origin.LOCAL);
    assertThat(optimizer.result().bestValue()).isLessThan(1e-2);

    Optimizer resumed = optimizer(1);
    history.forEach(e -> resumed.tell(e.x(), e.outcome()));
    assertThat(resumed.ask(3)).isDeepEqualTo(optimizer.ask(3));
  }

  @Test
  void aLargeDesignIsRefinedFirst() {
    Optimizer optimizer = optimizer(2);
    for (double[] x : Sampling.randUnif(151, 3, 2)) {
      optimizer.tell(x, Math.cosh(x[0] - 0.4) + Math.cosh(x[1] - 0.6) + Math.cosh(x[2] - 0.3));
    }
    double[] next = optimizer.ask(1)[0];
    assertThat(Math.hypot(next[0] - 0.4, Math.hypot(next[1] - 0.6, next[2] - 0.3))).isLessThan(2e-3);
  }
}
