package org.stk4j.surrogate.fit;

import static org.stk4j.surrogate.model.ResponseModel.BAND_95;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.TDistribution;

/** Sets the width of the intervals by the errors made on rows that the model was chosen without. */
final class Calibration {
  /** With so many rows, their own 95th percentile counts as much as Student's t. */
  private static final double HALF_TRUST = 40;

  /** The model's own width counts as so many rows. */
  private static final double PRIOR_ROWS = 2;

  /** One wild row must not set the width for all: a reach counts as at most this. */
  private static final double FARTHEST = 4;

  private Calibration() {}

  /**
   * Returns for each row the factor at which its interval would just have held it. An interval of
   * almost no width would call for any factor, so a wild row is measured by the mean width instead.
   */
  static double[] reaches(Bands bands, double[] observed) {
    double usual =
        IntStream.range(0, observed.length)
            .mapToDouble(i -> bands.below()[i] / 2 + bands.above()[i] / 2)
            .average()
            .orElse(0);
    double[] reaches = new double[observed.length];
    Arrays.setAll(
        reaches,
        i ->
            Math.min(
                bands.reach(i, observed[i]),
                Math.max(FARTHEST, Math.abs(observed[i] - bands.median()[i]) / usual)));
    return reaches;
  }

  /**
   * Returns the factor on the width at which an interval holds 95% of new rows: the conformal
   * quantile if there are many reaches, and Student's t on their mean square if few.
   *
   * @param reaches from {@link #reaches}; those that are not finite are skipped
   * @param sites how many different points the parameters rest on
   */
  static double widening(double[] reaches, int sites) {
    double[] sorted = Arrays.stream(reaches).filter(Double::isFinite).sorted().toArray();
    int size = sorted.length;
    double squares =
        Arrays.stream(sorted).map(r -> Math.pow(BAND_95 * Math.min(r, FARTHEST), 2)).sum();
    double student =
        Math.sqrt((squares + PRIOR_ROWS) / (size + PRIOR_ROWS))
            * TDistribution.of(Math.max(2, Math.min(size, sites) - 1))
                .inverseCumulativeProbability(0.975)
            / BAND_95;
    if (size == 0) {
      return student;
    }
    double conformal = sorted[Math.min(size, (int) Math.ceil(0.95 * (size + 1))) - 1];
    double trust = size * (double) size / (size * (double) size + HALF_TRUST * HALF_TRUST);
    return trust * conformal + (1 - trust) * student;
  }
}
