package org.stk4j.emulator.model;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.data.Tuning;
import org.stk4j.emulator.Belief;

import java.util.Arrays;
import java.util.List;
import org.stk4j.numerics.kernels.Products;

/**
 * How much accuracy each value deserves.
 *
 * @param bulk the log-density above which nearly all the mass lies; -Infinity for a function that
 *     is no log-density, and so matters everywhere alike
 * @param tolerance the standard deviation allowed in the bulk
 */
public record ErrorAllowance(double bulk, double tolerance) {
  private static final double MASS_LEFT_OUT = 0.02;

  /** Observations further than this below the bulk only say where there is no mass. */
  private static final double REACH = 25;

  /**
   * Estimates the bulk of a log-density, giving each observation the volume up to its neighbours.
   */
  static ErrorAllowance ofLogDensity(List<TrueValue> observations, double tolerance) {
    List<TrueValue> sorted = observations.stream().sorted(TrueValue.BEST_FIRST).toList();
    int dim = sorted.get(0).unit().length;
    double top = sorted.get(0).value();
    double gaussianBulk = top - (dim / 2.0 + 2 * Math.sqrt(dim));
    double[][] units =
        TrueValue.units(sorted.stream().filter(o -> o.value() > gaussianBulk - REACH).toList());
    if (units.length < 4) {
      return new ErrorAllowance(gaussianBulk, tolerance);
    }
    double[][] sites = WhitenedFrame.principal(units).map(units);
    double[] masses = new double[sites.length];
    for (int i = 0; i < sites.length; i++) {
      double[] site = sites[i];
      double[] squared =
          Arrays.stream(sites)
              .mapToDouble(s -> Products.squaredDistance(s, site))
              .sorted()
              .toArray();
      masses[i] = Math.exp(sorted.get(i).value() - top) * Math.pow(squared[2], dim / 2.0);
    }
    double left = MASS_LEFT_OUT * Arrays.stream(masses).sum();
    int last = sites.length - 1;
    for (; last > 0 && masses[last] < left; last--) {
      left -= masses[last];
    }
    return new ErrorAllowance(Math.min(gaussianBulk, sorted.get(last).value()), tolerance);
  }

  boolean isForDensity() {
    return bulk > Double.NEGATIVE_INFINITY;
  }

  boolean isDeep(double value) {
    return value < bulk - REACH;
  }

  /** The log of an error over the error allowed at a value; above 0, it is too large. */
  double excess(double error, double value) {
    // An error weighs on a divergence as its square times the density.
    return Math.log(error / tolerance) - (value < bulk ? (bulk - value) / 2 : 0);
  }

  /** The error allowed at a value. */
  double at(double value) {
    return Math.exp(-excess(1, value));
  }

  static double upper(Belief belief) {
 return belief.mean() + Tuning.PLAUSIBLE * belief.std();
}

  double doubt(Belief belief) {
    return excess(belief.std(), upper(belief));
  }
}
