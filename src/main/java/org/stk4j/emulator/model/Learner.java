package org.stk4j.emulator.model;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.data.Points;
import org.stk4j.emulator.Belief;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps the observations, and decides when one is a cheap update and when a refit is due. */
public final class Learner {
  /** The model stops growing here: a query costs O(n²), and a refit O(n³). */
  public static final int CAPACITY = 2000;

  private static final double GROWTH = 1.4;

  private final Settings settings;

  private final Map<List<Double>, TrueValue> observations = new LinkedHashMap<>();

  private volatile FunctionModel model = FunctionModel.NONE;
  private volatile int refits;
  private int sizeAtRefit;
  private boolean contradicted;

  public Learner(Settings settings) {
    this.settings = settings;
  }

  public FunctionModel model() {
    return model;
  }

  public int refits() {
    return refits;
  }

  public synchronized List<TrueValue> observations() {
    return new ArrayList<>(observations.values());
  }

  public synchronized @Nullable TrueValue recall(double[] x) {
    return observations.get(key(x));
  }

  /** Stores an observation for the next refit; null if its point was known. */
  public synchronized @Nullable TrueValue store(double[] x, double value) {
    TrueValue observation = new TrueValue(x.clone(), settings.domain().toUnit(x), value);
    return observations.putIfAbsent(key(x), observation) == null ? observation : null;
  }

  /** Stores an observation, and takes it into the model. */
  public synchronized void learn(double[] x, double value) {
    TrueValue observation = store(x, value);
    int size = observations.size();
    if (observation == null || size > CAPACITY) {
      return;
    }
    contradicted |= contradicts(observation);
    boolean due =
        size >= GROWTH * sizeAtRefit
            || size == CAPACITY
            || (contradicted && size > sizeAtRefit * 1.08)
            || (model.valueModel() == null && !model.holes().include(observation));
    if (due) {
      refit();
    } else {
      model = model.with(observation);
    }
  }

  /** Estimates the parameters again, unless nothing has been observed since they last were. */
  public synchronized void refit() {
    if (sizeAtRefit == observations.size()) {
      return;
    }
    model = FunctionModel.fit(Points.thinned(observations(), CAPACITY), settings);
    sizeAtRefit = observations.size();
    contradicted = false;
    if (model.valueModel() != null) {
      refits++;
    }
  }

  /** Adding zero makes one key of 0.0 and -0.0. */
  private static List<Double> key(double[] x) {
    return Arrays.stream(x).mapToObj(coordinate -> coordinate + 0.0).toList();
  }

  private boolean contradicts(TrueValue observation) {
    ValueModel valueModel = model.valueModel();
    if (valueModel == null || model.holes().include(observation)) {
      return false;
    }
    Belief belief = valueModel.at(observation.unit());
    double error = Math.abs(observation.value() - belief.mean());
    double higher = Math.max(observation.value(), belief.mean());
    return Double.isInfinite(belief.std())
        || (error > 5 * belief.std() && valueModel.allowance().excess(error, higher) > 0);
  }
}
