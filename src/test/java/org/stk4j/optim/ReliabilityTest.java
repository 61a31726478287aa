package org.stk4j.optim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.stk4j.optim.Runs.SQUARE;
import static org.stk4j.optim.Runs.failures;
import static org.stk4j.optim.Runs.points;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Trend;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.DesignCriteria;
import org.stk4j.sampling.Sampling;

/** The ways in which Gaussian-process optimisers commonly break. */
class ReliabilityTest {
  private static Optimizer optimizer() {
    return Optimizer.builder(SQUARE).seed(1).build();
  }

  @Test
  void keepsImprovingAfterPointsCluster() {
    Optimizer optimizer = optimizer();
    Random random = new Random(1);
    for (int i = 0; i < 20; i++) {
      double[] x = {0.35 + 1e-11 * random.nextDouble(), 0.55 + 1e-11 * random.nextDouble()};
      optimizer.tell(x, Runs.bowl(x));
    }
    assertThat(optimizer.minimize(Runs::bowl, 50).bestValue()).isLessThan(1e-6);
  }

  @Test
  void neitherRepeatsNorLosesItsModelLongAfterConverging() {
    Result result = Optimizer.builder(Box.unit(1)).build().minimize(x -> Math.cosh(x[0] - 0.3), 70);
    assertThat(points(result)).hasSize(70).doesNotHaveDuplicates();
    assertThat(result.history()).noneMatch(e -> e.origin() == Origin.SPACE_FILLING);
    assertThat(result.bestValue() - 1).isLessThan(1e-11);
    Forecast estimate =
        result
            .model()
            .orElseThrow()
            .predict(result.history().stream().map(Evaluation::x).toArray(double[][]::new));
    for (int i = 0; i < 70; i++) {
      assertThat(estimate.median()[i]).isBetween(estimate.lower()[i], estimate.upper()[i]);
    }
  }

  @Test
  void followsTheCriterionWhereItUnderflows() {
    Model sure = Model.of(Covariance.MATERN52_ISO, 1).withTrend(Trend.NONE).withParam(0, 5);
    Optimizer optimizer = Optimizer.builder(Box.unit(1)).model(sure).initialPoints(1).build();
    optimizer.tell(new double[] {0.5}, -1000);
    assertThat(Math.exp(optimizer.result().logCriterion(new double[][] {{0.55}})[0])).isZero();
    Proposal next = optimizer.propose(1).get(0);
    assertThat(next.origin()).isEqualTo(Origin.GLOBAL);
    assertThat(next.x()[0]).isBetween(0.499, 0.501).isNotEqualTo(0.5);
  }

  @Test
  void givesEachWorkerAnotherPointEvenWithTheOptimumInACorner() {
    Result result = Optimizer.builder(SQUARE).workers(4).build().minimize(x -> x[0] + x[1], 30);
    assertThat(points(result)).hasSize(30).doesNotHaveDuplicates();
    assertThat(result.bestValue()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"throw, diverged", "NaN, NaN", "Infinity, Infinity", "-Infinity, -Infinity"})
  void learnsToAvoidFailures(String how, String reason) {
    Result result =
        optimizer()
            .minimize(
                x -> {
                  if (x[0] < 0.5) {
                    return Runs.bowl(x);
                  } else if (how.equals("throw")) {
                    throw new IllegalStateException("diverged");
                  }
                  return Double.parseDouble(how);
                },
                32);
    assertThat(failures(result)).isBetween(1L, 8L);
    assertThat(result.history())
        .filteredOn(e -> e.outcome().isFailed())
        .allSatisfy(e -> assertThat(e.outcome().failure()).contains(reason));
    assertThat(result.bestValue()).isBetween(0.0, 1e-5);
  }

  @Test
  void approachesAnOptimumOnTheEdgeOfFailure() {
    Result result = optimizer().minimize(x -> x[0] < 0.5 ? Double.NaN : Runs.bowl(x), 45);
    double edge = Math.expm1(0.6) - 0.6;
    assertThat(result.bestValue() - edge).isLessThan(0.03);
  }

  @Test
  void convergesThroughFailuresThatStrikeAtRandom() {
    Random random = new Random(2);
    Result result =
        optimizer().minimize(x -> random.nextInt(4) == 0 ? Double.NaN : Runs.bowl(x), 45);
    assertThat(result.bestValue()).isLessThan(1e-4);
  }

  @Test
  void buildsOnTheOneSuccessInASeaOfFailures() {
    Optimizer optimizer = optimizer();
    optimizer.tell(new double[] {0.35, 0.55}, Runs.bowl(new double[] {0.35, 0.55}));
    Result result =
        optimizer.minimize(
            x -> Math.hypot(x[0] - 0.3, x[1] - 0.6) > 0.1 ? Double.NaN : Runs.bowl(x), 45);
    assertThat(result.bestValue()).isLessThan(1e-4);
  }

  @Test
  void doesNotTakeOrdinaryValuesAboveAFloorForPenalties() {
    Optimizer optimizer = optimizer();
    double[] values = {0, 6e-17, 0.3, 0.9, 0.5, 1.2};
    double[][] points = Sampling.maximinLhs(values.length, 2, 1L);
    for (int i = 0; i < values.length; i++) {
      optimizer.tell(points[i], values[i]);
    }
    assertThat(optimizer.result().model().orElseThrow().evaluations()).hasSize(values.length);
  }

  @Test
  void saysWhyWhenEverythingFailed() {
    Result result = optimizer().run(x -> Outcome.failed("no licence"), 8);
    assertThat(points(result)).hasSize(8).doesNotHaveDuplicates();
    assertThat(result.best()).isEmpty();
    assertThatThrownBy(result::bestValue).hasMessageContaining("no licence");
  }

  @Test
  void fillsTheSpaceWhileTheOutputIsConstant() {
    Result result = optimizer().minimize(x -> 7, 25);
    double[][] x = result.history().stream().map(Evaluation::x).toArray(double[][]::new);
    assertThat(DesignCriteria.minDist(x)).isGreaterThan(0.1);
    assertThat(result.bestValue()).isEqualTo(7);
  }

  @ParameterizedTest
  @CsvSource({"1e-14, 0", "1e-300, 0", "1e300, 0", "1, 1e9"})
  void isIndifferentToTheScaleOfTheOutput(double scale, double offset) {
    Result result = optimizer().minimize(x -> offset + scale * Runs.bowl(x), 28);
    assertThat(Runs.bowl(result.bestPoint())).isLessThan(1e-5);
  }

  @Test
  void searchesAlikeWhenInputsAndOutputsAreScaledExactly() {
    Box wide = Box.of(new double[2], new double[] {0x1p-30, 0x1p17});
    Result plain = optimizer().minimize(Runs::bowl, 20);
    Result scaled =
        Optimizer.builder(wide)
            .seed(1)
            .build()
            .minimize(x -> 0x1p-46 * Runs.bowl(wide.toUnit(x)), 20);
    assertThat(scaled.history().stream().map(e -> Arrays.toString(wide.toUnit(e.x()))))
        .containsExactlyElementsOf(points(plain));
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e12, Double.MAX_VALUE})
  void isNotBlindedByAPenalty(double penalty) {
    Result result = optimizer().minimize(x -> x[0] + x[1] > 1.2 ? penalty : Runs.bowl(x), 32);
    assertThat(result.history()).anyMatch(e -> e.value() == penalty);
    assertThat(result.bestValue()).isLessThan(1e-5);
  }

  @Test
  void reachesAwkwardBoundsExactly() {
    Space space = Space.of(Parameter.real("a", -0.1, 0.3), Parameter.logScaled("b", 3e-7, 0.7));
    Result result = Optimizer.builder(space).build().minimize(x -> Math.log(x[1]) - 30 * x[0], 15);
    assertThat(result.history()).allMatch(e -> space.contains(e.x()));
    assertThat(result.bestPoint()).containsExactly(0.3, 3e-7);
  }

  @Test
  void visitsEachPointOfASmallSpaceOnceAndSaysSo() {
    Space space = Space.of(Parameter.integer("n", 1, 4), Parameter.categorical("c", "a", "b", "c"));
    Result result = Optimizer.builder(space).workers(3).build().minimize(x -> x[0] * x[1], 50);
    assertThat(points(result)).hasSize(12).doesNotHaveDuplicates();
    assertThat(result.stopReason()).isEqualTo(StopReason.EXHAUSTED);
  }

  @Test
  void goesOnWhenNoModelCanBeFitted() {
    Model tooRich = Model.of(Covariance.MATERN52_ISO, 2).withTrend(Trend.polynomial(3));
    Result result = Optimizer.builder(SQUARE).model(tooRich).build().minimize(Runs::bowl, 14);
    assertThat(result.history().get(5).origin()).isEqualTo(Origin.SPACE_FILLING);
    assertThat(result.history().get(13).origin()).isEqualTo(Origin.GLOBAL);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 9, 18})
  void resumesWithTheSamePoints(int told) {
    Result unbroken = optimizer().minimize(Runs::bowl, 20);
    Optimizer resumed = optimizer();
    unbroken.history().stream().limit(told).forEach(e -> resumed.tell(e.x(), e.value()));
    assertThat(points(resumed.minimize(Runs::bowl, 20))).isEqualTo(points(unbroken));
  }

  @Test
  void proposesTheSameOnAnyNumberOfThreads() {
    assertThat(proposalsOn(1)).isEqualTo(proposalsOn(4));
  }

  private static List<Proposal> proposalsOn(int threads) {
    Optimizer optimizer = Optimizer.builder(Box.unit(3)).build();
    for (double[] x : Sampling.randUnif(300, 3, 1L)) {
      optimizer.tell(x, Runs.bowl(x) + Math.sin(9 * x[2]));
    }
    ForkJoinPool pool = new ForkJoinPool(threads);
    try {
      return CompletableFuture.supplyAsync(() -> optimizer.propose(2), pool).join();
    } finally {
      pool.shutdown();
    }
  }
}
