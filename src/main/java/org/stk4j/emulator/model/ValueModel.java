package org.stk4j.emulator.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stk4j.emulator.Belief;
import org.stk4j.emulator.data.Points;
import org.stk4j.emulator.data.Settings;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.surrogate.model.InputMap;
import org.stk4j.surrogate.model.Thinning;

/**
 * The model of the function's ordinary values. Immutable.
 *
 * <p>A log-density may fall by millions where there is no mass, and one model of all that would
 * lose the detail at the top. So a fine surface holds the high observations only, and a coarse one
 * rules out the rest of the domain. The nearest observation says which of them is asked.
 *
 * @param highSites the high observations, as inputs of the fine surface
 * @param deepSites likewise the others
 */
public record ValueModel(
    ErrorAllowance allowance,
    Surface fine,
    @Nullable Surface coarse,
    List<TrueValue> high,
    double[][] highSites,
    double[][] deepSites) {

  /** Estimates every parameter, or throws the reason why no surface fits; null if too few. */
  static @Nullable ValueModel fit(List<TrueValue> observations, Settings settings) {
    int dim = settings.box().dim();
    if (observations.size() < 2 * dim + 3) {
      return null;
    }
    ErrorAllowance allowance = ErrorAllowance.of(observations, settings);
    double cut = TrueValue.bestFirst(observations).get(2 * dim + 2).value();
    Predicate<TrueValue> isDeep = o -> o.value() < cut && allowance.isDeep(o.value());
    List<TrueValue> high = observations.stream().filter(isDeep.negate()).toList();
    List<TrueValue> deep = observations.stream().filter(isDeep).toList();
    Surface fine = SurfaceSelection.fine(high, allowance);
    // The crowd at the top would shorten the coarse surface's ranges, and make it unsure afar.
    List<TrueValue> outline = new ArrayList<>(deep);
    outline.addAll(Thinning.evenly(high, Math.max(deep.size() / 2, 4 * dim + 8)));
    InputMap map = fine.response().map();
    return new ValueModel(
        allowance,
        fine,
        deep.isEmpty() ? null : SurfaceSelection.coarse(outline),
        high,
        map.inputs(TrueValue.units(high)),
        map.inputs(TrueValue.units(deep)));
  }

  /** The same parameters with one more observation, in O(n²). */
  ValueModel with(TrueValue observation) {
    Surface wider = coarse == null ? null : coarse.with(observation);
    double[] site = fine.response().map().input(observation.unit());
    if (allowance.isDeep(observation.value())) {
      return new ValueModel(
          allowance, fine, wider, high, highSites, Points.appended(deepSites, site));
    }
    return new ValueModel(
        allowance,
        fine.with(observation),
        wider,
        Points.appended(high, observation),
        Points.appended(highSites, site),
        deepSites);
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
    double[] site = fine.response().map().input(unit);
    return Points.squaredGap(site, highSites) < Points.squaredGap(site, deepSites);
  }

  /**
   * The fine surface's belief, if it has a say and is sure, and otherwise the better of the two.
   */
  private Belief combined(double[] unit, @Nullable Belief near) {
    if (near != null && (deepSites.length == 0 || allowance.doubt(near, near.std()) <= 0)) {
      return near;
    }
    if (coarse == null) {
      return near != null ? near : new Belief(fine.at(unit, 1).mean(), Double.POSITIVE_INFINITY);
    }
    // Overstated doubt finds modes hidden on the flanks of others. It is costly in many dimensions,
    // and under a logarithmic warp, where a deviation reaches much further.
    double caution = 1 + 2 * (0.2 + coarse.response().warp().power()) / unit.length;
    Belief far = coarse.at(unit, caution);
    return near != null && !allowance.isDeep(ErrorAllowance.upper(far)) ? near : far;
  }

  /** How far a point is from the high observations, in the fine surface's frame. */
  public double remoteness(double[] unit) {
    return Points.squaredGap(fine.response().map().input(unit), highSites);
  }
}
