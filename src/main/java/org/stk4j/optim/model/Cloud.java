package org.stk4j.optim.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;
import org.stk4j.numerics.kernels.Cholesky;
import org.stk4j.numerics.kernels.Products;

/**
 * A normal law of sites that follows the better half of its samples, by the rules of CMA-ES (Hansen
 * and Ostermeier 2001). It forgets its best point, so a kink or a ripple cannot hold it.
 */
final class Cloud {
  private final int dim;
  private final double[] weights;

  /** The effective number of the samples that are followed. */
  private final double mass;

  // The fading sums of the mean's moves: as they are, and whitened.
  private final double[] path;
  private final double[] whitePath;

  private final List<Observation> generation = new ArrayList<>();
  private double[] mean;
  private double stride = Tuning.CLOUD_STRIDE;
  private double[][] covariance;
  private Cholesky factor;

  /** Starts at the first of some good sites, stretched towards the others. */
  Cloud(List<double[]> good) {
    mean = good.get(0);
    dim = mean.length;
    double[] raw = new double[(int) (2 + Math.log(dim))];
    Arrays.setAll(raw, i -> Math.log((raw.length + 0.5) / (i + 1)));
    weights = MathArrays.normalizeArray(raw, 1);
    mass = 1 / Products.dot(weights, weights, weights.length);
    path = new double[dim];
    whitePath = new double[dim];
    covariance = Vectors.scaled(Vectors.identity(dim), 0.01);
    for (double[] site : good.subList(1, good.size())) {
      double[] step = MathArrays.ebeSubtract(site, mean);
      addSquare(covariance, dim / Products.dot(step, step, dim) / (good.size() - 1), step);
    }
    factor = Vectors.factorised(covariance).orElseThrow();
  }

  double[] mean() {
    return mean;
  }

  /** The typical distance of a sample from the mean. */
  double radius() {
    return stride * Math.sqrt(IntStream.range(0, dim).mapToDouble(j -> covariance[j][j]).sum());
  }

  /** Maps steps to coordinates in which the law is the standard one. */
  double[][] metric() {
    double[][] rows = Vectors.scaled(Vectors.identity(dim), 1 / stride);
    factor.solveLower(rows, dim);
    return rows;
  }

  /** The step from the mean to a site, in those coordinates. */
  double[] whitened(double[] site) {
    double[] step = inStrides(site);
    factor.solveLower(step);
    return step;
  }

  /** Sites drawn from the law, and moved into the unit cube. */
  List<double[]> draw(int count, RandomGenerator random) {
    double[][] shape = Vectors.scaled(factor.lower(), stride);
    List<double[]> sites = new ArrayList<>();
    while (sites.size() < count) {
      double[] normal = new double[dim];
      Arrays.setAll(normal, j -> random.nextGaussian());
      double[] site = MathArrays.ebeAdd(mean, Vectors.times(shape, normal));
      sites.add(Arrays.stream(site).map(Vectors::clampToUnit).toArray());
    }
    return sites;
  }

  /** Takes a sample, and moves on if that completes a generation. */
  void take(Observation sample) {
    generation.add(sample);
    if (generation.size() == 2 * weights.length) {
      generation.sort(Observation.BEST_FIRST);
      follow(generation.stream().map(o -> inStrides(o.site())).toList());
      generation.clear();
    }
  }

  private void follow(List<double[]> ranked) {
    double pathRate = Tuning.CLOUD_HASTE * 2 / (Math.pow(dim + 1.3, 2) + mass);
    double rankRate =
        Tuning.CLOUD_HASTE * 2 * (mass - 1.75 + 1 / mass) / (Math.pow(dim + 2, 2) + mass);
    double[][] next = Vectors.scaled(covariance, Math.max(0.5, 1 - pathRate - rankRate));
    double[] move = new double[dim];
    for (int i = 0; i < weights.length; i++) {
      Products.addMultiple(move, weights[i], ranked.get(i), 0, dim);
      addSquare(next, rankRate * weights[i], ranked.get(i));
    }
    extend(path, (4 + mass / dim) / (dim + 4 + 2 * mass / dim), move);
    addSquare(next, pathRate, path);
    mean = MathArrays.ebeAdd(mean, MathArrays.scale(stride, move));

    // The stride grows while the moves line up, and shrinks while they cancel.
    double fading = (mass + 2) / (dim + mass + 5);
    factor.solveLower(move);
    extend(whitePath, fading, move);
    double excess = MathArrays.safeNorm(whitePath) / Math.sqrt(dim - 0.4) - 1;
    stride *= Math.exp(Math.min(0.5, excess * fading / (1 + fading)));
    covariance = next;
    factor = Vectors.factorised(next).orElse(factor);
  }

  private void extend(double[] sum, double fading, double[] move) {
    Products.scale(sum, 1 - fading, 0, dim);
    Products.addMultiple(sum, Math.sqrt(fading * (2 - fading) * mass), move, 0, dim);
  }

  private double[] inStrides(double[] site) {
    return MathArrays.scale(1 / stride, MathArrays.ebeSubtract(site, mean));
  }

  private static void addSquare(double[][] matrix, double weight, double[] step) {
    for (int j = 0; j < step.length; j++) {
      Products.addMultiple(matrix[j], weight * step[j], step, 0, step.length);
    }
  }
}
