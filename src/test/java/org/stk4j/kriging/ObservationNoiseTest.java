package org.stk4j.kriging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ObservationNoiseTest {
  private static final Model EXACT = Model.of(Covariance.MATERN52_ISO, 1).withParam(0, 0);
  private static final Model MIXED =
      EXACT
          .withNugget(0.5)
          .withLogNoiseVariance(new double[] {Double.NEGATIVE_INFINITY, Math.log(4)});
  private static final double[][] X = {{0}, {1}};

  @Test
  void drawsHaveEachObservationsVariance() {
    assertThat(ObservationNoise.variances(Posterior.of(MIXED, X, new double[2])))
        .containsExactly(new double[] {0, 4}, within(1e-15));
    double[][] noise = ObservationNoise.simulate(MIXED, X, 20_000, new SplittableRandom(1));
    assertThat(Arrays.stream(noise[0]).map(Math::abs).sum()).isZero();
    assertThat(Arrays.stream(noise[1]).map(e -> e * e).sum() / 20_000).isCloseTo(4, within(0.15));
  }

  @Test
  void unknownNoiseIsNoiseButCannotBeDrawn() {
    Model unknown = EXACT.withLogNoiseVariance(Double.NaN);
    assertThat(Stream.of(EXACT, MIXED, unknown).map(ObservationNoise::isNoisy))
        .containsExactly(false, true, true);
    assertThatThrownBy(() -> ObservationNoise.simulate(unknown, X, 1, new SplittableRandom(1)))
        .hasMessageContaining("estimate");
  }
}
