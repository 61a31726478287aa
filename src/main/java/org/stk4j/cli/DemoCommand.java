package org.stk4j.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.stk4j.cli.options.DemoOptions;
import org.stk4j.optim.Evaluation;
import org.stk4j.optim.Listener;
import org.stk4j.optim.Optimizer;
import org.stk4j.optim.Result;
import org.stk4j.report.OptimizationReport;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;
import org.stk4j.testfun.TestProblem;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code stk4j demo}. */
@Command(
    name = "demo",
    description =
        "Minimise the modified Branin function by expected improvement, and report on it.",
    footer = {"%nExample:", "  stk4j demo --seed 2 --out branin.html"},
    subcommands = EmulatorDemoCommand.class)
final class DemoCommand implements Callable<Integer> {
  private static final TestProblem PROBLEM = TestProblem.MODIFIED_BRANIN;
  private static final int INITIAL = 4;
  private static final int CHOSEN = 20;

  @Spec private CommandSpec spec;
  @Mixin DemoOptions options;

  @Override
  public Integer call() throws IOException {
    PrintWriter out = spec.commandLine().getOut();
    Box box = Box.of(PROBLEM.lower(), PROBLEM.upper());
    out.println("step         x1         x2          value           best  chosen by");
    Result result =
        Optimizer.builder(box)
            .seed(options.seed)
            .initialDesign(Sampling.centredLhs(INITIAL, box, options.seed))
            .listener(new StepPrinter(out))
            .build()
            .minimize(PROBLEM, INITIAL + CHOSEN);
    double[] best = result.bestPoint();
    out.printf(Locale.ROOT, "best %.9f at (%.5f, %.5f)%n", result.bestValue(), best[0], best[1]);
    out.printf(Locale.ROOT, "true minimum %.9f%n", PROBLEM.minimum());
    out.printf(Locale.ROOT, "regret %.1e%n", result.bestValue() - PROBLEM.minimum());
    String html =
        OptimizationReport.of(result)
            .title("The modified Branin function, minimised by expected improvement")
            .optimumAt(PROBLEM.minimizers())
            .optimumValue(PROBLEM.minimum())
            .html();
    options.writeReport(html, spec.commandLine().getErr());
    return 0;
  }

  private static final class StepPrinter implements Listener {
    private final PrintWriter out;
    private int step;
    private double best = Double.POSITIVE_INFINITY;

    StepPrinter(PrintWriter out) {
      this.out = out;
    }

    @Override
    public void finished(Evaluation run) {
      step++;
      best = Math.min(best, run.value());
      out.printf(
          Locale.ROOT,
          "%4d %10.5f %10.5f %14.8f %14.8f  %s%n",
          step,
          run.x()[0],
          run.x()[1],
          run.value(),
          best,
          run.origin().label());
    }
  }
}
