package org.stk4j.surrogate.neighbours;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.SingularValueDecomposition;
import org.hipparchus.util.MathArrays;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Posterior;
import org.stk4j.kriging.Trend;
import org.stk4j.numerics.kernels.Rows;
import org.stk4j.numerics.kernels.Shapes;

/**
 * Observations arranged so that a model can be conditioned on those near a point. Immutable.
 *
 * <p>A few neighbours cannot fix a trend, so all the data fit it once, by least squares, and each
 * neighbourhood estimates only a constant beside it.
 */
public final class Neighbourhoods {
  private static final int ROWS_FOR_TREND = 10_000;
  private static final int ROWS_FOR_METRIC = 1000;

  /** Two steps are equally long if each takes this share off the correlation. */
  private static final double CORRELATION_LOST = 0.1;

  private static final int OCTAVES = 20;
  private static final int STEPS_AN_OCTAVE = 4;

  private final Model model;
  private final double[][] xi;
  private final double[] coefficients;
  private final double[] residuals;
  private final double[] logNoise;
  private final NeighbourTree tree;

  /** Keeps the points themselves, which the caller must not change. */
  public Neighbourhoods(Model model, double[][] xi, double[] zi) {
    this.model = model;
    this.xi = xi;
    logNoise = model.logNoiseVariances().orElse(new double[0]);
    if (logNoise.length > 0) {
      Shapes.requireLength("lognoisevariance", logNoise, xi.length);
    }
    coefficients = isLocal(model.trend()) ? new double[0] : leastSquares(zi);
    residuals = IntStream.range(0, zi.length).mapToDouble(i -> zi[i] - trend(xi[i])).toArray();
    tree = new NeighbourTree(xi, metric());
  }

  /** The rows nearest to a point in the covariance's metric, without the row {@code except}. */
  public int[] nearest(double[] point, int count, int except) {
    return tree.nearest(point, count, except);
  }

  /** The part of the response at a point that {@link #posterior} leaves out. */
  public double trend(double[] point) {
    return coefficients.length == 0
        ? 0
        : MathArrays.linearCombination(coefficients, model.trend().eval(new double[][] {point})[0]);
  }

  /** The posterior of the response less its {@link #trend}, given some rows. */
  public Posterior posterior(int[] rows) {
    return Posterior.of(model(rows), Rows.of(xi, rows), residuals(rows));
  }

  /** The model of the residuals in some rows. */
  Model model(int[] rows) {
    Model local = isLocal(model.trend()) ? model : model.withTrend(Trend.CONSTANT);
    return logNoise.length == 0 ? local : local.withLogNoiseVariance(Rows.of(logNoise, rows));
  }

  double[] residuals(int[] rows) {
    return Rows.of(residuals, rows);
  }

  /** The variance of the noise in a row. */
  public double noiseVariance(int row) {
    return Math.exp(logNoise.length == 0 ? model.logNoiseVariance() : logNoise[row]);
  }

  private static boolean isLocal(Trend trend) {
    return trend.degree().orElse(1) <= 0;
  }

  private double[] leastSquares(double[] zi) {
    int[] rows = Rows.scattered(xi.length, ROWS_FOR_TREND);
    var basis = MatrixUtils.createRealMatrix(model.trend().eval(Rows.of(xi, rows)));
    return new SingularValueDecomposition(basis)
        .getSolver()
        .solve(new ArrayRealVector(Rows.of(zi, rows), false))
        .toArray();
  }

  /** The inverse of a step along each axis; found by trial, so that any covariance will do. */
  private double[] metric() {
    double[][] columns = Shapes.transpose(Rows.of(xi, Rows.scattered(xi.length, ROWS_FOR_METRIC)));
    double[] origin = xi[xi.length / 2];
    double[] scales = new double[origin.length];
    for (int j = 0; j < scales.length; j++) {
      var range = Arrays.stream(columns[j]).summaryStatistics();
      double width = range.getMax() > range.getMin() ? range.getMax() - range.getMin() : 1;
      double[] steps = new double[2 * OCTAVES * STEPS_AN_OCTAVE];
      Arrays.setAll(steps, k -> width * Math.pow(2, (double) k / STEPS_AN_OCTAVE - OCTAVES));
      double[][] moved = new double[steps.length][];
      for (int k = 0; k < steps.length; k++) {
        moved[k] = origin.clone();
        moved[k][j] += steps[k];
      }
      double[] covariances =
          model.covariance().eval(model.param(), new double[][] {origin}, moved)[0];
      int k = 0;
      while (k < steps.length - 1 && covariances[k] > (1 - CORRELATION_LOST) * covariances[0]) {
        k++;
      }
      scales[j] = 1 / steps[k];
    }
    return scales;
  }
}
