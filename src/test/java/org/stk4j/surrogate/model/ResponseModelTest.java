package org.stk4j.surrogate.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.function.DoublePredicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Model;
import org.stk4j.numerics.StkException;
import org.stk4j.surrogate.Diagnostics;

class ResponseModelTest {
  private final Random random = new Random(1);
  private final double[][] sites =
      Stream.generate(() -> random.doubles(2).toArray()).limit(200).toArray(double[][]::new);

  @Test
  void aProbesGradientMatchesDifferencesThroughATurnedMap() {
    double[][] few = Arrays.copyOf(sites, 12);
    double[] values = Arrays.stream(few).mapToDouble(x -> Math.sin(4 * x[0]) + x[1]).toArray();
    InputMap map = InputMap.whitening(few);
    Model model = Model.of(Covariance.MATERN52_ISO, 2).withParam(0, -1);
    Probe probe = new Probe(ResponseModel.of(map, Warp.linear(values), model, few, values));
    double[] gradient = new double[2];
    probe.moveTo(sites[20]);
    probe.addGradient(2, 3, gradient);
    for (int j = 0; j < 2; j++) {
      double difference = 0;
      for (int side = -1; side <= 1; side += 2) {
        double[] moved = sites[20].clone();
        moved[j] += side * 1e-6;
        probe.moveTo(moved);
        difference += side * (2 * probe.mean() + 3 * probe.std()) / 2e-6;
      }
      assertThat(gradient[j]).isCloseTo(difference, within(1e-6));
    }
  }

  @Test
  void theBandOfAnObservationHoldsItsNoise() {
    double[] values =
        Arrays.stream(sites).mapToDouble(x -> x[0] + 0.1 * random.nextGaussian()).toArray();
    Model model =
        Model.of(Covariance.MATERN52_ISO, 2).withParam(0, -1).withLogNoiseVariance(Math.log(0.01));
    InputMap same = InputMap.scaled(new double[2], new double[] {1, 1});
    Diagnostics found = ResponseModel.of(same, Warp.NONE, model, sites, values).diagnostics();
    assertThat(found.covered()).isBetween(182, 198);
    assertThat(found.rmse()).isCloseTo(0.1, within(0.015));
    assertThat(found.q2()).isCloseTo(1 - 0.01 / (0.01 + 1 / 12.0), within(0.04));
  }

  @Test
  void aSelectionSurvivesNumericalFailuresAlone() {
    Selection<Double> selection = new Selection<>(score -> score);
    selection.offer(() -> failing("SingularSystem"));
    assertThatThrownBy(selection::winner).hasMessageContaining("SingularSystem");
    Stream.of(Double.NaN, 3.0, 1.0, 2.0).forEach(score -> selection.offer(() -> score));
    assertThat(selection.winner()).isEqualTo(1);
    assertThatThrownBy(() -> selection.offer(() -> failing("OutOfMemory")))
        .hasMessageContaining("OutOfMemory");
  }

  @Test
  void penaltiesAreVastOrRepeated() {
    double[] losses = {1, 2, 3, 90, 90, 90, 1e12, 1e300};
    DoublePredicate vast = Penalties.among(sites, losses, Double.POSITIVE_INFINITY);
    assertThat(Arrays.stream(losses).filter(vast)).containsExactly(1e12, 1e300);
    assertThat(Arrays.stream(losses).filter(Penalties.among(sites, losses, 50).negate()))
        .containsExactly(1.0, 2.0, 3.0);
  }

  private static Double failing(String mnemonic) {
    throw new StkException(mnemonic, "it failed");
  }
}
