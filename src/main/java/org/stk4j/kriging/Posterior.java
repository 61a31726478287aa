package org.stk4j.kriging;

import static org.stk4j.numerics.kernels.Arguments.require;
import static org.stk4j.numerics.kernels.Arguments.requireNonNull;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;
import org.hipparchus.util.MathArrays;
import org.jspecify.annotations.Nullable;
import org.stk4j.kriging.covariance.Kernel;
import org.stk4j.kriging.solving.DensePointPredictor;
import org.stk4j.kriging.solving.MultiplierScales;
import org.stk4j.kriging.solving.Observations;
import org.stk4j.kriging.solving.Panel;
import org.stk4j.kriging.solving.SamplePaths;
import org.stk4j.kriging.solving.Solution;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Cholesky;
import org.stk4j.numerics.kernels.Heap;
import org.stk4j.numerics.kernels.Parallel;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Shapes;

/**
 * A model conditioned on observations, as {@code stk_model_gpposterior}. It factorises once, is
 * immutable, and may be shared between threads.
 *
 * <p>Variances and covariances are those of the process, without observation noise, and include the
 * uncertainty of the trend. At a point observed without noise or nugget the mean is exactly the
 * observation and the variance exactly 0. A target that holds NaN gives NaN.
 */
public final class Posterior implements Predictor {

  /** A smaller eigenvalue is mostly rounding error, and would spoil the variances. */
  private static final double EIGENVALUE_FLOOR = 4 * Math.ulp(1.0);

  /** Fewer targets are faster one by one. */
  private static final int FEWEST_IN_A_PANEL = 32;

  private static final int PANELS_PER_TASK = 8;

  private final Model model;
  private final Kernel kernel;
  private final Solution solution;

  /** Worked out when first needed, as that costs several times the weights of one target. */
  private volatile double @Nullable [] multiplierScales;

  private Posterior(Model model, Kernel kernel, Observations data, Cholesky factor) {
    this.model = model;
    this.kernel = kernel;
    solution = new Solution(data, factor);
    if (data.hasResponses()) {
      requireInterpolation();
    }
  }

  /**
   * Conditions a model on observations.
   *
   * <p>If the covariance matrix is singular to rounding, the least {@link #jitter} that helps is
   * added. If observations without noise or nugget can then not be reproduced, it throws.
   *
   * @param xi n points, one a row
   * @param zi n responses
   * @throws StkException {@code ParametersMustBeEstimated}, {@code DuplicatedRows}, {@code
   *     NotEnoughObservations}, {@code SingularSystem} or {@code OutOfMemory}
   */
  public static Posterior of(Model model, double[][] xi, double[] zi) {
    requireNonNull("model, xi, zi", model, xi, zi);
    return conditioned(model, xi, zi);
  }

  /** The same on Hipparchus types. */
  public static Posterior of(Model model, RealMatrix xi, RealVector zi) {
    requireNonNull("model, xi, zi", model, xi, zi);
    return of(model, xi.getData(), zi.toArray());
  }

  /**
   * Conditions a model on points that have no responses yet, as {@code stk_predict(model, xi, [],
   * xt)}. Variances, covariances and weights do not depend on responses; means are NaN.
   */
  public static Posterior of(Model model, double[][] xi) {
    requireNonNull("model, xi", model, xi);
    return conditioned(model, xi, null);
  }

  /** The same on Hipparchus types. */
  public static Posterior of(Model model, RealMatrix xi) {
    requireNonNull("model, xi", model, xi);
    return of(model, xi.getData());
  }

  private static Posterior conditioned(Model model, double[][] xi, double @Nullable [] zi) {
    model.requireKnown();
    Kernel kernel = model.specification().kernel();
    Observations data = new Observations(model.specification(), xi, zi, 0, 1);
    return new Posterior(model, kernel, data, factorise(model, kernel, data));
  }

  @Override
  public Model model() {
    return model;
  }

  @Override
  public int size() {
    return solution.data.size();
  }

  @Override
  public double[][] xi() {
    return Shapes.copy(solution.data.points.rows());
  }

  @Override
  public double[] zi() {
    return solution.data.responses.clone();
  }

  /** Returns the share of each observation's variance added to it to factorise; usually 0. */
  public double jitter() {
    return solution.factor.jitter();
  }

  /** Returns the means and variances at the targets, in memory that does not grow with n m. */
  @Override
  public Prediction predict(double[][] xt) {
    Prediction prediction = allocate("xt", xt);
    if (xt.length < FEWEST_IN_A_PANEL) {
      PointPredictor at = pointPredictor();
      for (int j = 0; j < xt.length; j++) {
        at.predict(xt[j]);
        prediction.mean()[j] = at.mean();
        prediction.var()[j] = at.var();
      }
      return prediction;
    }
    Parallel.forBlocks(
        xt.length,
        size() < Panel.WIDTH ? PANELS_PER_TASK * Panel.WIDTH : 2 * Panel.WIDTH,
        (from, to) -> {
          Panel panel = new Panel(kernel, solution, Math.min(Panel.WIDTH, to - from));
          for (int start = from; start < to; start += Panel.WIDTH) {
            panel.predict(xt, start, prediction);
          }
        });
    return prediction;
  }

  /** The same on Hipparchus types. */
  public Prediction predict(RealMatrix xt) {
    requireNonNull("xt", xt);
    return predict(xt.getData());
  }

  /** Returns the means alone, which cost O(n) each instead of O(n²). */
  @Override
  public double[] predictMean(double[][] xt) {
    Shapes.requireColumns("xt", xt, model.dim());
    if (xt.length < FEWEST_IN_A_PANEL) {
      return Arrays.stream(xt).mapToDouble(pointPredictor()::mean).toArray();
    }
    double[] mean = new double[xt.length];
    Parallel.forBlocks(
        xt.length,
        2 * Panel.WIDTH,
        (from, to) -> Panel.meansOnly(kernel, solution, xt, from, to, mean));
    return mean;
  }

  /** The same on Hipparchus types. */
  public RealVector predictMean(RealMatrix xt) {
    requireNonNull("xt", xt);
    return MatrixUtils.createRealVector(predictMean(xt.getData()));
  }

  @Override
  public PointPredictor pointPredictor() {
    return new DensePointPredictor(kernel, solution);
  }

  @Override
  public JointPrediction predictJoint(double[][] xc, double[][] xr) {
    Prediction candidates = allocate("xc", xc);
    Prediction reference = allocate("xr", xr);
    double[][] covariance = allocateCovariance(xc.length, xr.length);
    Panel[] panels = panels(xr, reference);
    Parallel.forBlocks(
        xc.length,
        Panel.WIDTH,
        (from, to) -> panel(xc, from, to, candidates).covariances(panels, covariance, from));
    return new JointPrediction(candidates, reference, covariance);
  }

  /** The same on Hipparchus types. */
  public JointPrediction predictJoint(RealMatrix xc, RealMatrix xr) {
    requireNonNull("xc, xr", xc, xr);
    return predictJoint(xc.getData(), xr.getData());
  }

  /** Returns the covariance matrix at the targets: the fourth output of {@code stk_predict}. */
  public double[][] covariance(double[][] xt) {
    return predictWithCovariance(xt).covariance();
  }

  /** The same on Hipparchus types. */
  public RealMatrix covariance(RealMatrix xt) {
    requireNonNull("xt", xt);
    return MatrixUtils.createRealMatrix(covariance(xt.getData()));
  }

  /** Returns the kriging weights and Lagrange multipliers at the targets. */
  public Weights weights(double[][] xt) {
    Prediction unused = allocate("xt", xt);
    int functions = solution.beta.length;
    Heap.require((size() + 2.0 * functions) * xt.length, "the weights of " + xt.length + " points");
    double[][] lambda = new double[size()][xt.length];
    double[][] multipliers = new double[functions][xt.length];
    Parallel.forBlocks(
        xt.length,
        Panel.WIDTH,
        (from, to) -> panel(xt, from, to, unused).weights(lambda, multipliers, from));
    return new Weights(lambda, multipliers, scaledAsStk(multipliers));
  }

  /** The same on Hipparchus types. */
  public Weights weights(RealMatrix xt) {
    requireNonNull("xt", xt);
    return weights(xt.getData());
  }

  /**
   * Predicts each observation from the others, with the same parameters, in O(n³) for all. One
   * without which the trend is undetermined gets a NaN mean and an infinite variance.
   *
   * @throws StkException {@code NotEnoughObservations} if the trend needs every one of them
   */
  @Override
  public LeaveOneOut leaveOneOut() {
    int n = size();
    if (solution.data.freedom() == 0 && n > 0) {
      throw new StkException(
          "NotEnoughObservations", "the trend needs all " + n + " rows: none can be left out");
    }
    Heap.require(0.5 * n * n, "leave-one-out with " + n + " points");
    double[][] h = Cholesky.allocateInverse(n);
    solution.precisionInto(h);
    double[] noise = model.noise().variances(n, kernel.logScale());
    double scale = Math.exp(kernel.logScale());
    LeaveOneOut result =
        new LeaveOneOut(new double[n], new double[n], new double[n], new double[n]);
    boolean[] needed = solution.data.neededByTrend();
    for (int i = 0; i < n; i++) {
      double precision = needed[i] ? 0 : h[i][i];
      double alpha = needed[i] ? Double.NaN : solution.alpha[i];
      double added = noise[i] + (model.nugget() + jitter()) * priorVariance(i);
      result.residuals()[i] = alpha / precision;
      result.mean()[i] = solution.data.responses[i] - result.residuals()[i];
      result.var()[i] = scale * Math.max(0, 1 / precision - added);
      result.normalizedResiduals()[i] = alpha / Math.sqrt(precision * scale);
    }
    return result;
  }

  /**
   * Draws conditional sample paths of the process, as {@code stk_generate_samplepaths}.
   *
   * @return a row for each target and a column for each path
   */
  public double[][] samplePaths(double[][] xt, int count, RandomGenerator random) {
    requireNonNull("random", random);
    Shapes.requireColumns("xt", xt, model.dim());
    double accuracy = 1e-6 + 16 * EIGENVALUE_FLOOR / solution.factor.smallestEigenvalue();
    return SamplePaths.draw(this::predictWithCovariance, accuracy, kernel, xt, count, random);
  }

  /** The same on Hipparchus types. */
  public RealMatrix samplePaths(RealMatrix xt, int count, RandomGenerator random) {
    requireNonNull("xt, random", xt, random);
    return MatrixUtils.createRealMatrix(samplePaths(xt.getData(), count, random));
  }

  /** Returns the posterior with one more observation, in O(n²). */
  public Posterior update(double[] x, double z) {
    requireNonNull("x", x);
    return update(new double[][] {x}, new double[] {z});
  }

  /**
   * Returns the posterior with more observations, as {@code stk_model_update}, in O(n²) each. It
   * equals {@link #of} on all the data, bit for bit.
   */
  @Override
  public Posterior update(double[][] x, double[] z) {
    requireNonNull("z", z);
    return extend(withCommonNoise(), x, z);
  }

  /** The same on Hipparchus types. */
  public Posterior update(RealMatrix x, RealVector z) {
    requireNonNull("x, z", x, z);
    return update(x.getData(), z.toArray());
  }

  /** Returns the posterior with more points that have no responses yet: its means are NaN. */
  public Posterior update(double[][] x) {
    return extend(withCommonNoise(), x, null);
  }

  /** Returns the posterior with more observations, each with a log noise variance of its own. */
  public Posterior update(double[][] x, double[] z, double[] lnv) {
    requireNonNull("x, z", x, z);
    Shapes.requireLength("lnv", lnv, x.length);
    double[] common = new double[size()];
    Arrays.fill(common, model.logNoiseVariance());
    double[] all = MathArrays.concatenate(model.logNoiseVariances().orElse(common), lnv);
    return extend(model.withLogNoiseVariance(all), x, z);
  }

  private Model withCommonNoise() {
    if (model.logNoiseVariances().isPresent()) {
      throw new StkException(
          "NotEnoughInputArguments", "the model has a noise variance for each point: pass lnv");
    }
    return model;
  }

  private Posterior extend(Model extended, double[][] x, double @Nullable [] z) {
    Shapes.requireColumns("x", x, model.dim());
    double[] zi = null;
    if (z != null) {
      Shapes.requireLength("z", z, x.length);
      require(solution.data.hasResponses(), "the earlier points have no responses: leave z out");
      zi = MathArrays.concatenate(solution.data.responses, z);
    }
    double[][] xi =
        Stream.concat(Stream.of(solution.data.points.rows()), Stream.of(x))
            .toArray(double[][]::new);
    Observations data = new Observations(extended.specification(), xi, zi, 0, 2);
    double[][] rows = new double[x.length][xi.length];
    fillLower(extended, kernel, data, size(), rows);
    Cholesky factor =
        solution.factor.extend(rows).orElseGet(() -> factorise(extended, kernel, data));
    return new Posterior(extended, kernel, data, factor);
  }

  private static Cholesky factorise(Model model, Kernel kernel, Observations data) {
    double[][] storage = Cholesky.allocate(data.size());
    return Cholesky.of(storage, lower -> fillLower(model, kernel, data, 0, lower), EIGENVALUE_FLOOR)
        .orElseThrow(() -> Solution.notPositiveDefinite(model.specification()));
  }

  /** Writes the rows of the observations' covariance matrix from {@code first} on. */
  private static void fillLower(
      Model model, Kernel kernel, Observations data, int first, double[][] rows) {
    double[] noise = model.noise().variances(data.size(), kernel.logScale());
    Parallel.forBlocks(
        rows.length,
        Parallel.rowsInBlock(rows.length),
        (from, to) -> {
          Kernel.Row row = kernel.against(data.points);
          for (int i = first + from; i < first + to; i++) {
            double[] out = rows[i - first];
            row.values(data.points.rows()[i], i + 1, out);
            out[i] = model.noise().observedVariance(out[i], noise[i]);
          }
        });
  }

  private double priorVariance(int row) {
    return kernel.variance(solution.data.points.rows()[row]);
  }

  private void requireInterpolation() {
    IntPredicate missed =
        solution.missedRows(model.specification(), kernel, Solution.LARGEST_MISFIT);
    if (IntStream.range(0, size()).anyMatch(missed)) {
      throw new StkException(
          "SingularSystem",
          "the kriging system is singular: at these ranges the points of xi are too close together"
              + " to reproduce zi in "
              + Arguments.rows(size(), missed)
              + "; give the model a noise variance, a nugget, shorter ranges or a rougher covariance");
    }
  }

  private Prediction allocate(String name, double[][] targets) {
    Shapes.requireColumns(name, targets, model.dim());
    return new Prediction(new double[targets.length], new double[targets.length]);
  }

  private Panel panel(double[][] targets, int from, int to, Prediction out) {
    Panel panel = new Panel(kernel, solution, to - from);
    panel.predict(targets, from, out);
    return panel;
  }

  private Panel[] panels(double[][] targets, Prediction out) {
    Panel[] panels = new Panel[(targets.length + Panel.WIDTH - 1) / Panel.WIDTH];
    Parallel.forBlocks(
        targets.length,
        Panel.WIDTH,
        (from, to) -> panels[from / Panel.WIDTH] = panel(targets, from, to, out));
    return panels;
  }

  /** Also makes sure of the room for the panels of its columns. */
  private double[][] allocateCovariance(int rows, int columns) {
    Heap.require(
        ((double) rows + size()) * columns,
        "the covariance of " + rows + " by " + columns + " points");
    return new double[rows][columns];
  }

  private JointPrediction predictWithCovariance(double[][] xt) {
    Prediction prediction = allocate("xt", xt);
    double[][] covariance = allocateCovariance(xt.length, xt.length);
    Panel[] panels = panels(xt, prediction);
    Parallel.forBlocks(
        xt.length,
        Panel.WIDTH,
        (from, to) -> panels[from / Panel.WIDTH].covariances(panels, covariance, from));
    Shapes.mirrorLower(covariance);
    for (int i = 0; i < xt.length; i++) {
      covariance[i][i] = prediction.var()[i];
    }
    return new JointPrediction(prediction, prediction, covariance);
  }

  private double[][] scaledAsStk(double[][] multipliers) {
    double[] scales = multiplierScales;
    if (scales == null) {
      scales = MultiplierScales.of(model.specification(), kernel, solution.data.points);
      multiplierScales = scales;
    }
    double[][] mu = Shapes.copy(multipliers);
    for (int k = 0; k < mu.length; k++) {
      Products.scale(mu[k], scales[k], 0, mu[k].length);
    }
    return mu;
  }
}
