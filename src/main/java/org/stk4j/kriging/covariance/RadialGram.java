package org.stk4j.kriging.covariance;

import java.util.ArrayList;
import java.util.List;
import org.stk4j.numerics.kernels.Fma;
import org.stk4j.numerics.kernels.Products;

/**
 * The covariance matrix of a radial kernel. Rows are joined end to end in blocks, so that the
 * exponentials run in long loops even for few points, and slopes are kept for the derivatives.
 */
final class RadialGram implements Gram {
  private static final int BLOCK_PAIRS = 1024;

  /** The pairs (i, j) with i from {@code first} to before {@code end} and j below i. */
  private static final class Block {
    final int first;
    final int end;
    final int pairs;
    double[] slopes = {};
    double[] smoothnessSlopes = {};

    Block(int first, int end, int pairs) {
      this.first = first;
      this.end = end;
      this.pairs = pairs;
    }
  }

  private final Points points;
  private final List<Block> blocks = new ArrayList<>();
  private final double[] row;
  private final double[] distances;
  private final double[] values;

  RadialGram(Points points) {
    this.points = points;
    int largest = 0;
    int end = 0;
    while (end < points.size()) {
      int first = end;
      int pairs = 0;
      while (end < points.size() && pairs < BLOCK_PAIRS) {
        pairs += end++;
      }
      blocks.add(new Block(first, end, pairs));
      largest = Math.max(largest, pairs);
    }
    row = new double[points.size()];
    distances = new double[largest];
    values = new double[largest];
  }

  @Override
  public void fill(Kernel kernel, boolean forDerivatives, double[][] lower) {
    RadialKernel radial = (RadialKernel) kernel;
    for (Block block : blocks) {
      for (int i = block.first, at = 0; i < block.end; at += i++) {
        radial.squaredDistances(points.rows()[i], points, i, row);
        System.arraycopy(row, 0, distances, at, i);
      }
      if (forDerivatives) {
        evaluateWithSlopes(radial, block);
      } else {
        radial.radial().values(distances, block.pairs, values);
      }
      for (int i = block.first, at = 0; i < block.end; at += i++) {
        System.arraycopy(values, at, lower[i], 0, i);
        lower[i][i] = 1;
      }
    }
  }

  private void evaluateWithSlopes(RadialKernel kernel, Block block) {
    if (block.slopes.length < block.pairs) {
      block.slopes = new double[block.pairs];
      block.smoothnessSlopes = new double[kernel.hasSmoothness() ? block.pairs : 0];
    }
    kernel
        .radial()
        .valuesAndSlopes(distances, block.pairs, values, block.slopes, block.smoothnessSlopes);
  }

  @Override
  public void addDerivatives(
      Kernel kernel, double[][] h, double[] alpha, double[] traces, double[][] products) {
    RadialKernel radial = (RadialKernel) kernel;
    for (Block block : blocks) {
      for (int i = block.first, at = 0; i < block.end; at += i++) {
        System.arraycopy(block.slopes, at, row, 0, i);
        for (int k = 0; k < points.dim(); k++) {
          int index = radial.rangeIndex(k);
          double scale = radial.inverseRange(k);
          traces[index] += addRange(i, points.columns()[k], scale, h[i], alpha, products[index]);
        }
        if (radial.hasSmoothness()) {
          System.arraycopy(block.smoothnessSlopes, at, row, 0, i);
          traces[1] += 2 * Products.dot(row, h[i], i);
          products[1][i] += Products.dot(row, alpha, i);
          Products.addMultiple(products[1], alpha[i], row, 0, i);
        }
      }
    }
  }

  /** Handles row i for one coordinate, where D is twice the slope times the scaled square. */
  private double addRange(
      int i, double[] x, double scale, double[] h, double[] alpha, double[] product) {
    double[] slope = row;
    double xi = x[i];
    double factor = 2 * scale * scale;
    double weight = factor * alpha[i];
    double trace = 0;
    double sum = 0;
    for (int j = 0; j < i; j++) {
      double difference = x[j] - xi;
      double d = slope[j] * difference * difference;
      trace += d * h[j];
      sum += d * alpha[j];
      product[j] = Fma.mulAdd(weight, d, product[j]);
    }
    product[i] += factor * sum;
    return 2 * factor * trace;
  }
}
