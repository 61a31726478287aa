package org.stk4j.optim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.stk4j.optim.Runs.BRANIN;
import static org.stk4j.optim.Runs.BRANIN_BOX;
import static org.stk4j.optim.Runs.SQUARE;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Posterior;
import org.stk4j.kriging.Prediction;
import org.stk4j.pareto.Pareto;
import org.stk4j.sampcrit.SampCrit;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;
import org.stk4j.testfun.TestFun;

/** Each kind of problem is solved, judged by an optimum known in closed form. */
class OptimizerTest {
  @Test
  void solvesModifiedBraninInTwentyFourEvaluationsForMostSeeds() {
    assertThat(
            LongStream.rangeClosed(1, 9)
                .mapToObj(seed -> Optimizer.builder(BRANIN_BOX).seed(seed).build())
                .filter(o -> o.minimize(BRANIN, 24).bestValue() - BRANIN.minimum() < 1e-5))
        .hasSizeGreaterThanOrEqualTo(7);
  }

  @Test
  void solvesAnIllScaledRotatedQuadratic() {
    Result result =
        Optimizer.builder(Box.unit(3))
            .build()
            .minimize(
                x ->
                    1e4 * Math.pow(x[0] + x[1] - x[2] - 0.4, 2)
                        + 1e2 * Math.pow(x[0] - x[1] + 0.2, 2)
                        + Math.pow(x[0] + x[1] + 2 * x[2] - 1.6, 2),
                25);
    assertThat(result.bestPoint()).containsExactly(new double[] {0.3, 0.5, 0.4}, within(1e-3));
  }

  @Test
  void isNotSlowedByParametersThatDoNotMatter() {
    Result result = Optimizer.builder(Box.unit(12)).build().minimize(Runs::bowl, 50);
    assertThat(result.bestValue()).isLessThan(1e-7);
  }

  @Test
  void searchesMixedParameters() {
    Space space =
        Space.of(
            Parameter.logScaled("rate", 1e-6, 1),
            Parameter.integer("depth", 1, 30),
            Parameter.real("fixed", 2, 2),
            Parameter.categorical("kind", "a", "b", "c", "d"));
    Result result =
        Optimizer.builder(space)
            .build()
            .minimize(
                x ->
                    Math.pow(Math.log10(x[0]) + 4, 2)
                        + Math.pow((x[1] - 11) / 5, 2)
                        + (space.level(x, "kind").equals("c") ? 0 : 1 + x[3]),
                45);
    assertThat(result.history()).allMatch(e -> space.contains(e.x()));
    assertThat(result.bestPoint()).containsExactly(new double[] {1e-4, 11, 2, 2}, within(2e-6));
  }

  @Test
  void evaluatesOnlyWhatThePredicateAllows() {
    Result result =
        Optimizer.builder(SQUARE)
            .feasibleIf(x -> Math.hypot(x[0], x[1]) <= 0.5)
            .build()
            .maximize(x -> 3 * x[0] + 4 * x[1], 20);
    assertThat(result.history()).allMatch(e -> Math.hypot(e.x()[0], e.x()[1]) <= 0.5);
    assertThat(result.bestValue()).isCloseTo(2.5, within(1e-3));
  }

  @Test
  void findsASmallFeasibleRegionAndTheOptimumOnItsEdge() {
    Objective inADisc =
        x ->
            Outcome.of(3 * x[0] + 4 * x[1])
                .withConstraints(Math.pow(x[0] - 0.7, 2) + Math.pow(x[1] - 0.6, 2) - 0.01);
    Result result = Optimizer.builder(SQUARE).build().run(inADisc, 30);
    assertThat(result.bestValue()).isBetween(4 - 1e-12, 4.001);
  }

  static List<Criterion> criteria() {
    return List.of(
        Criterion.akg(),
        Criterion.akg(Sampling.regularGrid(49, 2)),
        Criterion.knowledgeGradient(),
        Criterion.confidenceBound(2),
        Criterion.of("optimism", (mean, std, best) -> best - mean + 3 * std),
        Criterion.probabilityOfImprovement(),
        Criterion.expectedQuantileImprovement(0.7));
  }

  @ParameterizedTest
  @MethodSource("criteria")
  void eachProposalMaximisesTheChosenCriterion(Criterion criterion) {
    Optimizer optimizer = Optimizer.builder(SQUARE).criterion(criterion).noiseStd(0.05).build();
    Result before = optimizer.minimize(Runs::bowl, 9);
    double onGrid =
        Arrays.stream(before.logCriterion(Sampling.regularGrid(400, 2))).max().orElseThrow();
    assertThat(before.logCriterion(optimizer.ask(1))[0]).isFinite().isGreaterThan(onGrid - 0.01);
  }

  @Test
  void theUsersCriterionSeesThePosteriorAndMayBarPoints() {
    Model model = Model.of(Covariance.MATERN52_ISO, 1).withParam(0, 1.5);
    Criterion doubt =
        Criterion.ofPosterior(
            "variance, left of 7",
            (posterior, x, best) -> {
              double[] var = posterior.predict(x).var();
              return IntStream.range(0, x.length)
                  .mapToDouble(i -> x[i][0] < 7 ? var[i] : Double.NaN)
                  .toArray();
            });
    Optimizer optimizer =
        Optimizer.builder(Box.cube(1, 5, 8)).model(model).criterion(doubt).build();
    DoubleStream.of(5, 5.2, 6.2, 6.6, 7).forEach(x -> optimizer.tell(new double[] {x}, x));
    assertThat(optimizer.ask(1)[0][0]).isCloseTo(5.7, within(0.03));
  }

  @Test
  void prefersTheQuickerOfTwoEqualPromises() {
    Optimizer optimizer =
        Optimizer.builder(Box.unit(1))
            .model(Model.of(Covariance.MATERN52_ISO, 1).withParam(0, 1.5))
            .criterion(Criterion.expectedImprovementPerSecond())
            .build();
    for (double x : new double[] {0, 0.1, 0.45, 0.55, 0.9, 1}) {
      optimizer.tell(
          new double[] {x}, Outcome.of(Math.cos(4 * Math.PI * x)).withSeconds(Math.exp(5 * x)));
    }
    double[] both = optimizer.result().logCriterion(new double[][] {{0.25}, {0.75}});
    assertThat(both[0] - both[1]).isCloseTo(2.5, within(0.1));
    assertThat(optimizer.ask(1)[0][0]).isLessThan(0.45);
  }

  @Test
  void withAGivenModelEachStepIsTheTextbookOne() {
    Model model = Model.of(Covariance.MATERN52_ANISO, 2).withParam(9, -2, -2.5);
    Optimizer optimizer = Optimizer.builder(BRANIN_BOX).model(model).build();
    Result result = optimizer.minimize(BRANIN, 10);
    double[][] xi = result.history().stream().map(Evaluation::x).toArray(double[][]::new);
    double[] zi = result.history().stream().mapToDouble(Evaluation::value).toArray();
    double[][] xt = Sampling.regularGrid(2500, BRANIN_BOX);
    xt[0] = optimizer.ask(1)[0];
    Prediction zp = Posterior.of(model, xi, zi).predict(xt);
    double[] ei = SampCrit.eiEval(zp.mean(), zp.std(), zi);
    assertThat(ei[0]).isCloseTo(Arrays.stream(ei).max().orElseThrow(), within(1e-6));
    assertThat(result.logCriterion(xt)[0]).isCloseTo(Math.log(ei[0]), within(1e-8));
    assertThat(result.model().orElseThrow().predict(xt).median())
        .containsExactly(zp.mean(), within(1e-6));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void withNoiseALuckyValueIsNotTheBest(boolean sizeKnown) {
    OptimizerBuilder builder = Optimizer.builder(SQUARE);
    Optimizer optimizer = (sizeKnown ? builder.noiseStd(0.1) : builder.noisy()).build();
    double[] poor = {0.5, 0.6};
    for (double error : new double[] {-0.6, 0.2, 0.2, 0.2}) {
      optimizer.tell(poor, Runs.bowl(poor) + error);
    }
    Random random = new Random(1);
    Result result = optimizer.minimize(x -> Runs.bowl(x) + 0.1 * random.nextGaussian(), 45);
    assertThat(Runs.bowl(result.bestPoint())).isLessThan(0.05);
    assertThat(result.bestValue()).isCloseTo(0, within(0.1));
  }

  @Test
  void withNoiseValuesThatSpanSixDecadesAreStillResolved() {
    Random random = new Random(1);
    Result result =
        Optimizer.builder(Box.of(new double[] {-2, -2}, new double[] {2, 2}))
            .noisy()
            .build()
            .minimize(x -> TestFun.goldsteinPrice(x) * Math.exp(0.1 * random.nextGaussian()), 50);
    assertThat(TestFun.goldsteinPrice(result.bestPoint())).isCloseTo(3, within(0.5));
  }

  @Test
  void theModelSpeaksTheUsersUnitsWhenMaximising() {
    Result result =
        Optimizer.builder(BRANIN_BOX).build().maximize(x -> -BRANIN.applyAsDouble(x), 24);
    Surrogate model = result.model().orElseThrow();
    Forecast at = model.predict(new double[][] {BRANIN.minimizers()[0], {5, 12}});
    assertThat(at.median()[0]).isCloseTo(-BRANIN.minimum(), within(0.1));
    assertThat(at.lower()[1]).isLessThan(at.upper()[1]);
    assertThat(model.evaluations()).isEqualTo(result.history());
    int best = result.history().indexOf(result.best().orElseThrow());
    assertThat(model.leaveOneOut().median()[best]).isCloseTo(result.bestValue(), within(0.1));
  }

  @Test
  void tracesTheFrontOfTwoObjectivesWithOppositeGoals() {
    Result result =
        Optimizer.builder(SQUARE)
            .goals(Goal.MINIMIZE, Goal.MAXIMIZE)
            .build()
            .run(x -> Outcome.of(x[0], Math.sqrt(x[0]) - Math.pow(x[1] - 0.4, 2)), 25);
    double[][] losses =
        result.paretoFront().stream()
            .map(e -> new double[] {e.value(), -e.outcome().values()[1]})
            .toArray(double[][]::new);
    assertThat(Pareto.find(losses).ndpos()).hasSize(losses.length).hasSizeGreaterThan(14);
    assertThat(Pareto.dominatedHv(losses, new double[] {1, 0})).isBetween(0.63, 2.0 / 3);
  }
}
