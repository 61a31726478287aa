package org.stk4j.kriging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.stk4j.kriging.Samples.points;
import static org.stk4j.kriging.Samples.responses;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stk4j.golden.Tolerance;
import org.stk4j.io.Variables;
import org.stk4j.io.Workspaces;
import org.stk4j.numerics.kernels.Differences;
import org.stk4j.sampling.DesignCriteria;
import org.stk4j.testfun.TestFun;

class ParamTest {
  private static final double INF = Double.POSITIVE_INFINITY;
  private static final Model MODEL = Model.of(Covariance.MATERN52_ANISO, 2);

  private final double[][] xi = points(new SplittableRandom(3), 30, 2);
  private final double[] zi = responses(xi);

  private static Model withRandomPriors(Model model, SplittableRandom random) {
    int count = model.param().length;
    double[] variance = random.doubles(count, 1, 4).toArray();
    variance[0] = random.nextBoolean() ? INF : variance[0];
    return switch (random.nextInt(4)) {
      case 0 -> model;
      case 1 -> model.withPrior(GaussianPrior.independent(new double[count], variance));
      case 2 -> model.withNoisePrior(GaussianPrior.of(-4, 2));
      default -> model.withNoiseRatioPrior(GaussianPrior.of(-4, 2));
    };
  }

  @Property(seed = "1", tries = 80)
  void theGradientAgreesWithDifferences(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    double[][] x = points(random, random.nextInt(25, 70), 3);
    double[] z = responses(x);
    Model model = withRandomPriors(Samples.model(random, x.length, 3), random).withNugget(1e-3);
    Param.Relik relik = Param.relikWithGradient(model, x, z);
    double[] expected = new double[model.param().length];
    Arrays.setAll(
        expected,
        i -> Differences.partial(p -> Param.relik(model.withParam(p), x, z), model.param(), i, 1));
    Tolerance tolerance = new Tolerance(1e-6, 1e-6);
    tolerance.assertMatches("gradient", expected, relik.gradient());
    if (model.noise().hasLevel()) {
      double[] lnv = {model.logNoiseVariance()};
      double slope =
          Differences.partial(v -> Param.relik(model.withLogNoiseVariance(v[0]), x, z), lnv, 0, 1);
      assertThat(relik.noiseDerivative()).isCloseTo(slope, within(1e-5));
    }
  }

  @Property(seed = "2", tries = 50)
  void anEstimateIsALocalMinimumWithinItsBounds(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    double[][] x = points(random, 40, 3);
    double[] z = Arrays.stream(responses(x)).map(v -> v + 0.1 * random.nextGaussian()).toArray();
    Model known = withRandomPriors(Samples.model(random, x.length, 3), random);
    Model model = random.nextBoolean() ? known : known.withLogNoiseVariance(Double.NaN);
    Estimate estimate = Estimator.of(model).estimate(x, z);
    Param.Relik relik = Param.relikWithGradient(estimate.model(), x, z);
    assertThat(estimate.converged()).isTrue();
    assertThat(estimate.criterion()).isCloseTo(relik.value(), within(1e-7));
    assertThat(estimate.criterion()).isLessThan(Param.relik(estimate.start(), x, z));
    double[] param = estimate.model().param();
    for (int i = 0; i < param.length; i++) {
      assertThat(param[i]).isBetween(estimate.bounds().lower()[i], estimate.bounds().upper()[i]);
      if (!estimate.boundsHit().contains(i)) {
        assertThat(relik.gradient()[i]).isCloseTo(0, within(0.03));
      }
    }
    assertThat(Param.estim(model, x, z).param()).isEqualTo(param);
  }

  @Property(seed = "3", tries = 4)
  void findingThatThereIsNoNoiseTakesFewEvaluations(@ForAll long seed) {
    double[][] x = points(new SplittableRandom(seed), 400, 3);
    double[] z = Arrays.stream(x).mapToDouble(TestFun::hartman3).toArray();
    Model exact = Model.of(Covariance.MATERN52_ANISO, 3);
    Estimate noisy = Estimator.of(exact.withLogNoiseVariance(Double.NaN)).estimate(x, z);
    assertThat(noisy.evaluations()).isLessThan(25);
    assertThat(noisy.criterion()).isLessThan(Estimator.of(exact).estimate(x, z).criterion() + 1e-3);
  }

  @Test
  void optionsAreHeeded() {
    Estimator estimator = Estimator.of(MODEL).withStart(0, 1, 1);
    Estimate bounded =
        estimator
            .withBounds(new double[] {-INF, 1.5, -9}, new double[] {INF, 3, 9})
            .estimate(xi, zi);
    assertThat(bounded.model().param()[1]).isEqualTo(1.5);
    assertThat(bounded.boundsHit()).containsExactly(1);

    Estimate capped = estimator.withMaxIterations(1).estimate(xi, zi);
    assertThat(capped.iterations()).isEqualTo(1);
    assertThat(capped.converged()).isFalse();

    double sigma2 = Param.gls(MODEL.withParam(0, 1, 1), xi, zi).sigma2();
    assertThat(estimator.withMaxIterations(0).estimate(xi, zi).model().param())
        .containsExactly(new double[] {Math.log(sigma2), 1, 1}, within(1e-12));

    Estimate noisy = Estimator.of(MODEL).withNoiseRatio(-1, -2, 0).estimate(xi, zi);
    assertThat(noisy.model().logNoiseVariance() - noisy.model().param()[0])
        .isCloseTo(-2, within(1e-12));
    assertThat(noisy.boundsHit()).containsExactly(3);
  }

  @Test
  void severalResponsesAreScoredAsEachAlone() {
    Estimator estimator =
        Estimator.of(MODEL.withLogNoiseVariance(Double.NaN))
            .withStart(4, 1, 0.5)
            .withNoiseRatio(-6, -20, 0)
            .withBounds(new double[] {-INF, -5, -5}, new double[] {INF, 5, 5})
            .withMaxIterations(0);
    double[][] responses = {zi, Arrays.stream(zi).map(Math::exp).toArray()};
    Samples.CLOSE.assertMatches(
        "criteria",
        Arrays.stream(responses).mapToDouble(z -> estimator.estimate(xi, z).criterion()).toArray(),
        estimator.criteria(xi, responses));
  }

  /** At the shortest range no points are correlated, so every noise ratio is equally likely. */
  @Test
  void roundingDoesNotChooseAmongEquallyLikelyStarts() {
    Model model = Model.of(Covariance.GAUSSIAN_ANISO, 8).withLogNoiseVariance(Double.NaN);
    SplittableRandom random = new SplittableRandom(1);
    int ties = 0;
    for (int trial = 0; trial < 200; trial++) {
      double[][] points = new double[20][];
      Arrays.setAll(points, i -> random.doubles(8).toArray());
      Model start = Param.init(model, points, random.doubles(20).toArray());
      if (DesignCriteria.minDist(points) > 0.45
          && start.param()[1] > -Math.log(0.021 * Math.sqrt(8))) {
        ties++;
        assertThat(start.logNoiseVariance() - start.param()[0])
            .isCloseTo(Math.log(1e-6), within(1e-9));
      }
    }
    assertThat(ties).isGreaterThan(10);
  }

  /** The expected values are STK's, with {@code stk_gaussiannoise_het0}. */
  @ParameterizedTest
  @ValueSource(doubles = {0, -40, 40})
  void aCommonFactorOfKnownNoiseVariancesIsEstimated(double logUnit) {
    double[] z = {
      -0.079995650369360127,
      0.21603164937469355,
      0.56236025820125102,
      0.72226989355017923,
      0.80541808391642866,
      0.8837311293535256,
      0.95293038305508893,
      1.0481063300417373,
      1.1291719338654822,
      0.83184249690836942,
      0.60133352879949897,
      0.18665695987038136,
      0.35438028903325758,
      -0.34299460859286723,
      -0.32878459487845046,
      -0.69788330864891879,
      -0.56611754249327262,
      -0.91512552411256187,
      -0.66811704344447709,
      -1.0460924133229292,
      -0.88536542718126032,
      -0.76098283669128597,
      -1.4405153728478917,
      -0.64257064171588607,
      -0.41411650228051283
    };
    double[][] x = Samples.column(IntStream.range(0, 25).mapToDouble(i -> i / 24.0).toArray());
    double[] lnv = Arrays.stream(x).mapToDouble(p -> 2 * Math.log(0.1 + p[0]) + logUnit).toArray();
    Model model = Model.of(Covariance.MATERN52_ISO, 1).withLogNoiseVariance(lnv);
    Param.Relik relik =
        Param.relikWithGradient(
            model.withParam(0, 1).withLogNoiseFactor(Math.log(0.1) - logUnit), x, z);
    assertThat(relik.value()).isCloseTo(-0.54082125075234355, within(1e-11));
    assertThat(relik.noiseDerivative()).isCloseTo(2.6290339303101575, within(1e-11));

    Estimate estimate = Estimator.of(model.withLogNoiseFactor(Double.NaN)).estimate(x, z);
    assertThat(estimate.criterion()).isCloseTo(-1.7261456652439691, within(1e-8));
    assertThat(estimate.model().logNoiseFactor() + logUnit).isCloseTo(-2.6449594, within(1e-4));
    assertThat(estimate.model().logNoiseVariances().orElseThrow()[0])
        .isCloseTo(Math.log(0.01) - 2.6449594, within(1e-4));
  }

  /** STK's fits to data with several minima, where a Newton search from its start finds another. */
  @ParameterizedTest
  @ValueSource(strings = {"gausscov_aniso", "gausscov_aniso_exact", "sphcov_aniso"})
  void aSingleDescentEndsInStksMinimum(String name) throws IOException {
    Variables stk = Workspaces.read(Path.of("src/test/resources/estimates", name + ".csv"));
    double[][] x = stk.matrix("xi");
    Model model =
        Model.of(Covariance.named(stk.text("model.covariance_type")), x[0].length)
            .withTrend(Trend.polynomial((int) stk.scalar("model.order")))
            .withLogNoiseVariance(stk.scalar("model.lognoisevariance"));
    assertThat(Estimator.of(model).withSingleDescent().estimate(x, stk.vector("zi")).criterion())
        .isCloseTo(stk.scalar("info.crit_opt"), within(1e-3));
  }
}
