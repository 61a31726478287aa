package org.stk4j.kriging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

class RbfTest {
  private static final List<BiFunction<double[], Integer, double[]>> ALL =
      List.of(
          Rbf::exponential,
          Rbf::gauss,
          Rbf::matern32,
          Rbf::matern52,
          Rbf::spherical,
          (h, diff) -> Rbf.matern(1.2, h, diff == 1 ? 2 : diff));

  @Test
  void derivativesAreSlopesOnBothSidesOfZero() {
    double[] h = new SplittableRandom(1).doubles(2500, -2, 2).toArray();
    for (BiFunction<double[], Integer, double[]> rbf : ALL) {
      double[] before = rbf.apply(Arrays.stream(h).map(t -> t - 1e-6).toArray(), -1);
      double[] slopes = rbf.apply(Arrays.stream(h).map(t -> t + 1e-6).toArray(), -1);
      Arrays.setAll(slopes, i -> (slopes[i] - before[i]) / 2e-6);
      assertThat(rbf.apply(h, 1)).containsExactly(slopes, within(1e-8));
    }
  }

  @Test
  void anInfiniteDistanceGivesZeroAndNaNSpreads() {
    double[] h = {Double.POSITIVE_INFINITY, Double.NaN};
    for (BiFunction<double[], Integer, double[]> rbf : ALL) {
      for (int diff : new int[] {-1, 1}) {
        assertThat(rbf.apply(h, diff)[0]).isCloseTo(0, within(0.0));
        assertThat(rbf.apply(h, diff)[1]).isNaN();
      }
      assertThatThrownBy(() -> rbf.apply(h, 0)).hasMessageContaining("diff is 0");
    }
    assertThat(Rbf.matern(1.2, h, 1)[1]).isNaN();
    assertThat(Rbf.matern(h[0], new double[] {1})[0]).isCloseTo(Math.exp(-1), within(1e-15));
  }
}
