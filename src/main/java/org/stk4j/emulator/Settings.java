package org.stk4j.emulator;

import java.util.DoubleSummaryStatistics;
import java.util.List;

/**
 * What an emulator was built with.
 *
 * @param tolerance NaN for the default
 * @param workers how many true calls to choose and run at once
 */
record Settings(Domain domain, boolean logDensity, double tolerance, int workers, long seed) {
  private static final double SHARE_OF_RANGE = 0.003;

  Levels levels(List<Observation> ordinary) {
    if (logDensity) {
      // Each digit of accuracy costs more calls in more dimensions.
      double usual = Math.min(0.1, 0.04 * domain.dim());
      return Levels.ofLogDensity(ordinary, Double.isNaN(tolerance) ? usual : tolerance);
    }
    if (!Double.isNaN(tolerance)) {
      return new Levels(Double.NEGATIVE_INFINITY, tolerance);
    }
    // The range of the design alone: later calls seek out extremes, a pole for one.
    DoubleSummaryStatistics values =
        ordinary.stream().limit(designSize()).mapToDouble(Observation::value).summaryStatistics();
    double range = values.getMax() - values.getMin();
    double rounding = 1e-9 * Math.abs(values.getMax());
    return new Levels(
        Double.NEGATIVE_INFINITY, range > 0 ? SHARE_OF_RANGE * range : Math.max(rounding, 1e-9));
  }

  int designSize() {
    return 12 * (domain.dim() + 1);
  }
}
