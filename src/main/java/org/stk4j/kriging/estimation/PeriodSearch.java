package org.stk4j.kriging.estimation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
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
  private static final int ROUGH_ITERATIONS = 20;
  private static final double ROUGH_TOLERANCE = 0.1;

  /** The logarithms of the noise's first and least share of the responses' variance. */
  private static final double FIRST_NOISE = -4;

  private static final double LEAST_NOISE = -12;

  private final Criterion criterion;
  private final Specification neutral;
  private final Bounds given;
  private final double logVariance;
  private final List<Search.Best> fits = new ArrayList<>();

  private PeriodSearch(Criterion criterion, Specification model, Bounds given) {
    this.criterion = criterion.withoutPriors();
    this.given = given;
    logVariance = Math.log(Observations.variance(criterion.data.responses));
    neutral =
        model
            .withParam(model.family().withLogScale(model.param(), logVariance))
            .withNoise(new Noise(logVariance + FIRST_NOISE, null, false, model.noise().nugget()));
  }

  /**
   * Returns the best fit found, which has a common noise. Periods are settled one after another.
   *
   * @param model with long ranges, so that no other term explains the cycles away
   * @param given the user's bounds, which with the priors choose among the fits
   */
  static Specification settle(Criterion criterion, Specification model, Bounds given) {
    PeriodSearch search = new PeriodSearch(criterion, model, given);
    int[] frequencies = model.family().indices(Role.FREQUENCY);
    for (int index : frequencies) {
      search.tryPeaks(index);
      search.tryMultiples(index);
    }
    // An early period may have stretched to cover cycles that a later one now explains.
    for (int i = 0; i < frequencies.length - 1; i++) {
      search.tryMultiples(frequencies[i]);
    }
    return search.fits.stream()
        .filter(
            fit ->
                Arrays.stream(frequencies).allMatch(i -> search.allows(i, fit.model().param()[i])))
        .min(Comparator.comparingDouble(fit -> fit.value() + criterion.priors.value(fit.model())))
        .map(Search.Best::model)
        .orElseGet(search::likeliest);
  }

  private boolean allows(int index, double logFrequency) {
    return logFrequency >= given.lower()[index] && logFrequency <= given.upper()[index];
  }

  private Specification likeliest() {
    return fits.stream()
        .min(Comparator.comparingDouble(Search.Best::value))
        .map(Search.Best::model)
        .orElse(neutral);
  }

  private void tryPeaks(int index) {
    int column = neutral.family().columns(index).findFirst().orElseThrow();
    double[] x = criterion.data.points.columns()[column];
    Periodogram.likelyFrequencies(x, criterion.data.responses, f -> allows(index, Math.log(f)))
        .forEachOrdered(frequency -> descend(neutral, index, Math.log(frequency)));
  }

  private void tryMultiples(int index) {
    Specification found = likeliest();
    for (double multiple : MULTIPLES) {
      double logFrequency = found.param()[index] + Math.log(multiple);
      descend(found, index, logFrequency);
      descend(neutral, index, logFrequency);
    }
  }

  /** The other frequencies start where they are likeliest so far. */
  private void descend(Specification from, int index, double logFrequency) {
    Family family = neutral.family();
    double[] param = from.param().clone();
    for (int i : family.indices(Role.FREQUENCY)) {
      param[i] = i == index ? logFrequency : likeliest().param()[i];
    }
    Bounds limits = family.bounds(param, logVariance);
    Bounds all =
        new Bounds(
            MathArrays.concatenate(limits.lower(), new double[] {logVariance + LEAST_NOISE}),
            MathArrays.concatenate(limits.upper(), new double[] {logVariance + 1}));
    Search search = new Search(criterion, from.withParam(param), NoiseVariable.LEVEL, all);
    search.run(ROUGH_ITERATIONS, ROUGH_TOLERANCE);
    search.best().ifPresent(fits::add);
  }
}
