package org.stk4j.emulator.sampler;

/** Weights that are known by their logarithms. */
public final class Weights {
  private Weights() {}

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
  static double effectiveSize(double[] weights) {
    double sum = 0;
    double squares = 0;
    for (double weight : weights) {
      sum += weight;
      squares += weight * weight;
    }
    return squares > 0 ? sum * sum / squares : 0;
  }

  /** Systematic resampling: {@code count} indices, each about as often as its weight says. */
  static int[] resample(double[] weights, int count, double offset) {
    int[] chosen = new int[count];
    double reached = weights[0];
    for (int i = 0, k = 0; i < count; i++) {
      while (reached <= (i + offset) / count && k < weights.length - 1) {
        reached += weights[++k];
      }
      chosen[i] = k;
    }
    return chosen;
  }
}
