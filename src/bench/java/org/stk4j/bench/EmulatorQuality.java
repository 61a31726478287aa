package org.stk4j.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.stk4j.bench.EmulatorProblems.Problem;
import org.stk4j.bench.RandomDensities.Mixture;
import org.stk4j.emulator.Chain;
import org.stk4j.emulator.Emulator;
import org.stk4j.emulator.EnsembleSampler;
import org.stk4j.report.density.DensityGrid;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;

/**
 * Remakes the figures of docs/emulator.md. Arguments: the number of seeds, and a pattern that
 * selects rows by "table/name".
 */
public final class EmulatorQuality {
  /** The members of a random family before this one helped to choose the defaults. */
  private static final long FIRST_MEMBER = 1000;

  private final int seeds;
  private final Pattern selection;

  private EmulatorQuality(int seeds, String selection) {
    this.seeds = seeds;
    this.selection = Pattern.compile(selection);
  }

  public static void main(String[] args) {
    EmulatorQuality bench =
        new EmulatorQuality(
            args.length > 0 ? Integer.parseInt(args[0]) : 5, args.length > 1 ? args[1] : "");
    String byGrid = "true calls | refits | KL | mass on the wrong side of an edge";
    String byChain = "true calls | effective size | error of a mean, in std";
    bench.table("grid", byGrid, EmulatorProblems.small(), bench::byGrid);
    bench.table("grid, held out", byGrid, EmulatorProblems.heldOut(), bench::byGrid);
    bench.table("chain", byChain, EmulatorProblems.sampled(), bench::byChain);
    bench.table("chain, held out", byChain, EmulatorProblems.sampledHeldOut(), bench::byChain);
    bench.table(
        "function",
        "true calls | rms error, % of range | largest error, % of range | wrongly (not) finite, %",
        EmulatorProblems.functions(),
        bench::byError);
    bench.family(
        "mixtures",
        "true calls | modes | modes missed | error of a weight, if none is missed",
        bench::mixtures);
    bench.family("vanishing", byGrid, () -> bench.edges("vanishing", RandomDensities::vanishing));
    bench.family("cut", byGrid, () -> bench.edges("cut", RandomDensities::cut));
    List<Problem> ripples = EmulatorProblems.small().subList(0, 1);
    bench.table("tolerance", "true calls | KL", ripples, bench::byTolerance);
  }

  private void table(String title, String columns, List<Problem> problems, Consumer<Problem> row) {
    List<Problem> selected =
        problems.stream().filter(p -> selection.matcher(title + "/" + p.name()).find()).toList();
    if (!selected.isEmpty()) {
      System.out.println("\n| " + title + ": median (worst) | " + columns + " |");
      selected.forEach(row);
    }
  }

  private void family(String name, String columns, Runnable row) {
    if (selection.matcher("random/" + name).find()) {
      System.out.println("\n| random: median (worst) | " + columns + " |");
      row.run();
    }
  }

  private void byGrid(Problem problem) {
    row(problem.name(), seed -> sweep(problem, seed));
  }

  private void edges(String name, LongFunction<Problem> family) {
    row(name, 4 * seeds, seed -> sweep(family.apply(FIRST_MEMBER + seed), seed));
  }

  /** The quadrature is the emulator's first and only user, and sweeps from one corner. */
  private static double[] sweep(Problem problem, int seed) {
    return sweep(problem, seed, problem.box().dim() == 1 ? 20_000 : 200);
  }

  static double[] sweep(Problem problem, int seed, int cells) {
    double[] masses = DensityGrid.of(problem.function(), problem.window(), cells).masses();
    Emulator emulator = Emulator.logDensity(problem.function(), problem.box()).seed(seed).build();
    double[] emulated = DensityGrid.of(emulator, problem.window(), cells).masses();
    double divergence = 0;
    double misplaced = 0;
    for (int i = 0; i < masses.length; i++) {
      // An edge that is off by one cell would make KL infinite, so edges are counted apart.
      if (emulated[i] == 0 || masses[i] == 0) {
        misplaced += masses[i] + emulated[i];
      } else {
        divergence += masses[i] * Math.log(masses[i] / emulated[i]) - masses[i] + emulated[i];
      }
    }
    return new double[] {emulator.trueCalls(), emulator.refits(), divergence, misplaced};
  }

  /** Counts the modes that a model lacks, and holds a chain's weights against quadrature. */
  private void mixtures() {
    List<double[]> calls = new ArrayList<>();
    List<double[]> errors = new ArrayList<>();
    long modes = 0;
    long missed = 0;
    for (int seed = 1; seed <= 20 * seeds; seed++) {
      Mixture mixture = RandomDensities.mixture(FIRST_MEMBER + seed);
      Emulator emulator = Emulator.logDensity(mixture, Box.unit(2)).seed(seed).build();
      Chain chain = EnsembleSampler.of(emulator).withSeed(seed).run(200, 1000);
      long lacking =
          mixture.modes().stream()
              .map(RandomDensities.Mode::centre)
              .filter(top -> emulator.predict(top).mean() < mixture.applyAsDouble(top) - 0.5)
              .count();
      calls.add(new double[] {emulator.trueCalls()});
      modes += mixture.modes().size();
      missed += lacking;
      if (lacking == 0) {
        errors.add(new double[] {mixture.largestWeightError(chain.samples())});
      }
    }
    System.out.printf("| mixtures |%s %d | %d |%s%n", cells(calls), modes, missed, cells(errors));
  }

  /**
   * Against a chain five times as long on the true density; the emulated one adds its own noise.
   */
  private void byChain(Problem problem) {
    Chain reference = EnsembleSampler.of(problem.function(), problem.box()).run(200, 5000);
    double[] mean = reference.mean();
    double[] std = reference.std();
    row(
        problem.name(),
        fewerSeeds(),
        seed -> {
          Emulator emulator =
              Emulator.logDensity(problem.function(), problem.box()).seed(seed).build();
          Chain chain = EnsembleSampler.of(emulator).withSeed(seed).run(200, 1000);
          double[] found = chain.mean();
          double size = Arrays.stream(chain.effectiveSampleSize()).min().orElseThrow();
          double error =
              IntStream.range(0, mean.length)
                  .mapToDouble(j -> Math.abs(found[j] - mean[j]) / std[j])
                  .max()
                  .orElseThrow();
          return new double[] {emulator.trueCalls(), -size, error};
        });
  }

  private void byError(Problem problem) {
    double[][] points = Sampling.randUnif(5000, problem.box(), 1L);
    double[] truth = Arrays.stream(points).mapToDouble(problem.function()).toArray();
    double[] sorted = Arrays.stream(truth).filter(Double::isFinite).sorted().toArray();
    double percent = (sorted[sorted.length - 1] - sorted[0]) / 100;
    row(
        problem.name(),
        fewerSeeds(),
        seed -> {
          Emulator emulator = Emulator.of(problem.function(), problem.box()).seed(seed).build();
          double[] found = Arrays.stream(points).mapToDouble(emulator).toArray();
          double[] errors =
              IntStream.range(0, truth.length)
                  .mapToDouble(i -> Math.abs(found[i] - truth[i]) / percent)
                  .filter(Double::isFinite)
                  .toArray();
          long wrong =
              IntStream.range(0, truth.length)
                  .filter(i -> Double.isFinite(found[i]) != Double.isFinite(truth[i]))
                  .count();
          return new double[] {
            emulator.trueCalls(),
            Math.sqrt(Arrays.stream(errors).map(e -> e * e).average().orElseThrow()),
            Arrays.stream(errors).max().orElseThrow(),
            100.0 * wrong / truth.length
          };
        });
  }

  private void byTolerance(Problem problem) {
    DensityGrid truth = DensityGrid.of(problem.function(), problem.box(), 2000);
    for (double tolerance : new double[] {0.003, 0.01, 0.03, 0.06, 0.12, 0.25, 0.5, 1}) {
      row(
          Double.toString(tolerance),
          seed -> {
            Emulator emulator =
                Emulator.logDensity(problem.function(), problem.box())
                    .tolerance(tolerance)
                    .seed(seed)
                    .build();
            double divergence = truth.divergenceTo(emulator);
            return new double[] {emulator.trueCalls(), divergence};
          });
    }
  }

  /** For the tables in which a run takes many seconds. */
  private int fewerSeeds() {
    return (seeds + 1) / 2;
  }

  private void row(String name, IntFunction<double[]> measure) {
    row(name, seeds, measure);
  }

  private static void row(String name, int runs, IntFunction<double[]> measure) {
    List<double[]> figures = IntStream.rangeClosed(1, runs).mapToObj(measure).toList();
    System.out.println("| " + name + " |" + cells(figures));
  }

  /** The median and the largest of each figure; one that is better large is given negated. */
  static String cells(List<double[]> runs) {
    StringBuilder cells = new StringBuilder();
    for (int column = 0; column < runs.get(0).length; column++) {
      int j = column;
      double[] sorted = runs.stream().mapToDouble(run -> run[j]).sorted().toArray();
      cells.append(" " + shown(sorted[sorted.length / 2]));
      cells.append(" (" + shown(sorted[sorted.length - 1]) + ") |");
    }
    return cells.toString();
  }

  private static String shown(double signed) {
    double value = Math.abs(signed);
    if (value > 0 && value < 1e-9) {
      return "<1e-09";
    }
    String format =
        value >= 10 || value == Math.rint(value) ? "%.0f" : value < 0.01 ? "%.0e" : "%.2f";
    return String.format(Locale.ROOT, format, value);
  }
}
