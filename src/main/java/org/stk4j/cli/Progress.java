package org.stk4j.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Collectors;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import org.stk4j.cli.process.RecordedObjective;
import org.stk4j.io.Numbers;
import org.stk4j.io.Problem;
import org.stk4j.io.Runs;
import org.stk4j.io.runs.ProblemSyntax;
import org.stk4j.optim.Evaluation;
import org.stk4j.optim.Outcome;
import org.stk4j.optim.Result;
import org.stk4j.optim.ValueEstimate;

/** Shows an optimisation's progress: as a bar on a terminal, and elsewhere as a line a run. */
final class Progress implements AutoCloseable {
  private static final int BAR_WIDTH = 79;
  private static final int REDRAW_MILLIS = 200;

  private final PrintWriter err;
  private final Problem problem;
  private final int budget;
  private @Nullable ProgressBar bar;

  Progress(PrintWriter err, Problem problem, int budget) {
    this.err = err;
    this.problem = problem;
    this.budget = budget;
  }

  void start(Result start) {
    int done = start.history().size();
    bar = done < budget && errorsGoToTerminal() ? bar(err, budget, done) : null;
    if (bar != null) {
      bar.setExtraMessage(best(start));
    }
  }

  void show(Evaluation evaluation, Result soFar) {
    int done = soFar.history().size();
    String failure = evaluation.outcome().failure();
    String line =
        "[" + done + "/" + budget + "] " + RecordedObjective.describe(problem, evaluation);
    if (bar == null) {
      err.println(line + (failure == null ? "  (" + best(soFar) + ")" : ""));
      return;
    }
    if (failure != null) {
      err.println("\r" + " ".repeat(BAR_WIDTH) + "\r" + line);
    }
    bar.stepTo(done).setExtraMessage(best(soFar));
  }

  /** The best point and its value, which with noise is the model's. */
  static String describeBest(Problem problem, Result result) {
    Evaluation best = result.best().orElseThrow();
    ValueEstimate estimate = result.bestEstimate();
    Outcome observed = best.outcome();
    Outcome estimated =
        new Outcome(
            new double[] {estimate.value()},
            observed.readings(),
            observed.errorBars(),
            null,
            Double.NaN);
    String text =
        RecordedObjective.describe(problem, new Evaluation(best.x(), estimated, best.origin()));
    return estimate.lower() == estimate.upper()
        ? text
        : text
            + " (95%% interval %s to %s; observed %s)"
                .formatted(
                    Numbers.brief(estimate.lower()),
                    Numbers.brief(estimate.upper()),
                    Numbers.brief(best.value()));
  }

  /** Which run came nearest and what blocked it, if none meets the constraints. */
  static Optional<String> describeNearest(Runs runs, Result result) {
    return result
        .nearest()
        .map(
            run -> {
              String blocks =
                  run.outcome().readings().stream()
                      .filter(reading -> !reading.isMet())
                      .map(
                          reading ->
                              ProblemSyntax.format(reading.constraint())
                                  + " by "
                                  + Numbers.brief(reading.excess()))
                      .collect(Collectors.joining(" and "));
              return "no run meets the constraints; run %d came nearest, and %s: %s"
                  .formatted(
                      runs.numbers().get(runs.evaluations().indexOf(run)),
                      blocks.isEmpty() ? "meets them only within the noise" : "misses " + blocks,
                      RecordedObjective.describe(runs.problem(), run));
            });
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
      err.println();
    }
  }

  private String best(Result result) {
    if (problem.responses().size() > 1) {
      return result.paretoFront().size() + " on the front";
    }
    return result
        .best()
        .map(best -> "best " + Numbers.brief(result.bestValue()))
        .orElse("no best yet");
  }

  private static ProgressBar bar(PrintWriter err, int budget, int done) {
    return new ProgressBarBuilder()
        .setInitialMax(budget)
        .startsFrom(done, Duration.ZERO)
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(REDRAW_MILLIS)
        .continuousUpdate()
        .setConsumer(
            new DelegatingProgressBarConsumer(text -> err.append('\r' + text).flush(), BAR_WIDTH))
        .build();
  }

  /** Java's console speaks only of the standard input and output, so Linux is asked directly. */
  @SuppressWarnings("SystemConsoleNull") // Java 22 to 24 always have one, and then show the bar.
  private static boolean errorsGoToTerminal() {
    Path link = Path.of("/proc/self/fd/2");
    try {
      return Files.readSymbolicLink(link).toString().matches("/dev/(pts/|tty).*");
    } catch (IOException | UnsupportedOperationException e) {
      return System.console() != null;
    }
  }
}
