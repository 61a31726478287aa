package org.stk4j.cli.process;

import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.stk4j.io.Problem;
import org.stk4j.io.RunTable;
import org.stk4j.numerics.kernels.PointKey;
import org.stk4j.optim.Evaluation;
import org.stk4j.optim.Origin;
import org.stk4j.optim.Outcome;
import org.stk4j.optim.Proposal;

/**
 * The user's program as a function of batches of points, with every run kept in a table.
 *
 * <p>A point that the table has is answered from it, so a driver that asks for the same points
 * again resumes. After Ctrl-C, Java stays alive until this is closed: print the results before.
 */
public final class Batches implements Closeable {
  /** Ends a driver that asks for a point when no more can be run. */
  public static final class Stopped extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Stopped() {
      super("no more runs can be made");
    }
  }

  private enum Halt {
    BUDGET("the budget is spent"),
    TIME("the time limit has passed"),
    SIGNAL("interrupted"),
    POINTLESS("the table could not be written for a while");

    private final String reason;

    Halt(String reason) {
      this.reason = reason;
    }
  }

  private final RunTable table;
  private final Problem problem;
  private final int budget;
  private final @Nullable Duration timeLimit;
  private final PrintWriter err;
  private final CommandRunner runner;
  private final RecordedObjective objective;
  private final ExecutorService workers;
  private final ShutdownGuard guard;
  private final Map<PointKey, Outcome> known = new ConcurrentHashMap<>();
  private final AtomicInteger begun;
  private final AtomicInteger ended;
  private final AtomicReference<@Nullable Halt> halt = new AtomicReference<>();
  private final CompletableFuture<Boolean> signalled = new CompletableFuture<>();
  private final long startNanos = System.nanoTime();

  Batches(Program program, RunTable table, RunOptions options, int budget, PrintWriter err)
      throws IOException {
    this.table = table;
    this.budget = budget;
    timeLimit = options.timeLimit;
    this.err = err;
    problem = table.runs().problem();
    runner = program.runner();
    objective = new RecordedObjective(program, runner, table, options.maxFailures);
    workers = Executors.newFixedThreadPool(options.parallel);
    List<Evaluation> history = history();
    history.forEach(run -> known.put(new PointKey(run.x()), run.outcome()));
    begun = new AtomicInteger(history.size());
    ended = new AtomicInteger(history.size());
    objective.announce(err);
    guard = new ShutdownGuard(() -> signalled.complete(true));
  }

  /** The table's file. */
  public Path path() {
    return table.path();
  }

  /** The runs in the table, in the order in which they ended. */
  public List<Evaluation> history() {
    return table.runs().evaluations();
  }

  /** The number that the table gives to each run of the {@link #history}. */
  public List<Integer> numbers() {
    return table.runs().numbers();
  }

  /**
   * Runs the points that the table lacks, several at once, and prints a line for each.
   *
   * @param origin what the table says of how they were chosen
   * @return the outputs at each point, all NaN where the run failed
   * @throws Stopped if a point was not run; those that ended are in {@link #history}
   */
  public double[][] evaluate(double[][] points, Origin origin) {
    Map<PointKey, double[]> missing = new LinkedHashMap<>();
    Arrays.stream(points).forEach(x -> missing.put(new PointKey(x), x));
    missing.keySet().removeAll(known.keySet());
    CompletableFuture<?>[] runs =
        missing.values().stream()
            .filter(x -> mayBegin())
            .map(x -> CompletableFuture.runAsync(() -> run(x, origin), workers))
            .toArray(CompletableFuture<?>[]::new);
    CompletableFuture.anyOf(CompletableFuture.allOf(runs), signalled).join();
    if (signalled.isDone()) {
      halt.set(Halt.SIGNAL);
      endRuns();
      throw new Stopped();
    }
    return Arrays.stream(points).map(this::knownOutputs).toArray(double[][]::new);
  }

  /**
   * Saves the table, and says how the sitting ended.
   *
   * @param reason why the driver ended, unless it was {@link Stopped}
   * @return whether all went well: no signal came, the table is whole, and some run succeeded
   * @throws IOException if the program could not be started
   */
  public boolean conclude(String reason) throws IOException {
    boolean isSaved = objective.save(err);
    Optional<IOException> startFailure = objective.startFailure();
    if (startFailure.isPresent()) {
      throw startFailure.get();
    }
    Halt why = halt.get();
    return isSaved
        && objective.conclude(err, why == null ? reason : why.reason)
        && why != Halt.SIGNAL
        && why != Halt.POINTLESS;
  }

  @Override
  public void close() throws IOException {
    try (guard;
        table;
        runner) {
      endRuns();
    }
  }

  private boolean mayBegin() {
    if (halt.get() == null && !signalled.isDone() && begun.incrementAndGet() <= budget) {
      return true;
    }
    halt.compareAndSet(null, Halt.BUDGET);
    return false;
  }

  private void run(double[] x, Origin origin) {
    if (timeLimit != null && System.nanoTime() - startNanos >= timeLimit.toNanos()) {
      halt.set(Halt.TIME);
      return;
    }
    objective.expect(new Proposal(x, origin));
    try {
      List<Halt> refusals = new ArrayList<>();
      Outcome outcome = objective.evaluate(x, () -> refusals.add(Halt.POINTLESS));
      refusals.forEach(halt::set);
      if (refusals.isEmpty()) {
        known.put(new PointKey(x), outcome);
        show(new Evaluation(x, outcome, origin));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized void show(Evaluation run) {
    err.println(
        "["
            + ended.incrementAndGet()
            + "/"
            + budget
            + "] "
            + RecordedObjective.describe(problem, run));
  }

  /** The outputs of a run, all NaN if it failed. */
  public double[] outputs(Evaluation run) {
    double[] numbers = problem.numbers(run);
    return Arrays.copyOfRange(numbers, problem.space().dim(), numbers.length);
  }

  private double[] knownOutputs(double[] x) {
    Outcome outcome = known.get(new PointKey(x));
    if (outcome == null) {
      throw new Stopped();
    }
    return outputs(new Evaluation(x, outcome, Origin.GIVEN));
  }

  private void endRuns() {
    workers.shutdownNow();
    try {
      objective.awaitIdle();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
