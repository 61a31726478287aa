package org.stk4j.surrogate.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for every warp, inside its bend and outside. */
class WarpContractTest {
  private static final double STEP = 1e-6;

  static Stream<Warp> warps() {
    Warp linear = Warp.linear(new double[] {-3, 2, 5});
    return Stream.of(
        Warp.NONE,
        linear,
        linear.bent(0, -0.01),
        linear.bent(0, 1.3),
        linear.bent(0.5, -0.1),
        linear.bent(2, -0.05),
        Warp.ofDepth(4, 10, 1),
        Warp.ofDepth(4, 10, 0.5),
        Warp.ofDepth(4, 2, 0),
        Warp.densityRoot(4, 2));
  }

  @ParameterizedTest
  @MethodSource("warps")
  void isIncreasingAndInvertibleWithTheStatedSlopes(Warp warp) {
    for (double value : new Random(1).doubles(200, -10, 10).toArray()) {
      double latent = warp.latent(value);
      double slope = (warp.latent(value + STEP) - warp.latent(value - STEP)) / (2 * STEP);
      assertThat(warp.value(latent)).isCloseTo(value, within(1e-10));
      assertThat(warp.slope(value)).isPositive().isCloseTo(slope, withinPercentage(1e-3));
      assertThat(warp.logSlope(value)).isCloseTo(Math.log(slope), within(1e-5));
      assertThat(warp.unbentSlope(latent) * slope)
          .isCloseTo(Math.exp(-warp.logRange()), withinPercentage(1e-3));
    }
  }

  @ParameterizedTest
  @MethodSource("warps")
  void givesAFiniteValueForAFarLatentOne(Warp warp) {
    assertThat(warp.value(-1e6)).isFinite().isLessThan(warp.value(0.5));
    assertThat(warp.value(1e6)).isFinite().isGreaterThan(warp.value(0.5));
  }

  @Test
  void followsItsFormulas() {
    assertThat(Warp.ofDepth(4, 2, 0).latent(-2)).isCloseTo(-Math.log(4), within(1e-15));
    assertThat(Warp.ofDepth(4, 2, 0.5).latent(-2)).isCloseTo(-2, within(1e-15));
    assertThat(Warp.densityRoot(4, 2).latent(-2)).isCloseTo(Math.exp(-3), within(1e-15));
    assertThat(Warp.linear(new double[] {1, 100}).bent(0, -1 / 99.0).latent(10))
        .isCloseTo(0.5, within(1e-15));
  }
}
