package org.stk4j.surrogate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AutoFitTest {
  private final Random random = new Random(1);

  @ParameterizedTest
  @ValueSource(ints = {400, 4000})
  void theErrorAndTheIntervalsHoldOnNewRows(int rows) {
    ToDoubleFunction<double[]> noisy =
        x -> Math.sin(6 * x[0]) + x[1] * x[1] + 0.1 * random.nextGaussian();
    double[][] x = points(rows, 3);
    Fit fit = AutoFit.fit(x, values(x, noisy));
    double[][] fresh = points(1000, 3);
    Diagnostics test = fit.model().test(fresh, values(fresh, noisy));
    assertThat(test.rmse()).isBetween(0.09, 0.12);
    assertThat(fit.check().rmse()).isBetween(0.09, 0.125);
    assertThat(test.covered()).isBetween(920, 980);
    assertThat(fit.model().noiseStd()).isCloseTo(0.1, within(0.015));
    assertThat(fit.outliers()).isEmpty();
    assertThat(fit.importance()[0]).isGreaterThan(0.7);
    assertThat(fit.importance()[2]).isLessThan(0.01);
  }

  @Test
  void intervalsFromFewRowsAllowForTheParameters() {
    ToDoubleFunction<double[]> function = x -> Math.cos(4 * x[0] * x[1]) - x[1];
    int covered = 0;
    for (int rows = 5; rows <= 10; rows++) {
      for (int draw = 0; draw < 5; draw++) {
        double[][] x = points(rows, 2);
        double[][] fresh = points(100, 2);
        covered +=
            AutoFit.fit(x, values(x, function))
                .model()
                .test(fresh, values(fresh, function))
                .covered();
      }
    }
    assertThat(covered / 3000.0).isGreaterThan(0.85);
  }

  /** With 20 inputs and 30 rows, plain leave-one-out finds a pattern in pure noise. */
  @Test
  void itsOwnChoicesDoNotFlatterTheError() {
    double[][] x = points(30, 20);
    Diagnostics check = AutoFit.fit(x, values(x, any -> random.nextGaussian())).check();
    assertThat(check.beatsTheMean()).isFalse();
  }

  /** The square has no slope on average, so a model of all the inputs overlooks it. */
  @Test
  void idleInputsDoNotPassNoiseOffAsSignal() {
    ToDoubleFunction<double[]> noisy =
        x -> 3 * Math.sin(6 * x[7]) + 16 * Math.pow(x[41] - 0.5, 2) + random.nextGaussian();
    double[][] x = points(150, 60);
    Fit fit = AutoFit.fit(x, values(x, noisy));
    assertThat(fit.model().noiseStd()).isCloseTo(1, within(0.2));
    assertThat(fit.importance()[7] + fit.importance()[41]).isGreaterThan(0.95);
    double[][] fresh = points(1000, 60);
    assertThat(fit.model().test(fresh, values(fresh, noisy)).rmse()).isLessThan(1.2);
  }

  /** Without its idle factors, the design repeats its points. */
  @ParameterizedTest
  @ValueSource(doubles = {0, 0.5})
  void findsTheFewFactorsOfATwoLevelScreening(double noise) {
    double[][] x = new double[48][];
    Arrays.setAll(x, i -> random.ints(16, 0, 2).asDoubleStream().toArray());
    Fit fit = AutoFit.fit(x, values(x, p -> 5 * p[2] - 3 * p[9] + noise * random.nextGaussian()));
    assertThat(fit.model().noiseStd()).isCloseTo(noise, within(0.01 + noise / 3));
    assertThat(fit.importance()[2] + fit.importance()[9]).isGreaterThan(0.98);
  }

  /** Without that point the rows lie on a line, and the model is certain of its wrong guess. */
  @ParameterizedTest
  @ValueSource(ints = {1, 15})
  void onePointOffAnExactLineDoesNotBlowUpTheIntervals(int copies) {
    double[][] x = new double[15 + copies][];
    Arrays.setAll(x, i -> new double[] {i < 15 ? i / 15.0 : Double.NaN});
    double[] z = values(x, p -> Double.isNaN(p[0]) ? 0.6 : p[0]);
    Estimates at = AutoFit.fit(x, z).model().predict(new double[][] {{0.25}});
    assertThat(new double[] {at.lower()[0], at.upper()[0]})
        .containsExactly(new double[] {0.25, 0.25}, within(0.1));
  }

  @Test
  void theMeanOfALogNormalResponseIsItsMeanAndNothingIsNegative() {
    double[][] x = points(400, 1);
    FittedModel model =
        AutoFit.fit(x, values(x, p -> Math.exp(3 * p[0] + random.nextGaussian()))).model();
    // The mean of exp(3 x + noise) over x is 10.49; that of its median is 6.36.
    assertThat(Arrays.stream(model.predict(points(500, 1)).mean()).average().orElseThrow())
        .isCloseTo(Math.exp(0.5) * Math.expm1(3) / 3, within(1.5));
    Estimates at = model.predict(new double[][] {{0.5}, {-20}});
    assertThat(at.lower()[0]).isCloseTo(Math.exp(1.5 - 1.96), within(0.4));
    assertThat(at.lower()[1]).isNotNegative();
    assertThat(at.mean()[1]).isNotNegative();
  }

  @Test
  void takesLevelsAndEmptyCells() {
    double[] effects = {0, 3, -2};
    double[][] x = points(90, 2);
    Arrays.stream(x).forEach(point -> point[1] = random.nextInt(3));
    double[] z = values(x, p -> p[0] + effects[(int) p[1]]);
    IntStream.range(0, 9).forEach(row -> x[row][0] = Double.NaN);
    FittedModel model =
        AutoFit.fit(
                TrainingData.of(x, z)
                    .withInputs(
                        Input.number("a"), Input.categorical("metal", "iron", "zinc", "tin")))
            .model();
    assertThat(model.predict(new double[][] {{0.2, 1}, {0.7, 2}, {Double.NaN, 1}}).mean())
        .containsExactly(new double[] {3.2, -1.3, 3.5}, within(0.25));
    assertThatThrownBy(() -> model.predict(new double[][] {{0.2, 3}}))
        .hasMessageContaining("metal is 3.0");
  }

  @Test
  void whatAlwaysRecursAtAPointIsPredictedThere() {
    double[][] once = points(60, 2);
    double[] scattered = values(once, p -> p[0] + random.nextGaussian());
    double[][] x = IntStream.range(0, 110).mapToObj(i -> once[i % 60]).toArray(double[][]::new);
    double[] z = IntStream.range(0, 110).mapToDouble(i -> scattered[i % 60]).toArray();
    assertThat(AutoFit.fit(x, z).model().predict(once).mean())
        .containsExactly(scattered, within(0.25));
  }

  /** Dropping equal rows would make both shares a half. */
  @Test
  void repeatsOfACountAreAveraged() {
    double[][] x =
        IntStream.range(0, 3000).mapToObj(i -> new double[] {i % 3}).toArray(double[][]::new);
    double[] z = values(x, p -> random.nextDouble() < 0.1 + 0.4 * p[0] ? 1 : 0);
    assertThat(AutoFit.fit(x, z).model().predict(new double[][] {{0}, {2}}).mean())
        .containsExactly(new double[] {0.1, 0.9}, within(0.04));
  }

  @ParameterizedTest
  @ValueSource(ints = {40, 2000})
  void namesTyposButNoHeavyTail(int rows) {
    double[][] x = points(rows, 2);
    double[] z = values(x, p -> 10 + 4 * p[0] * p[1] + 0.1 * random.nextGaussian());
    z[7] *= 10;
    z[30] = 0;
    assertThat(AutoFit.fit(x, z).outliers()).containsExactly(7, 30);
    double[] claims =
        values(
            x,
            p ->
                p[0]
                    + (random.nextDouble() < 0.15
                        ? 3 * random.nextDouble()
                        : 0.05 * random.nextGaussian()));
    assertThat(AutoFit.fit(x, claims).outliers()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-200, 1, 1e200})
  void theScaleOfTheDataDoesNotMatter(double scale) {
    double[][] x = points(20, 1);
    double[] z = values(x, p -> scale * Math.sin(5 * p[0]));
    Arrays.stream(x).forEach(point -> point[0] *= scale);
    assertThat(AutoFit.fit(x, z).model().predict(new double[][] {{0.4 * scale}}).mean()[0] / scale)
        .isCloseTo(Math.sin(2), within(1e-3));
  }

  @Test
  void aConstantResponseIsPredicted() {
    double[][] x = points(15, 2);
    Estimates at = AutoFit.fit(x, values(x, any -> 7)).model().predict(points(1, 2));
    assertThat(new double[] {at.lower()[0], at.mean()[0], at.upper()[0]})
        .containsExactly(new double[] {7, 7, 7}, within(1e-9));
  }

  @Test
  void theThreadsChangeNothing() throws Exception {
    double[][] x = points(40, 2);
    double[] z = values(x, p -> p[0] * p[1] + 0.1 * random.nextGaussian());
    ForkJoinPool one = new ForkJoinPool(1);
    assertThat(one.submit(() -> AutoFit.fit(x, z)).get().model().predict(x).upper())
        .isEqualTo(AutoFit.fit(x, z).model().predict(x).upper());
    one.shutdown();
  }

  @Test
  void anInterruptCancels() {
    double[][] x = points(40, 2);
    Thread caller = Thread.currentThread();
    assertThatThrownBy(
            () -> AutoFit.fit(TrainingData.of(x, values(x, p -> p[0])), step -> caller.interrupt()))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  private double[][] points(int count, int dim) {
    return Stream.generate(() -> random.doubles(dim).toArray())
        .limit(count)
        .toArray(double[][]::new);
  }

  private static double[] values(double[][] x, ToDoubleFunction<double[]> function) {
    return Arrays.stream(x).mapToDouble(function).toArray();
  }
}
