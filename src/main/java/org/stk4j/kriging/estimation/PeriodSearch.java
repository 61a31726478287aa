package org.stk4j.kriging.estimation;

import java.util.Arrays;
import org.hipparchus.util.MathArrays;
import org.stk4j.kriging.Bounds;
import org.stk4j.kriging.Covariance.Role;
import org.stk4j.kriging.covariance.Family;
import org.stk4j.kriging.estimation.Search.NoiseVariable;
import org.stk4j.kriging.solving.Noise;
import org.stk4j.kriging.solving.Observations;
import org.stk4j.kriging.solving.Specification;

/**
 * Settles the periods before a start is chosen. A period that is slightly off looks no better than
 * a wrong one, so each candidate gets a rough descent; with noise, whatever the model has, since
 * that widens the minimum. Multiples of the best are then tried, as it may be a harmonic, or span
 * several cycles.
 */
final class PeriodSearch {
  private static final double[] MULTIPLES = {2, 3, 1 / 2.0, 1 / 3.0};
  private static final double LOG_NOISE_RATIO = -4;
  private static final int ROUGH_ITERATIONS = 20;
  private static final double ROUGH_TOLERANCE = 0.1;

  private final Criterion criterion;
  private final Specification neutral;
  private final double logVariance;
  private Specification best;
  private double bestValue = Double.POSITIVE_INFINITY;

  private PeriodSearch(Criterion criterion, Specification model) {
    this.criterion = criterion;
    logVariance = Math.log(Observations.variance(criterion.data.responses));
    neutral =
        model
            .withParam(model.family().withLogScale(model.param(), logVariance))
            .withNoise(
                new Noise(logVariance + LOG_NOISE_RATIO, null, false, model.noise().nugget()));
    best = neutral;
  }

  /**
   * Returns the best fit found, which has a common noise. Periods are settled one after another.
   *
   * @param model with long ranges, so that no other term explains the cycles away
   */
  static Specification settle(Criterion criterion, Specification model) {
    PeriodSearch search = new PeriodSearch(criterion, model);
    for (int index : model.family().indices(Role.FREQUENCY)) {
      search.settle(index);
    }
    return search.best;
  }

  private void settle(int index) {
    int column = neutral.family().columns(index).findFirst().orElseThrow();
    Periodogram.likelyFrequencies(criterion.data.points.columns()[column], criterion.data.responses)
        .forEachOrdered(frequency -> descend(neutral, index, Math.log(frequency)));
    Specification found = best;
    for (double multiple : MULTIPLES) {
      double logFrequency = found.param()[index] + Math.log(multiple);
      descend(found, index, logFrequency);
      descend(neutral, index, logFrequency);
    }
  }

  private void descend(Specification from, int index, double logFrequency) {
    Family family = neutral.family();
    double[] param = from.param().clone();
    Arrays.setAll(param, i -> family.role(i) == Role.FREQUENCY ? best.param()[i] : param[i]);
    param[index] = logFrequency;
    Bounds limits = family.bounds(param, logVariance);
    double unit = family.hasScale() ? 0 : logVariance;
    Bounds all =
        new Bounds(
            MathArrays.concatenate(limits.lower(), new double[] {unit - 25}),
            MathArrays.concatenate(limits.upper(), new double[] {unit + 5}));
    NoiseVariable noise = family.hasScale() ? NoiseVariable.RATIO : NoiseVariable.LEVEL;
    Search search = new Search(criterion, from.withParam(param), noise, all);
    search.run(ROUGH_ITERATIONS, ROUGH_TOLERANCE);
    search
        .best()
        .filter(found -> found.value() < bestValue)
        .ifPresent(
            found -> {
              best = found.model();
              bestValue = found.value();
            });
  }
}
