package org.stk4j.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.stk4j.cli.options.Counts;
import org.stk4j.cli.options.Durations;
import org.stk4j.cli.options.ProblemOptions;
import org.stk4j.cli.options.SearchOptions;
import org.stk4j.cli.process.CommandRunner;
import org.stk4j.cli.process.Program;
import org.stk4j.cli.process.ProgramOptions;
import org.stk4j.cli.process.RecordedObjective;
import org.stk4j.io.Problem;
import org.stk4j.io.RunTable;
import org.stk4j.io.Runs;
import org.stk4j.optim.OptimizerBuilder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code stk4j optimize}: its options, checked before anything is run or written. */
@Command(
    description = {
      "Optimise a program that prints its result on its last line, or where --read says.",
      "Prints the best point as CSV. With --runs, the same command again resumes."
    },
    customSynopsis = "stk4j optimize --param NAME=RANGE... --budget N [OPTIONS] -- COMMAND...",
    sortOptions = false,
    footer = {
      "%nOptions may come from a file, given as @FILE.%n%nExample:",
      "  stk4j optimize --param a=-3:3 --param b=-2:4 --budget 20 --runs runs.csv \\",
      "      -- ./sim {a} {b}"
    })
final class OptimizeCommand implements Callable<Integer> {
  private static final int MAX_PARALLEL = 1000;

  @Spec private CommandSpec spec;
  @Mixin private ProblemOptions problemOptions;

  @Option(
      names = "--budget",
      required = true,
      paramLabel = "N",
      description = "How many runs in all, counting failures and those already in the table.")
  private int budget;

  @Option(
      names = "--runs",
      paramLabel = "FILE",
      description = "The table that keeps the runs (default: a new runs.csv, runs-2.csv, ...).")
  private @Nullable Path runs;

  @Option(names = "--amend", description = "Resume although ranges, bounds, goals or noise differ.")
  private boolean amend;

  @Option(
      names = "--start",
      paramLabel = "FILE",
      description = "A table to begin from: rows with a response are copied, and others run first.")
  private @Nullable Path start;

  @Option(
      names = "--parallel",
      paramLabel = "N",
      description = "How many runs at once (default: 1).")
  private int parallel = 1;

  @Mixin private ProgramOptions programOptions;

  @Option(
      names = "--max-failures",
      paramLabel = "N",
      description = "Stop if this many runs fail before any succeeds (default: 5).")
  private int maxFailures = 5;

  @Option(names = "--target", paramLabel = "VALUE", description = "Stop at a value this good.")
  private @Nullable Double target;

  @Option(
      names = "--time-limit",
      paramLabel = "TIME",
      converter = Durations.class,
      description = "Start no run after this long.")
  private @Nullable Duration timeLimit;

  @Option(
      names = "--criterion-threshold",
      paramLabel = "VALUE",
      description = "Stop when the criterion is below this everywhere.")
  private @Nullable Double criterionThreshold;

  @Mixin private SearchOptions search;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Problem problem = ProblemOptions.requireChoice(problemOptions.resuming(runs));
    RunTable.requireUsableNames(problem);
    Counts.require("--budget", budget, Runs.MAX_ROWS);
    Counts.require("--parallel", parallel, MAX_PARALLEL);
    Counts.require("--max-failures", maxFailures, Integer.MAX_VALUE);
    PrintWriter err = spec.commandLine().getErr();
    Program program = programOptions.program(problem, err::println);
    OptimizerBuilder settings = settings(problem);
    Runs given = start == null ? null : Runs.readDesign(start, problem);
    if (given != null) {
      given.notices().forEach(err::println);
      settings.startWith(given.pending().stream().map(Runs.Pending::x).toArray(double[][]::new));
    }
    settings.build(); // Refuses options that contradict each other before a table is made.

    Path path = runs == null ? RunTable.newFile() : runs;
    try (RunTable table = RunTable.open(path, problem, amend, err::println);
        CommandRunner runner = program.runner()) {
      if (given != null) {
        settings.startWith(table.startFrom(given));
      }
      program.announce(path, err::println);
      RecordedObjective objective = new RecordedObjective(program, runner, table, maxFailures);
      return new Optimization(err, table, objective, settings, budget)
          .run(spec.commandLine().getOut());
    }
  }

  private OptimizerBuilder settings(Problem problem) throws IOException {
    OptimizerBuilder builder = search.optimizer(problem).workers(parallel);
    if (target != null) {
      builder.target(target);
    }
    if (timeLimit != null) {
      builder.timeLimit(timeLimit);
    }
    return criterionThreshold == null ? builder : builder.criterionThreshold(criterionThreshold);
  }
}
