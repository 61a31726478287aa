package org.stk4j.emulator.model;

import java.util.Arrays;
import java.util.List;
import org.stk4j.emulator.Belief;
import org.stk4j.emulator.data.Settings;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.data.Tuning;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.surrogate.model.InputMap;

/**
 * How much accuracy each value deserves.
 *
 * @param bulk the log-density above which nearly all the mass lies; -Infinity for a function that
 *     is no log-density, and so matters everywhere alike
 * @param tolerance the standard deviation allowed in the bulk
 */
public record ErrorAllowance(double bulk, double tolerance) {
  static ErrorAllowance of(List<TrueValue> ordinary, Settings settings) {
    double given = settings.tolerance();
    if (!settings.logDensity()) {
      return new ErrorAllowance(
          Double.NEGATIVE_INFINITY, Double.isNaN(given) ? shareOfRange(ordinary, settings) : given);
    }
    double usual =
        Math.min(Tuning.LARGEST_TOLERANCE, Tuning.TOLERANCE_PER_AXIS * settings.box().dim());
    return new ErrorAllowance(bulk(ordinary), Double.isNaN(given) ? usual : given);
  }

  /** Later calls seek out extremes, a pole for one, so of those only the middle counts. */
  private static double shareOfRange(List<TrueValue> ordinary, Settings settings) {
    double[] values = TrueValue.values(ordinary);
    var design = Arrays.stream(values).limit(settings.designSize()).summaryStatistics();
    Arrays.sort(values);
    double middle = values[values.length * 9 / 10] - values[values.length / 10];
    double range = Math.max(design.getMax() - design.getMin(), middle);
    return range > 0 ? Tuning.SHARE_OF_RANGE * range : 1e-9 * Math.max(1, Math.abs(values[0]));
  }

  /** Gives each observation the volume up to its neighbours. */
  private static double bulk(List<TrueValue> observations) {
    List<TrueValue> sorted = TrueValue.bestFirst(observations);
    int dim = sorted.get(0).unit().length;
    double top = sorted.get(0).value();
    double gaussianBulk = top - (dim / 2.0 + 2 * Math.sqrt(dim));
    double[][] units =
        TrueValue.units(
            sorted.stream().filter(o -> o.value() > gaussianBulk - Tuning.FINE_DEPTH).toList());
    if (units.length < 4) {
      return gaussianBulk;
    }
    double[][] sites = InputMap.whitening(units).inputs(units);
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
    double left = Tuning.MASS_LEFT_OUT * Arrays.stream(masses).sum();
    int last = sites.length - 1;
    for (; last > 0 && masses[last] < left; last--) {
      left -= masses[last];
    }
    return Math.min(gaussianBulk, sorted.get(last).value());
  }

  boolean isDeep(double value) {
    return value < bulk - Tuning.FINE_DEPTH;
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
