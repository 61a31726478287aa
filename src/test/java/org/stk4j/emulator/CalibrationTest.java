package org.stk4j.emulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.hipparchus.util.MathArrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stk4j.bench.ModelFit;
import org.stk4j.bench.ModelFits;
import org.stk4j.distrib.Law;
import org.stk4j.emulator.data.Images;
import org.stk4j.numerics.kernels.Ranks;
import org.stk4j.sampling.Box;

class CalibrationTest {
  private static final List<Law> SQUARE = Collections.nCopies(2, Law.uniform(-10, 10));

  /** x0 ~ N(1, 0.1²) and x1 = 3 x0 + N(0, 0.4²), so x1 has mean 3 and deviation 0.5. */
  private static final ToDoubleFunction<double[]> SLANTED =
      x -> -(Math.pow((x[0] - 1) / 0.1, 2) + Math.pow((x[1] - 3 * x[0]) / 0.4, 2)) / 2;

  private static void assertMoments(CalibrationResult result, int j, double mean, double std) {
    assertThat(result.warnings()).isEmpty();
    assertThat(result.chain().mean()[j]).isCloseTo(mean, within(0.1 * std));
    assertThat(result.chain().std()[j]).isCloseTo(std, within(0.1 * std));
  }

  private static void assertSlanted(CalibrationResult result) {
    assertMoments(result, 0, 1, 0.1);
    assertMoments(result, 1, 3, 0.5);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void combinesPriorsAndData(boolean predicts) {
    // One normal reading of a normal variable, each; the second lies far in its prior's tail.
    Measurements data = new Measurements(new double[] {2, 6}, new double[] {1, 0.1});
    UnaryOperator<double[]> model = x -> new double[] {x[0], Math.log(x[1])};
    Calibration calibration = Calibration.of(List.of(Law.normal(0, 1), Law.logNormal(0, 1)));
    CalibrationResult result =
        predicts
            ? calibration.measurements(data).run(model)
            : calibration.runLogLikelihood(
                x -> -Arrays.stream(data.residuals(model.apply(x))).map(r -> r * r / 2).sum());
    double[] logs = Arrays.stream(result.chain().coordinate(1)).map(Math::log).toArray();
    assertThat(result.chain().mean()[0]).isCloseTo(1, within(0.05));
    assertThat(result.chain().std()[0]).isCloseTo(Math.sqrt(0.5), within(0.05));
    assertThat(Arrays.stream(logs).average().orElseThrow()).isCloseTo(600 / 101.0, within(0.01));
    if (predicts) {
      assertThat(result.warnings()).singleElement().asString().contains("chi-square of 38");
      assertThat(List.of(result.predictions()))
          .isNotEmpty()
          .allMatch(row -> Math.abs(row[1] - 5.94) < 0.5);
    }
  }

  @ParameterizedTest
  @CsvSource({"20, 0.1", "-20, 0.1", "18, 1"})
  void refusesAPosteriorBeyondTheReachOfItsPrior(double reading, double error) {
    Calibration calibration = Calibration.of(List.of(Law.uniform(-1, 1), Law.normal(0, 1)));
    assertThatThrownBy(
            () ->
                calibration.runLogLikelihood(
                    x -> -x[0] * x[0] - Math.pow((x[1] - reading) / error, 2) / 2))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("parameter 2", "normal(0.0,1.0)", "9 deviations");
  }

  @ParameterizedTest
  @CsvSource({"8.6, 0.1", "12, 1"})
  void findsAPosteriorJustWithinTheReachOfItsPrior(double reading, double error) {
    double precision = 1 + 1 / (error * error);
    CalibrationResult result =
        Calibration.of(List.of(Law.normal(0, 1)))
            .runLogLikelihood(x -> -Math.pow((x[0] - reading) / error, 2) / 2);
    assertMoments(result, 0, reading * (precision - 1) / precision, 1 / Math.sqrt(precision));
  }

  @Test
  void findsAPosteriorAgainstTheBoundOfATruncatedPrior() {
    // The prior hardly changes over an exponential likelihood this short.
    Law positive = Law.normal(0, 1).truncated(0, Double.POSITIVE_INFINITY);
    assertMoments(
        Calibration.of(List.of(positive)).runLogLikelihood(x -> -1e4 * x[0]), 0, 1e-4, 1e-4);
  }

  @Test
  void runsOnTheGivenExecutor() {
    AtomicInteger tasks = new AtomicInteger();
    CalibrationResult result =
        Calibration.of(SQUARE)
            .parallel(3)
            .executor(
                task -> {
                  tasks.incrementAndGet();
                  ForkJoinPool.commonPool().execute(task);
                })
            .runLogLikelihood(SLANTED);
    assertSlanted(result);
    assertThat(tasks).hasValue(result.calls());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void weighsBothOrdersOfTwoDecays(boolean predicts) {
    ModelFit fit = ModelFits.named("two decays");
    Calibration calibration = Calibration.of(fit.priors());
    CalibrationResult result =
        predicts
            ? calibration.measurements(fit.measurements()).run(fit.model())
            : calibration.runLogLikelihood(fit);
    double[][] samples = result.chain().samples();
    assertThat(Arrays.stream(samples).filter(x -> x[1] > x[3]).count() / (double) samples.length)
        .isCloseTo(0.5, within(0.04));
    assertThat(result.calls()).isLessThanOrEqualTo(250);
  }

  @ParameterizedTest
  @ValueSource(strings = {"two steps", "signed wave", "wrapped phase"})
  void findsTheImageOfAMode(String name) {
    ModelFit fit = ModelFits.named(name);
    CalibrationResult result =
        Calibration.of(fit.priors()).seed(109).measurements(fit.measurements()).run(fit.model());
    assertThat(fit.truth(20_000).errorOf(result.chain())).isLessThan(0.1);
  }

  @ParameterizedTest
  @CsvSource({"absorbed dose, 222", "signed wave, 408"})
  void findsAModeThatAShortSearchMisses(String name, int seed) {
    ModelFit fit = ModelFits.named(name);
    CalibrationResult result = Calibration.of(fit.priors()).seed(seed).runLogLikelihood(fit);
    assertThat(fit.truth(20_000).errorOf(result.chain())).isLessThan(0.1);
  }

  @Test
  void learnsSixOrdersOfThreeTermsAsOne() {
    CalibrationResult result =
        Calibration.of(Collections.nCopies(3, Law.uniform(0, 10)))
            .runLogLikelihood(
                x -> {
                  double[] sorted = Arrays.stream(x).sorted().toArray();
                  return -Math.pow(MathArrays.distance(sorted, new double[] {2, 5, 7}) / 0.05, 2)
                      / 2;
                });
    assertThat(
            Arrays.stream(result.chain().samples())
                .collect(Collectors.groupingBy(x -> Arrays.toString(Ranks.ascending(x))))
                .values())
        .hasSize(6)
        .allMatch(order -> Math.abs(order.size() / 32_000.0 - 1 / 6.0) < 0.02);
    assertThat(scatter(result.chain().coordinate(0), 5)).isCloseTo(0.05, within(0.005));
    assertThat(result.calls()).isLessThan(250);
  }

  @Test
  void mirroredSummitsOfOtherShapesAreNoSymmetry() {
    ToDoubleFunction<double[]> hill =
        x -> -(Math.pow(x[0] / 0.1, 2) + Math.pow(x[1] / 0.15, 2)) / 2;
    CalibrationResult result =
        Calibration.of(SQUARE)
            .runLogLikelihood(
                x ->
                    Math.max(
                        hill.applyAsDouble(new double[] {x[0] - 6, x[1] + 2}),
                        hill.applyAsDouble(new double[] {x[0] + 2, x[1] - 6})));
    assertThat(scatter(result.chain().coordinate(0), 6)).isCloseTo(0.1, within(0.01));
    assertThat(scatter(result.chain().coordinate(0), -2)).isCloseTo(0.1, within(0.01));
  }

  /** The deviation of the values that lie within 1 of a centre. */
  private static double scatter(double[] values, double centre) {
    var squares = Arrays.stream(values).map(v -> (v - centre) * (v - centre)).filter(s -> s < 1);
    return Math.sqrt(squares.average().orElseThrow());
  }

  @Test
  void swapsTermsHoweverTheyAreListed() {
    assertThat(Images.swaps(Box.unit(7)))
        .contains(new int[] {0, 4, 5, 6, 1, 2, 3}, new int[] {1, 0, 3, 2, 5, 4, 6})
        .contains(new int[] {0, 1, 3, 2, 4, 6, 5}, new int[] {6, 1, 2, 3, 4, 5, 0});
    assertThat(Images.swaps(Box.of(new double[5], new double[] {1, 2, 3, 2, 1})))
        .contains(new int[] {4, 3, 2, 1, 0});
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.05, 0.3})
  void modelsANoise(double noise) {
    Random random = new Random(1);
    CalibrationResult result =
        Calibration.of(SQUARE)
            .runLogLikelihood(x -> SLANTED.applyAsDouble(x) + noise * random.nextGaussian());
    assertSlanted(result);
    assertThat(result.calls()).isLessThan(150);
  }

  @Test
  void aParameterWithNoEffectKeepsItsPrior() {
    CalibrationResult result =
        Calibration.of(Collections.nCopies(3, Law.uniform(-10, 10))).runLogLikelihood(SLANTED);
    assertSlanted(result);
    assertMoments(result, 2, 0, 20 / Math.sqrt(12));
    assertThat(result.calls()).isLessThan(250);
  }

  @ParameterizedTest
  @ValueSource(doubles = {Double.NaN, -1e10})
  void thereIsNoMassWhereRunsKeepFailing(double failure) {
    CalibrationResult result =
        Calibration.of(SQUARE).runLogLikelihood(x -> x[0] < 1 ? failure : SLANTED.applyAsDouble(x));
    assertMoments(result, 0, 1 + 0.1 * Math.sqrt(2 / Math.PI), 0.1 * Math.sqrt(1 - 2 / Math.PI));
  }

  @ParameterizedTest
  @ValueSource(ints = {50, 500})
  void aVeryNarrowPosteriorIsRightOrSaidToBeRough(int budget) {
    CalibrationResult result =
        Calibration.of(Collections.nCopies(2, Law.uniform(0, 2)))
            .budget(budget)
            .runLogLikelihood(x -> -1e12 * (Math.pow(x[0] - 1, 2) + Math.pow(x[1] - 1, 2)));
    double std = Math.sqrt(0.5e-12);
    if (budget > 50 || result.warnings().stream().noneMatch(text -> text.contains("rough"))) {
      assertThat(result.chain().mean()).containsExactly(new double[] {1, 1}, within(std / 10));
      assertThat(result.chain().std()[0]).isCloseTo(std, within(std / 10));
    }
  }

  @Test
  void aPassingFailureCutsNoHole() {
    int[] calls = {0};
    assertSlanted(
        Calibration.of(SQUARE)
            .runLogLikelihood(x -> ++calls[0] % 7 == 0 ? Double.NaN : SLANTED.applyAsDouble(x)));
  }

  @Test
  void resumesWithNoRunRepeated() {
    List<double[]> made = new ArrayList<>();
    ToDoubleFunction<double[]> logged =
        x -> {
          made.add(x);
          return SLANTED.applyAsDouble(x);
        };
    CalibrationResult whole = Calibration.of(SQUARE).parallel(4).runLogLikelihood(logged);
    assertSlanted(whole);
    List<double[]> some = new ArrayList<>(made.subList(0, 41));
    Collections.reverse(some);
    double[][] x = some.toArray(double[][]::new);
    double[][] y =
        some.stream().map(p -> new double[] {SLANTED.applyAsDouble(p)}).toArray(double[][]::new);
    made.clear();
    CalibrationResult resumed =
        Calibration.of(SQUARE).parallel(4).earlier(x, y).runLogLikelihood(logged);
    assertThat(resumed.chain().mean()).containsExactly(whole.chain().mean());
    assertThat(made).hasSize(whole.calls() - 41);

    made.clear();
    CalibrationResult other = Calibration.of(SQUARE).seed(9).earlier(x, y).runLogLikelihood(logged);
    assertSlanted(other);
    assertThat(other.calls()).isEqualTo(41 + made.size());

    CalibrationResult soFar = Calibration.of(SQUARE).earlier(x, y).result();
    assertThat(soFar.isComplete()).isFalse();
    assertThat(soFar.warnings()).anyMatch(warning -> warning.contains("search for modes"));
    assertThat(soFar.chain().mean()[0]).isCloseTo(1, within(0.1));
  }

  @Test
  void namesWhatCannotWork() {
    assertThatThrownBy(() -> Calibration.of(SQUARE).budget(30).runLogLikelihood(x -> Double.NaN))
        .hasMessageContaining("too few");
    assertThatThrownBy(() -> Calibration.of(SQUARE).run(x -> x)).hasMessageContaining("output");
    assertThatThrownBy(() -> Calibration.of(SQUARE).run(x -> new double[] {x[5]}))
        .isInstanceOf(ArrayIndexOutOfBoundsException.class);
    assertThatThrownBy(() -> Calibration.of(List.of())).hasMessageContaining("from 1 to 20");
    assertThatThrownBy(() -> new Measurements(new double[] {1}, new double[] {0}))
        .hasMessageContaining("positive");
  }
}
