package org.stk4j.cli.process;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.stk4j.cli.options.Counts;
import org.stk4j.cli.options.Durations;
import org.stk4j.distrib.Law;
import org.stk4j.io.ParameterSyntax;
import org.stk4j.io.Problem;
import org.stk4j.io.RunTable;
import org.stk4j.io.Runs;
import org.stk4j.optim.Goal;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.Space;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of a command that runs a program at batches of uncertain inputs. */
public final class BatchOptions {
  private static final int MAX_PARALLEL = 1000;

  @Option(
      names = "--param",
      required = true,
      paramLabel = "NAME=LAW",
      description =
          "An uncertain input: uniform a=0:2, log-uniform a=0.01:1:log, 'a=normal(MEAN,SD)',"
              + " 'a=lognormal(MU,SIGMA)', 'a=gumbel(LOCATION,SCALE)' or 'a=weibull(SHAPE,SCALE)';"
              + " those three also take (mean=M,sd=S). Add :LOW:HIGH to truncate. Repeat it for"
              + " each.")
  private List<String> parameters = new ArrayList<>();

  @Option(
      names = "--runs",
      paramLabel = "FILE",
      description = "The table that keeps the runs (default: a new runs.csv, runs-2.csv, ...).")
  private @Nullable Path runs;

  @Option(names = "--amend", description = "Resume although the laws have changed.")
  private boolean amend;

  @Option(
      names = "--start",
      paramLabel = "FILE",
      description = "A table to begin from, whose rows with a response are copied.")
  private @Nullable Path start;

  @Option(
      names = "--parallel",
      paramLabel = "N",
      description = "How many runs at once (default: 1).")
  private int parallel = 1;

  @Mixin private ProgramOptions programOptions = new ProgramOptions();

  @Option(
      names = "--max-failures",
      paramLabel = "N",
      description = "Stop if this many runs fail before any succeeds (default: 5).")
  private int maxFailures = 5;

  @Option(
      names = "--time-limit",
      paramLabel = "TIME",
      converter = Durations.class,
      description = "Start no run after this long.")
  private @Nullable Duration timeLimit;

  /** The inputs, as the table records them. */
  public Space space() {
    return Space.of(parameters.stream().map(ParameterSyntax::parse).toList());
  }

  /** The law of each input; a range is uniform, on its own scale. */
  public List<Law> laws() {
    return space().parameters().stream().map(BatchOptions::law).toList();
  }

  /** How many runs may be under way at once. */
  public int parallel() {
    return parallel;
  }

  /**
   * Checks the options and the program, and only then opens the table or makes it.
   *
   * @param outputs the names of the numbers that a run gives
   * @param goal the direction in which the runs are of interest, which the table records
   * @param budget the most runs in all, counting failures and those already in the table
   */
  public Batches open(List<String> outputs, Goal goal, int budget, PrintWriter err)
      throws IOException {
    List<Goal> goals = Collections.nCopies(outputs.size(), goal);
    Problem problem = new Problem(space(), outputs, goals, List.of(), OptionalDouble.empty());
    RunTable.requireUsableNames(problem);
    Counts.require("--budget", budget, Runs.MAX_ROWS);
    Counts.require("--parallel", parallel, MAX_PARALLEL);
    Counts.require("--max-failures", maxFailures, Integer.MAX_VALUE);
    Program program = programOptions.program(problem, err::println);
    Runs given = start == null ? null : Runs.readDesign(start, problem);
    Path path = runs == null ? RunTable.newFile() : runs;
    RunTable table = RunTable.open(path, problem, amend, err::println);
    try {
      if (given != null) {
        table.appendMissing(given.evaluations());
        if (!given.pending().isEmpty()) {
          err.println("earlier rows left out for want of a response: " + given.pending().size());
        }
      }
      program.announce(path, err::println);
      return new Batches(
          program, table, new Batches.Limits(budget, parallel, maxFailures, timeLimit), err);
    } catch (IOException | RuntimeException e) {
      table.close();
      throw e;
    }
  }

  private static Law law(Parameter parameter) {
    if (Double.isFinite(parameter.count())) {
      throw new IllegalArgumentException(
          ParameterSyntax.format(parameter)
              + " has no continuous law; give a range such as 0:2, or a law such as normal(0,1)");
    }
    return parameter
        .law()
        .orElseGet(
            () ->
                parameter.isLogScaled()
                    ? Law.logUniform(parameter.lower(), parameter.upper())
                    : Law.uniform(parameter.lower(), parameter.upper()));
  }
}
