package org.stk4j.cli.process;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.stk4j.io.RunTable;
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
