package org.stk4j.kriging;

import static org.stk4j.numerics.kernels.Arguments.requireNonNull;
import static org.stk4j.numerics.kernels.Arguments.requireNonNullRows;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Cholesky;
import org.stk4j.numerics.kernels.Heap;
import org.stk4j.numerics.kernels.Parallel;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Shapes;

/**
 * STK's kriging functions as single calls. To ask several questions of the same data, make a {@link
 * Posterior} instead, which factorises once.
 */
public final class Kriging {
  private Kriging() {}

  /**
   * A Cholesky factor and the jitter it needed: {@code C' C = A + epsi diag(A)}.
   *
   * @param factor the upper triangular C
   * @param epsi 0, or the smallest of {@code eps * 10^k} that works
   */
  public record Cholcov(double[][] factor, double epsi) {}

  /**
   * Means and variances at xt, as {@code stk_predict(model, xi, zi, xt)}. As there, a model with
   * any NaN parameter is first estimated, and an empty zi gives the variances with NaN means.
   */
  public static Prediction predict(Model model, double[][] xi, double[] zi, double[][] xt) {
    requireNonNull("model, xi, zi", model, xi, zi);
    Shapes.requireColumns("xt", xt, model.dim());
    if (xi.length == 0 && zi.length == 0) {
      return predict(model, xt);
    }
    return (zi.length > 0 ? posterior(model, xi, zi) : Posterior.of(model, xi)).predict(xt);
  }

  /** The same on Hipparchus types. */
  public static Prediction predict(Model model, RealMatrix xi, RealVector zi, RealMatrix xt) {
    requireNonNull("model, xi, zi, xt", model, xi, zi, xt);
    return predict(model, xi.getData(), zi.toArray(), xt.getData());
  }

  /** The prior at xt, as {@code stk_predict(model, xt)}: the mean is NaN if there is a trend. */
  public static Prediction predict(Model model, double[][] xt) {
    requireNonNullRows("xt", xt);
    double[] var = makeMatcovPairwise(model, xt, xt);
    double[] mean = new double[xt.length];
    if (xt.length > 0 && model.trend().eval(new double[][] {xt[0]})[0].length > 0) {
      Arrays.fill(mean, Double.NaN);
    }
    return new Prediction(mean, var);
  }

  /** As {@code stk_model_gpposterior}: a model with any NaN parameter is first estimated. */
  public static Posterior posterior(Model model, double[][] xi, double[] zi) {
    requireNonNull("model", model);
    return Posterior.of(model.needsEstimation() ? Param.estim(model, xi, zi) : model, xi, zi);
  }

  /** The same on Hipparchus types. */
  public static Posterior posterior(Model model, RealMatrix xi, RealVector zi) {
    requireNonNull("model, xi, zi", model, xi, zi);
    return posterior(model, xi.getData(), zi.toArray());
  }

  /** As {@code stk_predict_leaveoneout}: a model with any NaN parameter is first estimated. */
  public static LeaveOneOut predictLeaveOneOut(Model model, double[][] xi, double[] zi) {
    return posterior(model, xi, zi).leaveOneOut();
  }

  /** The same on Hipparchus types. */
  public static LeaveOneOut predictLeaveOneOut(Model model, RealMatrix xi, RealVector zi) {
    requireNonNull("model, xi, zi", model, xi, zi);
    return predictLeaveOneOut(model, xi.getData(), zi.toArray());
  }

  /**
   * The covariance matrix of observations at x0, noise included, as {@code stk_make_matcov(model,
   * x0)}. Its second output is {@code model.trend().eval(x0)}.
   */
  public static double[][] makeMatcov(Model model, double[][] x0) {
    return makeMatcov(model, x0, new double[0][]);
  }

  /** The same on Hipparchus types. */
  public static RealMatrix makeMatcov(Model model, RealMatrix x0) {
    requireNonNull("model, x0", model, x0);
    return MatrixUtils.createRealMatrix(makeMatcov(model, x0.getData()));
  }

  /** The covariances between x0 and x1, without noise unless x1 is empty and so stands for x0. */
  public static double[][] makeMatcov(Model model, double[][] x0, double[][] x1) {
    requireNonNull("model", model);
    double[] noise = checkedNoise(model, x0, x1);
    double[][] k = model.covariance().eval(model.param(), x0, x1);
    for (int i = 0; i < noise.length; i++) {
      k[i][i] = model.noise().observedVariance(k[i][i], noise[i]);
    }
    return k;
  }

  /** The same on Hipparchus types. */
  public static RealMatrix makeMatcov(Model model, RealMatrix x0, RealMatrix x1) {
    requireNonNull("model, x0, x1", model, x0, x1);
    return MatrixUtils.createRealMatrix(makeMatcov(model, x0.getData(), x1.getData()));
  }

  /** The diagonal of {@link #makeMatcov(Model, double[][], double[][])}. */
  public static double[] makeMatcovPairwise(Model model, double[][] x0, double[][] x1) {
    requireNonNull("model", model);
    double[] noise = checkedNoise(model, x0, x1);
    double[] k = model.covariance().evalPairwise(model.param(), x0, x1);
    for (int i = 0; i < noise.length; i++) {
      k[i] = model.noise().observedVariance(k[i], noise[i]);
    }
    return k;
  }

  private static double[] checkedNoise(Model model, double[][] x0, double[][] x1) {
    Shapes.requireColumns("x0", x0, model.dim());
    Shapes.requireColumns("x1", x1, model.dim());
    model.requireKnownParam();
    if (x1.length > 0 || x0.length == 0) {
      return new double[0];
    }
    model.requireKnown();
    return model.noise().variances(x0.length, 0);
  }

  /**
   * Factorises a covariance matrix, with jitter if rounding needs it, as {@code stk_cholcov}.
   *
   * @throws StkException if it is not symmetric and finite, or needs a jitter above 2.2e-4
   */
  public static Cholcov cholcov(double[][] a) {
    requireNonNullRows("a", a);
    Arguments.requireSymmetric("A", a);
    int n = a.length;
    Heap.require((double) n * n, "factorising a matrix of order " + n);
    Cholesky factor =
        Cholesky.of(new double[n][n], lower -> copyLower(a, lower), 0)
            .orElseThrow(
                () ->
                    new StkException(
                        "InvalidArgument",
                        "A is not positive semi-definite, or has a zero on its diagonal"));
    return new Cholcov(factor.intoUpper(), factor.jitter());
  }

  private static void copyLower(double[][] from, double[][] to) {
    Parallel.forRows(from.length, i -> System.arraycopy(from[i], 0, to[i], 0, i + 1));
  }

  /**
   * Draws unconditional paths, with mean zero whatever the trend, as {@code
   * stk_generate_samplepaths(model, xt, count)}.
   *
   * @return a row for each target and a column for each path
   */
  public static double[][] generateSamplePaths(
      Model model, double[][] xt, int count, RandomGenerator random) {
    requireNonNull("model", model);
    Model latent = model.withTrend(Trend.NONE).withLogNoiseVariance(Double.NEGATIVE_INFINITY);
    return Posterior.of(latent, new double[0][], new double[0]).samplePaths(xt, count, random);
  }

  /** The same on Hipparchus types. */
  public static RealMatrix generateSamplePaths(
      Model model, RealMatrix xt, int count, RandomGenerator random) {
    requireNonNull("model, xt, random", model, xt, random);
    return MatrixUtils.createRealMatrix(generateSamplePaths(model, xt.getData(), count, random));
  }

  /** Draws conditional paths; a model with any NaN parameter is first estimated. */
  public static double[][] generateSamplePaths(
      Model model, double[][] xi, double[] zi, double[][] xt, int count, RandomGenerator random) {
    requireNonNull("xi, zi", xi, zi);
    return xi.length == 0 && zi.length == 0
        ? generateSamplePaths(model, xt, count, random)
        : posterior(model, xi, zi).samplePaths(xt, count, random);
  }

  /** The same on Hipparchus types. */
  public static RealMatrix generateSamplePaths(
      Model model, RealMatrix xi, RealVector zi, RealMatrix xt, int count, RandomGenerator random) {
    requireNonNull("model, xi, zi, xt, random", model, xi, zi, xt, random);
    return MatrixUtils.createRealMatrix(
        generateSamplePaths(model, xi.getData(), zi.toArray(), xt.getData(), count, random));
  }

  /** Conditions paths whose first rows are the observed points, as {@code stk_conditioning}. */
  public static double[][] conditioning(double[][] lambda, double[] zi, double[][] zsim) {
    requireNonNull("zi", zi);
    return conditioning(lambda, zi, zsim, IntStream.range(0, zi.length).toArray());
  }

  /** Conditions paths whose rows {@code xiInd}, from 0, are the observed points. */
  public static double[][] conditioning(
      double[][] lambda, double[] zi, double[][] zsim, int[] xiInd) {
    requireNonNull("zi", zi);
    double[][] noNoise = new double[zi.length][Shapes.columns("zsim", zsim)];
    return conditioning(lambda, zi, zsim, xiInd, noNoise);
  }

  /**
   * Conditions paths on noisy observations: {@code zsim + lambda' (zi - zsim[xiInd] - noiseSim)}.
   *
   * @param lambda kriging weights, n by m
   * @param zi n responses
   * @param zsim unconditional paths, m by N
   * @param xiInd for each observation, its row of zsim, from 0
   * @param noiseSim simulated noise, n by N
   */
  public static double[][] conditioning(
      double[][] lambda, double[] zi, double[][] zsim, int[] xiInd, double[][] noiseSim) {
    requireNonNull("zi, xiInd", zi, xiInd);
    int n = zi.length;
    int paths = Shapes.columns("zsim", zsim);
    Shapes.requireRows("lambda", lambda, n);
    Shapes.requireColumns("lambda", lambda, zsim.length);
    Shapes.requireLength("xiInd", new double[xiInd.length], n);
    Shapes.requireRows("noiseSim", noiseSim, n);
    Shapes.requireColumns("noiseSim", noiseSim, paths);
    double[][] excess = new double[paths][n];
    for (int i = 0; i < n; i++) {
      if (xiInd[i] < 0 || xiInd[i] >= zsim.length) {
        throw new StkException(
            "InvalidArgument",
            "xiInd[" + i + "] is " + xiInd[i] + ", but zsim has " + zsim.length + " rows");
      }
      for (int j = 0; j < paths; j++) {
        excess[j][i] = zsim[xiInd[i]][j] + noiseSim[i][j] - zi[i];
      }
    }
    // With a path a row, the weights are read as they are stored.
    double[][] byPath =
        Shapes.transposeInto(zsim, new double[paths][Products.alignedLength(zsim.length)]);
    Products.subtract(byPath, 0, paths, excess, lambda, 0, n, 0, zsim.length);
    return Shapes.transposeInto(byPath, new double[zsim.length][paths]);
  }
}
