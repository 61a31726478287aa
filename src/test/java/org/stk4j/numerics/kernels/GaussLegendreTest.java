package org.stk4j.numerics.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GaussLegendreTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7, 20})
  void integratesEveryPowerBelowTwiceItsPoints(int points) {
    GaussLegendre rule = GaussLegendre.of(points);
    for (int power = 0; power < 2 * points; power++) {
      int exponent = power;
      double sum =
          IntStream.range(0, points)
              .mapToDouble(i -> rule.weights()[i] * Math.pow(rule.nodes()[i], exponent))
              .sum();
      assertThat(sum).isCloseTo(power % 2 == 0 ? 2.0 / (power + 1) : 0, within(2e-15));
    }
  }
}
