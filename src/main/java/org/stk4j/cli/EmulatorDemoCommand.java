package org.stk4j.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import org.stk4j.cli.options.DemoOptions;
import org.stk4j.emulator.Chain;
import org.stk4j.emulator.Emulator;
import org.stk4j.emulator.EnsembleSampler;
import org.stk4j.report.EmulatorReport;
import org.stk4j.report.density.DensityGrid;
import org.stk4j.sampling.Box;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code stk4j demo emulator}. */
@Command(
    name = "emulator",
    description = "Run MCMC on an emulated density with a few dozen true calls, and report on it.",
    footer = {"%nExample:", "  stk4j demo emulator --out emulator.html"})
final class EmulatorDemoCommand implements Callable<Integer> {
  private static final String FORMULA = "sin(x^2) / (x^2 + 1) - 0.1 x^2";
  private static final int WALKERS = 10;
  private static final int STEPS = 5000;
  private static final int BURN_IN = 100;

  @Spec private CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    DemoOptions options = ((DemoCommand) spec.parent().userObject()).options;
    ToDoubleFunction<double[]> logDensity =
        x -> Math.sin(x[0] * x[0]) / (x[0] * x[0] + 1) - 0.1 * x[0] * x[0];
    Box box = Box.cube(1, -5, 5);
    Emulator emulator = Emulator.logDensity(logDensity, box).seed(options.seed).build();
    Chain chain =
        EnsembleSampler.of(emulator)
            .withWalkers(WALKERS)
            .withSeed(options.seed)
            .run(BURN_IN, STEPS);
    double divergence =
        DensityGrid.of(logDensity, box, 1000).divergenceTo(x -> emulator.predict(x).mean());
    PrintWriter out = spec.commandLine().getOut();
    out.printf(Locale.ROOT, "log-density %s on [-5, 5]%n", FORMULA);
    out.printf(Locale.ROOT, "%d walkers, %d steps%n", chain.walkers(), chain.steps());
    out.printf(Locale.ROOT, "queries %d%n", emulator.queries());
    out.printf(Locale.ROOT, "true calls %d%n", emulator.trueCalls());
    out.printf(Locale.ROOT, "refits %d%n", emulator.refits());
    out.printf(Locale.ROOT, "KL %.1e%n", divergence);
    out.printf(Locale.ROOT, "acceptance rate %.2f%n", chain.acceptanceRate());
    out.printf(Locale.ROOT, "autocorrelation time %.0f%n", chain.autocorrelationTime()[0]);
    out.printf(Locale.ROOT, "effective sample size %.0f%n", chain.effectiveSampleSize()[0]);
    options.writeReport(
        EmulatorReport.html("An emulator of " + FORMULA, emulator, logDensity, chain),
        spec.commandLine().getErr());
    return 0;
  }
}
