package org.stk4j.numerics.kernels;

import java.util.Arrays;
import java.util.random.RandomGenerator;

/** The weights of an importance sample. */
public final class SampleWeights {
  private SampleWeights() {}

  /** Replaces logarithms by weights that sum to 1, and returns the logarithm of their old sum. */
  public static double normalise(double[] logs) {
    double top = -Double.MAX_VALUE;
    for (double log : logs) {
      top = log > top ? log : top;
    }
    double sum = 0;
    for (int i = 0; i < logs.length; i++) {
      logs[i] = Math.exp(logs[i] - top);
      sum += logs[i];
    }
    for (int i = 0; i < logs.length && sum > 0; i++) {
      logs[i] /= sum;
    }
    return top + Math.log(sum);
  }

  /** Kish's effective sample size, of weights in any scale; 0 if all are 0. */
  public static double effectiveSize(double[] weights) {
    double sum = 0;
    double squares = 0;
    for (double weight : weights) {
      sum += weight;
      squares += weight * weight;
    }
    return squares > 0 ? sum * sum / squares : 0;
  }

  /** The indices of so many draws in proportion to some weights, by systematic resampling. */
  public static int[] resample(double[] weights, int count, RandomGenerator random) {
    double spacing = Arrays.stream(weights).sum() / count;
    double ahead = spacing * random.nextDouble();
    int[] drawn = new int[count];
    int index = 0;
    for (int k = 0; k < count; k++) {
      while (ahead >= weights[index] && index < weights.length - 1) {
        ahead -= weights[index++];
      }
      drawn[k] = index;
      ahead += spacing;
    }
    return drawn;
  }
}
