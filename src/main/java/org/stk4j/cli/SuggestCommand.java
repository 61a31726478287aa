package org.stk4j.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.stk4j.cli.options.Counts;
import org.stk4j.cli.options.ProblemOptions;
import org.stk4j.cli.options.SearchOptions;
import org.stk4j.io.Problem;
import org.stk4j.io.RowFormat;
import org.stk4j.io.Runs;
import org.stk4j.optim.Optimizer;
import org.stk4j.optim.OptimizerBuilder;
import org.stk4j.optim.Proposal;
import org.stk4j.optim.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code stk4j suggest}. */
@Command(
    description = {
      "Propose the next experiments from a table of past ones.",
      "A row with an empty response is pending; NaN or 'failed' marks a failure."
    },
    customSynopsis = "stk4j suggest TABLE --param NAME=RANGE... --response NAME [OPTIONS]",
    sortOptions = false,
    footer = {
      "%nExample:",
      "  stk4j suggest runs.csv --param temp=20:90 --param pressure=1:4.5 \\",
      "      --response cost --count 3"
    })
final class SuggestCommand implements Callable<Integer> {
  private static final int MAX_COUNT = 1000;

  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "TABLE", description = "The experiments so far, one a row.")
  private Path table;

  @Mixin private ProblemOptions problemOptions;

  @Option(
      names = {"-n", "--count"},
      paramLabel = "N",
      description = "How many experiments to propose (default: 1).")
  private int count = 1;

  @Option(
      names = "--budget",
      paramLabel = "N",
      description = "How many experiments there will be in all, so that the last ones refine.")
  private @Nullable Integer budget;

  @Option(names = "--origin", description = "Add a column that says how each point was chosen.")
  private boolean showOrigin;

  @Mixin private SearchOptions search;

  @Override
  public Integer call() throws IOException {
    Counts.require("--count", count, MAX_COUNT);
    PrintWriter err = spec.commandLine().getErr();
    Runs runs = problemOptions.read(table);
    Problem problem = ProblemOptions.requireChoice(runs.problem());
    OptimizerBuilder settings = search.optimizer(problem);
    Optimizer optimizer = (budget == null ? settings : settings.budget(budget)).build();
    runs.tell(optimizer);
    List<Proposal> proposals = optimizer.propose(count);

    PrintWriter out = spec.commandLine().getOut();
    List<List<Object>> rows =
        problemOptions.rows(problem, proposals.stream().map(Proposal::x).toList());
    for (int i = 0; i < rows.size(); i++) {
      if (showOrigin) {
        rows.get(i).add(i == 0 ? "origin" : proposals.get(i - 1).origin().label());
      }
      out.println(RowFormat.CSV.line(rows.get(i)));
    }
    Result result = optimizer.result();
    result.modelFailures().forEach(why -> err.println("no model could be fitted " + why));
    if (problem.responses().size() == 1 && result.best().isPresent()) {
      err.println("best so far: " + Progress.describeBest(problem, result));
    }
    Progress.describeNearest(runs, result).ifPresent(err::println);
    if (proposals.size() < count) {
      err.println("no other point is left to try");
    }
    return proposals.isEmpty() ? Main.FAILED : 0;
  }
}
