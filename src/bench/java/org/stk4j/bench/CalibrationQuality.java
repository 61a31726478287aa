package org.stk4j.bench;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.stk4j.emulator.Calibration;
import org.stk4j.emulator.CalibrationResult;
import org.stk4j.emulator.data.Mechanism;

/**
 * Holds calibrations against independent posteriors of model fits. Arguments: the number of seeds;
 * a pattern that selects rows by "predictions/name", "likelihood/name" or "noisy/name"; and
 * optionally "budget=N", "parallel=N", "first=SEED", "noise=SD" or "without=" and a {@link
 * Mechanism}.
 */
public final class CalibrationQuality {
  /** A run is wrong if a mean or a deviation is off by more than this many deviations. */
  private static final double WRONG = 0.1;

  private static final Map<String, ModelFit.Moments> TRUTHS = new HashMap<>();

  private CalibrationQuality() {}

  public static void main(String[] args) {
    List<String> options = List.of(args);
    System.setProperty("stk4j.emulator.without", option(options, "without", "none"));
    System.out.println("| fit | wrong | warned | calls | error, in std | CPU seconds |");
    for (String mode : List.of("predictions", "likelihood", "noisy")) {
      ModelFits.all().stream()
          .filter(fit -> Pattern.compile(args[1]).matcher(mode + "/" + fit.name()).find())
          .forEach(fit -> row(mode, fit, Integer.parseInt(args[0]), options));
    }
  }

  private static void row(String mode, ModelFit fit, int seeds, List<String> options) {
    ModelFit.Moments truth = TRUTHS.computeIfAbsent(fit.name(), name -> fit.truth(1_000_000));
    double noise = mode.equals("noisy") ? Double.parseDouble(option(options, "noise", "0.05")) : 0;
    String budget = option(options, "budget", "" + Calibration.defaultBudget(fit.box().dim()));
    int first = Integer.parseInt(option(options, "first", "0"));
    List<double[]> runs = new ArrayList<>();
    int wrong = 0;
    int warned = 0;
    for (int seed = first; seed < first + seeds; seed++) {
      Calibration calibration =
          Calibration.of(fit.priors())
              .seed(seed)
              .budget(Integer.parseInt(budget))
              .parallel(Integer.parseInt(option(options, "parallel", "1")));
      Random random = new Random(seed);
      long began = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
      CalibrationResult result =
          mode.equals("predictions")
              ? calibration.measurements(fit.measurements()).run(fit.model())
              : calibration.runLogLikelihood(
                  x -> fit.applyAsDouble(x) + noise * random.nextGaussian());
      long ended = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
      double error = truth.errorOf(result.chain());
      if (!(error <= WRONG)) {
        wrong++;
        System.err.printf(
            "%s is off by %.2f at seed %d, after %d calls %s%n",
            fit.name(), error, seed, result.calls(), result.warnings());
      }
      warned += result.warnings().isEmpty() ? 0 : 1;
      runs.add(new double[] {result.calls(), error, (ended - began) / 1e9});
    }
    System.out.printf(
        "| %s, %s | %d | %d |%s%n", fit.name(), mode, wrong, warned, EmulatorQuality.cells(runs));
  }

  private static String option(List<String> options, String name, String usual) {
    return options.stream()
        .filter(word -> word.startsWith(name + "="))
        .map(word -> word.substring(name.length() + 1))
        .findFirst()
        .orElse(usual);
  }
}
