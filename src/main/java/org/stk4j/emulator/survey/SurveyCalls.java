package org.stk4j.emulator.survey;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.stk4j.emulator.data.Points;
import org.stk4j.emulator.data.Settings;
import org.stk4j.emulator.data.TrueFunction;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.model.Learner;
import org.stk4j.sampling.Box;

/**
 * Makes the true calls of a survey. The user did not ask for these points, so a failure at one is
 * only a place to avoid.
 */
final class SurveyCalls {
  private final Settings settings;
  private final Box box;
  private final TrueFunction function;
  private final Learner learner;
  private final List<double[]> failedUnits = new ArrayList<>();
  private final List<RuntimeException> failures = new ArrayList<>();

  SurveyCalls(Settings settings, TrueFunction function, Learner learner) {
    this.settings = settings;
    this.box = settings.box();
    this.function = function;
    this.learner = learner;
  }

  /** Calls the function, and keeps the values for the next refit. */
  void store(List<double[]> points) {
    call(points, learner::store);
  }

  /** Calls the function, and takes the values into the model. */
  void learn(List<double[]> points) {
    call(points, learner::learn);
  }

  /** The value at a point of the unit cube, unless it is outside the domain or the call fails. */
  Optional<TrueValue> probe(double[] unit) {
    double[] x = box.fromUnit(unit);
    if (settings.allows(x) && learner.recall(x) == null) {
      store(List.of(x));
    }
    return Optional.ofNullable(learner.recall(x));
  }

  /** The end of a step from a point of the domain, halved until it stays in the domain. */
  double[] within(double[] from, double[] to) {
    double[] end = to;
    for (int i = 0; i < 30 && !settings.allows(box.fromUnit(end)); i++) {
      end = Points.between(from, end, 0.5);
    }
    return end;
  }

  /** The observations so far, without holes. */
  List<TrueValue> ordinary() {
    List<TrueValue> all = learner.observations();
    return all.stream().filter(settings.holesAmong(all).negate()).toList();
  }

  /** Whether a point is in the domain, not yet called, and away from where calls failed. */
  boolean isOpen(double[] x) {
    return settings.allows(x) && learner.recall(x) == null && !isNearFailure(x);
  }

  /** Throws what the function first threw, if it has never returned. */
  void requireAValue() {
    if (learner.observations().isEmpty() && !failures.isEmpty()) {
      throw failures.get(0);
    }
  }

  private boolean isNearFailure(double[] x) {
    if (failedUnits.isEmpty()) {
      return false;
    }
    double[] unit = box.toUnit(x);
    return Points.squaredGap(unit, failedUnits.toArray(double[][]::new))
        < Points.squaredGap(unit, TrueValue.units(learner.model().observations()));
  }

  private void call(List<double[]> points, BiConsumer<double[], Double> consumer) {
    List<TrueFunction.Outcome> outcomes = function.callAll(points);
    for (int i = 0; i < outcomes.size(); i++) {
      RuntimeException failure = outcomes.get(i).failure();
      if (failure == null) {
        consumer.accept(points.get(i), outcomes.get(i).value());
      } else {
        failures.add(failure);
        failedUnits.add(box.toUnit(points.get(i)));
      }
    }
  }
}
