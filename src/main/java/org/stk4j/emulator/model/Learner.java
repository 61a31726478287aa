package org.stk4j.emulator.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stk4j.emulator.data.Mechanism;
import org.stk4j.emulator.data.Settings;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.data.Tuning;
import org.stk4j.numerics.kernels.PointKey;

/** Keeps the observations, and decides when one is a cheap update and when a refit is due. */
public final class Learner {
  private final Settings settings;

  private final Map<PointKey, TrueValue> observations = new LinkedHashMap<>();

  private volatile FunctionModel model = FunctionModel.NONE;
  private volatile int refits;
  private int sizeAtRefit;
  private boolean contradicted;

  /** Starts with no observation. */
  public Learner(Settings settings) {
    this.settings = settings;
  }

  /** The present model, which needs no lock. */
  public FunctionModel model() {
    return model;
  }

  /** How often a value model was estimated. */
  public int refits() {
    return refits;
  }

  /** Every observation, oldest first. */
  public synchronized List<TrueValue> observations() {
    return new ArrayList<>(observations.values());
  }

  /** The observation at a point, if there is one. */
  public synchronized @Nullable TrueValue recall(double[] x) {
    return observations.get(new PointKey(x));
  }

  /** Stores an observation for the next refit; null if its point was known. */
  public synchronized @Nullable TrueValue store(double[] x, double value) {
    TrueValue observation = new TrueValue(x.clone(), settings.box().toUnit(x), value);
    return observations.putIfAbsent(new PointKey(observation.x()), observation) == null
        ? observation
        : null;
  }

  /** Stores an observation, and takes it into the model. */
  public synchronized void learn(double[] x, double value) {
    TrueValue observation = store(x, value);
    int size = observations.size();
    if (observation == null) {
      return;
    }
    // A large model costs too much to update for one observation, so it is refitted often instead.
    boolean large = size > Tuning.DENSE_SIZE;
    contradicted |= Mechanism.EARLY_REFITS.isOn() && model.isContradictedBy(observation);
    if (size >= sizeAtRefit * (contradicted || large ? Tuning.EARLY_GROWTH : Tuning.GROWTH)) {
      refit();
    } else if (!large) {
      model = model.with(observation);
      if (model.valueModel() == null && !model.holes().test(observation)) {
        refit();
      }
    }
  }

  /** Estimates the parameters again, unless nothing has been observed since they last were. */
  public synchronized void refit() {
    if (sizeAtRefit == observations.size()) {
      return;
    }
    model = FunctionModel.fit(observations(), settings);
    sizeAtRefit = observations.size();
    contradicted = false;
    if (model.valueModel() != null) {
      refits++;
    }
  }
}
