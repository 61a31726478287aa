package org.stk4j.emulator.model;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.data.Points;
import org.stk4j.emulator.data.Tuning;
import org.stk4j.emulator.Belief;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The model of the function's ordinary values. Immutable.
 *
 * <p>A log-density may fall by millions where there is no mass, and one model of all that would
 * lose the detail at the top. So a fine surface holds the high observations only, and a coarse one
 * rules out the rest of the domain. The nearest observation says which of them is asked.
 */
public final class ValueModel {
  private final ErrorAllowance allowance;
  private final KrigingSurface fine;
  private final @Nullable KrigingSurface coarse;
  private final List<TrueValue> high;

  // In the fine surface's frame. A cliff is a deep observation that it takes for high.
  private final double[][] highSites;
  private final double[][] deepSites;
  private final double[][] cliffSites;

  private ValueModel(
      ErrorAllowance allowance,
      KrigingSurface fine,
      @Nullable KrigingSurface coarse,
      List<TrueValue> high,
      double[][] highSites,
      double[][] deepSites,
      double[][] cliffSites) {
    this.allowance = allowance;
    this.fine = fine;
    this.coarse = coarse;
    this.high = high;
    this.highSites = highSites;
    this.deepSites = deepSites;
    this.cliffSites = cliffSites;
  }

  static int leastSize(int dim) {
    return 2 * dim + 3;
  }

  /** Estimates every parameter, or throws the reason why no surface fits. */
  static ValueModel fit(List<TrueValue> observations, ErrorAllowance allowance) {
    int least = leastSize(observations.get(0).unit().length);
    double cut = observations.stream().sorted(TrueValue.BEST_FIRST).toList().get(least - 1).value();
    List<TrueValue> high = new ArrayList<>();
    List<TrueValue> deep = new ArrayList<>();
    for (TrueValue observation : observations) {
      double value = observation.value();
      (value < cut && allowance.isDeep(value) ? deep : high).add(observation);
    }
    return of(allowance, SurfaceSelection.fine(high, allowance), high, deep);
  }

  private static ValueModel of(
      ErrorAllowance allowance, KrigingSurface fine, List<TrueValue> high, List<TrueValue> deep) {
    // The crowd at the top would shorten the coarse surface's ranges, and make it unsure afar.
    List<TrueValue> outline = new ArrayList<>(deep);
    outline.addAll(
        Points.thinned(high, Math.max(deep.size() / 2, 4 * high.get(0).unit().length + 8)));
    List<TrueValue> cliffs = deep.stream().filter(o -> isCliff(o, fine, allowance)).toList();
    return new ValueModel(
        allowance,
        fine,
        deep.isEmpty() ? null : SurfaceSelection.coarse(outline),
        high,
        fine.frame().map(TrueValue.units(high)),
        fine.frame().map(TrueValue.units(deep)),
        fine.frame().map(TrueValue.units(cliffs)));
  }

  /** The same parameters with one more observation, in O(n²). */
  ValueModel with(TrueValue observation) {
    KrigingSurface wider = coarse == null ? null : coarse.with(observation);
    double[] site = fine.frame().map(observation.unit());
    if (allowance.isDeep(observation.value())) {
      double[][] cliffs =
          isCliff(observation, fine, allowance) ? Points.appended(cliffSites, site) : cliffSites;
      return new ValueModel(
          allowance, fine, wider, high, highSites, Points.appended(deepSites, site), cliffs);
    }
    return new ValueModel(
        allowance,
        fine.with(observation),
        wider,
        Points.appended(high, observation),
        Points.appended(highSites, site),
        deepSites,
        cliffSites);
  }

  Belief at(double[] unit) {
    return combined(unit, isNearHigh(unit) ? fine.at(unit, 1) : null);
  }

  List<Belief> at(double[][] units) {
    int[] nearHigh = IntStream.range(0, units.length).filter(i -> isNearHigh(units[i])).toArray();
    Iterator<Belief> near =
        fine.at(Arrays.stream(nearHigh).mapToObj(i -> units[i]).toArray(double[][]::new))
            .iterator();
    List<Belief> beliefs = new ArrayList<>();
    for (int i = 0; i < units.length; i++) {
      beliefs.add(combined(units[i], Arrays.binarySearch(nearHigh, i) < 0 ? null : near.next()));
    }
    return beliefs;
  }

  private boolean isNearHigh(double[] unit) {
    if (deepSites.length == 0) {
      return true;
    }
    double[] site = fine.frame().map(unit);
    double gap = Points.squaredGap(site, highSites);
    return gap < Points.squaredGap(site, deepSites)
        && 9 * gap < Points.squaredGap(site, cliffSites);
  }

  /**
   * The fine surface's belief, if it has a say and is sure, and otherwise the better of the two.
   */
  private Belief combined(double[] unit, @Nullable Belief near) {
    if (near != null && (deepSites.length == 0 || allowance.doubt(near) <= 0)) {
      return near;
    }
    if (coarse == null) {
      return near != null ? near : new Belief(fine.at(unit, 1).mean(), Double.POSITIVE_INFINITY);
    }
    // Overstated doubt finds modes hidden on the flanks of others. It is costly in many dimensions,
    // and under a logarithmic warp, where a deviation reaches much further.
    double caution = 1 + 2 * (0.2 + coarse.warp().power()) / unit.length;
    Belief far = coarse.at(unit, caution);
    return near != null && !allowance.isDeep(ErrorAllowance.upper(far)) ? near : far;
  }

  /** How far a point is from the high observations, in the fine surface's frame. */
  public double remoteness(double[] unit) {
    return Points.squaredGap(fine.frame().map(unit), highSites);
  }

  public ErrorAllowance allowance() {
    return allowance;
  }

  public List<TrueValue> high() {
    return high;
  }

  private static boolean isCliff(TrueValue deep, KrigingSurface fine, ErrorAllowance allowance) {
    Belief belief = fine.at(deep.unit(), 1);
    return belief.mean() > allowance.bulk() - 10
        && belief.mean() - deep.value() > 2 * Tuning.PLAUSIBLE * belief.std();
  }
}
