package org.stk4j.emulator.survey;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.stk4j.emulator.data.Mechanism;
import org.stk4j.emulator.data.Points;
import org.stk4j.emulator.data.Settings;
import org.stk4j.emulator.data.TrueFunction;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.data.Tuning;
import org.stk4j.emulator.model.DoubtQueue;
import org.stk4j.emulator.model.FunctionModel;
import org.stk4j.emulator.model.Learner;
import org.stk4j.emulator.model.ValueModel;
import org.stk4j.emulator.search.ModeFinder;
import org.stk4j.numerics.kernels.Ranks;
import org.stk4j.sampling.Box;

/**
 * The true calls made before the first answer: a design, a climb to each mode, a search for hidden
 * ones, calls where doubt is greatest, and checks where there is none. They are better placed than
 * a sampler's or a quadrature's first queries would be, and leave a model that hardly changes under
 * the caller.
 */
public final class Survey {
  private final Settings settings;
  private final Box box;
  private final TrueFunction function;
  private final Learner learner;
  private final SplittableRandom random;
  private final SurveyCalls calls;

  /** Whether modes are sought beyond the hilltops that other calls show. */
  private boolean searches;

  /** Prepares a survey, whose values go to the learner. */
  public Survey(Settings settings, TrueFunction function, Learner learner) {
    this.settings = settings;
    this.box = settings.box();
    this.function = function;
    this.learner = learner;
    this.calls = new SurveyCalls(settings, function, learner);
    this.random = new SplittableRandom(settings.seed());
  }

  /**
   * Runs the survey, and throws what the function threw if it never returned.
   *
   * @param feasible points known to lie in the domain, in the unit cube
   */
  public void run(double[][] feasible) {
    long before = function.calls();
    design(feasible);
    calls.requireAValue();
    boolean fresh = function.calls() > before;
    ModeFinder modes = new ModeFinder(calls, box.dim(), settings.workers(), random);
    // In one or two dimensions, the design and the scouts are dense enough to show each hill.
    searches = fresh && settings.logDensity() && box.dim() > 2;
    if (searches) {
      // A long search takes half of a cap at most.
      int most = (int) Math.min(Tuning.RUGGED_SEARCH, function.callsLeft() / 2 / box.dim());
      // It needs no leads, since the calls where there is doubt come next.
      modes.search(
          new ModeFinder.Plan(
              0, Tuning.PATIENCE, 0, () -> modes.runnerUp().isPresent() ? most : 0));
    }
    climb(modes);
    if (fresh && settings.logDensity() && !calls.ordinary().isEmpty() && Mechanism.SCOUTS.isOn()) {
      scout();
      climb(modes);
    }
    learner.refit();
    if (fresh && Mechanism.FACE_CHECKS.isOn()) {
      checkFaces();
    }
    long end =
        function.calls()
            + (settings.logDensity() ? Tuning.DESIGNS_FOR_DENSITY : Tuning.DESIGNS_FOR_FUNCTION)
                * settings.designSize();
    while (function.calls() < end && canLearn()) {
      List<double[]> pool = pool();
      double top = top();
      boolean doubted = settle(pool, end);
      if ((!doubted || top() > top + 2) && climb(modes)) {
        learner.refit();
      } else if (!doubted) {
        if (!fresh || IntStream.range(0, box.dim() + 2).allMatch(i -> passesCheck(pool))) {
          return;
        }
        learner.refit();
      }
    }
  }

  /** Whether any hill was left to climb. */
  private boolean climb(ModeFinder modes) {
    long before = function.calls();
    if (settings.logDensity()) {
      modes.climbHilltops();
      boolean mirroring = searches;
      while (mirroring) {
        mirroring = modes.climbImage(modes::isOnKnownHill);
      }
    }
    return function.calls() > before;
  }

  /** Calls the function on a design, continued while none of its values is ordinary. */
  private void design(double[][] feasible) {
    int size = (int) Math.min(settings.designSize(), function.callsLeft() / 2 + box.dim());
    double[][] given = TrueValue.units(learner.observations());
    double[][] known = given.length > 0 ? given : feasible;
    for (int round = 0; round < 10; round++) {
      double[][] design = SpanningDesign.of(settings, size, known, random);
      // A given observation stands in for a point of the design that is nearer than its spacing.
      double covered =
          7.7
              * variance(design)
              / Math.sqrt(box.dim())
              * Math.pow(settings.designSize(), -2.0 / box.dim());
      calls.store(
          Arrays.stream(design)
              .filter(unit -> Points.squaredGap(unit, given) >= covered)
              .map(box::fromUnit)
              .filter(settings::allows)
              .toList());
      if (learner.observations().isEmpty() || hasOrdinaryValue()) {
        return;
      }
    }
  }

  /** The sum of the variances of the coordinates: half the mean squared distance of a pair. */
  private static double variance(double[][] points) {
    return Arrays.stream(points)
            .flatMapToDouble(x -> Arrays.stream(Points.squaredDistances(x, points)))
            .sum()
        / 2
        / points.length
        / points.length;
  }

  /** Calls the function where a narrow mode could hide, with a quarter of the cap at most. */
  private void scout() {
    int count = (int) Math.min(Tuning.SCOUTS, function.callsLeft() / 4);
    calls.store(
        new HidingPlaces(learner.observations(), calls.ordinary()).widest(count, settings, random));
  }

  private boolean hasOrdinaryValue() {
    List<TrueValue> ordinary = calls.ordinary();
    // A penalty looks ordinary until something higher is seen.
    boolean penaltyAlone =
        settings.logDensity()
            && top() < -100
            && ordinary.stream().mapToDouble(TrueValue::value).distinct().count() == 1;
    return !ordinary.isEmpty() && !penaltyAlone;
  }

  /** Calls the function at the most doubtful points of a pool; false if there was none. */
  private boolean settle(List<double[]> pool, long end) {
    FunctionModel model = learner.model();
    double[][] units = pool.stream().map(box::toUnit).toArray(double[][]::new);
    DoubtQueue doubts = new DoubtQueue(settings, pool, model.at(units));
    long before = function.calls();
    // A pool goes stale as the model learns where the mass is.
    long stop = Math.min(end, before + 4 + model.observations().size() / 8);
    while (function.calls() < stop && canLearn()) {
      List<double[]> points = doubts.next(learner.model());
      if (points.isEmpty()) {
        break;
      }
      calls.learn(points);
    }
    return function.calls() > before;
  }

  /**
   * Calls next to each face that the mass reaches: densities often vanish there without warning.
   */
  private void checkFaces() {
    FunctionModel model = learner.model();
    ValueModel valueModel = model.valueModel();
    if (valueModel != null) {
      calls.learn(
          SurveyCandidates.byFaces(valueModel.high())
              .filter(unit -> model.at(unit).belief().mean() > valueModel.allowance().bulk() - 2)
              .map(box::fromUnit)
              .filter(calls::isOpen)
              .toList());
    }
  }

  /** Tests the model where it claims mass furthest from its observations. */
  private boolean passesCheck(List<double[]> pool) {
    FunctionModel model = learner.model();
    ValueModel valueModel = model.valueModel();
    if (valueModel == null || !Mechanism.REMOTE_CHECKS.isOn()) {
      return true;
    }
    double[] nearness =
        pool.stream().mapToDouble(x -> -valueModel.remoteness(box.toUnit(x))).toArray();
    Optional<double[]> remotest =
        Arrays.stream(Ranks.ascending(nearness))
            .mapToObj(pool::get)
            .filter(calls::isOpen)
            .filter(
                x -> {
                  double mean = model.at(box.toUnit(x)).belief().mean();
                  return Double.isFinite(mean) && mean > valueModel.allowance().bulk();
                })
            .findFirst();
    if (remotest.isEmpty()) {
      return true;
    }
    double expected = model.at(box.toUnit(remotest.get())).belief().mean();
    calls.learn(List.of(remotest.get()));
    TrueValue found = learner.recall(remotest.get());
    return found == null
        || Math.abs(found.value() - expected)
            <= Tuning.PLAUSIBLE * valueModel.allowance().tolerance();
  }

  private List<double[]> pool() {
    FunctionModel model = learner.model();
    int size = Tuning.POOL_SIZE * Math.min(box.dim(), 4);
    return SurveyCandidates.of(model, 20 * size, random)
        .filter(unit -> Arrays.stream(unit).allMatch(u -> u > 0 && u < 1))
        .map(box::fromUnit)
        .filter(calls::isOpen)
        .limit(size)
        .toList();
  }

  private boolean canLearn() {
    return function.callsLeft() > 0 && learner.model().observations().size() < Tuning.DENSE_SIZE;
  }

  private double top() {
    return TrueValue.top(calls.ordinary());
  }
}
