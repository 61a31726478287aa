package org.stk4j.emulator;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the emulator has learnt at one moment. Immutable, so queries need no lock.
 *
 * @param terrain null while there are too few ordinary values to model
 */
record Knowledge(
    List<Observation> observations, Support support, @Nullable Terrain terrain, Holes holes) {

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
      new Knowledge(List.of(), Support.of(List.of(), List.of()), null, Holes.NOT_FINITE);

  private static final double FAR_FROM_EDGE = 2.5;

  /** Estimates every parameter afresh. */
  static Knowledge fit(List<Observation> observations, Settings settings) {
    Holes holes = Holes.among(observations, settings);
    List<Observation> ordinary = holes.removedFrom(observations);
    Terrain terrain =
        ordinary.isEmpty() ? null : Terrain.fit(ordinary, settings.levels(ordinary)).orElse(null);
    Support support = Support.of(ordinary, observations.stream().filter(holes::include).toList());
    return new Knowledge(observations, support, terrain, holes);
  }

  /** The same parameters with one more observation. */
  Knowledge with(Observation observation) {
    boolean hole = holes.include(observation);
    return new Knowledge(
        Points.appended(observations, observation),
        support.with(observation, hole),
        hole || terrain == null ? terrain : terrain.with(observation),
        holes);
  }

  Answer at(double[] unit) {
    Support.Side side = support.at(unit);
    Observation hole = side.hole();
    if (hole != null && side.clearance() > FAR_FROM_EDGE) {
      return Answer.certain(hole.value());
    }
    Belief belief = smoothAt(unit);
    if (terrain == null) {
      return hole != null && side.isSure()
          ? Answer.certain(hole.value())
          : new Answer(
              hole == null ? belief : new Belief(hole.value(), belief.std()), Double.MAX_VALUE, 0);
    }
    Levels levels = terrain.levels();
    double doubt = levels.doubt(belief);
    if (hole != null || !side.isSure()) {
      // To be on the wrong side of an edge is to be wrong by all the density there.
      doubt = Math.max(doubt, levels.excess(30 * levels.tolerance(), belief.upper()));
    }
    if (doubt <= 0) {
      // Where either side would do, a finite value is the safer: it rules no point out for good.
      return new Answer(belief, doubt, Double.NEGATIVE_INFINITY);
    }
    if (hole != null && side.isSure()) {
      return Answer.certain(hole.value());
    }
    // From the top outwards: once the top is known, most doubts about the depths vanish.
    double urgency = doubt - 2 * Math.log1p(Math.max(0, levels.bulk() - belief.mean()) / 5);
    return new Answer(
        hole == null ? belief : new Belief(hole.value(), belief.std()), doubt, urgency);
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
}
