package org.stk4j.kriging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Priors given as log-densities, and the leave-one-out error. */
class OtherCriteriaTest {
  private static final double INF = Double.POSITIVE_INFINITY;
  private static final Model MODEL =
      Model.of(Covariance.MATERN52_ANISO, 2).withLogNoiseVariance(Double.NaN);

  private final SplittableRandom random = new SplittableRandom(3);
  private final double[][] xi = Samples.points(random, 40, 2);
  private final double[] zi =
      Arrays.stream(Samples.responses(xi)).map(z -> z + 0.05 * random.nextGaussian()).toArray();

  private static double square(double value) {
    return value * value;
  }

  @Test
  void aGaussianLogDensityGivesWhatTheGaussianPriorDoes() {
    Model gaussian =
        MODEL
            .withPrior(
                GaussianPrior.independent(new double[] {0, 1, 2}, new double[] {1, 0.25, 0.25}))
            .withNoisePrior(GaussianPrior.of(-4, 1));
    Model density =
        MODEL
            .withLogPrior(p -> -square(p[0]) / 2 - 2 * square(p[1] - 1) - 2 * square(p[2] - 2))
            .withNoiseLogPrior(lnv -> -square(lnv + 4) / 2);
    Estimate expected = Estimator.of(gaussian).estimate(xi, zi);
    Estimate actual = Estimator.of(density).estimate(xi, zi);
    assertThat(actual.criterion()).isCloseTo(expected.criterion(), within(1e-8));
    assertThat(actual.model().param()).containsExactly(expected.model().param(), within(1e-4));
  }

  @Test
  void aUniformPriorActsAsBoundsDo() {
    Estimate bounded =
        Estimator.of(MODEL)
            .withBounds(new double[] {-INF, 1.2, -INF}, new double[] {INF, 3, INF})
            .estimate(xi, zi);
    Estimate uniform =
        Estimator.of(MODEL.withLogPrior(p -> p[1] > 1.2 && p[1] < 3 ? 0 : -INF)).estimate(xi, zi);
    assertThat(bounded.boundsHit()).containsExactly(1);
    assertThat(uniform.criterion()).isCloseTo(bounded.criterion(), within(1e-8));

    Estimate known = Estimator.of(MODEL.withLogNoiseVariance(-3)).estimate(xi, zi);
    Estimate atLeast =
        Estimator.of(MODEL.withNoiseLogPrior(lnv -> lnv >= -3 ? 0 : -INF)).estimate(xi, zi);
    assertThat(atLeast.criterion()).isCloseTo(known.criterion(), within(1e-8));
  }

  @Test
  void aPriorThatRulesTheStartOutSaysSo() {
    Model narrow = MODEL.withLogPrior(p -> Math.abs(p[1] - 7) < 0.1 ? 0 : -INF);
    Samples.assertRefused(
        "AlgorithmFailure", "a start that the prior allows", () -> Param.estim(narrow, xi, zi));
    Samples.assertRefused(
        "InvalidArgument",
        "not finite at the start",
        () -> Param.estim(narrow, xi, zi, new double[3], -3));
    assertThat(Param.estim(narrow, xi, zi, new double[] {0, 7, 0}).param()[1]).isBetween(6.9, 7.1);
  }

  @Test
  void theLeaveOneOutErrorIsThatOfRefits() {
    Model model =
        MODEL.withParam(0, 1, 0.5).withLogNoiseVariance(-5).withTrend(Trend.polynomial(1));
    double sum = 0;
    for (int out = 0; out < zi.length; out++) {
      int left = out;
      int[] kept = IntStream.range(0, zi.length).filter(i -> i != left).toArray();
      double[][] x = Arrays.stream(kept).mapToObj(i -> xi[i]).toArray(double[][]::new);
      double[] z = Arrays.stream(kept).mapToDouble(i -> zi[i]).toArray();
      sum += square(zi[out] - Posterior.of(model, x, z).pointPredictor().mean(xi[out]));
    }
    assertThat(Param.looMse(model, xi, zi)).isCloseTo(sum / zi.length, within(1e-12));
  }

  @ParameterizedTest
  @CsvSource({
    "stk_materncov32_aniso, -Infinity",
    "stk_materncov52_aniso, NaN",
    "stk_materncov52_aniso, -6",
    "stk_expcov_iso[0] + stk_expcov_iso, NaN"
  })
  void estimationByThatErrorMinimisesItAndCalibratesTheVariances(String name, double lnv) {
    Model model = Model.of(Covariance.named(name), 2).withLogNoiseVariance(lnv);
    Estimate estimate = Estimator.of(model).withLeaveOneOutError().estimate(xi, zi);
    Model fitted = estimate.model();
    assertThat(estimate.criterion())
        .isCloseTo(Param.looMse(fitted, xi, zi), within(1e-8))
        .isLessThan(Param.looMse(Param.estim(model, xi, zi), xi, zi));
    for (int i : model.covariance().indices(Covariance.Role.INVERSE_RANGE, 2)) {
      for (double step : new double[] {-0.02, 0.02}) {
        double[] moved = fitted.param();
        moved[i] = Math.max(estimate.bounds().lower()[i], moved[i] + step);
        assertThat(Param.looMse(fitted.withParam(moved), xi, zi))
            .isGreaterThan(estimate.criterion() - 1e-8);
      }
    }
    if (!Double.isFinite(lnv)) {
      double[] normalized = Posterior.of(fitted, xi, zi).leaveOneOut().normalizedResiduals();
      assertThat(Arrays.stream(normalized).map(e -> e * e).average().orElseThrow())
          .isCloseTo(1, within(1e-6));
    }
  }

  @Test
  void thatErrorTakesNoPriorAndCopesWithConstantResponses() {
    Model believing = MODEL.withNoisePrior(GaussianPrior.of(0, 1));
    Samples.assertRefused(
        "InvalidArgument", "no prior", () -> Estimator.of(believing).withLeaveOneOutError());
    Estimate flat = Estimator.of(MODEL).withLeaveOneOutError().estimate(xi, new double[zi.length]);
    assertThat(flat.criterion()).isCloseTo(0, within(1e-300));
  }
}
