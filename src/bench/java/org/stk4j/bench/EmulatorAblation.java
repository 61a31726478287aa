package org.stk4j.bench;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;
import org.stk4j.bench.EmulatorProblems.Problem;
import org.stk4j.emulator.Emulator;
import org.stk4j.emulator.EnsembleSampler;
import org.stk4j.emulator.data.Mechanism;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;

/**
 * Prints the emulator's calls and errors on problems that played no part in tuning it. Arguments:
 * the {@link Mechanism} to switch off or "none", and optionally the families, as in "lines,cut".
 */
public final class EmulatorAblation {
  private static final int FIRST_MEMBER = 2000;

  /** Each run gives its true calls and its error. */
  private record Family(int runs, IntFunction<double[]> run) {}

  private EmulatorAblation() {}

  public static void main(String[] args) {
    List<Problem> lines = EmulatorProblems.untunedLines();
    List<Problem> planes = EmulatorProblems.untunedPlanes();
    Map<String, Family> families = new LinkedHashMap<>();
    families.put("lines", new Family(6 * lines.size(), i -> swept(lines.get(i % lines.size()), i)));
    families.put(
        "planes", new Family(2 * planes.size(), i -> swept(planes.get(i % planes.size()), i)));
    families.put("mixtures", new Family(12, i -> swept(mixture(FIRST_MEMBER + i), i)));
    families.put(
        "vanishing", new Family(6, i -> swept(RandomDensities.vanishing(FIRST_MEMBER + i), i)));
    families.put("cut", new Family(6, i -> swept(RandomDensities.cut(FIRST_MEMBER + i), i)));
    families.put("fits", new Family(4, i -> queried(ModelFits.further().get(i), i)));
    List<Problem> functions = EmulatorProblems.untunedFunctions();
    families.put(
        "functions",
        new Family(4 * functions.size(), i -> asked(functions.get(i % functions.size()), i)));
    System.setProperty("stk4j.emulator.without", args[0]);
    if (!args[0].equals("none")) {
      System.out.print("without " + Mechanism.valueOf(args[0]) + ": ");
    }
    families.forEach(
        (name, family) -> {
          if (args.length == 1 || args[1].contains(name)) {
            System.out.print(name + " " + summary(family) + " | ");
          }
        });
    System.out.println();
  }

  /** Geometric means, in which an error under 1e-6 counts as that. */
  private static String summary(Family family) {
    List<double[]> runs = IntStream.range(0, family.runs).mapToObj(family.run).toList();
    return String.format(
        Locale.ROOT,
        "%.0f, %.0e (%.0e)",
        Math.exp(runs.stream().mapToDouble(run -> Math.log(run[0])).sum() / family.runs),
        Math.exp(runs.stream().mapToDouble(run -> Math.log(1e-6 + run[1])).sum() / family.runs),
        runs.stream().mapToDouble(run -> run[1]).max().orElseThrow());
  }

  private static Problem mixture(int member) {
    return new Problem("mixture", RandomDensities.mixture(member), Box.unit(2), Box.unit(2));
  }

  /** The error is the divergence plus the mass on the wrong side of an edge, and at most 1. */
  private static double[] swept(Problem problem, int seed) {
    double[] figures = EmulatorQuality.sweep(problem, seed, problem.box().dim() == 1 ? 2000 : 80);
    return new double[] {figures[0], Math.min(1, figures[2] + figures[3])};
  }

  /** The error is the mean squared one at random points, over the squared range. */
  private static double[] asked(Problem problem, int seed) {
    double[][] points = Sampling.randUnif(2000, problem.box(), 1L);
    Emulator emulator = Emulator.of(problem.function(), problem.box()).seed(seed).build();
    double[] truth = Arrays.stream(points).mapToDouble(problem.function()).toArray();
    double error = MathArrays.distance(truth, emulator.apply(points));
    var range = Arrays.stream(truth).summaryStatistics();
    return new double[] {
      emulator.trueCalls(), Math.pow(error / (range.getMax() - range.getMin()), 2) / points.length
    };
  }

  /** The error is half the mean squared one at true draws, which is about the divergence. */
  private static double[] queried(ModelFit fit, int seed) {
    double[][] draws = EnsembleSampler.of(fit, fit.box()).run(100, 60).samples();
    Emulator emulator = Emulator.logDensity(fit, fit.box()).seed(seed).build();
    double squares =
        Arrays.stream(draws)
            .mapToDouble(x -> Math.pow(emulator.applyAsDouble(x) - fit.applyAsDouble(x), 2))
            .sum();
    return new double[] {emulator.trueCalls(), Math.min(1, squares / draws.length / 2)};
  }
}
