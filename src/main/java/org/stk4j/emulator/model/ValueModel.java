package org.stk4j.emulator.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stk4j.emulator.Belief;
import org.stk4j.emulator.data.Points;
import org.stk4j.emulator.data.Settings;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.numerics.kernels.Rows;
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
    Surface wider = coarse == null || isRoutine(observation) ? coarse : coarse.with(observation);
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

  /** Whether both surfaces took it to be high, so that the coarse one has nothing to learn. */
  private boolean isRoutine(TrueValue observation) {
    return !allowance.isDeep(observation.value())
        && isNearHigh(observation.unit())
        && !allowance.isDeep(far().at(observation.unit(), 1).mean());
  }

  Belief at(double[] unit) {
    Belief near = isNearHigh(unit) ? fine.at(unit, 1) : null;
    return near != null && suffices(near) ? near : better(near, far().at(unit, caution()));
  }

  List<Belief> at(double[][] units) {
    @Nullable Belief[] near = some(fine, 1, units, i -> isNearHigh(units[i]));
    @Nullable Belief[] far = some(far(), caution(), units, i -> !suffices(near[i]));
    List<Belief> beliefs = new ArrayList<>();
    for (int i = 0; i < units.length; i++) {
      beliefs.add(far[i] == null ? Objects.requireNonNull(near[i]) : better(near[i], far[i]));
    }
    return beliefs;
  }

  /** A surface's beliefs at the points whose indices pass a test, and null at the others. */
  private static @Nullable Belief[] some(
      Surface surface, double caution, double[][] units, IntPredicate wanted) {
    int[] indices = IntStream.range(0, units.length).filter(wanted).toArray();
    List<Belief> found = surface.at(Rows.of(units, indices), caution);
    @Nullable Belief[] beliefs = new Belief[units.length];
    for (int k = 0; k < indices.length; k++) {
      beliefs[indices[k]] = found.get(k);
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

  /** Whether the fine surface has a say and is sure, or is all that there is. */
  private boolean suffices(@Nullable Belief near) {
    return near != null && (deepSites.length == 0 || allowance.doubt(near, near.std()) <= 0);
  }

  private Surface far() {
    return coarse == null ? fine : coarse;
  }

  /**
   * Overstated doubt finds modes hidden on the flanks of others. It is costly in many dimensions,
   * and under a logarithmic warp, where a deviation reaches much further.
   */
  private double caution() {
    return 1 + 2 * (0.2 + far().response().warp().power()) / highSites[0].length;
  }

  private Belief better(@Nullable Belief near, Belief far) {
    if (coarse == null) {
      return near != null ? near : new Belief(far.mean(), Double.POSITIVE_INFINITY);
    }
    return near != null && !allowance.isDeep(ErrorAllowance.upper(far)) ? near : far;
  }

  /** How far a point is from the high observations, in the fine surface's frame. */
  public double remoteness(double[] unit) {
    return Points.squaredGap(fine.response().map().input(unit), highSites);
  }
}
