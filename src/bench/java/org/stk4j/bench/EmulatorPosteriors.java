package org.stk4j.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import org.stk4j.emulator.Chain;
import org.stk4j.emulator.Emulator;
import org.stk4j.emulator.EnsembleSampler;

/**
 * Holds {@code run(200, 1000)} against independent posteriors of model fits. Arguments: the number
 * of seeds, and a pattern that selects rows by "plain/name" or "emulated/name".
 */
public final class EmulatorPosteriors {
  /** A run is wrong if a mean or a deviation is off by more than this many deviations. */
  private static final double WRONG = 0.2;

  private EmulatorPosteriors() {}

  public static void main(String[] args) {
    int seeds = args.length > 0 ? Integer.parseInt(args[0]) : 100;
    Pattern selection = Pattern.compile(args.length > 1 ? args[1] : "");
    System.out.println("| fit | wrong | not mixed | calls | error, in std | R-hat - 1 |");
    for (String mode : List.of("plain", "emulated")) {
      ModelFits.all().stream()
          .filter(fit -> selection.matcher(mode + "/" + fit.name()).find())
          .forEach(fit -> row(mode, fit, seeds));
    }
  }

  private static void row(String mode, ModelFit fit, int seeds) {
    ModelFit.Moments truth = fit.truth(400_000);
    List<double[]> runs = new ArrayList<>();
    int wrong = 0;
    int unmixed = 0;
    for (int seed = 0; seed < seeds; seed++) {
      AtomicLong calls = new AtomicLong();
      ToDoubleFunction<double[]> counted =
          x -> {
            calls.incrementAndGet();
            return fit.applyAsDouble(x);
          };
      EnsembleSampler sampler =
          mode.equals("plain")
              ? EnsembleSampler.of(counted, fit.box())
              : EnsembleSampler.of(Emulator.logDensity(counted, fit.box()).seed(seed).build());
      Chain chain = sampler.withSeed(seed).run(200, 1000);
      double error = truth.errorOf(chain);
      if (!(error <= WRONG)) {
        wrong++;
        System.err.println(fit.name() + " is wrong at seed " + seed + ": " + chain);
      }
      unmixed += chain.hasMixed() ? 0 : 1;
      runs.add(
          new double[] {
            calls.get(), error, Arrays.stream(chain.splitRHat()).max().orElseThrow() - 1
          });
    }
    System.out.printf(
        "| %s, %s | %d | %d |%s%n", fit.name(), mode, wrong, unmixed, EmulatorQuality.cells(runs));
  }
}
