package org.stk4j.emulator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The model of the function's ordinary values. Immutable.
 *
 * <p>A log-density may fall by millions where there is no mass, and one model of all that would
 * lose the detail at the top. So a fine surface holds the high observations only, and a coarse one
 * rules out the rest of the domain. The nearest observation says which of them is asked.
 */
final class Terrain {
  private final Levels levels;
  private final Surface fine;
  private final @Nullable Surface coarse;
  private final List<Observation> high;

  // In the fine surface's frame. A cliff is a deep observation that the fine surface takes for
  // high.
  private final double[][] highSites;
  private final double[][] deepSites;
  private final double[][] cliffSites;

  private Terrain(
      Levels levels,
      Surface fine,
      @Nullable Surface coarse,
      List<Observation> high,
      double[][] highSites,
      double[][] deepSites,
      double[][] cliffSites) {
    this.levels = levels;
    this.fine = fine;
    this.coarse = coarse;
    this.high = high;
    this.highSites = highSites;
    this.deepSites = deepSites;
    this.cliffSites = cliffSites;
  }

  /** Estimates every parameter; empty if the observations are too few. */
  static Optional<Terrain> fit(List<Observation> observations, Levels levels) {
    int least = 2 * observations.get(0).unit().length + 3;
    if (observations.size() < least) {
      return Optional.empty();
    }
    double cut =
        observations.stream().sorted(Observation.BEST_FIRST).toList().get(least - 1).value();
    List<Observation> high = new ArrayList<>();
    List<Observation> deep = new ArrayList<>();
    for (Observation observation : observations) {
      double value = observation.value();
      (value < cut && levels.isDeep(value) ? deep : high).add(observation);
    }
    return Surfaces.fine(high, levels.tolerance() / 10).map(fine -> of(levels, fine, high, deep));
  }

  private static Terrain of(
      Levels levels, Surface fine, List<Observation> high, List<Observation> deep) {
    // The crowd at the top would shorten the coarse surface's ranges, and make it unsure afar.
    List<Observation> outline = new ArrayList<>(deep);
    outline.addAll(
        Points.thinned(high, Math.max(deep.size() / 2, 4 * high.get(0).unit().length + 8)));
    List<Observation> cliffs = deep.stream().filter(o -> isCliff(o, fine, levels)).toList();
    return new Terrain(
        levels,
        fine,
        deep.isEmpty() ? null : Surfaces.coarse(outline).orElse(null),
        high,
        fine.frame().map(Observation.units(high)),
        fine.frame().map(Observation.units(deep)),
        fine.frame().map(Observation.units(cliffs)));
  }

  /** The same parameters with one more observation, in O(n²). */
  Terrain with(Observation observation) {
    Surface wider = coarse == null ? null : coarse.with(observation);
    double[] site = fine.frame().map(observation.unit());
    if (levels.isDeep(observation.value())) {
      double[][] cliffs =
          isCliff(observation, fine, levels) ? Points.appended(cliffSites, site) : cliffSites;
      return new Terrain(
          levels, fine, wider, high, highSites, Points.appended(deepSites, site), cliffs);
    }
    return new Terrain(
        levels,
        fine.with(observation),
        wider,
        Points.appended(high, observation),
        Points.appended(highSites, site),
        deepSites,
        cliffSites);
  }

  Belief at(double[] unit) {
    if (deepSites.length == 0) {
      return fine.at(unit, 1);
    }
    double[] site = fine.frame().map(unit);
    double gap = Points.squaredGap(site, highSites);
    boolean nearHigh =
        gap < Points.squaredGap(site, deepSites) && 9 * gap < Points.squaredGap(site, cliffSites);
    Belief near = nearHigh ? fine.at(unit, 1) : Belief.NONE;
    if (nearHigh && levels.doubt(near) <= 0) {
      return near;
    }
    if (coarse == null) {
      return nearHigh ? near : new Belief(fine.at(unit, 1).mean(), Double.POSITIVE_INFINITY);
    }
    // Overstated doubt finds modes hidden on the flanks of others. It is costly in many dimensions,
    // and under a logarithmic warp, where a deviation reaches much further.
    double caution = 1 + 2 * (0.2 + coarse.warp().power()) / unit.length;
    Belief far = coarse.at(unit, caution);
    return nearHigh && !levels.isDeep(far.upper()) ? near : far;
  }

  /** How far a point is from the high observations, in the fine surface's frame. */
  double remoteness(double[] unit) {
    return Points.squaredGap(fine.frame().map(unit), highSites);
  }

  Levels levels() {
    return levels;
  }

  List<Observation> high() {
    return high;
  }

  private static boolean isCliff(Observation deep, Surface fine, Levels levels) {
    Belief belief = fine.at(deep.unit(), 1);
    return belief.mean() > levels.bulk() - 10
        && belief.mean() - deep.value() > 2 * Belief.PLAUSIBLE * belief.std();
  }
}
