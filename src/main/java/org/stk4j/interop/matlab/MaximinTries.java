package org.stk4j.interop.matlab;

import java.util.Arrays;

/**
 * The best of some random Latin hypercubes, made from the caller's uniform numbers so that a seed
 * gives the design that it gives in STK.
 *
 * <p>A try takes 2 n d numbers. The order of the first n gives the slices on the first axis, and so
 * on; the second half places each coordinate within its slice.
 */
final class MaximinTries {
  private final double[] uniforms;
  private final int size;
  private final int dim;
  private final int[] order;
  private final int[] bucketEnds;

  /** The try in hand, column after column. */
  private final double[] design;

  MaximinTries(double[] uniforms, int size, int dim) {
    this.uniforms = uniforms;
    this.size = size;
    this.dim = dim;
    order = new int[size];
    bucketEnds = new int[size + 1];
    design = new double[size * dim];
  }

  /**
   * Returns the largest squared separation and its design; only {@code toBeat} if none beats it.
   */
  double[] best(double toBeat) {
    double best = toBeat;
    double[] winner = {};
    for (int first = 0; first < uniforms.length; first += 2 * design.length) {
      for (int axis = 0; axis < dim; axis++) {
        fillAxis(first + axis * size, axis);
      }
      double separation = Double.POSITIVE_INFINITY;
      for (int i = 1; i < size && separation > best; i++) {
        separation = Math.min(separation, nearestEarlier(i));
      }
      if (separation > best) {
        best = separation;
        winner = design.clone();
      }
    }
    return new Flat().add(best).add(winner).toArray();
  }

  private void fillAxis(int from, int axis) {
    sortIndices(from);
    for (int i = 0; i < size; i++) {
      design[axis * size + i] = (order[i] + 1 - uniforms[from + design.length + i]) / size;
    }
  }

  /** Uniform numbers fall about one to a bucket, so this takes linear time. */
  private void sortIndices(int from) {
    Arrays.fill(bucketEnds, 0);
    for (int i = 0; i < size; i++) {
      bucketEnds[bucket(from + i) + 1]++;
    }
    for (int i = 1; i < size; i++) {
      bucketEnds[i] += bucketEnds[i - 1];
    }
    for (int i = 0; i < size; i++) {
      order[bucketEnds[bucket(from + i)]++] = i;
    }
    for (int i = 1; i < size; i++) {
      int index = order[i];
      int place = i;
      for (; place > 0 && uniforms[from + order[place - 1]] > uniforms[from + index]; place--) {
        order[place] = order[place - 1];
      }
      order[place] = index;
    }
  }

  private int bucket(int index) {
    return Math.min(size - 1, (int) (uniforms[index] * size));
  }

  private double nearestEarlier(int i) {
    double nearest = Double.POSITIVE_INFINITY;
    for (int k = 0; k < i; k++) {
      double squared = 0;
      for (int column = 0; column < design.length; column += size) {
        double difference = design[column + i] - design[column + k];
        squared += difference * difference;
      }
      nearest = squared < nearest ? squared : nearest;
    }
    return nearest;
  }
}
