package org.stk4j.cli.process;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.stk4j.io.Numbers;
import org.stk4j.io.Problem;
import org.stk4j.io.Purpose;
import org.stk4j.io.RunTable;
import org.stk4j.io.Runs;
import org.stk4j.numerics.kernels.PointKey;
import org.stk4j.optim.Evaluation;
import org.stk4j.optim.Origin;
import org.stk4j.optim.Outcome;
import org.stk4j.optim.Proposal;

/**
 * The user's command as an objective, each run of which is in the table before the optimiser hears
 * of it.
 *
 * <p>When going on is pointless it starts no more runs, but lets those under way finish: they may
 * have taken hours, and one of them may remove the reason.
 */
public final class RecordedObjective {
  private final Program program;
  private final CommandRunner runner;
  private final RunTable table;
  private final int maxFailures;
  private final Map<PointKey, Origin> origins = new HashMap<>();
  private int underWay;
  private int failures;
  private boolean hasSucceeded;
  private @Nullable IOException startFailure;
  private boolean cannotWrite;

  /** Gives up if {@code maxFailures} runs fail before any succeeds. */
  public RecordedObjective(Program program, CommandRunner runner, RunTable table, int maxFailures) {
    this.program = program;
    this.runner = runner;
    this.table = table;
    this.maxFailures = maxFailures;
    hasSucceeded = table.runs().evaluations().stream().anyMatch(run -> !run.outcome().isFailed());
  }

  /** A run's point and what it gave, to a few digits. */
  public static String describe(Problem problem, Evaluation evaluation) {
    String failure = evaluation.outcome().failure();
    List<Object> cells = problem.cells(evaluation);
    List<String> names = problem.names();
    // A calibration's outputs may be thousands of predictions.
    boolean showsOutputs =
        failure == null
            && (problem.outputs().size() == 1
                || !(problem.purpose() instanceof Purpose.Calibration));
    List<String> parts = new ArrayList<>();
    for (int i = 0; i < (showsOutputs ? cells.size() : problem.space().dim()); i++) {
      Object cell = cells.get(i);
      if (!cell.equals("")) {
        parts.add(
            names.get(i) + "=" + (cell instanceof Double number ? Numbers.brief(number) : cell));
      }
    }
    return String.join(" ", parts) + (failure == null ? "" : " failed: " + failure);
  }

  /** Says where the runs are kept, and how many are there already. */
  public void announce(PrintWriter err) {
    Runs runs = table.runs();
    int done = runs.evaluations().size();
    err.println(
        done == 0
            ? "keeping the runs in " + table.path() + ", from which --runs resumes"
            : "resuming after " + count(done) + " in " + table.path());
    if (!runs.pending().isEmpty()) {
      err.println("leaving out " + count(runs.pending().size()) + " with no response");
    }
  }

  /** Writes the runs that are not on disk; failing that, prints them and returns false. */
  public boolean save(PrintWriter err) {
    try {
      table.save();
      return true;
    } catch (IOException e) {
      List<String> lines = table.unsavedLines();
      err.println("stk4j: " + e.getMessage());
      if (!lines.isEmpty()) {
        err.println(
            "add these lines to " + table.path() + " before resuming, or they will be run again:");
        lines.forEach(err::println);
      }
      return false;
    }
  }

  /** Says why the runs ended and how many failed; returns false if all did. */
  public boolean conclude(PrintWriter err, String reason) {
    List<Evaluation> history = table.runs().evaluations();
    long failed = history.stream().filter(run -> run.outcome().isFailed()).count();
    if (failed > 0 && failed == history.size()) {
      err.println(
          "stk4j: every run failed, the last with: "
              + history.get(history.size() - 1).outcome().failure());
      err.println(
          "if the points were not the cause, delete " + table.path() + " before trying again");
      return false;
    }
    String failures = failed > 0 ? " (" + failed + " failed)" : "";
    err.println("stopped after " + count(history.size()) + failures + ": " + reason);
    return true;
  }

  /** Notes how a point that is about to be evaluated was chosen. */
  public synchronized void expect(Proposal proposal) {
    origins.put(new PointKey(proposal.x()), proposal.origin());
  }

  /** Runs the command at a point, or gives up by calling {@code cancel}. */
  public Outcome evaluate(double[] x, Runnable cancel) throws InterruptedException {
    while (mayStart()) {
      try {
        Invocation run = program.prepare(x, table.path(), table::nextNumber);
        Outcome outcome = runner.run(run);
        record(run.number(), x, outcome);
        return outcome;
      } catch (IOException e) {
        synchronized (this) {
          startFailure = e;
        }
      } finally {
        synchronized (this) {
          underWay--;
          notifyAll();
        }
      }
    }
    cancel.run();
    return Outcome.failed("not started");
  }

  /** Waits until the runs that were interrupted have ended their processes. */
  public synchronized void awaitIdle() throws InterruptedException {
    while (underWay > 0) {
      wait();
    }
  }

  /** Why the command could not be started, if so. */
  public synchronized Optional<IOException> startFailure() {
    return Optional.ofNullable(startFailure);
  }

  private static String count(int runs) {
    return runs + (runs == 1 ? " run" : " runs");
  }

  private synchronized boolean mayStart() throws InterruptedException {
    while (isPointless() && underWay > 0) {
      wait();
    }
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    if (isPointless()) {
      return false;
    }
    underWay++;
    return true;
  }

  private boolean isPointless() {
    return startFailure != null || cannotWrite || (!hasSucceeded && failures >= maxFailures);
  }

  private synchronized void record(int number, double[] x, Outcome outcome) {
    if (outcome.isFailed()) {
      failures++;
    } else {
      hasSucceeded = true;
    }
    Origin origin = origins.getOrDefault(new PointKey(x), Origin.GIVEN);
    try {
      table.append(number, new Evaluation(x, outcome, origin));
      cannotWrite = false;
    } catch (IOException e) {
      cannotWrite = true; // The table keeps the run, and the command tries again at its end.
    }
  }
}
