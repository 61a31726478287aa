package org.stk4j.surrogate;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;
import org.jspecify.annotations.Nullable;
import org.stk4j.kriging.Estimate;
import org.stk4j.kriging.Estimator;
import org.stk4j.kriging.JointPrediction;
import org.stk4j.kriging.LeaveOneOut;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.PointPredictor;
import org.stk4j.kriging.Prediction;
import org.stk4j.kriging.Predictor;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Parallel;
import org.stk4j.numerics.kernels.Rows;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.surrogate.neighbours.BlockLikelihood;
import org.stk4j.surrogate.neighbours.LocalPredictor;
import org.stk4j.surrogate.neighbours.Neighbourhoods;

/**
 * Kriging for many observations: each target is predicted from its nearest ones alone, measured in
 * the covariance's own ranges. Memory grows with n, and a prediction's time hardly at all.
 * Immutable, and may be shared between threads.
 *
 * <p>The prediction jumps slightly where the neighbours change. A trend beyond a constant is fitted
 * once to all the data, and its uncertainty is left out.
 */
public final class NearestNeighbours implements Predictor {
  private static final int USUAL_NEIGHBOURS = 150;
  private static final int ROWS_FOR_START = 400;
  private static final int ROWS_FOR_JOINT = 1000;
  private static final int TARGETS_A_TASK = 16;

  private final Model model;
  private final double[][] xi;
  private final double[] zi;
  private final int neighbours;
  private final Neighbourhoods data;

  private NearestNeighbours(Model model, double[][] xi, double[] zi, int neighbours) {
    this.model = model;
    this.xi = xi;
    this.zi = zi;
    this.neighbours = neighbours;
    data = new Neighbourhoods(model, xi, zi);
  }

  /** Conditions a model whose parameters are set, with 150 neighbours for each target. */
  public static NearestNeighbours of(Model model, double[][] xi, double[] zi) {
    return of(model, xi, zi, USUAL_NEIGHBOURS);
  }

  /**
   * Conditions a model whose parameters are set. A prediction's time grows with the cube of the
   * number of neighbours; with n of them and a constant trend it is the exact one.
   *
   * @throws org.stk4j.numerics.StkException for a wrong shape, data that are not finite, or a model
   *     that holds NaN; a singular neighbourhood throws when it is first needed
   */
  public static NearestNeighbours of(Model model, double[][] xi, double[] zi, int neighbours) {
    requireData(model, xi, zi);
    require(neighbours > 0, "the number of neighbours must be positive");
    require(
        !model.needsEstimation(), "the model holds NaN: estimate it by NearestNeighbours.estim");
    return new NearestNeighbours(model, Shapes.copy(xi), zi.clone(), neighbours);
  }

  /**
   * Estimates the covariance's parameters, and the noise if it is NaN, in a time that grows with n.
   * It starts from {@code Param.estim} on 400 rows, and goes on by the likelihood of
   * neighbourhoods.
   */
  public static Model estim(Model model, double[][] xi, double[] zi) {
    requireData(model, xi, zi);
    int[] rows = Rows.scattered(xi.length, ROWS_FOR_START);
    boolean hasFactor = Double.isNaN(model.logNoiseFactor());
    double[] each =
        (hasFactor ? model.withLogNoiseFactor(0) : model).logNoiseVariances().orElse(null);
    Model few = each == null ? model : model.withLogNoiseVariance(Rows.of(each, rows));
    Estimate first =
        Estimator.of(hasFactor ? few.withLogNoiseFactor(Double.NaN) : few)
            .estimate(Rows.of(xi, rows), Rows.of(zi, rows));
    Model start = each == null ? first.model() : model.withParam(first.model().param());
    start = hasFactor ? start.withLogNoiseFactor(first.model().logNoiseFactor()) : start;
    boolean fitsNoise = each == null ? Double.isNaN(model.logNoiseVariance()) : hasFactor;
    return rows.length == xi.length
        ? start
        : BlockLikelihood.estimate(start, first.bounds(), fitsNoise, xi, zi);
  }

  private static void requireData(Model model, double[][] xi, double[] zi) {
    Shapes.requireColumns("xi", xi, model.dim());
    Shapes.requireLength("zi", zi, xi.length);
    require(xi.length > 0, "xi has no rows");
    require(Stream.of(xi).allMatch(Arguments::allFinite), "xi holds NaN or an infinity");
    require(Arguments.allFinite(zi), "zi holds NaN or an infinity");
  }

  @Override
  public Model model() {
    return model;
  }

  @Override
  public int size() {
    return zi.length;
  }

  @Override
  public double[][] xi() {
    return Shapes.copy(xi);
  }

  @Override
  public double[] zi() {
    return zi.clone();
  }

  @Override
  public Prediction predict(double[][] xt) {
    Shapes.requireColumns("xt", xt, model.dim());
    return predict(xt, null);
  }

  @Override
  public double[] predictMean(double[][] xt) {
    return predict(xt).mean();
  }

  /** Conditions on about 1,000 observations, shared among the points of both sets. */
  @Override
  public JointPrediction predictJoint(double[][] xc, double[][] xr) {
    Shapes.requireColumns("xc", xc, model.dim());
    Shapes.requireColumns("xr", xr, model.dim());
    int each = Math.max(1, ROWS_FOR_JOINT / Math.max(1, xc.length + xr.length));
    int[] rows =
        Stream.concat(Stream.of(xc), Stream.of(xr))
            .flatMapToInt(x -> IntStream.of(data.nearest(x, each, -1)))
            .distinct()
            .toArray();
    JointPrediction joint = data.posterior(rows).predictJoint(xc, xr);
    addTrend(xc, joint.candidates().mean());
    addTrend(xr, joint.reference().mean());
    return joint;
  }

  @Override
  public LeaveOneOut leaveOneOut() {
    return leaveOneOut(IntStream.range(0, size()).toArray());
  }

  /** Predicts only some of the observations from the others, as each costs a prediction. */
  public LeaveOneOut leaveOneOut(int[] rows) {
    Prediction at = predict(Rows.of(xi, rows), rows);
    double[] residuals = new double[rows.length];
    double[] normalized = new double[rows.length];
    Arrays.setAll(residuals, k -> zi[rows[k]] - at.mean()[k]);
    Arrays.setAll(
        normalized, k -> residuals[k] / Math.sqrt(at.var()[k] + data.noiseVariance(rows[k])));
    return new LeaveOneOut(at.mean(), at.var(), residuals, normalized);
  }

  @Override
  public PointPredictor pointPredictor() {
    return new LocalPredictor(data, neighbours);
  }

  /** Returns the predictor with more observations, in O(n log n). */
  @Override
  public NearestNeighbours update(double[][] x, double[] z) {
    double[][] points = Stream.concat(Stream.of(xi), Stream.of(x)).toArray(double[][]::new);
    Shapes.requireLength("z", z, x.length);
    return of(model, points, MathArrays.concatenate(zi, z), neighbours);
  }

  private Prediction predict(double[][] xt, int @Nullable [] leftOut) {
    Prediction all = new Prediction(new double[xt.length], new double[xt.length]);
    Parallel.forBlocks(
        xt.length,
        TARGETS_A_TASK,
        (from, to) -> {
          LocalPredictor at = new LocalPredictor(data, neighbours);
          for (int k = from; k < to; k++) {
            at.predictWithout(xt[k], leftOut == null ? -1 : leftOut[k]);
            all.mean()[k] = at.mean();
            all.var()[k] = at.var();
          }
        });
    return all;
  }

  private void addTrend(double[][] points, double[] means) {
    Arrays.setAll(means, k -> means[k] + data.trend(points[k]));
  }
}
