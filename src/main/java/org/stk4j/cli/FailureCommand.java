package org.stk4j.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.stk4j.cli.options.Counts;
import org.stk4j.cli.options.ReportOption;
import org.stk4j.cli.process.BatchOptions;
import org.stk4j.cli.process.Batches;
import org.stk4j.distrib.Law;
import org.stk4j.io.Numbers;
import org.stk4j.io.Problem;
import org.stk4j.io.Purpose;
import org.stk4j.io.RowFormat;
import org.stk4j.io.Table;
import org.stk4j.optim.Evaluation;
import org.stk4j.optim.Goal;
import org.stk4j.optim.Origin;
import org.stk4j.reliability.FailureResult;
import org.stk4j.reliability.FailureStudy;
import org.stk4j.reliability.Interval;
import org.stk4j.report.FailureReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code stk4j failure}. */
@Command(
    description = {
      "Estimate how likely a program's result is to pass a threshold, when its inputs are uncertain.",
      "Prints the probability and its 95%% interval as CSV. With --runs, the same command again resumes."
    },
    customSynopsis =
        "stk4j failure --param NAME=LAW... --below|--above VALUE [OPTIONS] -- COMMAND...",
    sortOptions = false,
    footer = {
      "%nOptions may come from a file, given as @FILE.%n%nExample:",
      "  stk4j failure --param 'a=normal(0,1)' --param b=0:2 --below 0 --runs f.csv \\",
      "      -- ./sim {a} {b}"
    })
final class FailureCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(
      names = "--below",
      paramLabel = "VALUE",
      description = "A result below this is a failure.")
  private @Nullable Double below;

  @Option(
      names = "--above",
      paramLabel = "VALUE",
      description = "A result above this is a failure.")
  private @Nullable Double above;

  @Option(
      names = "--response",
      paramLabel = "NAME",
      description = "The name of the result (default: value).")
  private String response = Problem.DEFAULT_RESPONSE;

  @Option(
      names = "--precision",
      paramLabel = "SHARE",
      description = "Stop once the interval is within this share of the estimate (default: 0.05).")
  private double precision = FailureStudy.DEFAULT_PRECISION;

  @Option(
      names = "--budget",
      paramLabel = "N",
      description = "The most runs in all, counting those already in the table (default: 200).")
  private int budget = 200;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The source of randomness (default: 0).")
  private long seed;

  @Option(
      names = "--at",
      paramLabel = "TABLE",
      description = "Print instead the probability of failure at each of these points.")
  private @Nullable Path at;

  @Mixin private ReportOption report;
  @Mixin private BatchOptions options;

  @Override
  public Integer call() throws IOException {
    FailureStudy study = study().withPrecision(precision).withSeed(seed);
    Counts.require("--budget", budget, FailureStudy.MAX_RUNS);
    List<String> names = options.names();
    double[][] targets = at == null ? null : points(Table.read(at, names), names);
    PrintWriter err = spec.commandLine().getErr();
    describe(names, study.laws(), err);
    Goal goal = study.failsBelow() ? Goal.MINIMIZE : Goal.MAXIMIZE;
    Purpose purpose = new Purpose.Failure(study.threshold(), precision);
    try (Batches batches = options.open(List.of(response), goal, purpose, budget, err)) {
      Path table = batches.path();
      report.prepare(".failure.html", at == null ? List.of(table) : List.of(table, at));
      boolean isOver = run(study, batches);
      FailureResult result = result(study, batches.history());
      String reason =
          result.isPrecise()
              ? "the precision is reached"
              : isOver ? "more runs would tell nothing" : "the budget is spent";
      boolean isWell = batches.conclude(reason);
      if (Arrays.stream(result.responses()).noneMatch(Double::isFinite)) {
        return Main.FAILED;
      }
      print(result, names, targets);
      String title = String.valueOf(table.getFileName());
      report.write(
          () -> FailureReport.html(title, names, response, result, batches.numbers()), err);
      return explain(result, err) && isWell ? 0 : Main.FAILED;
    }
  }

  /** What some runs tell. */
  static FailureResult result(FailureStudy study, List<Evaluation> runs) {
    return study.result(points(runs), responses(runs));
  }

  private FailureStudy study() {
    if (below != null && above == null) {
      return FailureStudy.below(below, options.laws());
    } else if (above != null && below == null) {
      return FailureStudy.above(above, options.laws());
    }
    throw new IllegalArgumentException("give one threshold: --below VALUE or --above VALUE");
  }

  /** Returns whether the study ended by itself. */
  private boolean run(FailureStudy study, Batches batches) {
    try {
      for (var runs = batches.history(); runs.size() < budget; runs = batches.history()) {
        int first = study.firstRuns() - runs.size();
        int count = Math.min(budget - runs.size(), Math.max(first, options.parallel()));
        double[][] next = study.propose(points(runs), responses(runs), count);
        if (next.length == 0) {
          return true;
        }
        batches.evaluate(next, first > 0 ? Origin.INITIAL : Origin.GLOBAL);
      }
      return false;
    } catch (Batches.Stopped e) {
      return false;
    }
  }

  /** A law's arguments are easily mixed up, and its range shows it. */
  private static void describe(List<String> names, List<Law> laws, PrintWriter err) {
    for (int j = 0; j < laws.size(); j++) {
      err.printf(
          "%s has a median of %s, and 95%% of it lies from %s to %s%n",
          names.get(j),
          Numbers.brief(laws.get(j).quantile(0.5)),
          Numbers.brief(laws.get(j).quantile(0.025)),
          Numbers.brief(laws.get(j).quantile(0.975)));
    }
  }

  private void print(FailureResult result, List<String> names, double @Nullable [][] targets) {
    PrintWriter out = spec.commandLine().getOut();
    Interval probability = result.probability();
    if (targets == null) {
      out.println("probability,lower,upper");
      out.println(
          String.join(
              ",",
              Numbers.brief(probability.value()),
              Numbers.brief(probability.lower()),
              Numbers.brief(probability.upper())));
    } else {
      out.println(RowFormat.CSV.line(names) + ",probability");
      double[] chances = result.probabilityAt(targets);
      for (int i = 0; i < targets.length; i++) {
        List<Double> cells = new ArrayList<>(Arrays.stream(targets[i]).boxed().toList());
        cells.add(chances[i]);
        out.append(RowFormat.CSV.line(cells)).append(System.lineSeparator());
      }
    }
    out.flush();
  }

  /** Says what limits the answer, and returns whether there is one. */
  private boolean explain(FailureResult result, PrintWriter err) {
    double[] responses = result.responses();
    DoubleSummaryStatistics known =
        Arrays.stream(responses).filter(Double::isFinite).summaryStatistics();
    if (known.getCount() < responses.length) {
      err.println(
          "runs that gave no value do not count as passing the threshold: the model takes "
              + response
              + " to go on smoothly there");
    }
    Interval probability = result.probability();
    String range =
        " from " + Numbers.brief(known.getMin()) + " to " + Numbers.brief(known.getMax());
    String complaint = null;
    if (probability.upper() - probability.lower() == 1) {
      complaint = "the runs are too few or too alike to tell: " + response + " went" + range;
    } else if (result.isNegligible()) {
      complaint =
          "the threshold is out of reach, with a probability below "
              + Numbers.brief(probability.upper())
              + ": the runs gave"
              + range;
    } else if (result.failingRuns() == known.getCount()) {
      complaint = "every run passed the threshold, so check it and its side: the runs gave" + range;
    } else if (!result.isPrecise()) {
      err.println("the precision is not reached; resume with --runs to add runs");
    }
    if (complaint != null) {
      err.println("stk4j: " + complaint);
    }
    return complaint == null;
  }

  private static double[][] points(Table table, List<String> names) {
    int[] columns = table.columns(names);
    return table.rows().mapToObj(row -> table.finiteNumbers(row, columns)).toArray(double[][]::new);
  }

  private static double[][] points(List<Evaluation> runs) {
    return runs.stream().map(Evaluation::x).toArray(double[][]::new);
  }

  private static double[] responses(List<Evaluation> runs) {
    return runs.stream().mapToDouble(Evaluation::value).toArray();
  }
}
