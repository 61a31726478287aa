package org.stk4j.optim.policy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;

class SqpTest {
  @Test
  void findsWhereACircleMeetsALineFromAnyStart() {
    Random random = new Random(1);
    for (int attempt = 0; attempt < 50; attempt++) {
      // The greatest a + 2b on the unit disc with b <= 0.6, which is listed twice.
      Sqp.Point end =
          Sqp.minimize(
              x ->
                  new Sqp.Point(
                      x,
                      new double[] {
                        -x[0] - 2 * x[1], x[0] * x[0] + x[1] * x[1] - 1, x[1] - 0.6, x[1] - 0.6
                      },
                      new double[][] {{-1, -2}, {2 * x[0], 2 * x[1]}, {0, 1}, {0, 1}}),
              random.doubles(2, -2, 2).toArray(),
              new double[] {1e3, 1e3, 1e3});
      assertThat(end.x()).containsExactly(new double[] {0.8, 0.6}, within(1e-7));
    }
  }

  @Test
  void breaksTheCheaperOfTwoConstraintsThatConflict() {
    Sqp.Point end =
        Sqp.minimize(
            x ->
                new Sqp.Point(
                    x,
                    new double[] {x[0] * x[0], x[0] - 1, 2 - x[0]},
                    new double[][] {{2 * x[0]}, {1}, {-1}}),
            new double[1],
            new double[] {1e3, 1e5});
    assertThat(end.x()[0]).isCloseTo(2, within(1e-4));
  }
}
