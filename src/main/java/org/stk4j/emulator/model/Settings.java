package org.stk4j.emulator.model;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.data.Domain;

import java.util.DoubleSummaryStatistics;
import java.util.List;

/**
 * What an emulator was built with.
 *
 * @param tolerance NaN for the default
 * @param workers how many true calls to choose and run at once
 */
public record Settings(Domain domain, boolean logDensity, double tolerance, int workers, long seed) {
  private static final double SHARE_OF_RANGE = 0.003;

  ErrorAllowance allowance(List<TrueValue> ordinary) {
    if (logDensity) {
      // Each digit of accuracy costs more calls in more dimensions.
      double usual = Math.min(0.1, 0.04 * domain.dim());
      return ErrorAllowance.ofLogDensity(ordinary, Double.isNaN(tolerance) ? usual : tolerance);
    }
    if (!Double.isNaN(tolerance)) {
      return new ErrorAllowance(Double.NEGATIVE_INFINITY, tolerance);
    }
    // Later calls seek out extremes, a pole for one, so of those only the middle counts.
    DoubleSummaryStatistics values =
        ordinary.stream().limit(designSize()).mapToDouble(TrueValue::value).summaryStatistics();
    double[] sorted = ordinary.stream().mapToDouble(TrueValue::value).sorted().toArray();
    double middle = sorted[sorted.length * 9 / 10] - sorted[sorted.length / 10];
    double range = Math.max(values.getMax() - values.getMin(), middle);
    double rounding = 1e-9 * Math.abs(values.getMax());
    return new ErrorAllowance(
        Double.NEGATIVE_INFINITY, range > 0 ? SHARE_OF_RANGE * range : Math.max(rounding, 1e-9));
  }

  public int designSize() {
    return 12 * (domain.dim() + 1);
  }
}
