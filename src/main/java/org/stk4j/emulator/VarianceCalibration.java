package org.stk4j.emulator;

import java.util.Arrays;
import org.stk4j.numerics.Products;

/**
 * A local factor on a model's variance, from the errors that it made nearby. A stationary model is
 * too sure where the function is rough, and too unsure where it is smooth. Immutable.
 */
final class VarianceCalibration {
  private final double[][] sites;

  /**
   * For each site, its absolute error over its deviation, when it was predicted from the others.
   * Their squares would let one pole spread doubt far and wide.
   */
  private final double[] surprises;

  /** Keeps a few lucky neighbours from making the model certain. */
  private final double floor;

  VarianceCalibration(double[][] sites, double[] surprises) {
    this.sites = sites;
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
    int power = Math.min(site.length / 2 + 2, 6);
    double weights = 0;
    double sum = 0;
    for (int i = 0; i < sites.length; i++) {
      double inverse = i == leftOut ? 0 : 1 / (Products.squaredDistance(site, sites[i]) + 1e-24);
      double weight = inverse;
      for (int k = 1; k < power; k++) {
        weight *= inverse;
      }
      weights += weight;
      sum += weight * surprises[i];
    }
    return floor * floor + Math.PI / 2 * Math.pow(sum / weights, 2);
  }
}
