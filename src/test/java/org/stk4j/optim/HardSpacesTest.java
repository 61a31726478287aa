package org.stk4j.optim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Trend;
import org.stk4j.numerics.StkException;
import org.stk4j.sampling.Box;

/** Regions, plateaus, models and starts on which a search can stall without a word. */
class HardSpacesTest {
  @ParameterizedTest
  @ValueSource(ints = {9, 10})
  void spendsTheWholeBudgetInASmallRegion(int dim) {
    Result result =
        Optimizer.builder(Box.unit(dim))
            .feasibleIf(x -> Arrays.stream(x).sum() <= 1)
            .build()
            .minimize(x -> Arrays.stream(x).map(v -> Math.pow(v - 0.08, 2)).sum(), 40);
    assertThat(result.history()).hasSize(40).allMatch(e -> Arrays.stream(e.x()).sum() <= 1);
    assertThat(result.bestValue()).isLessThan(1e-4);
  }

  @Test
  void searchesATinyBallFromOneGivenPoint() {
    double[] centre = {0.31, 0.77, 0.52};
    Result result =
        Optimizer.builder(Box.unit(3))
            .feasibleIf(x -> MathArrays.distance(x, centre) <= 1e-4)
            .startWith(new double[][] {centre})
            .build()
            .minimize(
                x ->
                    Math.cosh(1e4 * MathArrays.distance(x, new double[] {0.31003, 0.76996, 0.52}))
                        - 1,
                30);
    assertThat(result.history()).hasSize(30);
    assertThat(result.bestValue()).isLessThan(1e-3);
  }

  @Test
  void movesAmongIntegersWithAFixedTotal() {
    Space space =
        Space.of(IntStream.range(0, 6).mapToObj(j -> Parameter.integer("n" + j, 0, 1000)).toList());
    Result result =
        Optimizer.builder(space)
            .feasibleIf(x -> Arrays.stream(x).sum() == 600)
            .build()
            .minimize(x -> Arrays.stream(x).map(n -> Math.pow(n - 100, 2)).sum(), 30);
    assertThat(Runs.points(result)).hasSize(30).doesNotHaveDuplicates();
    assertThat(result.bestValue()).isLessThan(1000);
  }

  @Test
  void aRealSpaceIsNeverSaidToBeExhausted() {
    Result result =
        Optimizer.builder(Box.unit(1))
            .feasibleIf(x -> x[0] == 0.25)
            .startWith(new double[][] {{0.25}})
            .build()
            .minimize(x -> 1, 5);
    assertThat(result.stopReason()).isEqualTo(StopReason.NO_POINT_FOUND);
  }

  @Test
  void findsASlotBetweenPlateausAsOftenAsRandomSearch() {
    assertThat(
            IntStream.range(0, 40)
                .filter(
                    seed ->
                        Optimizer.builder(Box.cube(2, -5, 5))
                                .seed(seed)
                                .target(0.2)
                                .build()
                                .minimize(x -> x[0] < 1.3 ? 1 : x[0] > 2.2 ? 1.1 : 0.2, 40)
                                .bestValue()
                            > 0.2))
        .hasSizeLessThanOrEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void estimatesTheUsersOwnCovarianceAtEachStep(boolean fromAStart) {
    Model cauchy =
        Model.of(
            Covariance.of(
                2,
                (p, x, y) ->
                    Math.exp(p[0]) / (1 + Math.pow(MathArrays.distance(x, y) * Math.exp(p[1]), 2))),
            2);
    OptimizerBuilder builder = Optimizer.builder(Runs.SQUARE);
    Result result =
        (fromAStart ? builder.estimatedModel(cauchy.withParam(1, 1)) : builder.model(cauchy))
            .build()
            .minimize(Runs::bowl, 20);
    assertThat(result.history()).noneMatch(e -> e.origin() == Origin.SPACE_FILLING);
    assertThat(result.model().orElseThrow().posterior().model().param()).doesNotContain(0, 1);
    assertThat(result.bestValue()).isLessThan(1e-2);
  }

  @Test
  void refusesAModelThatCanNeverBeFitted() {
    Model noVariance =
        Model.of(Covariance.of(1, (p, x, y) -> p[0] * Math.exp(-MathArrays.distance(x, y))), 2);
    assertThatThrownBy(() -> Optimizer.builder(Runs.SQUARE).model(noVariance))
        .hasMessageContaining("variance 0.0");
  }

  @Test
  void keepsTheReasonOfAFailedFit() {
    Model tooRich = Model.of(Covariance.MATERN52_ISO, 2).withTrend(Trend.polynomial(3));
    Result result = Optimizer.builder(Runs.SQUARE).model(tooRich).build().minimize(Runs::bowl, 14);
    assertThat(result.modelFailures().get(0))
        .contains("with 4 evaluations", "NotEnoughObservations");
  }

  @Test
  void anErrorInTheUsersModelIsNotSwallowed() {
    Model broken =
        Model.of(
            Covariance.of(
                1,
                (p, x, y) -> {
                  if (!Arrays.equals(x, y)) {
                    throw new StkException("IncorrectSize", "broken");
                  }
                  return 1;
                }),
            2);
    assertThatThrownBy(
            () -> Optimizer.builder(Runs.SQUARE).model(broken).build().minimize(Runs::bowl, 8))
        .hasMessageContaining("broken");
  }

  @Test
  void startingPointsCountTowardsTheDesignAndMayRepeat() {
    double[] x = {0.1, 0.2, 0.3, 0.4, 0.5};
    Result result =
        Optimizer.builder(Box.unit(5))
            .startWith(new double[][] {x, x})
            .budget(40)
            .build()
            .minimize(Runs::bowl, 30);
    assertThat(Runs.points(result)).startsWith(Arrays.toString(x), Arrays.toString(x));
    assertThat(result.history()).filteredOn(e -> e.origin() == Origin.INITIAL).hasSize(10);
  }

  @Test
  void theKnownOutputOfAPendingPointInformsItsModel() {
    Optimizer optimizer =
        Optimizer.builder(Box.cube(1, 20, 80)).goals(Goal.MAXIMIZE, Goal.MINIMIZE).build();
    for (double[] row : new double[][] {{20, 5, 1}, {60, 80, 5}, {80, 40, 9}, {30, 20, 2}}) {
      optimizer.tell(new double[] {row[0]}, Outcome.of(row[1], row[2]));
    }
    double[][] half = {{40}};
    optimizer.addPending(half[0], new double[] {99, Double.NaN}, new double[0]);
    assertThat(optimizer.result().model(0).orElseThrow().predict(half).median()[0])
        .isCloseTo(99, within(1e-3));
    assertThat(optimizer.result().history()).hasSize(4);
    assertThat(optimizer.ask(2).length).isEqualTo(2);
    optimizer.withdraw(half[0]);
    assertThat(optimizer.result().model(0).orElseThrow().predict(half).median()[0]).isLessThan(80);
  }
}
