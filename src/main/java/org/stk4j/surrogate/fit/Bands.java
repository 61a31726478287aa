package org.stk4j.surrogate.fit;

import static org.stk4j.surrogate.model.ResponseModel.BAND_95;

import java.util.List;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Rows;

/**
 * Predictions of new observations, before their width is calibrated. Models blend by the weighted
 * mean of each figure, which for the quantiles is Vincent's average.
 *
 * @param below how far the 95% interval reaches down from the median
 * @param above how far it reaches up
 */
record Bands(double[] mean, double[] std, double[] median, double[] below, double[] above) {
  static Bands zeros(int size) {
    return new Bands(
        new double[size], new double[size], new double[size], new double[size], new double[size]);
  }

  int size() {
    return mean.length;
  }

  /** Adds another's mean and deviation with one weight, and its interval with a second. */
  void add(double weight, double intervalWeight, Bands other) {
    for (int k = 0; k < figures().size(); k++) {
      double share = k < 2 ? weight : intervalWeight;
      Products.addMultiple(figures().get(k), share, other.figures().get(k), 0, size());
    }
  }

  /** Takes the figures of some rows from another set. */
  void set(int[] rows, Bands other) {
    for (int k = 0; k < figures().size(); k++) {
      for (int i = 0; i < rows.length; i++) {
        figures().get(k)[rows[i]] = other.figures().get(k)[i];
      }
    }
  }

  Bands rows(int[] rows) {
    return new Bands(
        Rows.of(mean, rows),
        Rows.of(std, rows),
        Rows.of(median, rows),
        Rows.of(below, rows),
        Rows.of(above, rows));
  }

  /** Updates a prediction, as if normal, with the mean of so many measurements at its point. */
  void observe(int index, double value, double count) {
    double own = BAND_95 * std[index];
    double width = below[index] / 2 + above[index] / 2;
    if (!(own > 0 && width > 0)) {
      return;
    }
    double unknown = Math.min(1, Math.pow(own / width, 2));
    double gain = unknown / (unknown + (1 - unknown) / count);
    double narrowing = Math.sqrt(1 - gain * unknown);
    mean[index] += gain * (value - mean[index]);
    median[index] += gain * (value - median[index]);
    std[index] *= Math.sqrt(1 - gain);
    below[index] *= narrowing;
    above[index] *= narrowing;
  }

  /** The factor on the width of an interval at which it would just hold a value. */
  double reach(int index, double value) {
    double gap = value - median[index];
    return gap == 0 ? 0 : gap > 0 ? gap / above[index] : -gap / below[index];
  }

  private List<double[]> figures() {
    return List.of(mean, std, median, below, above);
  }
}
