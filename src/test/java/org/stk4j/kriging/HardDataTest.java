package org.stk4j.kriging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.stk4j.kriging.Samples.assertRefused;
import static org.stk4j.kriging.Samples.column;
import static org.stk4j.kriging.Samples.points;
import static org.stk4j.kriging.Samples.responses;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stk4j.golden.Tolerance;

class HardDataTest {
  private static final Model MATERN = Model.of(Covariance.MATERN52_ISO, 1).withParam(0, 0);
  private static final Model UNKNOWN = Model.of(Covariance.MATERN52_ANISO, 2);

  private final SplittableRandom random = new SplittableRandom(7);
  private final double[][] xi = points(random, 40, 2);
  private final double[][] xt = points(random, 20, 2);
  private final double[] zi = responses(xi);

  private static double[][] map(double[][] points, UnaryOperator<double[]> move) {
    return Arrays.stream(points).map(move).toArray(double[][]::new);
  }

  @ParameterizedTest
  @CsvSource({
    "1e9, 1, -Infinity",
    "0, 1e-14, -Infinity",
    "0, 1e-14, NaN",
    "1e9, 1, NaN",
    "0, 1e100, NaN",
    "0, 1e-100, -Infinity"
  })
  void theUnitsOfTheResponseDoNotMatter(double offset, double scale, double lnv) {
    Model model = UNKNOWN.withLogNoiseVariance(lnv);
    Prediction plain = Kriging.predict(model, xi, zi, xt);
    double[] moved = Arrays.stream(zi).map(z -> offset + scale * z).toArray();
    Prediction other = Kriging.predict(model, xi, moved, xt);
    double[] mean = Arrays.stream(other.mean()).map(z -> (z - offset) / scale).toArray();
    new Tolerance(0, 1e-4).assertMatches("mean", plain.mean(), mean);
    double[] std = Arrays.stream(other.std()).map(s -> s / scale).toArray();
    new Tolerance(1e-2, 0).assertMatches("std", plain.std(), std);
  }

  @Test
  void theUnitsOfTheAxesDoNotMatter() {
    Model model = UNKNOWN.withTrend(Trend.polynomial(3));
    UnaryOperator<double[]> stretch = x -> new double[] {1e-9 * x[0], 1e9 + 1e5 * x[1]};
    new Tolerance(0, 1e-6)
        .assertMatches(
            "mean",
            Kriging.predict(model, xi, zi, xt).mean(),
            Kriging.predict(model, map(xi, stretch), zi, map(xt, stretch)).mean());
  }

  @Test
  void aConstantResponseIsPredictedByEveryModel() {
    Arrays.fill(zi, 3.7);
    for (Covariance covariance : Covariance.standard()) {
      for (double lnv : new double[] {Double.NEGATIVE_INFINITY, Double.NaN, -3}) {
        Model model = Model.of(covariance, 2).withLogNoiseVariance(lnv);
        Prediction prediction = Kriging.predict(model, xi, zi, xt);
        assertThat(prediction.mean()).containsOnly(3.7);
        assertThat(Arrays.stream(prediction.var())).allMatch(var -> var >= 0 && var < 1);
      }
    }
  }

  @Test
  void aResponseThatIsTheTrendIsPredicted() {
    double[] plane = Arrays.stream(xi).mapToDouble(x -> 2 + 3 * x[0] - x[1]).toArray();
    double[] expected = Arrays.stream(xt).mapToDouble(x -> 2 + 3 * x[0] - x[1]).toArray();
    Samples.CLOSE.assertMatches(
        "mean",
        expected,
        Kriging.predict(UNKNOWN.withTrend(Trend.polynomial(1)), xi, plane, xt).mean());
  }

  @Test
  void aConstantColumnIsIgnored() {
    UnaryOperator<double[]> pad = x -> new double[] {x[0], 5, x[1]};
    Model padded = Model.of(Covariance.MATERN52_ANISO, 3);
    new Tolerance(0, 1e-4)
        .assertMatches(
            "mean",
            Kriging.predict(UNKNOWN, xi, zi, xt).mean(),
            Kriging.predict(padded, map(xi, pad), zi, map(xt, pad)).mean());
    assertRefused(
        "SingularSystem",
        "function 2 of the trend",
        () -> Param.estim(padded.withTrend(Trend.polynomial(1)), map(xi, pad), zi));
  }

  @Test
  void clusteredPointsFitAndTheirJitterIsReported() {
    for (int i = 25; i < 40; i++) {
      double radius = Math.pow(10, 0.8 * (24 - i));
      xi[i] = new double[] {0.5 + radius * xi[i][0], 0.5 + radius * xi[i][1]};
    }
    for (Covariance covariance : Covariance.standard()) {
      Estimate estimate = Estimator.of(Model.of(covariance, 2)).estimate(xi, responses(xi));
      Posterior posterior = Posterior.of(estimate.model(), xi, responses(xi));
      double[][] near = {{0.5001, 0.5001}};
      assertThat(posterior.predictMean(near)[0]).isCloseTo(responses(near)[0], within(1e-3));
      assertThat(
              Arrays.stream(
                  posterior.predict(map(xi, x -> new double[] {x[0] + 1e-13, x[1]})).var()))
          .allMatch(var -> var >= 0 && var < 1e-9);
      if (covariance.name().contains("52")) {
        assertThat(posterior.jitter()).isBetween(1e-15, 1e-12);
        assertThat(estimate.jitter()).isBetween(1e-15, 1e-12);
      }
    }
  }

  @Test
  void noisyDataFittedWithoutNoiseIsStillInterpolated() {
    double[][] x = points(random, 120, 2);
    double[] z =
        Arrays.stream(x)
            .mapToDouble(p -> Math.sin(5 * p[0]) + 1e-2 * random.nextGaussian())
            .toArray();
    Posterior posterior = Kriging.posterior(Model.of(Covariance.GAUSSIAN_ANISO, 2), x, z);
    double[][] beside = map(x, p -> new double[] {p[0] + 1e-9, p[1]});
    new Tolerance(0, 1e-3).assertMatches("mean", z, posterior.predictMean(beside));
  }

  @Test
  void pathsOfANearlySingularPosteriorHaveItsVariances() {
    double[] smooth = Arrays.stream(xi).mapToDouble(x -> x[0] * x[0]).toArray();
    Posterior posterior = Kriging.posterior(Model.of(Covariance.MATERN_ANISO, 2), xi, smooth);
    double[][] wide = map(points(random, 80, 2), x -> new double[] {1.6 * x[0] - 0.3, x[1]});
    Prediction zp = posterior.predict(wide);
    double[][] paths = posterior.samplePaths(wide, 1000, random);
    double rounding = 1e-14 * Math.exp(posterior.model().param()[0]);
    for (int i = 0; i < wide.length; i++) {
      double mean = zp.mean()[i];
      double var = Arrays.stream(paths[i]).map(z -> (z - mean) * (z - mean)).sum() / 1000;
      assertThat(var).isCloseTo(zp.var()[i], within(0.25 * zp.var()[i] + rounding));
    }
  }

  @Test
  void aSingularSystemIsReportedUnlessThereIsANugget() {
    double[][] close = column(0, 1e-9, 1);
    double[] conflicting = {1, 2, 0};
    assertRefused("SingularSystem", "rows 0, 1", () -> Posterior.of(MATERN, close, conflicting));
    Posterior withNugget = Posterior.of(MATERN.withNugget(1e-12), column(0, 0, 1), conflicting);
    assertThat(withNugget.predictMean(column(0))[0]).isCloseTo(1.5, within(1e-3));
  }

  @Test
  void anObservationThatTheTrendNeedsCannotBePredictedFromTheOthers() {
    Model line = MATERN.withTrend(Trend.polynomial(1)).withLogNoiseVariance(-1);
    LeaveOneOut loo =
        Posterior.of(line, column(0.3, 0.3, 0.3, 1), new double[] {1, 2, 3, 4}).leaveOneOut();
    assertThat(loo.mean()[0]).isCloseTo(2.5, within(1e-12));
    assertThat(loo.mean()[3]).isNaN();
    assertThat(loo.var()[3]).isInfinite();
  }

  @Test
  void badDataIsRefusedWithItsRows() {
    assertRefused(
        "InvalidArgument",
        "rescale",
        () -> Param.estim(MATERN, column(0, 1), new double[] {0, 1e-200}));
    double[] z = {1, 2, 3, 4};
    double[][] repeated = column(0, 0.8, 0.4, 0.8);
    assertRefused("DuplicatedRows", "rows 1, 3", () -> Posterior.of(MATERN, repeated, z));
    assertRefused("DuplicatedRows", "rows 1, 3", () -> Param.relik(MATERN, repeated, z));
    assertRefused(
        "InvalidArgument",
        "xi holds NaN or infinite values in row 2",
        () -> Param.estim(MATERN, column(0, 1, Double.NaN, 3), z));
    assertRefused(
        "InvalidArgument",
        "zi holds NaN or infinite values in row 1",
        () -> Posterior.of(MATERN, column(0, 1), new double[] {0, Double.NaN}));
    assertRefused(
        "NotEnoughObservations",
        "needs at least 2",
        () -> Posterior.of(MATERN.withTrend(Trend.polynomial(1)), column(0), new double[] {1}));
    assertRefused("IncorrectSize", "zi has length 4", () -> Posterior.of(MATERN, column(0), z));
    assertRefused("IncorrectSize", "xi has 2 columns", () -> Posterior.of(MATERN, xi, zi));
    assertRefused("ParametersMustBeEstimated", "Param.estim", () -> Posterior.of(UNKNOWN, xi, zi));
    assertRefused("InvalidArgument", "expected 3", () -> UNKNOWN.withParam(0, 0));
  }

  @Test
  void aProblemTooLargeForTheHeapIsRefusedAtOnce() {
    double[][] many = points(random, 500_000, 1);
    assertRefused(
        "OutOfMemory",
        "needs 1907361 MB",
        () -> Posterior.of(MATERN, many, new double[many.length]));
    Posterior small = Posterior.of(MATERN, column(0), new double[1]);
    assertRefused("OutOfMemory", "MB", () -> small.covariance(many));
  }

  @Test
  void settingsThatDescribeNoModelAreRefused() {
    Model model = Model.of(Covariance.MATERN52_ISO, 1);
    double[] infinite = {0, Double.POSITIVE_INFINITY};
    assertThatThrownBy(() -> Estimator.of(model).withBounds(infinite, infinite))
        .hasMessageContaining("param[1] allow no finite value");
    assertThatThrownBy(() -> model.withLogNoiseVariance(new double[2]).withLogNoiseFactor(800))
        .hasMessageContaining("logFactor must be the logarithm");
    assertThatThrownBy(() -> Covariance.MATERN52_ANISO.paramCount(-3))
        .hasMessageContaining("dim is -3");
    assertThatThrownBy(
            () ->
                Param.getDefaultBounds(
                    Covariance.MATERN_ISO, new double[3], new double[0][], new double[0]))
        .hasMessageContaining("xi has 0 rows");
  }
}
