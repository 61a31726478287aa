package org.stk4j.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.stk4j.cli.options.Counts;
import org.stk4j.cli.options.ProblemOptions;
import org.stk4j.cli.options.ReportOption;
import org.stk4j.cli.options.SearchOptions;
import org.stk4j.cli.process.BatchOptions;
import org.stk4j.distrib.Law;
import org.stk4j.io.Problem;
import org.stk4j.io.Purpose;
import org.stk4j.io.Runs;
import org.stk4j.optim.Goal;
import org.stk4j.optim.Optimizer;
import org.stk4j.reliability.FailureStudy;
import org.stk4j.report.FailureReport;
import org.stk4j.report.OptimizationReport;
import org.stk4j.report.Reports;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code stk4j report}. */
@Command(
    name = "report",
    description = "Show a table of runs as one HTML page that opens offline.",
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  stk4j report runs.csv",
      "  stk4j report lab.csv --param temp=20:90 --response cost --out lab.html"
    })
final class ReportCommand implements Callable<Integer> {
  private static final int MAX_COUNT = 100;

  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "TABLE",
      description = "The runs, as optimize, failure or you wrote them.")
  private Path table;

  @Option(
      names = {"-o", "--out"},
      paramLabel = "FILE",
      description = "The page to write (default: the table's name, ending in .html).")
  private @Nullable Path out;

  @Option(
      names = "--title",
      paramLabel = "TEXT",
      description = "Heading (default: the table's name).")
  private @Nullable String title;

  @Option(
      names = "--optimum",
      paramLabel = "X",
      split = ",",
      description =
          "Coordinates of the true optimum, if known, to mark on a map of two parameters.")
  private double @Nullable [] optimum;

  @Option(
      names = {"-n", "--count"},
      paramLabel = "N",
      description = "How many next points to mark (default: 1 with one parameter, else none).")
  private @Nullable Integer count;

  @Mixin private ProblemOptions problem;
  @Mixin private SearchOptions search;

  @Override
  public Integer call() throws IOException {
    Runs runs = problem.read(table);
    Path file = ReportOption.page(out, ".html", List.of(table));
    String heading = title == null ? String.valueOf(table.getFileName()) : title;
    if (runs.problem().purpose() instanceof Purpose.Calibration) {
      throw new IllegalArgumentException(
          table + " holds the runs of calibrate; repeat that command with --report");
    }
    String html =
        runs.problem().purpose() instanceof Purpose.Failure question
            ? failure(heading, runs, question)
            : optimization(heading, runs);
    spec.commandLine().getErr().println("Report: " + Reports.write(file, html));
    return 0;
  }

  private String failure(String heading, Runs runs, Purpose.Failure question) {
    Problem asked = runs.problem();
    List<Law> laws = BatchOptions.laws(asked.space());
    FailureStudy study =
        asked.goals().get(0) == Goal.MINIMIZE
            ? FailureStudy.below(question.threshold(), laws)
            : FailureStudy.above(question.threshold(), laws);
    return FailureReport.html(
        heading,
        asked.names().subList(0, laws.size()),
        asked.responses().get(0),
        FailureCommand.result(
            study.withPrecision(question.precision()).withSeed(search.seed()), runs.evaluations()),
        runs.numbers());
  }

  private String optimization(String heading, Runs runs) throws IOException {
    int dim = runs.problem().space().dim();
    Optimizer optimizer = search.optimizer(runs.problem()).build();
    runs.tell(optimizer);
    OptimizationReport report =
        OptimizationReport.of(optimizer.result())
            .title(heading)
            .responses(runs.problem().responses())
            .runNumbers(runs.numbers());
    if (optimum != null) {
      if (optimum.length != dim) {
        throw new IllegalArgumentException(
            "--optimum has " + optimum.length + " coordinates for " + dim + " parameters");
      }
      report.optimumAt(optimum);
    }
    if (count != null) {
      Counts.require("--count", count, MAX_COUNT);
      report.next(optimizer.ask(count));
    } else if (dim == 1) {
      report.next(optimizer.ask(1));
    }
    return report.html();
  }
}
