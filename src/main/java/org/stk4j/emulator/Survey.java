package org.stk4j.emulator;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.hipparchus.random.SobolSequenceGenerator;

/**
 * The true calls made before the first answer: a design, a climb to each mode, calls where doubt is
 * greatest, and checks where there is none. They are better placed than a sampler's or a
 * quadrature's first queries would be, and leave a model that hardly changes under the caller.
 */
final class Survey {
  /** How many points of the box are tried for each that must satisfy the predicate. */
  private static final int PATIENCE = 1000;

  private final Settings settings;
  private final Domain domain;
  private final TrueFunction function;
  private final Learner learner;
  private final SplittableRandom random;
  private final List<double[]> failedUnits = new ArrayList<>();
  private final List<RuntimeException> failures = new ArrayList<>();

  Survey(Settings settings, TrueFunction function, Learner learner) {
    this.settings = settings;
    this.domain = settings.domain();
    this.function = function;
    this.learner = learner;
    this.random = new SplittableRandom(settings.seed());
  }

  /** Runs the survey, and throws what the function threw if it never returned. */
  void run() {
    long before = function.calls();
    design();
    if (learner.observations().isEmpty() && !failures.isEmpty()) {
      throw failures.get(0);
    }
    boolean fresh = function.calls() > before;
    Climb climb = new Climb(domain.dim(), this::ordinary, this::probe, random);
    climb(climb);
    learner.refit();
    if (fresh) {
      checkFaces();
    }
    // A sampler will visit all the mass, but of another function a caller may want only a corner.
    long end = function.calls() + (settings.logDensity() ? 10L : 2L) * settings.designSize();
    while (function.calls() < end && canLearn()) {
      List<double[]> pool = pool();
      double top = top();
      boolean doubted = settle(pool, end);
      if ((!doubted || top() > top + 2) && climb(climb)) {
        learner.refit();
      } else if (!doubted) {
        if (!fresh || IntStream.range(0, domain.dim() + 2).allMatch(i -> passesCheck(pool))) {
          return;
        }
        learner.refit();
      }
    }
  }

  /** Whether any hill was left to climb. */
  private boolean climb(Climb climb) {
    long before = function.calls();
    if (settings.logDensity() && learner.observations().size() < Learner.CAPACITY) {
      climb.run();
    }
    return function.calls() > before;
  }

  /** A randomly shifted Sobol sequence, continued while none of its values is ordinary. */
  private void design() {
    int dim = domain.dim();
    int size = (int) Math.min(settings.designSize(), function.callsLeft() / 2 + dim);
    double[][] given = Observation.units(learner.observations());
    // The squared distance within which a given observation stands in for a point of the design.
    double covered = 0.64 * Math.sqrt(dim) * Math.pow(settings.designSize(), -2.0 / dim);
    SobolSequenceGenerator sobol = new SobolSequenceGenerator(dim);
    double[] shift = Points.uniform(dim, random);
    for (int round = 0; round < 10; round++) {
      List<double[]> points = new ArrayList<>();
      for (int tries = 0, found = 0; found < size && tries < PATIENCE * size; tries++) {
        double[] unit = sobol.nextVector();
        Arrays.setAll(unit, j -> (unit[j] + shift[j]) % 1);
        double[] x = domain.fromUnit(unit);
        if (domain.contains(x)) {
          found++;
          if (Points.squaredGap(unit, given) > covered) {
            points.add(x);
          }
        }
      }
      call(points, learner::store);
      if (learner.observations().isEmpty() || hasOrdinaryValue()) {
        return;
      }
    }
  }

  private boolean hasOrdinaryValue() {
    List<Observation> ordinary = ordinary();
    // A penalty looks ordinary until something higher is seen.
    boolean penaltyAlone =
        settings.logDensity()
            && top() < -100
            && ordinary.stream().mapToDouble(Observation::value).distinct().count() == 1;
    return !ordinary.isEmpty() && !penaltyAlone;
  }

  /** Calls the function at the most doubtful points of a pool; false if there was none. */
  private boolean settle(List<double[]> pool, long end) {
    Knowledge knowledge = learner.knowledge();
    Inquiry inquiry =
        new Inquiry(
            settings, pool, pool.stream().map(x -> knowledge.at(domain.toUnit(x))).toList());
    long before = function.calls();
    // A pool goes stale as the model learns where the mass is.
    long stop = Math.min(end, before + 4 + knowledge.observations().size() / 8);
    while (function.calls() < stop && canLearn()) {
      List<double[]> points = inquiry.next(learner.knowledge());
      if (points.isEmpty()) {
        break;
      }
      call(points, learner::learn);
    }
    return function.calls() > before;
  }

  /**
   * Calls next to each face that the mass reaches: densities often vanish there without warning.
   */
  private void checkFaces() {
    Knowledge knowledge = learner.knowledge();
    Terrain terrain = knowledge.terrain();
    if (terrain != null) {
      call(
          Candidates.byFaces(terrain.high())
              .filter(unit -> knowledge.at(unit).belief().mean() > terrain.levels().bulk() - 2)
              .map(domain::fromUnit)
              .filter(this::isOpen)
              .toList(),
          learner::learn);
    }
  }

  /** Tests the model where it claims mass furthest from its observations. */
  private boolean passesCheck(List<double[]> pool) {
    Knowledge knowledge = learner.knowledge();
    Terrain terrain = knowledge.terrain();
    if (terrain == null) {
      return true;
    }
    Optional<double[]> remotest =
        pool.stream()
            .filter(this::isOpen)
            .sorted(Comparator.comparingDouble(x -> -terrain.remoteness(domain.toUnit(x))))
            .filter(
                x -> {
                  double mean = knowledge.at(domain.toUnit(x)).belief().mean();
                  return Double.isFinite(mean) && mean > terrain.levels().bulk();
                })
            .findFirst();
    if (remotest.isEmpty()) {
      return true;
    }
    double expected = knowledge.at(domain.toUnit(remotest.get())).belief().mean();
    call(List.of(remotest.get()), learner::learn);
    Observation found = learner.recall(remotest.get());
    return found == null
        || Math.abs(found.value() - expected) <= Belief.PLAUSIBLE * terrain.levels().tolerance();
  }

  private List<double[]> pool() {
    Knowledge knowledge = learner.knowledge();
    Terrain terrain = knowledge.terrain();
    int size = 300 * Math.min(domain.dim(), 4);
    return Candidates.of(
            knowledge, terrain == null ? ordinary() : terrain.high(), 20 * size, random)
        .filter(unit -> Arrays.stream(unit).allMatch(u -> u > 0 && u < 1))
        .map(domain::fromUnit)
        .filter(this::isOpen)
        .limit(size)
        .toList();
  }

  /** Whether a point is in the domain, not yet called, and away from where calls failed. */
  private boolean isOpen(double[] x) {
    return domain.contains(x) && learner.recall(x) == null && !isNearFailure(x);
  }

  private boolean isNearFailure(double[] x) {
    if (failedUnits.isEmpty()) {
      return false;
    }
    double[] unit = domain.toUnit(x);
    return Points.squaredGap(unit, failedUnits.toArray(double[][]::new))
        < Points.squaredGap(unit, Observation.units(learner.knowledge().observations()));
  }

  private boolean canLearn() {
    return function.callsLeft() > 0 && learner.knowledge().observations().size() < Learner.CAPACITY;
  }

  private double top() {
    List<Observation> ordinary = ordinary();
    return ordinary.isEmpty() ? Double.NEGATIVE_INFINITY : Observation.top(ordinary);
  }

  private List<Observation> ordinary() {
    List<Observation> all = learner.observations();
    return Holes.among(all, settings).removedFrom(all);
  }

  private Optional<Observation> probe(double[] unit) {
    double[] x = domain.fromUnit(unit);
    if (domain.contains(x) && learner.recall(x) == null) {
      call(List.of(x), learner::store);
    }
    return Optional.ofNullable(learner.recall(x));
  }

  /** The caller did not ask for these points, so a failure at one is only a place to avoid. */
  private void call(List<double[]> points, BiConsumer<double[], Double> consumer) {
    List<TrueFunction.Outcome> outcomes = function.callAll(points);
    for (int i = 0; i < outcomes.size(); i++) {
      RuntimeException failure = outcomes.get(i).failure();
      if (failure == null) {
        consumer.accept(points.get(i), outcomes.get(i).value());
      } else {
        failures.add(failure);
        failedUnits.add(domain.toUnit(points.get(i)));
      }
    }
  }
}
