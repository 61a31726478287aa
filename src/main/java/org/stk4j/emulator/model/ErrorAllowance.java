package org.stk4j.emulator.model;

import java.util.Arrays;
import java.util.List;
import org.stk4j.emulator.Belief;
import org.stk4j.emulator.data.Mechanism;
import org.stk4j.emulator.data.Points;
import org.stk4j.emulator.data.Settings;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.data.Tuning;
import org.stk4j.surrogate.model.InputMap;
import org.stk4j.surrogate.model.Thinning;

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
    int dim = settings.box().dim();
    double usual = Math.min(Tuning.LARGEST_TOLERANCE, Tuning.TOLERANCE_PER_AXIS * dim);
    return new ErrorAllowance(bulk(ordinary, dim), Double.isNaN(given) ? usual : given);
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

  /** At least as deep as for a normal density, and deeper if a wide mode lies under a tall one. */
  private static double bulk(List<TrueValue> observations, int dim) {
    double top = TrueValue.top(observations);
    double normal = top - (dim / 2.0 + 2 * Math.sqrt(dim));
    List<TrueValue> high =
        Thinning.evenly(TrueValue.bestFirst(observations), Tuning.DENSE_SIZE).stream()
            .filter(o -> o.value() > normal - Tuning.FINE_DEPTH)
            .toList();
    if (high.size() < 4 || !Mechanism.MEASURED_BULK.isOn()) {
      return normal;
    }
    double[][] units = TrueValue.units(high);
    double[][] sites = InputMap.whitening(units).inputs(units);
    double[] masses = new double[sites.length];
    for (int i = 0; i < sites.length; i++) {
      // Each observation stands for the volume up to its second neighbour.
      double[] squared = Points.squaredDistances(sites[i], sites);
      Arrays.sort(squared);
      masses[i] = Math.exp(high.get(i).value() - top) * Math.pow(squared[2], dim / 2.0);
    }
    double left = Tuning.MASS_LEFT_OUT * Arrays.stream(masses).sum();
    int last = sites.length - 1;
    for (; last > 0 && masses[last] < left; last--) {
      left -= masses[last];
    }
    return Math.min(normal, high.get(last).value());
  }

  boolean isDeep(double value) {
    return value < bulk - Tuning.FINE_DEPTH;
  }

  /** The error allowed at a value. One weighs on a divergence as its square times the density. */
  double at(double value) {
    return value < bulk ? tolerance * Math.exp((bulk - value) / 2) : tolerance;
  }

  static double upper(Belief belief) {
    return belief.mean() + Tuning.PLAUSIBLE * belief.std();
  }

  /** The log of an error over the least that a belief may allow; above 0, it is too large. */
  double doubt(Belief belief, double error) {
    return Math.log(error / at(upper(belief)));
  }
}
