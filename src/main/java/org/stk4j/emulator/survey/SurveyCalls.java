package org.stk4j.emulator.survey;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.stk4j.emulator.data.Images;
import org.stk4j.emulator.data.Points;
import org.stk4j.emulator.data.Settings;
import org.stk4j.emulator.data.TrueFunction;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.data.Tuning;
import org.stk4j.emulator.model.Learner;
import org.stk4j.emulator.search.Calls;
import org.stk4j.sampling.Box;

/**
 * Makes the true calls of a survey. The user did not ask for these points, so a failure at one is
 * only a place to avoid.
 */
final class SurveyCalls implements Calls {
  private final Settings settings;
  private final Box box;
  private final TrueFunction function;
  private final Learner learner;
  private final List<double[]> failedUnits = new ArrayList<>();
  private final List<RuntimeException> failures = new ArrayList<>();
  private List<TrueValue> ordinary = List.of();

  /** How many observations there were when the ordinary ones were picked. */
  private int sorted;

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

  @Override
  public List<Optional<TrueValue>> call(List<double[]> units) {
    List<double[]> points = units.stream().map(box::fromUnit).toList();
    store(points.stream().filter(x -> settings.allows(x) && learner.recall(x) == null).toList());
    return points.stream()
        .map(x -> Optional.ofNullable(learner.recall(x)).filter(TrueValue::isFinite))
        .toList();
  }

  @Override
  public List<TrueValue> ordinary() {
    List<TrueValue> all = learner.observations();
    if (all.size() != sorted) {
      ordinary = all.stream().filter(settings.holesAmong(all).negate()).toList();
      sorted = all.size();
    }
    return ordinary;
  }

  @Override
  public double[][] holes() {
    Set<TrueValue> kept = new HashSet<>(ordinary());
    Stream<TrueValue> holes = learner.observations().stream().filter(o -> !kept.contains(o));
    return Stream.concat(holes.map(TrueValue::unit), failedUnits.stream()).toArray(double[][]::new);
  }

  @Override
  public boolean allows(double[] unit) {
    return Arrays.stream(unit).allMatch(u -> u >= 0 && u <= 1)
        && settings.allows(box.fromUnit(unit));
  }

  @Override
  public double[][] images(TrueValue observation) {
    return box.toUnit(Images.of(observation.x(), box));
  }

  @Override
  public double[][] spread(int count, RandomGenerator random) {
    return SpanningDesign.of(settings, count, TrueValue.units(learner.observations()), random);
  }

  @Override
  public long left() {
    return Math.min(function.callsLeft(), Tuning.DENSE_SIZE - learner.observations().size());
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
