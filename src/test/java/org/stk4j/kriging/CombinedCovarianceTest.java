package org.stk4j.kriging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.stk4j.kriging.Covariance.EXPONENTIAL_ISO;
import static org.stk4j.kriging.Covariance.EXPONENTIAL_PRODUCT;
import static org.stk4j.kriging.Covariance.MATERN52_ANISO;
import static org.stk4j.kriging.Covariance.MATERN52_ISO;
import static org.stk4j.kriging.Covariance.PERIODIC;
import static org.stk4j.kriging.Samples.column;
import static org.stk4j.kriging.Samples.points;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stk4j.kriging.Covariance.Parameter;
import org.stk4j.kriging.Covariance.Role;

class CombinedCovarianceTest {
  private final SplittableRandom random = new SplittableRandom(1);

  /**
   * The value is scikit-learn's for {@code 2 * ExpSineSquared(0.8, 3) * Matern(5, nu=2.5) + 0.5 *
   * Matern(1, nu=0.5)}.
   */
  @Test
  void sumsAndProductsAgreeWithScikitLearn() {
    Covariance covariance = PERIODIC.times(MATERN52_ISO).plus(EXPONENTIAL_ISO);
    double root = Math.sqrt(2);
    double[] param =
        Arrays.stream(new double[] {2, 1 / (0.8 * root), 1 / 3.0, 1, 1 / (5 * root), 0.5, 1 / root})
            .map(Math::log)
            .toArray();
    assertThat(covariance.eval(param, column(0.3), column(4.1))[0][0])
        .isCloseTo(0.2495248336901534, within(1e-14));
  }

  @Test
  void theProductOfExponentialsIsThatOfItsFactors() {
    double[][] x = points(random, 20, 2);
    Covariance factors = EXPONENTIAL_ISO.on(0).times(EXPONENTIAL_ISO.on(1));
    Samples.CLOSE.assertMatches(
        "K",
        factors.eval(new double[] {1, 0.3, 0, -1}, x, x),
        EXPONENTIAL_PRODUCT.eval(new double[] {1, 0.3, -1}, x, x));
  }

  @Test
  void aKnownPeriodRepeatsExactlyFarFromTheOrigin() {
    double[][] k =
        Covariance.periodic(86_400)
            .eval(new double[] {0, 3}, column(100), column(130, 130 + 86_400 * 2e4));
    assertThat(k[0][1]).isEqualTo(k[0][0]);
  }

  @Test
  void parametersNameTheirRolesAndColumns() {
    assertThat(MATERN52_ANISO.on(2, 0).plus(PERIODIC.on(1)).parameters(3))
        .containsExactly(
            new Parameter(Role.VARIANCE, List.of(2, 0)),
            new Parameter(Role.INVERSE_RANGE, List.of(2)),
            new Parameter(Role.INVERSE_RANGE, List.of(0)),
            new Parameter(Role.VARIANCE, List.of(1)),
            new Parameter(Role.INVERSE_RANGE, List.of(1)),
            new Parameter(Role.FREQUENCY, List.of(1)));
  }

  @ParameterizedTest
  @CsvSource({"0.083, 0.1, 1", "0.19, 0.1, 1e6", "0.14, 0, 1e-6"})
  void aPeriodIsFoundUnderATrendAndAStrongerHarmonic(double period, double noise, double unit) {
    double[] t = random.doubles(110).toArray();
    double[] z =
        Arrays.stream(t)
            .map(
                at ->
                    8 * at * at
                        + Math.sin(2 * Math.PI * at / period) / 2
                        + Math.cos(4 * Math.PI * at / period))
            .map(value -> unit * (value + noise * random.nextGaussian()))
            .toArray();
    Model model = Model.of(MATERN52_ISO.plus(PERIODIC), 1);
    model = noise > 0 ? model.withLogNoiseVariance(Double.NaN) : model;
    double[][] x = column(Arrays.stream(t).map(at -> unit * (2000 + at)).toArray());
    double found = Math.exp(-Param.estim(model, x, z).param()[4]) / unit;
    assertThat(found).isCloseTo(period, within(period / 200));
  }

  @Test
  void boundsOrAPriorChooseAmongCycles() {
    double[] t = random.doubles(80, 0, 100).toArray();
    double[] z =
        Arrays.stream(t)
            .map(at -> Math.sin(2 * Math.PI * at / 31) + 0.6 * Math.sin(2 * Math.PI * at / 9))
            .toArray();
    Model model = Model.of(PERIODIC, 1).withLogNoiseVariance(Double.NaN);
    double[] lower = {-9, -9, -Math.log(12)};
    double[] upper = {9, 9, -Math.log(7)};
    Model bounded = Estimator.of(model).withBounds(lower, upper).estimate(column(t), z).model();
    Model believing =
        model.withLogPrior(p -> p[2] > lower[2] && p[2] < upper[2] ? 0 : Double.NEGATIVE_INFINITY);
    assertThat(Math.exp(-bounded.param()[2])).isCloseTo(9, within(0.2));
    assertThat(Math.exp(-Param.estim(believing, column(t), z).param()[2]))
        .isCloseTo(9, within(0.2));
  }

  @Test
  void twoEqualTermsFindTwoScales() {
    double[] t = random.doubles(150).toArray();
    double[] z =
        Arrays.stream(t).map(at -> 10 * Math.sin(3 * at) + 0.3 * Math.sin(120 * at * at)).toArray();
    double[] param =
        Param.estim(
                Model.of(MATERN52_ISO.plus(MATERN52_ISO), 1).withLogNoiseVariance(-8), column(t), z)
            .param();
    assertThat(Math.abs(param[1] - param[3])).isGreaterThan(3);
  }

  @Test
  void aProductEstimatesOneVariance() {
    double[][] x = points(random, 40, 2);
    Estimate estimate =
        Estimator.of(Model.of(MATERN52_ISO.on(0).times(MATERN52_ISO.on(1)), 2))
            .estimate(x, Samples.responses(x));
    assertThat(estimate.model().param()[2]).isZero();
    assertThat(estimate.boundsHit()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "periodic + matern|unknown covariance 'matern'",
        "(periodic + periodic|needs ) at its end",
        "periodic[0.5]|needs a column's number before '0.5'",
        "periodic[0, 0]|different numbers",
        "periodic(-1)|period must be positive",
        "periodic periodic|needs + or * before 'periodic'",
        "periodic[2]|needs column 2, but they are 0 to 1"
      })
  void aBadNameIsExplained(String name, String reason) {
    Samples.assertRefused("InvalidArgument", reason, () -> Model.of(Covariance.named(name), 2));
  }

  @Test
  void anEndlessNameIsRefused() {
    Samples.assertRefused(
        "InvalidArgument", "more than", () -> Covariance.named("(".repeat(100_000)));
  }
}
