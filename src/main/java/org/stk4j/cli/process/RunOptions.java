package org.stk4j.cli.process;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.stk4j.cli.options.Counts;
import org.stk4j.cli.options.Durations;
import org.stk4j.io.Problem;
import org.stk4j.io.RunTable;
import org.stk4j.io.Runs;
import org.stk4j.io.runs.Labels;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that runs a program and keeps its runs in a table. */
public final class RunOptions {
  private static final int MAX_PARALLEL = 1000;

  @Option(
      names = "--runs",
      paramLabel = "FILE",
      description = "The table that keeps the runs (default: a new runs.csv, runs-2.csv, ...).")
  public @Nullable Path runs;

  @Option(
      names = "--amend",
      description = "Resume although ranges, laws, bounds, goals or noise differ.")
  private boolean amend;

  @Option(
      names = "--start",
      paramLabel = "FILE",
      description =
          "A table to begin from: rows with a response are copied, and optimize runs the others"
              + " first.")
  private @Nullable Path start;

  @Option(
      names = "--parallel",
      paramLabel = "N",
      description = "How many runs at once (default: 1).")
  public int parallel = 1;

  @Mixin private ProgramOptions programOptions = new ProgramOptions();

  @Option(
      names = "--max-failures",
      paramLabel = "N",
      description = "Stop if this many runs fail before any succeeds (default: 5).")
  public int maxFailures = 5;

  @Option(
      names = "--time-limit",
      paramLabel = "TIME",
      converter = Durations.class,
      description = "Start no run after this long.")
  public @Nullable Duration timeLimit;

  /** Checks the options, and returns the program. Nothing is run or written yet. */
  public Program program(Problem problem, Labels labels, int budget, Consumer<String> notices)
      throws IOException {
    RunTable.requireUsableNames(problem);
    Counts.require("--budget", budget, Runs.MAX_ROWS);
    Counts.require("--parallel", parallel, MAX_PARALLEL);
    Counts.require("--max-failures", maxFailures, Integer.MAX_VALUE);
    return new Program(problem, labels, programOptions, notices);
  }

  /** The rows of the table to begin from, if there is one. */
  public @Nullable Runs given(Problem problem, Consumer<String> notices) throws IOException {
    if (start == null) {
      return null;
    }
    Runs given = Runs.readDesign(start, problem);
    given.notices().forEach(notices);
    return given;
  }

  /** Opens the table, or makes it. */
  public RunTable table(Problem problem, Consumer<String> notices) throws IOException {
    return RunTable.open(runs == null ? RunTable.newFile() : runs, problem, amend, notices);
  }
}
