package org.stk4j.surrogate.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.hipparchus.special.Gamma;
import org.stk4j.numerics.kernels.Ranks;
import org.stk4j.surrogate.fit.MemberFitter.Fitted;
import org.stk4j.surrogate.model.Selection;

/**
 * Leaves out the features of a wide table that do not earn their place: with a range each, idle
 * ones let a model take the noise for signal. Subsets are scored by the extended BIC (Chen and
 * Chen, 2008). They grow in the order of the ranges in a model of all, then by whichever feature
 * best explains the left-out errors.
 */
final class Screening {
  /** Where more than one feature in so many matters, the weak ones together matter too. */
  private static final int FEATURES_FOR_ONE_KEPT = 3;

  /** In log-likelihood, beside the price of having been picked from many. */
  private static final double PRICE_OF_A_RANGE = 1;

  /** By how much a subset must beat the model of all. */
  private static final double MARGIN = 5;

  private static final int STRETCHES = 5;

  private final List<Feature> all;
  private final Sites sites;
  private final Selection<Fitted> subsets = new Selection<>(this::score);

  private Screening(List<Feature> all, Sites sites) {
    this.all = all;
    this.sites = sites;
  }

  /** Returns the features that matter. */
  static List<Feature> of(List<Feature> features, Sites sites) {
    // Known noise cannot stand in for what is left out.
    return MemberFitter.isCrowded(features, sites) && !sites.hasKnownNoise()
        ? Selection.attempt(new Screening(features, sites.sample(MemberFitter.DENSE))::choose)
            .orElse(features)
        : features;
  }

  private List<Feature> choose() {
    Fitted full = fit(all);
    double[] param = full.member().param();
    List<Feature> order =
        IntStream.of(Ranks.descending(Arrays.copyOfRange(param, 1, param.length)))
            .mapToObj(all::get)
            .toList();
    int most = all.size() / FEATURES_FOR_ONE_KEPT;
    for (int size = 1;
        size <= most && (size == 1 || size < 2 * kept().size() + 4);
        size += 1 + size / 6) {
      List<Feature> first = order.subList(0, size);
      subsets.offer(() -> fit(first));
    }
    for (int size = 0; size < kept().size() && kept().size() < most; ) {
      size = kept().size();
      List<Feature> more = new ArrayList<>(kept());
      more.add(mostTelling());
      subsets.offer(() -> fit(more));
    }
    return score(subsets.winner()) + MARGIN < score(full) ? kept() : all;
  }

  private List<Feature> kept() {
    return subsets.winner().member().features();
  }

  private Fitted fit(List<Feature> features) {
    Transform none = Transform.of(sites.z(), 1);
    return MemberFitter.fit(
        MemberFitter.unfitted(Shape.MATERN52, features, none, new int[0], sites), sites);
  }

  /** Adds the ranges' price, and the log of the number of such subsets less a constant. */
  private double score(Fitted fitted) {
    int size = fitted.member().features().size();
    return fitted.criterion()
        + PRICE_OF_A_RANGE * size
        - Gamma.logGamma(size + 1)
        - Gamma.logGamma(all.size() - size + 1);
  }

  private Feature mostTelling() {
    int[] rows = IntStream.range(0, sites.size()).toArray();
    double[] errors = new Component(subsets.winner().member(), sites).leaveOneOut(rows).residuals();
    return all.stream()
        .filter(feature -> !kept().contains(feature))
        .max(Comparator.comparingDouble(feature -> explained(feature, errors)))
        .orElseThrow();
  }

  /** The errors' sum of squares between equal stretches of a feature. */
  private double explained(Feature feature, double[] errors) {
    double[] values =
        Arrays.stream(sites.x()).mapToDouble(x -> feature.at(x[feature.input()])).toArray();
    var range = Arrays.stream(values).summaryStatistics();
    double[] sums = new double[STRETCHES + 1];
    double[] counts = new double[STRETCHES + 1];
    for (int i = 0; i < values.length; i++) {
      int stretch =
          (int)
              Math.round(
                  STRETCHES * (values[i] - range.getMin()) / (range.getMax() - range.getMin()));
      sums[stretch] += errors[i];
      counts[stretch]++;
    }
    return IntStream.rangeClosed(0, STRETCHES)
        .mapToDouble(k -> sums[k] * sums[k] / Math.max(1, counts[k]))
        .sum();
  }
}
