package org.stk4j.optim;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.optim.model.Encoding;
import org.stk4j.optim.model.Knowledge;
import org.stk4j.optim.model.Metrics;
import org.stk4j.optim.model.Observation.Measurement;
import org.stk4j.optim.model.Settings;
import org.stk4j.optim.policy.Proposer;
import org.stk4j.optim.running.Run;
import org.stk4j.sampling.Box;

/**
 * A Bayesian optimiser: let it {@link #minimize} a function, or drive it by {@link #ask} and {@link
 * #tell}.
 *
 * <p>The next proposal depends only on the settings, the seed, the history and the pending points.
 * To resume a run, build the same optimiser and tell it the evaluations so far. All methods may be
 * called from any thread.
 */
public final class Optimizer {
  private final Settings settings;
  private final Proposer proposer;
  private final Run.Rules rules;
  private final List<Evaluation> history = new ArrayList<>();
  private final List<Proposal> pending = new ArrayList<>();
  private final List<Measurement> partial = new ArrayList<>();
  private final Set<String> modelFailures = new LinkedHashSet<>();
  private final Metrics metrics = new Metrics();
  private final AtomicBoolean cancelled = new AtomicBoolean();
  private final AtomicReference<@Nullable Run> currentRun = new AtomicReference<>();

  /** Held while a proposal is worked out, which must not keep results from being told. */
  private final Object proposing = new Object();

  private List<Goal> goals;
  private int budget;
  private StopReason stopReason = StopReason.NOT_STOPPED;
  private @Nullable Knowledge knowledge;

  Optimizer(Settings settings, Proposer proposer, Run.Rules rules, List<Goal> goals, int budget) {
    this.settings = settings;
    this.proposer = proposer;
    this.rules = rules;
    this.goals = goals;
    this.budget = budget;
  }

  /** Starts the settings for a search of a box. */
  public static OptimizerBuilder builder(Box box) {
    return builder(Space.of(box));
  }

  /** Starts the settings for a search over named parameters. */
  public static OptimizerBuilder builder(Space space) {
    return new OptimizerBuilder(space);
  }

  /** As {@link #run}, for the smallest value of a function. NaN or an exception is a failure. */
  public Result minimize(ToDoubleFunction<double[]> function, int budget) {
    return run(Goal.MINIMIZE, function, budget);
  }

  /** As {@link #run}, for the largest value of a function. NaN or an exception is a failure. */
  public Result maximize(ToDoubleFunction<double[]> function, int budget) {
    return run(Goal.MAXIMIZE, function, budget);
  }

  /**
   * Evaluates an objective, towards the builder's goals, until a stopping rule holds.
   *
   * @param budget the size of the history at which to stop; it counts the initial design, failures
   *     and evaluations that were told or made earlier
   * @throws IllegalStateException if a run is under way already
   */
  public Result run(Objective objective, int budget) {
    return run(knowledge().goals(), objective, budget);
  }

  private Result run(Goal goal, ToDoubleFunction<double[]> function, int budget) {
    require(knowledge().goals().size() == 1, "With several objectives, call run");
    return run(List.of(goal), x -> Outcome.of(function.applyAsDouble(x)), budget);
  }

  private Result run(List<Goal> goals, Objective objective, int budget) {
    require(budget > 0, "The budget must be at least 1, not " + budget);
    Run run = new Run(this, this::knowledge, proposer, rules, objective, budget, cancelled);
    if (!currentRun.compareAndSet(null, run)) {
      throw new IllegalStateException("This optimiser is already running");
    }
    try {
      aim(goals, budget);
      return stop(run.toEnd());
    } finally {
      cancelled.set(false);
      currentRun.set(null);
    }
  }

  /**
   * Ends the current run, or the next if none is under way. Evaluations in progress are interrupted
   * and not recorded.
   */
  public void cancel() {
    cancelled.set(true);
    Run run = currentRun.get();
    if (run != null) {
      run.wake();
    }
  }

  /** The points of {@link #propose}, one a row. */
  public double[][] ask(int count) {
    return propose(count).stream().map(Proposal::x).toArray(double[][]::new);
  }

  /**
   * Chooses the next points, which are pending until told or withdrawn.
   *
   * @return fewer than {@code count} only if no more are found
   * @throws IllegalArgumentException if no point at all is found that passes the feasibility test
   */
  public List<Proposal> propose(int count) {
    require(count >= 0, "Cannot propose " + count + " points");
    synchronized (proposing) {
      Knowledge known;
      List<Proposal> awaited;
      int total;
      synchronized (this) {
        known = knowledge();
        awaited = pending();
        total = budget;
      }
      List<Proposal> proposals = proposer.propose(known, awaited, total, count);
      synchronized (this) {
        modelFailures.addAll(known.failures());
        pending.addAll(proposals);
      }
      return proposals;
    }
  }

  /** Records the value at any point, proposed or not. NaN or infinity records a failure. */
  public void tell(double[] x, double value) {
    tell(x, Outcome.of(value));
  }

  /** Records the outcome at any point, proposed or not. */
  public synchronized void tell(double[] x, Outcome outcome) {
    int index = pendingIndex(x);
    tell(new Evaluation(x, outcome, index < 0 ? Origin.GIVEN : pending.get(index).origin()));
  }

  /**
   * Records an evaluation. One outside the space informs the model, but is never the best.
   *
   * @throws IllegalArgumentException if a coordinate is not finite, not a level, or not positive on
   *     a log scale, or if the number of coordinates, values or constraints is wrong; nothing is
   *     then recorded
   */
  public synchronized void tell(Evaluation evaluation) {
    Outcome outcome = evaluation.outcome();
    if (!outcome.isFailed()) {
      requireConsistent(outcome.values(), outcome.constraints());
    }
    withdraw(evaluation.x());
    double[] x = settings.encoding().space().resolve(evaluation.x());
    history.add(
        Arrays.equals(x, evaluation.x())
            ? evaluation
            : new Evaluation(x, outcome, evaluation.origin()));
    knowledge = null;
    stopReason = StopReason.NOT_STOPPED;
  }

  /** Notes a point that is being evaluated although this optimiser did not propose it. */
  public synchronized void addPending(double[] x) {
    settings.encoding().sites(x);
    pending.add(new Proposal(x, Origin.GIVEN));
  }

  /**
   * Notes a pending point some of whose outputs are known already. They inform the models, but the
   * point joins the history only when it is told.
   *
   * @param values one for each goal; NaN if still to be measured
   * @param constraints likewise, each met when at most 0
   */
  public synchronized void addPending(double[] x, double[] values, double[] constraints) {
    requireConsistent(values, constraints);
    double[] outputs =
        DoubleStream.concat(Arrays.stream(values), Arrays.stream(constraints)).toArray();
    require(
        Arrays.stream(outputs).noneMatch(Double::isInfinite),
        "A pending point cannot have an infinite output");
    Measurement known =
        new Measurement(x.clone(), values.clone(), constraints.clone(), new double[0], Double.NaN);
    require(!known.isComplete(), "A point whose outputs are all known is told, not pending");
    addPending(x);
    if (!Arrays.stream(outputs).allMatch(Double::isNaN)) {
      partial.add(known);
      knowledge = null;
    }
  }

  /** Forgets a pending point that will not be evaluated. Any other point is ignored. */
  public synchronized void withdraw(double[] x) {
    int index = pendingIndex(x);
    if (index >= 0) {
      double[] removed = pending.remove(index).x();
      for (Measurement known : List.copyOf(partial)) {
        if (Arrays.equals(known.x(), removed)) {
          partial.remove(known);
          knowledge = null;
          return;
        }
      }
    }
  }

  /** The points that await their outcome, oldest first. */
  public synchronized List<Proposal> pending() {
    return List.copyOf(pending);
  }

  /** What is known so far. Later evaluations do not change it. */
  public synchronized Result result() {
    return new Result(knowledge(), proposer, stopReason, List.copyOf(modelFailures));
  }

  private synchronized Knowledge knowledge() {
    if (knowledge == null) {
      knowledge =
          new Knowledge(settings, goals, List.copyOf(history), List.copyOf(partial), metrics);
    }
    return knowledge;
  }

  private synchronized void aim(List<Goal> goals, int budget) {
    this.goals = goals;
    this.budget = budget;
    knowledge = null;
    stopReason = StopReason.NOT_STOPPED;
  }

  private synchronized Result stop(StopReason reason) {
    stopReason = reason;
    return result();
  }

  /** Finds the point itself, or else a pending one that it is a rounded copy of. */
  private int pendingIndex(double[] x) {
    settings.encoding().sites(x);
    int rounded = -1;
    for (int i = 0; i < pending.size(); i++) {
      double[] candidate = pending.get(i).x();
      if (Arrays.equals(candidate, x)) {
        return i;
      }
      if (rounded < 0 && settings.encoding().coincide(candidate, x, Encoding.ROUNDING)) {
        rounded = i;
      }
    }
    return rounded;
  }

  private void requireConsistent(double[] values, double[] constraints) {
    Shapes.requireLength("values (one for each goal)", values, goals.size());
    Stream.concat(
            history.stream()
                .map(Evaluation::outcome)
                .filter(o -> !o.isFailed())
                .map(Outcome::constraints),
            partial.stream().map(Measurement::constraints))
        .findFirst()
        .ifPresent(
            earlier ->
                Shapes.requireLength(
                    "constraints (as many as before)", constraints, earlier.length));
  }
}
