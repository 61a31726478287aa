package org.stk4j.optim.policy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.stk4j.optim.Goal;
import org.stk4j.optim.Optimizer;
import org.stk4j.optim.Outcome;
import org.stk4j.sampling.Box;

class DoubtingTest {
  private static double hill(double[] x, double a, double b, double width) {
    return Math.exp(-(Math.pow(x[0] - a, 2) + Math.pow(x[1] - b, 2)) / (width * width));
  }

  /** A broad front of height 1 near the centre, and a narrow one of height 2 far from it. */
  private static Outcome twoFronts(double[] x) {
    return Outcome.of(
        hill(x, 0.3, 0.4, 0.3) + 2 * hill(x, 0.8, 0.75, 0.15),
        hill(x, 0.4, 0.3, 0.3) + 2 * hill(x, 0.75, 0.8, 0.15));
  }

  private static boolean findsTheHigherFront(int seed) {
    Optimizer optimizer =
        Optimizer.builder(Box.unit(2)).seed(seed).goals(Goal.MAXIMIZE, Goal.MAXIMIZE).build();
    return optimizer.run(DoubtingTest::twoFronts, 35).paretoFront().stream()
        .anyMatch(e -> e.value() > 1.5);
  }

  @Test
  void mostRunsLeaveALesserFront() {
    assertThat(IntStream.rangeClosed(1, 8).filter(DoubtingTest::findsTheHigherFront).count())
        .isGreaterThan(4);
  }
}
