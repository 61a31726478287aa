package org.stk4j.emulator.model;

import java.util.Arrays;
import org.stk4j.emulator.data.Mechanism;
import org.stk4j.emulator.data.Points;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Shapes;

/**
 * A local factor on a model's variance, from the errors that it made nearby. A stationary model is
 * too sure where the function is rough, and too unsure where it is smooth. Immutable.
 */
final class VarianceCalibration {
  private final double[][] sites;

  /** The sites by coordinate, so that the loops over them vectorise. */
  private final double[][] columns;

  /**
   * For each site, its absolute error over its deviation, when it was predicted from the others.
   * Their squares would let one pole spread doubt far and wide.
   */
  private final double[] surprises;

  /** Keeps a few lucky neighbours from making the model certain. */
  private final double floor;

  VarianceCalibration(double[][] sites, double[] surprises) {
    this.sites = sites;
    this.columns = Shapes.transpose(sites);
    this.surprises = Arrays.stream(surprises).map(s -> Double.isFinite(s) ? s : 1).toArray();
    double[] sorted = Arrays.stream(this.surprises).sorted().toArray();
    // The median, since one kink or pole can make up all of the mean.
    this.floor = sorted[sorted.length / 2];
  }

  VarianceCalibration with(double[] site, double surprise) {
    double[] more = Arrays.copyOf(surprises, surprises.length + 1);
    more[surprises.length] = surprise;
    return new VarianceCalibration(Points.appended(sites, site), more);
  }

  double at(double[] site) {
    return weighted(site, -1);
  }

  /** The factor at one of the sites, from the others. */
  double leavingOut(int index) {
    return weighted(sites[index], index);
  }

  /** Weights fall as a power of distance above the dimension, so that near sites prevail. */
  private double weighted(double[] site, int leftOut) {
    double[] inverses = new double[sites.length];
    for (int j = 0; j < site.length; j++) {
      addSquares(inverses, columns[j], site[j]);
    }
    for (int i = 0; i < inverses.length; i++) {
      inverses[i] = 1 / (inverses[i] + 1e-24);
    }
    if (leftOut >= 0) {
      inverses[leftOut] = 0;
    }
    double[] weights = inverses.clone();
    for (int power = 2; power < Math.min(site.length / 2 + 2, 6); power++) {
      for (int i = 0; i < weights.length; i++) {
        weights[i] *= inverses[i];
      }
    }
    double total = Products.dot(weights, inverses, weights.length);
    for (int i = 0; i < weights.length; i++) {
      weights[i] *= inverses[i];
    }
    double mean = Products.dot(weights, surprises, weights.length) / total;
    return Mechanism.LOCAL_VARIANCE.isOn() ? floor * floor + Math.PI / 2 * mean * mean : 1;
  }

  private static void addSquares(double[] sums, double[] column, double from) {
    for (int i = 0; i < sums.length; i++) {
      sums[i] += (column[i] - from) * (column[i] - from);
    }
  }
}
