package org.stk4j.optim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;

class MinimizeTest {
  private static double rosenbrock(double[] u) {
    return 100 * Math.pow(u[1] - u[0] * u[0], 2) + Math.pow(1 - u[0], 2);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-12, 1, 1e12})
  void followsACurvedValleyAtAnyScaleOfValues(double scale) {
    Minimize.Minimum minimum =
        Minimize.unconstrained(u -> scale * rosenbrock(u), new double[] {-1.2, 1});
    assertThat(minimum.uOpt()).containsExactly(new double[] {1, 1}, within(1e-6));
    assertThat(minimum.converged()).isTrue();
  }

  @Property(tries = 100, seed = "1")
  void aBowlsMinimumIsItsCentreMovedIntoTheBox(@ForAll long seed) {
    double size = Math.pow(10, new SplittableRandom(seed).nextInt(-6, 7));
    Box box = Box.cube(3, -size, size);
    double[] centre = Sampling.randUnif(1, Box.cube(3, -2 * size, 2 * size), seed)[0];
    ToDoubleFunction<double[]> bowl =
        u -> {
          assertThat(box.contains(u)).isTrue();
          return IntStream.range(0, 3)
              .mapToDouble(j -> (j + 1) * Math.pow(u[j] - centre[j], 2))
              .sum();
        };
    assertThat(Minimize.boxConstrained(bowl, new double[3], box.lower(), box.upper()).uOpt())
        .containsExactly(box.clamp(centre), within(1e-6 * size));
  }

  @Test
  void badInputIsNamed() {
    double[] one = {1};
    assertThatThrownBy(() -> Minimize.unconstrained(u -> Double.NaN, one))
        .hasMessageContaining("NaN at uInit");
    assertThatThrownBy(() -> Minimize.boxConstrained(u -> 0, one, one, new double[1]))
        .hasMessageContaining("lb[0] is 1.0");
  }
}
