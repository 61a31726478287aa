package org.stk4j.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.stk4j.cli.process.RecordedObjective;
import org.stk4j.cli.process.ShutdownGuard;
import org.stk4j.io.Problem;
import org.stk4j.io.RowFormat;
import org.stk4j.io.RunTable;
import org.stk4j.io.runs.Labels;
import org.stk4j.optim.Evaluation;
import org.stk4j.optim.Listener;
import org.stk4j.optim.Optimizer;
import org.stk4j.optim.OptimizerBuilder;
import org.stk4j.optim.Proposal;
import org.stk4j.optim.Result;
import org.stk4j.optim.StopReason;
import org.stk4j.optim.ValueEstimate;

/** One sitting of {@code stk4j optimize}: resumes from the table, runs, and says how it ended. */
final class Optimization implements Listener {
  private final PrintWriter err;
  private final RunTable table;
  private final Problem problem;
  private final int budget;
  private final OptimizerBuilder settings;
  private final RecordedObjective objective;
  private final Progress progress;
  private final Optimizer optimizer;

  Optimization(
      PrintWriter err,
      RunTable table,
      RecordedObjective objective,
      OptimizerBuilder settings,
      int budget) {
    this.err = err;
    this.table = table;
    this.problem = table.runs().problem();
    this.budget = budget;
    this.objective = objective;
    this.progress = new Progress(err, problem, budget);
    this.settings = settings.listener(this);
    this.optimizer = resumed();
  }

  /** Prints the best points to {@code out}, also after Ctrl-C, and returns the exit code. */
  int run(Labels labels, PrintWriter out) throws IOException, InterruptedException {
    objective.announce(err);
    try (ShutdownGuard guard = new ShutdownGuard(optimizer::cancel)) {
      StopReason reason;
      try (progress) {
        progress.start(optimizer.result());
        reason = optimizer.run(x -> objective.evaluate(x, optimizer::cancel), budget).stopReason();
      } finally {
        objective.awaitIdle();
      }
      optimizer
          .result()
          .modelFailures()
          .forEach(why -> err.println("no model could be fitted " + why));
      boolean isSaved = objective.save(err);
      // From the table, which also has any run that ended as the optimiser was cancelled.
      Result result = resumed().result();
      boolean hasBest = printBest(result, labels, out);
      Optional<IOException> startFailure = objective.startFailure();
      if (startFailure.isPresent()) {
        throw startFailure.get();
      }
      if (isSaved) {
        conclude(result, guard.isShuttingDown() ? "interrupted" : describe(reason), hasBest);
      }
      return isSaved && hasBest && reason != StopReason.CANCELLED ? 0 : Main.FAILED;
    }
  }

  @Override
  public void started(Proposal proposal) {
    objective.expect(proposal);
  }

  @Override
  public void finished(Evaluation evaluation) {
    progress.show(evaluation, optimizer.result());
  }

  private Optimizer resumed() {
    Optimizer resumed = settings.build();
    table.runs().evaluations().forEach(resumed::tell);
    return resumed;
  }

  private boolean printBest(Result result, Labels labels, PrintWriter out) {
    List<Evaluation> best =
        problem.responses().size() > 1 ? result.paretoFront() : result.best().stream().toList();
    if (!best.isEmpty()) {
      List<String> names = new ArrayList<>(problem.names());
      for (String response : result.isNoisy() ? problem.responses() : List.<String>of()) {
        names.addAll(List.of(response + "_lower", response + "_upper", response + "_observed"));
      }
      names.addAll(labels.names());
      out.println(RowFormat.CSV.line(names));
      List<List<String>> ofEach = labels.at(best.stream().map(Evaluation::x).toList());
      for (int i = 0; i < best.size(); i++) {
        List<Object> cells = cells(result, best.get(i));
        cells.addAll(ofEach.get(i));
        out.println(RowFormat.CSV.line(cells));
      }
      out.flush();
    }
    return !best.isEmpty();
  }

  /** With noise, a response's own column has the model's estimate. */
  private List<Object> cells(Result result, Evaluation evaluation) {
    List<Object> cells = new ArrayList<>(problem.cells(evaluation));
    for (int k = 0; result.isNoisy() && k < problem.responses().size(); k++) {
      ValueEstimate estimate = result.estimate(evaluation, k);
      Object observed = cells.set(problem.space().dim() + k, estimate.value());
      cells.addAll(List.of(estimate.lower(), estimate.upper(), observed));
    }
    return cells;
  }

  private void conclude(Result result, String reason, boolean hasBest) {
    if (objective.conclude(err, reason) && !hasBest && !result.history().isEmpty()) {
      err.println(
          "stk4j: "
              + Progress.describeNearest(table.runs(), result)
                  .orElse("no run that succeeded is within the ranges"));
    }
  }

  private static String describe(StopReason reason) {
    return switch (reason) {
      case BUDGET -> "the budget is spent";
      case TIME -> "the time limit has passed";
      case TARGET -> "the target is reached";
      case CRITERION -> "the criterion is below its threshold";
      case EXHAUSTED -> "every point has been tried";
      case NO_POINT_FOUND -> "no new point was found";
      case CANCELLED, NOT_STOPPED -> "the table could not be written for a while";
    };
  }
}
