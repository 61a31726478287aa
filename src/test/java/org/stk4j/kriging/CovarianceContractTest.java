package org.stk4j.kriging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.stk4j.kriging.Covariance.EXPONENTIAL_ISO;
import static org.stk4j.kriging.Covariance.EXPONENTIAL_PRODUCT;
import static org.stk4j.kriging.Covariance.GAUSSIAN_ISO;
import static org.stk4j.kriging.Covariance.MATERN32_ISO;
import static org.stk4j.kriging.Covariance.MATERN52_ANISO;
import static org.stk4j.kriging.Covariance.MATERN_ISO;
import static org.stk4j.kriging.Covariance.PERIODIC;
import static org.stk4j.kriging.Samples.points;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.hipparchus.linear.EigenDecompositionSymmetric;
import org.hipparchus.linear.MatrixUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.stk4j.golden.Tolerance;
import org.stk4j.kriging.Covariance.Role;
import org.stk4j.kriging.estimation.Criterion;
import org.stk4j.numerics.kernels.Differences;

/** What every covariance must do, with each hand-derived gradient checked against differences. */
class CovarianceContractTest {
  private static final int DIM = 3;
  private static final double[][] SAME = {};
  private static final Tolerance DIFFERENCED = new Tolerance(2e-6, 2e-6);

  /** Not stationary, so that the gradient of its variance matters. */
  private static final Covariance OWN =
      Covariance.of(1, (p, x, y) -> 1 + x[0] * y[0] * Math.exp(p[0]));

  private final SplittableRandom random = new SplittableRandom(1);
  private final double[][] xi = points(random, 30, DIM);
  private final double[] zi =
      Arrays.stream(Samples.responses(xi)).map(z -> z + 0.1 * random.nextGaussian()).toArray();
  private final double[][] xt = points(random, 40, DIM);

  static Stream<Covariance> all() {
    return Stream.concat(
        Covariance.standard().stream(),
        Stream.of(
            EXPONENTIAL_PRODUCT,
            PERIODIC,
            Covariance.periodic(1.3),
            MATERN52_ANISO.on(2, 0),
            MATERN52_ANISO.plus(EXPONENTIAL_PRODUCT),
            MATERN_ISO.on(1).times(PERIODIC.on(0)).times(EXPONENTIAL_ISO.on(2)),
            GAUSSIAN_ISO
                .plus(MATERN32_ISO.on(1))
                .on(2, 1)
                .times(EXPONENTIAL_ISO.plus(PERIODIC.on(0))),
            MATERN32_ISO.plus(PERIODIC.on(0).times(GAUSSIAN_ISO)).plus(EXPONENTIAL_ISO.on(1)),
            OWN.on(1).plus(MATERN32_ISO),
            OWN.on(2).times(MATERN32_ISO).times(OWN)));
  }

  private double[] param(Covariance covariance) {
    return random.doubles(covariance.paramCount(DIM), -0.2, 0.8).toArray();
  }

  private Model model(Covariance covariance) {
    return Model.of(covariance, DIM)
        .withParam(param(covariance))
        .withNugget(0.01)
        .withLogNoiseVariance(-3);
  }

  private static double[] differences(ToDoubleFunction<double[]> function, double[] at) {
    double[] gradient = new double[at.length];
    Differences.gradient(function, at, k -> 1, gradient);
    return gradient;
  }

  @ParameterizedTest
  @MethodSource("all")
  void itsMatricesAreCovariancesAndAgreeWithEachOther(Covariance covariance) {
    double[] param = param(covariance);
    double[][] k = covariance.eval(param, xi, xi);
    assertThat(new EigenDecompositionSymmetric(MatrixUtils.createRealMatrix(k)).getEigenvalues())
        .satisfies(
            values -> assertThat(Arrays.stream(values).min().orElseThrow()).isGreaterThan(-1e-12));
    Samples.CLOSE.assertMatches("lower triangle", k, covariance.eval(param, xi, SAME));
    double[][] cross = covariance.eval(param, xi, xt);
    double[] diagonal = new double[xi.length];
    Arrays.setAll(diagonal, i -> cross[i][i]);
    Samples.CLOSE.assertMatches(
        "pairs", diagonal, covariance.evalPairwise(param, xi, Arrays.copyOf(xt, xi.length)));
  }

  @ParameterizedTest
  @MethodSource("all")
  void derivativesInTheParametersAreRightAndConcernTheirColumnsAlone(Covariance covariance) {
    double[] param = param(covariance);
    double[][] x = {xi[0]};
    for (double[] y : new double[][] {xi[0], xi[1], xi[2], {xi[0][0], 0.4, xi[0][2]}}) {
      double[][] other = {y};
      double[] analytic = new double[param.length];
      Arrays.setAll(analytic, i -> covariance.derivative(param, x, other, i)[0][0]);
      DIFFERENCED.assertMatches(
          "derivatives", differences(p -> covariance.eval(p, x, other)[0][0], param), analytic);
      for (int i : covariance.indices(Role.INVERSE_RANGE, DIM)) {
        if (covariance.parameters(DIM).get(i).columns().stream().allMatch(k -> y[k] == x[0][k])) {
          assertThat(analytic[i]).isCloseTo(0, within(0.0));
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("all")
  void gradientsOfBothCriteriaAreRight(Covariance covariance) {
    Model plain = model(covariance).withTrend(Trend.polynomial(1));
    Model model =
        plain.specification().family().hasScale()
            ? plain.withNoiseRatioPrior(GaussianPrior.of(-1, 2))
            : plain;
    int last = model.param().length;
    double[] at = Arrays.copyOf(model.param(), last + 1);
    at[last] = model.logNoiseVariance();
    Criterion likelihood = Criterion.likelihood(model.specification(), model.priors(), xi, zi, 1);
    for (Criterion criterion : new Criterion[] {likelihood, likelihood.byLeaveOneOut()}) {
      ToDoubleFunction<double[]> value =
          v -> {
            Model moved = model.withParam(Arrays.copyOf(v, last)).withLogNoiseVariance(v[last]);
            return criterion.fit(moved.specification(), false).orElseThrow().value();
          };
      DIFFERENCED.assertMatches(
          "gradient",
          differences(value, at),
          criterion.fit(model.specification(), true).orElseThrow().gradient());
    }
  }

  @ParameterizedTest
  @MethodSource("all")
  void gradientsOfPredictionsAreRight(Covariance covariance) {
    Posterior posterior = Posterior.of(model(covariance), xi, zi);
    double[] mean = new double[DIM];
    double[] var = new double[DIM];
    posterior.pointPredictor().predict(xt[0], mean, var);
    DIFFERENCED.assertMatches("mean", differences(posterior.pointPredictor()::mean, xt[0]), mean);
    DIFFERENCED.assertMatches(
        "var", differences(x -> posterior.predict(new double[][] {x}).var()[0], xt[0]), var);
  }

  @ParameterizedTest
  @MethodSource("all")
  void predictionsHaveTheSameBitsAloneOrTogetherAndAfterAnUpdate(Covariance covariance) {
    Model model = model(covariance);
    Prediction together = Posterior.of(model, xi, zi).predict(xt);
    Posterior grown =
        Posterior.of(model, Arrays.copyOf(xi, 29), Arrays.copyOf(zi, 29)).update(xi[29], zi[29]);
    Prediction alone = grown.predict(Arrays.copyOf(xt, 5));
    assertThat(together.mean()).startsWith(alone.mean());
    assertThat(together.var()).startsWith(alone.var());
  }

  @ParameterizedTest
  @MethodSource("all")
  void estimationNeedsNoHelpAndEndsInAMinimum(Covariance covariance) {
    double[] own = param(covariance);
    Arrays.setAll(
        own, i -> covariance.parameters(DIM).get(i).role() == Role.OTHER ? 0 : Double.NaN);
    Model model = Model.of(covariance, DIM).withParam(own).withLogNoiseVariance(Double.NaN);
    Estimate estimate = Estimator.of(model).estimate(xi, zi);
    Param.Relik relik = Param.relikWithGradient(estimate.model(), xi, zi);
    assertThat(estimate.converged()).isTrue();
    assertThat(estimate.criterion()).isCloseTo(relik.value(), within(1e-7));
    Bounds bounds = estimate.bounds();
    for (int i = 0; i < own.length; i++) {
      assertThat(estimate.model().param()[i])
          .isBetween(bounds.lower()[i] - 1e-12, bounds.upper()[i] + 1e-12);
      if (!estimate.boundsHit().contains(i) && bounds.lower()[i] < bounds.upper()[i]) {
        assertThat(relik.gradient()[i]).as("parameter %d", i).isCloseTo(0, within(0.03));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("all")
  void itsNameGivesItBackUnlessItHoldsCode(Covariance covariance) {
    if (covariance.isBuiltIn()) {
      double[] param = param(covariance);
      Covariance read = Covariance.named(covariance.name());
      assertThat(read).isEqualTo(covariance);
      assertThat(read.eval(param, xi, xt)).isDeepEqualTo(covariance.eval(param, xi, xt));
    } else {
      Samples.assertRefused(
          "InvalidArgument",
          "unknown covariance 'custom'",
          () -> Covariance.named(covariance.name()));
    }
  }
}
