package org.stk4j.bench;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.stk4j.bench.EmulatorProblems.Problem;
import org.stk4j.emulator.Emulator;
import org.stk4j.emulator.EnsembleSampler;
import org.stk4j.sampling.Box;

/**
 * Switches each of the emulator's mechanisms off, on problems that played no part in tuning it.
 * Each argument is "MECHANISM:family,family"; with none, it runs every mechanism on every family.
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
    families.put("fits", new Family(4, i -> queried(ModelFits.heldOut().get(i), i)));
    System.out.println("| without | family: mean calls, mean error (worst) |");
    for (String row : args) {
      String[] parts = row.split(":", -1);
      System.out.print("| " + parts[0] + " |");
      families.forEach(
          (name, family) -> {
            if (parts.length == 1 || parts[1].contains(name)) {
              System.out.print(" " + name + ": " + summary(family) + " |");
            }
          });
      System.out.println();
    }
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
