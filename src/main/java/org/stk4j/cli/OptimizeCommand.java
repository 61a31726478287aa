package org.stk4j.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.stk4j.cli.options.ProblemOptions;
import org.stk4j.cli.options.SearchOptions;
import org.stk4j.cli.process.CommandRunner;
import org.stk4j.cli.process.Program;
import org.stk4j.cli.process.RecordedObjective;
import org.stk4j.cli.process.RunOptions;
import org.stk4j.io.Problem;
import org.stk4j.io.RunTable;
import org.stk4j.io.Runs;
import org.stk4j.io.runs.Labels;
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
  @Spec private CommandSpec spec;
  @Mixin private ProblemOptions problemOptions;

  @Option(
      names = "--budget",
      required = true,
      paramLabel = "N",
      description = "How many runs in all, counting failures and those already in the table.")
  private int budget;

  @Mixin private RunOptions running;

  @Option(names = "--target", paramLabel = "VALUE", description = "Stop at a value this good.")
  private @Nullable Double target;

  @Option(
      names = "--criterion-threshold",
      paramLabel = "VALUE",
      description = "Stop when the criterion is below this everywhere.")
  private @Nullable Double criterionThreshold;

  @Mixin private SearchOptions search;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Problem problem = ProblemOptions.requireChoice(problemOptions.resuming(running.runs));
    PrintWriter err = spec.commandLine().getErr();
    Labels labels = problemOptions.labels(problem);
    Program program = running.program(problem, labels, budget, err::println);
    OptimizerBuilder settings = settings(problem);
    Runs given = running.given(problem, err::println);
    if (given != null) {
      settings.startWith(given.pending().stream().map(Runs.Pending::x).toArray(double[][]::new));
    }
    settings.build(); // Refuses options that contradict each other before a table is made.

    try (RunTable table = running.table(problem, err::println);
        CommandRunner runner = program.runner()) {
      if (given != null) {
        settings.startWith(table.startFrom(given));
      }
      program.announce(table.path(), err::println);
      RecordedObjective objective =
          new RecordedObjective(program, runner, table, running.maxFailures);
      return new Optimization(err, table, objective, settings, budget)
          .run(labels, spec.commandLine().getOut());
    }
  }

  private OptimizerBuilder settings(Problem problem) throws IOException {
    OptimizerBuilder builder = search.optimizer(problem).workers(running.parallel);
    if (target != null) {
      builder.target(target);
    }
    if (running.timeLimit != null) {
      builder.timeLimit(running.timeLimit);
    }
    return criterionThreshold == null ? builder : builder.criterionThreshold(criterionThreshold);
  }
}
