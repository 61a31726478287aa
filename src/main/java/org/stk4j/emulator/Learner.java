package org.stk4j.emulator;

import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps the observations, and decides when one is a cheap update and when a refit is due. */
final class Learner {
  /** The model stops growing here: a query costs O(n²), and a refit O(n³). */
  static final int CAPACITY = 2000;

  private static final double GROWTH = 1.4;

  private final Settings settings;

  /** Keyed by a buffer, which compares points by their coordinates. */
  private final Map<DoubleBuffer, Observation> observations = new LinkedHashMap<>();

  private volatile Knowledge knowledge = Knowledge.NONE;
  private volatile int refits;
  private int sizeAtRefit;
  private boolean contradicted;

  Learner(Settings settings) {
    this.settings = settings;
  }

  Knowledge knowledge() {
    return knowledge;
  }

  int refits() {
    return refits;
  }

  synchronized List<Observation> observations() {
    return new ArrayList<>(observations.values());
  }

  synchronized @Nullable Observation recall(double[] x) {
    return observations.get(DoubleBuffer.wrap(x));
  }

  /** Stores an observation for the next refit; null if its point was known. */
  synchronized @Nullable Observation store(double[] x, double value) {
    Observation observation = new Observation(x.clone(), settings.domain().toUnit(x), value);
    return observations.putIfAbsent(DoubleBuffer.wrap(observation.x()), observation) == null
        ? observation
        : null;
  }

  /** Stores an observation, and takes it into the model. */
  synchronized void learn(double[] x, double value) {
    Observation observation = store(x, value);
    int size = observations.size();
    if (observation == null || size > CAPACITY) {
      return;
    }
    contradicted |= contradicts(observation);
    boolean due =
        size >= GROWTH * sizeAtRefit
            || size == CAPACITY
            || (contradicted && size > sizeAtRefit * 1.08)
            || (knowledge.terrain() == null && !knowledge.holes().include(observation));
    if (due) {
      refit();
    } else {
      knowledge = knowledge.with(observation);
    }
  }

  /** Estimates the parameters again, unless nothing has been observed since they last were. */
  synchronized void refit() {
    if (sizeAtRefit == observations.size()) {
      return;
    }
    knowledge = Knowledge.fit(Points.thinned(observations(), CAPACITY), settings);
    sizeAtRefit = observations.size();
    contradicted = false;
    if (knowledge.terrain() != null) {
      refits++;
    }
  }

  private boolean contradicts(Observation observation) {
    Terrain terrain = knowledge.terrain();
    if (terrain == null || knowledge.holes().include(observation)) {
      return false;
    }
    Belief belief = terrain.at(observation.unit());
    double error = Math.abs(observation.value() - belief.mean());
    double higher = Math.max(observation.value(), belief.mean());
    return Double.isInfinite(belief.std())
        || (error > 5 * belief.std() && terrain.levels().excess(error, higher) > 0);
  }
}
