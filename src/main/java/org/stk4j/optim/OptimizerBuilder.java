package org.stk4j.optim;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stk4j.kriging.Model;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.optim.acquisition.Gain;
import org.stk4j.optim.acquisition.Gains;
import org.stk4j.optim.acquisition.HypervolumeImprovement;
import org.stk4j.optim.model.Encoding;
import org.stk4j.optim.model.GivenModel;
import org.stk4j.optim.model.Mechanism;
import org.stk4j.optim.model.Settings;
import org.stk4j.optim.policy.Proposer;
import org.stk4j.optim.running.Run;

/**
 * The settings of an {@link Optimizer}. All are optional. Each method copies its arrays, and throws
 * {@link IllegalArgumentException} for an argument out of its range or of the wrong size.
 */
public final class OptimizerBuilder {
  private static final int MOST_AXES = 500;
  private static final int MOST_INITIAL_POINTS = 5000;

  private final Space space;
  private final Encoding encoding;
  final Set<Mechanism> switchedOff = EnumSet.noneOf(Mechanism.class);
  private final List<Listener> listeners = new ArrayList<>();
  private final Map<Integer, Double> ownNoiseStd = new HashMap<>();
  private long seed;
  private List<double[]> initialDesign = List.of();
  private List<double[]> startingPoints = List.of();
  private int initialPoints;
  private List<Goal> goals = List.of(Goal.MINIMIZE);
  private double[] referencePoint = {};
  private @Nullable Criterion criterion;
  private BatchRule batchRule = BatchRule.conditioning();
  private @Nullable GivenModel model;

  private @Nullable Double noiseStd;
  private @Nullable Predicate<double[]> predicate;
  private int budget = Integer.MAX_VALUE;
  private int workers = 1;
  private @Nullable Executor executor;
  private @Nullable Duration timeout;
  private double target = Double.NaN;
  private @Nullable Duration timeLimit;
  private double criterionThreshold = Double.NaN;

  OptimizerBuilder(Space space) {
    encoding = new Encoding(space);
    int axes = encoding.axes().size();
    require(
        axes <= MOST_AXES,
        "The space has %d parameters and levels, but at most %d can be searched"
            .formatted(axes, MOST_AXES));
    this.space = space;
  }

  /** The source of all randomness; 0 by default. */
  public OptimizerBuilder seed(long seed) {
    this.seed = seed;
    return this;
  }

  /** The points to evaluate first, one a row, in place of a generated design. */
  public OptimizerBuilder initialDesign(double[][] points) {
    Shapes.requireColumns("initialDesign", points, space.dim());
    initialDesign = List.of(Shapes.copy(points));
    return this;
  }

  /**
   * Points to evaluate first, one a row, each as often as it is listed. Unlike those of {@link
   * #initialDesign}, they count towards a generated design, and do not replace it.
   */
  public OptimizerBuilder startWith(double[][] points) {
    Shapes.requireColumns("points", points, space.dim());
    startingPoints = List.of(Shapes.copy(points));
    return this;
  }

  /** How many points come before the first model: by default two a parameter, and at least 4. */
  public OptimizerBuilder initialPoints(int count) {
    require(
        count <= MOST_INITIAL_POINTS,
        "At most " + MOST_INITIAL_POINTS + " initial points can be generated, not " + count);
    initialPoints = positive("The number of initial points", count);
    return this;
  }

  /** The direction of each objective; by default there is one, to be minimised. */
  public OptimizerBuilder goals(Goal... goals) {
    require(goals.length > 0, "At least one goal is needed");
    this.goals = List.of(goals);
    return this;
  }

  /**
   * The worst value of interest for each of several objectives; by default it follows the front.
   */
  public OptimizerBuilder referencePoint(double... worst) {
    require(
        Arrays.stream(worst).allMatch(Double::isFinite),
        "The reference point must be finite, not " + Arrays.toString(worst));
    referencePoint = worst.clone();
    return this;
  }

  /**
   * How the worth of a point is measured; by default expected improvement or, with noise, the
   * knowledge gradient.
   */
  public OptimizerBuilder criterion(Criterion criterion) {
    encoding.sites(criterion.grid);
    this.criterion = criterion;
    return this;
  }

  /** How several points are chosen at once; by conditioning by default. */
  public OptimizerBuilder batchRule(BatchRule batchRule) {
    this.batchRule = batchRule;
    return this;
  }

  /**
   * Runs the textbook loop with this model and nothing more: no warping and no local steps.
   *
   * <p>The model sees points and values in the user's units, and a log-scaled parameter as its
   * natural logarithm. If any of its parameters is NaN, all are estimated before each step;
   * otherwise they are kept. For a covariance of your own, the estimation starts each NaN at 0.
   *
   * @throws IllegalArgumentException if the model cannot describe points of the space
   */
  public OptimizerBuilder model(Model model) {
    return model(new GivenModel(model, model.needsEstimation()));
  }

  private OptimizerBuilder model(GivenModel given) {
    given.requireUsable(encoding);
    model = given;
    return this;
  }

  /** As {@link #model}, but the parameters that are set only start each step's estimation. */
  public OptimizerBuilder estimatedModel(Model start) {
    return model(new GivenModel(start, true));
  }

  /**
   * Declares noise of unknown size. Points may then repeat, and the best is by posterior mean. If
   * nothing is declared, the optimiser finds out, which may cost one repeat.
   */
  public OptimizerBuilder noisy() {
    noiseStd = Double.NaN;
    return this;
  }

  /**
   * As {@link #noisy}, with the noise's standard deviation given; 0 declares that there is none.
   */
  public OptimizerBuilder noiseStd(double std) {
    require(std >= 0 && Double.isFinite(std), "The noise's deviation cannot be " + std);
    noiseStd = std;
    return this;
  }

  /**
   * Declares the noise of one output, whatever is said of the others.
   *
   * @param output counts the objectives and then the constraints, from 0
   * @param std its standard deviation: 0 for none, and NaN to have it estimated
   */
  public OptimizerBuilder noiseStd(int output, double std) {
    require(output >= 0, "There is no output " + output);
    require(!(std < 0) && !Double.isInfinite(std), "The noise's deviation cannot be " + std);
    ownNoiseStd.put(output, std);
    return this;
  }

  /** Proposes only points that pass a cheap test, which is called thousands of times a step. */
  public OptimizerBuilder feasibleIf(Predicate<double[]> predicate) {
    this.predicate = this.predicate == null ? predicate : this.predicate.and(predicate);
    return this;
  }

  /** Tells {@code ask} how many evaluations there will be in all, so that the last ones refine. */
  public OptimizerBuilder budget(int evaluations) {
    budget = positive("The budget", evaluations);
    return this;
  }

  /** Ends a run once the best value is this good. */
  public OptimizerBuilder target(double value) {
    require(!Double.isNaN(value), "The target cannot be NaN");
    target = value;
    return this;
  }

  /** Starts no evaluation after a run has lasted this long. Those under way are awaited. */
  public OptimizerBuilder timeLimit(Duration limit) {
    require(!limit.isNegative(), "The time limit cannot be negative");
    timeLimit = limit;
    return this;
  }

  /** Ends a run once the criterion is under this everywhere, in the objective's units. */
  public OptimizerBuilder criterionThreshold(double threshold) {
    require(threshold > 0, "The criterion's threshold must be positive, not " + threshold);
    criterionThreshold = threshold;
    return this;
  }

  /** Interrupts an evaluation that has run this long, and records it as failed. */
  public OptimizerBuilder timeout(Duration limit) {
    require(!limit.isNegative() && !limit.isZero(), "The timeout must be positive");
    timeout = limit;
    return this;
  }

  /** Keeps this many evaluations going. The default, 1, evaluates on the calling thread. */
  public OptimizerBuilder workers(int count) {
    workers = positive("The number of workers", count);
    return this;
  }

  /** Keeps this many evaluations going on an executor, which is never shut down. */
  public OptimizerBuilder executor(Executor executor, int workers) {
    this.executor = executor;
    return workers(workers);
  }

  /** Adds a listener to the steps of every run. */
  public OptimizerBuilder listener(Listener listener) {
    listeners.add(listener);
    return this;
  }

  /** An optimiser with an empty history. Settings that contradict each other are refused. */
  public Optimizer build() {
    checkObjectives();
    List<double[]> first = Stream.concat(startingPoints.stream(), initialDesign.stream()).toList();
    int designSize =
        initialDesign.isEmpty() ? initialPoints : Math.max(initialPoints, first.size());
    Settings settings =
        new Settings(
            encoding,
            seed,
            first,
            designSize,
            model,
            noiseStd,
            Map.copyOf(ownNoiseStd),
            predicate,
            criterion != null && criterion.perSecond,
            Set.copyOf(switchedOff));
    for (double[] point : first) {
      String subject = "The initial design's point " + Arrays.toString(point);
      require(space.contains(point), subject + " is not in the space");
      require(settings.allows(point), subject + " is not feasible");
    }
    Gain chosen = criterion == null ? null : criterion.gain;
    Proposer proposer =
        new Proposer(
            goals.size() > 1 ? new HypervolumeImprovement(referencePoint) : chosen,
            batchRule.policy);
    Run.Rules rules =
        new Run.Rules(
            workers,
            executor,
            timeout,
            List.copyOf(listeners),
            target,
            timeLimit,
            criterionThreshold);
    return new Optimizer(settings, proposer, rules, goals, budget);
  }

  private void checkObjectives() {
    if (goals.size() == 1) {
      require(referencePoint.length == 0, "A reference point needs several objectives");
      return;
    }
    require(
        referencePoint.length == 0 || referencePoint.length == goals.size(),
        "The reference point has %d values, but there are %d objectives"
            .formatted(referencePoint.length, goals.size()));
    require(Double.isNaN(target), "A target needs a single objective");
    require(
        criterion == null
            || (criterion.gain.equals(Gains.EXPECTED_IMPROVEMENT) && !criterion.perSecond),
        "Several objectives use hypervolume improvement, and cannot use " + criterion);
  }

  private static int positive(String what, int count) {
    require(count > 0, what + " must be at least 1, not " + count);
    return count;
  }
}
