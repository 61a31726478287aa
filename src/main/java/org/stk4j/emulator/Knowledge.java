package org.stk4j.emulator;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * All that the emulator has learnt at one moment. Immutable, so queries need no lock.
 *
 * @param terrain null while there are too few ordinary values to model
 * @param penalties finite values that a log-density returns in place of -Infinity
 */
record Knowledge(
    List<Observation> observations,
    Support support,
    @Nullable Terrain terrain,
    Set<Double> penalties) {

  /**
   * The answer to a query.
   *
   * @param doubt the log of the likely error over the error allowed
   * @param urgency the order in which doubts are best settled, the largest first
   */
  record Answer(Belief belief, double doubt, double urgency) {
    static Answer certain(double value) {
      return new Answer(new Belief(value, 0), Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY);
    }

    boolean isSure() {
      return doubt <= 0;
    }
  }

  static final Knowledge NONE =
      new Knowledge(List.of(), Support.of(List.of(), List.of()), null, Set.of());

  /** Estimates every parameter afresh. */
  static Knowledge fit(List<Observation> observations, Settings settings) {
    Set<Double> penalties = penalties(observations, settings);
    Map<Boolean, List<Observation>> byHole =
        observations.stream().collect(Collectors.partitioningBy(o -> isHole(o, penalties)));
    List<Observation> ordinary = byHole.getOrDefault(false, List.of());
    Terrain terrain =
        ordinary.isEmpty() ? null : Terrain.fit(ordinary, settings.levels(ordinary)).orElse(null);
    Support support = Support.of(ordinary, byHole.getOrDefault(true, List.of()));
    return new Knowledge(observations, support, terrain, penalties);
  }

  /** The same parameters with one more observation. */
  Knowledge with(Observation observation) {
    boolean hole = isHole(observation, penalties);
    return new Knowledge(
        Points.appended(observations, observation),
        support.with(observation, hole),
        hole || terrain == null ? terrain : terrain.with(observation),
        penalties);
  }

  Answer at(double[] unit) {
    Support.Side side = support.at(unit);
    Observation hole = side.hole();
    if (hole != null && side.sure()) {
      return Answer.certain(hole.value());
    }
    Belief belief = smoothAt(unit);
    double doubt = Double.MAX_VALUE;
    double depth = 0;
    if (terrain != null && Double.isFinite(belief.mean())) {
      doubt = terrain.levels().doubt(belief);
      depth = Math.max(0, terrain.levels().bulk() - belief.mean());
      if (!side.sure()) {
        // To be on the wrong side of an edge is to be wrong by all the density there.
        double error = 30 * terrain.levels().tolerance();
        doubt = Math.max(doubt, terrain.levels().excess(error, belief.upper()));
      }
    }
    // From the top outwards: once the top is known, most doubts about the depths vanish.
    double urgency = doubt > 0 ? doubt - 2 * Math.log1p(depth / 5) : Double.NEGATIVE_INFINITY;
    // Where either side would do, a finite value is the safer: it rules no point out for good.
    return new Answer(
        hole != null && doubt > 0 ? new Belief(hole.value(), belief.std()) : belief,
        doubt,
        urgency);
  }

  boolean isHole(Observation observation) {
    return isHole(observation, penalties);
  }

  /** The belief that ignores holes. */
  Belief smoothAt(double[] unit) {
    if (terrain != null) {
      return terrain.at(unit);
    }
    List<Observation> finite = observations.stream().filter(Observation::isFinite).toList();
    return finite.isEmpty()
        ? Belief.NONE
        : new Belief(Observation.nearest(finite, unit, 1).get(0).value(), Double.POSITIVE_INFINITY);
  }

  static List<Observation> ordinary(List<Observation> observations, Settings settings) {
    Set<Double> penalties = penalties(observations, settings);
    return observations.stream().filter(o -> !isHole(o, penalties)).toList();
  }

  private static boolean isHole(Observation observation, Set<Double> penalties) {
    return !observation.isFinite() || penalties.contains(observation.value());
  }

  /**
   * Values far below the top that come back again and again, or that no smooth tail would reach.
   */
  private static Set<Double> penalties(List<Observation> observations, Settings settings) {
    List<Observation> finite = observations.stream().filter(Observation::isFinite).toList();
    if (!settings.logDensity() || finite.isEmpty()) {
      return Set.of();
    }
    double top = Observation.top(finite);
    return finite.stream()
        .map(Observation::value)
        .filter(value -> value < top - 50)
        .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()))
        .entrySet()
        .stream()
        .filter(entry -> entry.getValue() >= 3 || entry.getKey() < -1e99)
        .map(Map.Entry::getKey)
        .collect(Collectors.toUnmodifiableSet());
  }
}
