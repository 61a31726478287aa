package org.stk4j.report.density;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import org.stk4j.numerics.kernels.SampleWeights;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;

/** A density on the middles of equal cells of a box, to measure an emulator against. Immutable. */
public final class DensityGrid {
  private static final int MAX_CELLS = 10_000_000;

  private final double[][] points;
  private final double[] logDensities;

  private DensityGrid(double[][] points, double[] logDensities) {
    this.points = points;
    this.logDensities = logDensities;
  }

  /** Evaluates a log-density, known up to a constant, in at most 10 million cells. */
  public static DensityGrid of(ToDoubleFunction<double[]> logDensity, Box box, int cellsPerAxis) {
    double cells = Math.pow(cellsPerAxis, box.dim());
    if (cellsPerAxis < 1 || cells > MAX_CELLS) {
      throw new IllegalArgumentException("the grid must have from 1 to " + MAX_CELLS + " cells");
    }
    double[][] middles = new double[box.dim()][cellsPerAxis];
    for (double[] axis : middles) {
      Arrays.setAll(axis, i -> (i + 0.5) / cellsPerAxis);
    }
    double[][] points = box.fromUnit(Sampling.factorialDesign(middles));
    return new DensityGrid(points, evaluate(logDensity, points));
  }

  /** The middle of each cell, one a row. */
  public double[][] points() {
    return Shapes.copy(points);
  }

  /** The log-density in each cell as it was given, with -Infinity for any value not finite. */
  public double[] logDensities() {
    return logDensities.clone();
  }

  /** The probability of each cell. */
  public double[] masses() {
    return Arrays.stream(normalised(logDensities)).map(Math::exp).toArray();
  }

  /** The Kullback–Leibler divergence of another log-density from this one: the mean of log(p/q). */
  public double divergenceTo(ToDoubleFunction<double[]> other) {
    double[] logP = normalised(logDensities);
    double[] logQ = normalised(evaluate(other, points));
    double sum = 0;
    for (int i = 0; i < points.length; i++) {
      double mass = Math.exp(logP[i]);
      sum += mass == 0 ? 0 : mass * (logP[i] - logQ[i]);
    }
    return sum;
  }

  private static double[] evaluate(ToDoubleFunction<double[]> logDensity, double[][] points) {
    return Arrays.stream(points)
        .mapToDouble(point -> logDensity.applyAsDouble(point.clone()))
        .map(value -> Double.isFinite(value) ? value : Double.NEGATIVE_INFINITY)
        .toArray();
  }

  private static double[] normalised(double[] logs) {
    double logTotal = SampleWeights.normalise(logs.clone());
    return Arrays.stream(logs).map(log -> log - logTotal).toArray();
  }
}
