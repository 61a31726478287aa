package org.stk4j.kriging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.stk4j.kriging.Samples.CLOSE;
import static org.stk4j.kriging.Samples.EXACT;
import static org.stk4j.kriging.Samples.assertRefused;
import static org.stk4j.kriging.Samples.column;
import static org.stk4j.kriging.Samples.points;
import static org.stk4j.kriging.Samples.responses;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.RealMatrix;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealVector;
import org.junit.jupiter.api.Test;
import org.stk4j.golden.Tolerance;
import org.stk4j.numerics.kernels.Shapes;

class PosteriorTest {
  private static final Model MATERN = Model.of(Covariance.MATERN52_ISO, 1).withParam(0, 0);

  private record Case(Model model, double[][] xi, double[] zi, double[][] xt) {
    static Case of(long seed, int targets) {
      SplittableRandom random = new SplittableRandom(seed);
      int dim = random.nextInt(2, 4);
      double[][] xi = points(random, random.nextInt(30, 45), dim);
      return new Case(
          Samples.model(random, xi.length, dim), xi, responses(xi), points(random, targets, dim));
    }

    Posterior posterior() {
      return Posterior.of(model, xi, zi);
    }

    Posterior posteriorOn(int[] rows) {
      Model part =
          model
              .logNoiseVariances()
              .map(lnv -> model.withLogNoiseVariance(pick(lnv, rows)))
              .orElse(model);
      return Posterior.of(
          part, Arrays.stream(rows).mapToObj(i -> xi[i]).toArray(double[][]::new), pick(zi, rows));
    }

    static double[] pick(double[] values, int[] rows) {
      return Arrays.stream(rows).mapToDouble(i -> values[i]).toArray();
    }
  }

  @Property(seed = "1", tries = 60)
  void solvesTheSameSystemAsCommonsMath(@ForAll long seed) {
    Case c = Case.of(seed, seed % 8 == 0 ? 200 : 7);
    int n = c.xi.length;
    int m = c.xt.length;
    double[][] trend = c.model.trend().eval(c.xi);
    int q = trend[0].length;
    RealMatrix system = new Array2DRowRealMatrix(n + q, n + q);
    RealMatrix right = new Array2DRowRealMatrix(n + q, m);
    system.setSubMatrix(Kriging.makeMatcov(c.model, c.xi), 0, 0);
    right.setSubMatrix(Kriging.makeMatcov(c.model, c.xi, c.xt), 0, 0);
    if (q > 0) {
      system.setSubMatrix(trend, 0, n);
      system.setSubMatrix(Shapes.transpose(trend), n, 0);
      right.setSubMatrix(Shapes.transpose(c.model.trend().eval(c.xt)), n, 0);
    }
    RealMatrix solved = new LUDecomposition(system).getSolver().solve(right);
    double[][] covariance =
        new Array2DRowRealMatrix(Kriging.makeMatcov(c.model, c.xt, c.xt))
            .subtract(solved.transpose().multiply(right))
            .getData();

    Posterior posterior = c.posterior();
    Prediction prediction = posterior.predict(c.xt);
    CLOSE.assertMatches("mean", solved.preMultiply(Arrays.copyOf(c.zi, n + q)), prediction.mean());
    double[] variances = IntStream.range(0, m).mapToDouble(i -> covariance[i][i]).toArray();
    CLOSE.assertMatches("var", variances, prediction.var());
    CLOSE.assertMatches("covariance", covariance, posterior.covariance(c.xt));
    Weights weights = posterior.weights(c.xt);
    CLOSE.assertMatches("lambda", Arrays.copyOf(solved.getData(), n), weights.lambda());
    CLOSE.assertMatches(
        "mu", Arrays.copyOfRange(solved.getData(), n, n + q), weights.multipliers());
    JointPrediction joint = posterior.predictJoint(Arrays.copyOf(c.xt, 3), c.xt);
    CLOSE.assertMatches("joint", Arrays.copyOf(covariance, 3), joint.covariance());
    EXACT.assertMatches("reference", prediction.var(), joint.reference().var());
    EXACT.assertMatches("mean alone", prediction.mean(), posterior.predictMean(c.xt));
  }

  @Property(seed = "2", tries = 60)
  void onePointAgreesWithABatchAndItsGradientsWithDifferences(@ForAll long seed) {
    Case c = Case.of(seed, 1);
    assertGradients(c.posterior(), c.xt[0]);
  }

  @Property(seed = "6", tries = 40)
  void aPredictionDoesNotDependOnTheOtherTargets(@ForAll long seed) {
    Case c = Case.of(seed, 50);
    Prediction all = c.posterior().predict(c.xt);
    Prediction few = c.posterior().predict(Arrays.copyOf(c.xt, 5));
    assertThat(all.mean()).startsWith(few.mean());
    assertThat(all.var()).startsWith(few.var());
  }

  @Property(seed = "7", tries = 12)
  void symmetricAndPairwiseCovariancesAreThoseOfTheFullMatrix(@ForAll long seed) {
    Case c = Case.of(seed, 401);
    Covariance covariance = c.model.covariance();
    double[] param = c.model.param();
    double[][] full = covariance.eval(param, c.xt, c.xt);
    EXACT.assertMatches("symmetric", full, covariance.eval(param, c.xt, new double[0][]));
    EXACT.assertMatches(
        "pairwise",
        IntStream.range(0, 400).mapToDouble(i -> full[i][i + 1]).toArray(),
        covariance.evalPairwise(param, Arrays.copyOf(c.xt, 400), Arrays.copyOfRange(c.xt, 1, 401)));
    Posterior posterior = c.posterior();
    EXACT.assertMatches(
        "posterior", posterior.predictJoint(c.xt, c.xt).covariance(), posterior.covariance(c.xt));
  }

  @Test
  void noTargetsOrNoPathsGiveEmptyResults() {
    Case c = Case.of(1, 3);
    double[][] none = {};
    SplittableRandom random = new SplittableRandom(1);
    assertThat(c.posterior().covariance(none)).isEmpty();
    assertThat(c.posterior().predictJoint(c.xt, none).covariance()).hasDimensions(3, 0);
    assertThat(c.posterior().samplePaths(none, 2, random)).isEmpty();
    assertThat(c.posterior().samplePaths(c.xt, 0, random)).hasDimensions(3, 0);
    assertThat(Kriging.conditioning(new double[1][3], new double[1], new double[3][0]))
        .hasDimensions(3, 0);
  }

  private static void assertGradients(Posterior posterior, double[] x) {
    PointPredictor at = posterior.pointPredictor();
    double[] meanGradient = new double[x.length];
    double[] varGradient = new double[x.length];
    at.predict(x, meanGradient, varGradient);
    Prediction batch = posterior.predict(new double[][] {x});
    CLOSE.assertMatches(
        "values",
        new double[] {batch.mean()[0], batch.mean()[0], batch.var()[0]},
        new double[] {at.mean(), at.mean(x), at.var()});
    for (int k = 0; k < x.length; k++) {
      double[][] around = {x.clone(), x.clone()};
      around[0][k] += 1e-6;
      around[1][k] -= 1e-6;
      Prediction p = posterior.predict(around);
      new Tolerance(1e-6, 1e-6)
          .assertMatches(
              "gradients",
              new double[] {(p.mean()[0] - p.mean()[1]) / 2e-6, (p.var()[0] - p.var()[1]) / 2e-6},
              new double[] {meanGradient[k], varGradient[k]});
    }
  }

  @Property(seed = "3", tries = 40)
  void anUpdateEqualsARefitBitForBit(@ForAll long seed) {
    Case c = Case.of(seed, 5);
    int n = c.xi.length;
    Posterior part = c.posteriorOn(IntStream.range(0, n - 3).toArray());
    double[][] x = Arrays.copyOfRange(c.xi, n - 3, n);
    double[] z = Arrays.copyOfRange(c.zi, n - 3, n);
    Posterior updated =
        c.model
            .logNoiseVariances()
            .map(lnv -> part.update(x, z, Arrays.copyOfRange(lnv, n - 3, n)))
            .orElseGet(() -> part.update(x, z));
    EXACT.assertMatches("mean", c.posterior().predictMean(c.xt), updated.predictMean(c.xt));
    EXACT.assertMatches("covariance", c.posterior().covariance(c.xt), updated.covariance(c.xt));
  }

  @Property(seed = "4", tries = 30)
  void leaveOneOutEqualsARefitWithoutThePoint(@ForAll long seed) {
    Case c = Case.of(seed, 0);
    int left = Math.floorMod(seed, c.xi.length);
    Prediction refit =
        c.posteriorOn(IntStream.range(0, c.xi.length).filter(i -> i != left).toArray())
            .predict(new double[][] {c.xi[left]});
    LeaveOneOut loo = c.posterior().leaveOneOut();
    CLOSE.assertMatches(
        "mean and var",
        new double[] {refit.mean()[0], refit.var()[0]},
        new double[] {loo.mean()[left], loo.var()[left]});
  }

  @Test
  void resultsDoNotDependOnThreads() {
    SplittableRandom random = new SplittableRandom(5);
    double[][] xi = points(random, 900, 4);
    double[][] xt = points(random, 800, 4);
    Model model = Model.of(Covariance.MATERN32_ISO, 4).withParam(0, 0);
    double[][] results = new double[2][];
    for (int run = 0; run < 2; run++) {
      ForkJoinPool pool = new ForkJoinPool(1 + 2 * run);
      results[run] = pool.submit(() -> Kriging.predict(model, xi, responses(xi), xt).var()).join();
      pool.shutdown();
    }
    EXACT.assertMatches("var", results[0], results[1]);
  }

  @Test
  void anExactObservationIsReturnedExactly() {
    Posterior posterior = Posterior.of(MATERN, column(0, 0.4, 1), new double[] {0.1, 2.3, 0.7});
    double[][] xt = column(-0.0, 0.4, 0.7);
    assertThat(posterior.predict(xt).mean()).startsWith(0.1, 2.3);
    assertThat(posterior.predict(xt).var()).startsWith(0, 0);
    assertThat(posterior.covariance(xt)[2]).startsWith(0, 0);
    assertThat(posterior.weights(xt).lambda()[1]).startsWith(0, 1);
    assertThat(posterior.pointPredictor().mean(xt[1])).isEqualTo(2.3);
    Prediction atNaN = posterior.predict(column(Double.NaN, 0.5));
    assertThat(atNaN.mean()[0]).isNaN();
    assertThat(atNaN.var()[0]).isNaN();
    assertThat(atNaN.var()[1]).isPositive();
  }

  @Test
  void ownCovarianceAndTrendActAsTheBuiltInOnes() {
    Covariance gaussian =
        Covariance.of(2, (p, x, y) -> Math.exp(p[0] - Math.pow((x[0] - y[0]) * Math.exp(p[1]), 2)));
    Model own = Model.of(gaussian, 1).withTrend(Trend.of(x -> new double[] {1, x[0]}));
    Model builtIn = Model.of(Covariance.GAUSSIAN_ISO, 1).withTrend(Trend.polynomial(1));
    double[][] xi = column(0, 0.2, 0.3, 0.55, 0.7, 0.9, 1);
    double[][] xt = column(0.1, 0.8);
    double[] zi = responses(xi);
    Posterior posterior = Posterior.of(own.withParam(0.3, 1.5), xi, zi);
    Posterior expected = Posterior.of(builtIn.withParam(0.3, 1.5), xi, zi);
    CLOSE.assertMatches("mean", expected.predictMean(xt), posterior.predictMean(xt));
    CLOSE.assertMatches("covariance", expected.covariance(xt), posterior.covariance(xt));
    assertGradients(posterior, xt[0]);
    assertThat(Estimator.of(own.withParam(0.3, 1.5)).estimate(xi, zi).criterion())
        .isCloseTo(Estimator.of(builtIn).estimate(xi, zi).criterion(), within(1e-4));
  }

  @Test
  void aDiscreteModelPredictsAsItsBase() {
    Model base = MATERN.withTrend(Trend.polynomial(1)).withLogNoiseVariance(-3);
    double[][] x = column(0, 0.3, 0.5, 0.8, 1);
    double[] zi = {1, 3, 2};
    Posterior discrete = Posterior.of(base.discretize(x), column(0, 2, 4), zi);
    CLOSE.assertMatches(
        "covariance",
        Posterior.of(base, column(0, 0.5, 1), zi).covariance(x),
        discrete.covariance(column(0, 1, 2, 3, 4)));
    assertRefused("InvalidArgument", "from 0 to 4", () -> discrete.predict(column(5)));
  }

  @Test
  void samplePathsHaveThePosteriorsMoments() {
    Posterior posterior = Posterior.of(MATERN, column(0, 0.4, 1), new double[] {1, 2, 0});
    double[][] xt = column(0.2, 0.4, 0.7, 0.2, 1.3, 0.7 + 1e-12);
    int count = 40_000;
    double[][] paths = posterior.samplePaths(xt, count, new SplittableRandom(1));
    assertThat(paths[1]).containsOnly(2);
    assertThat(paths[3]).isEqualTo(paths[0]);
    assertMoments(paths, posterior.predictMean(xt), posterior.covariance(xt));
    assertMoments(
        Kriging.generateSamplePaths(MATERN, xt, count, new SplittableRandom(2)),
        new double[xt.length],
        Kriging.makeMatcov(MATERN, xt, xt));
  }

  private static void assertMoments(double[][] paths, double[] mean, double[][] covariance) {
    int count = paths[0].length;
    double fiveErrors = 5 * Math.sqrt(2.0 / count);
    for (int i = 0; i < paths.length; i++) {
      for (int j = 0; j <= i; j++) {
        double sum = 0;
        for (int path = 0; path < count; path++) {
          sum += (paths[i][path] - mean[i]) * (paths[j][path] - mean[j]);
        }
        assertThat(sum / count)
            .isCloseTo(
                covariance[i][j],
                within(fiveErrors * Math.sqrt(covariance[i][i] * covariance[j][j])));
      }
    }
  }

  @Test
  void inputsAreNotRetained() {
    double[][] xi = column(0, 0.4, 1);
    double[] zi = {1, 2, 0};
    Posterior posterior = Posterior.of(MATERN, xi, zi);
    double[] before = posterior.predictMean(column(0.2, 0.4));
    xi[1][0] = 0.9;
    zi[1] = 7;
    posterior.xi()[0][0] = 5;
    assertThat(posterior.predictMean(column(0.2, 0.4))).isEqualTo(before);
  }

  @Test
  void aDesignWithoutResponsesHasTheSameVariancesAndWeights() {
    SplittableRandom random = new SplittableRandom(5);
    double[][] x = Samples.points(random, 12, 2);
    double[][] targets = Samples.points(random, 40, 2);
    targets[0] = x[3];
    Model model = Model.of(Covariance.MATERN32_ANISO, 2).withParam(0, 1, 2);
    Posterior observed = Posterior.of(model, x, Samples.responses(x));
    Posterior planned =
        Posterior.of(model, Arrays.copyOf(x, 9)).update(Arrays.copyOfRange(x, 9, 12));
    assertThat(planned.predict(targets).var()).isEqualTo(observed.predict(targets).var());
    assertThat(planned.weights(targets).lambda()).isDeepEqualTo(observed.weights(targets).lambda());
    assertThat(planned.leaveOneOut().var()).isEqualTo(observed.leaveOneOut().var());
    assertThat(Arrays.stream(planned.predictMean(targets))).allMatch(mean -> mean.isNaN());
    Samples.assertRefused("InvalidArgument", "no responses", () -> planned.update(targets[1], 0));
  }

  @Test
  void hipparchusTypesGiveWhatArraysDo() {
    SplittableRandom random = new SplittableRandom(6);
    double[][] x = Samples.points(random, 12, 2);
    double[] z = Samples.responses(x);
    double[][] t = Samples.points(random, 3, 2);
    var xi = MatrixUtils.createRealMatrix(x);
    RealVector zi = MatrixUtils.createRealVector(z);
    var xt = MatrixUtils.createRealMatrix(t);
    Model unknown = Model.of(Covariance.MATERN32_ANISO, 2);
    Model model = Param.estim(unknown, xi, zi);
    Posterior arrays = Kriging.posterior(unknown, x, z);
    assertThat(Kriging.predict(model, xi, zi, xt).var()).isEqualTo(arrays.predict(t).var());
    assertThat(Posterior.of(model, xi, zi).predictMean(xt).toArray())
        .isEqualTo(arrays.predictMean(t));
    assertThat(Posterior.of(model, xi).covariance(xt).getData())
        .isDeepEqualTo(arrays.covariance(t));
    assertThat(Kriging.makeMatcov(model, xi, xt).getData())
        .isDeepEqualTo(Kriging.makeMatcov(model, x, t));
    assertThat(Kriging.generateSamplePaths(model, xi, zi, xt, 2, new SplittableRandom(1)).getData())
        .isDeepEqualTo(arrays.samplePaths(t, 2, new SplittableRandom(1)));
  }
}
