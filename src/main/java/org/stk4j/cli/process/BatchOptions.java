package org.stk4j.cli.process;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import org.stk4j.distrib.Law;
import org.stk4j.io.ParameterSyntax;
import org.stk4j.io.Problem;
import org.stk4j.io.Purpose;
import org.stk4j.io.RunTable;
import org.stk4j.io.Runs;
import org.stk4j.io.runs.Labels;
import org.stk4j.optim.Goal;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.Space;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of a command that runs a program at batches of uncertain inputs. */
public final class BatchOptions {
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

  @Mixin private RunOptions running = new RunOptions();

  /** The names of the inputs. */
  public List<String> names() {
    return space().parameters().stream().map(Parameter::name).toList();
  }

  private Space space() {
    return Space.of(parameters.stream().map(ParameterSyntax::parse).toList());
  }

  /** The law of each input; a range is uniform, on its own scale. */
  public List<Law> laws() {
    return laws(space());
  }

  /** Likewise for the inputs that a table records. */
  public static List<Law> laws(Space space) {
    return space.parameters().stream().map(BatchOptions::law).toList();
  }

  /** How many runs may be under way at once. */
  public int parallel() {
    return running.parallel;
  }

  /**
   * Checks the options and the program, and only then opens the table or makes it.
   *
   * @param outputs the names of the numbers that a run gives
   * @param goal the direction in which the runs are of interest, which the table records
   * @param budget the most runs in all, counting failures and those already in the table
   */
  public Batches open(List<String> outputs, Goal goal, Purpose purpose, int budget, PrintWriter err)
      throws IOException {
    List<Goal> goals = Collections.nCopies(outputs.size(), goal);
    Problem problem =
        new Problem(space(), outputs, goals, List.of(), OptionalDouble.empty())
            .withPurpose(purpose);
    Program program = running.program(problem, Labels.NONE, budget, err::println);
    Runs given = running.given(problem, err::println);
    RunTable table = running.table(problem, err::println);
    try {
      if (given != null) {
        table.appendMissing(given.evaluations());
        if (!given.pending().isEmpty()) {
          err.println("earlier rows left out for want of a response: " + given.pending().size());
        }
      }
      program.announce(table.path(), err::println);
      return new Batches(program, table, running, budget, err);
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
