package org.stk4j.bench;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import org.stk4j.distrib.Law;
import org.stk4j.reliability.FailureResult;
import org.stk4j.reliability.FailureStudy;
import org.stk4j.reliability.Interval;

/**
 * The error and the coverage of failure studies. Arguments: the number of seeds, a pattern for the
 * problems' names, and the first seed. The references come from peers/failure_references.py.
 */
public final class FailureProblems {
  private static final Law STANDARD = Law.normal(0, 1);

  private record Case(
      String name, double truth, int budget, FailureStudy study, ToDoubleFunction<double[]> f) {}

  private FailureProblems() {}

  /** The method's constants were chosen on these. */
  private static List<Case> tuned() {
    List<Law> oscillator =
        List.of(
            Law.normal(1, 0.05),
            Law.normal(1, 0.1),
            Law.normal(0.1, 0.01),
            Law.normal(0.5, 0.05),
            Law.normal(0.6, 0.1),
            Law.normal(1, 0.2));
    return List.of(
        new Case(
            "four branches",
            4.457331e-3,
            50,
            FailureStudy.below(0, alike(2, STANDARD)),
            FailureProblems::fourBranches),
        new Case(
            "four branches, rare",
            5.596521e-9,
            65,
            FailureStudy.below(-4, alike(2, STANDARD)),
            FailureProblems::fourBranches),
        new Case(
            "oscillator",
            9.130976e-6,
            30,
            FailureStudy.below(0, oscillator),
            FailureProblems::oscillator),
        new Case(
            "waves",
            3.132049e-2,
            60,
            FailureStudy.above(2, List.of(Law.normal(1.5, 1), Law.normal(2.5, 1))),
            x -> (x[0] * x[0] + 4) * (x[1] - 1) / 20 - Math.sin(2.5 * x[0])),
        new Case(
            "weakest link",
            1.383684e-3,
            60,
            FailureStudy.below(
                0.3, List.of(Law.weibull(6, 1), Law.weibull(6, 1.1), Law.weibull(6, 1.2))),
            x -> Math.min(x[0], Math.min(x[1], x[2]))),
        new Case(
            "product of log-normals",
            5.191151e-6,
            60,
            FailureStudy.above(
                40, List.of(Law.logNormal(0, 0.5), Law.logNormal(0, 0.6), Law.logNormal(0, 0.3))),
            x -> x[0] * x[1] * x[2]));
  }

  /** These played no part in that choice. */
  private static List<Case> unseen() {
    return List.of(
        new Case(
            "resistance and load",
            2.604234e-5,
            60,
            FailureStudy.below(
                0, List.of(Law.logNormalOfMoments(300, 30), Law.gumbelOfMoments(120, 20))),
            x -> x[0] - x[1]),
        new Case(
            "rod",
            3.728262e-4,
            60,
            FailureStudy.above(
                25, List.of(Law.gumbelOfMoments(1000, 150), Law.normal(10, 0.5).truncated(9, 11))),
            x -> 4 * x[0] / (Math.PI * x[1] * x[1])),
        new Case(
            "two quadrants",
            1.543293e-5,
            60,
            FailureStudy.above(9, alike(2, STANDARD)),
            x -> x[0] * x[1]),
        new Case(
            "two islands",
            3.926991e-2,
            60,
            FailureStudy.below(0, alike(2, Law.uniform(0, 1))),
            x ->
                Math.min(
                    Math.hypot(x[0] - 0.3, x[1] - 0.7) - 0.1,
                    Math.hypot(x[0] - 0.8, x[1] - 0.25) - 0.05)),
        new Case(
            "outside a sphere",
            1.544050e-5,
            60,
            FailureStudy.above(5, alike(3, STANDARD)),
            x -> Math.sqrt(squares(x, 0))),
        new Case(
            "three unlike modes",
            4.805266e-4,
            100,
            FailureStudy.below(0, alike(3, STANDARD)),
            x -> Math.min(Math.min(5 - x[0] - x[1], 2 * (5.2 - x[0] + x[1])), 0.5 * (3.6 - x[2]))),
        new Case(
            "parallel system",
            1.412707e-4,
            60,
            FailureStudy.below(0, alike(2, STANDARD)),
            x -> Math.max(2 - x[0], 2.5 - x[1])),
        new Case(
            "five tolerances",
            2.604167e-4,
            60,
            FailureStudy.above(4.5, alike(5, Law.uniform(0, 1))),
            x -> Arrays.stream(x).sum()),
        new Case(
            "eight delays",
            1.972521e-4,
            60,
            FailureStudy.above(22, alike(8, Law.weibull(1, 1))),
            x -> Arrays.stream(x).sum()),
        new Case(
            "paraboloid",
            4.153809e-5,
            80,
            FailureStudy.above(4.5, alike(10, STANDARD)),
            x -> x[0] + 0.05 * squares(x, 1)));
  }

  /** Prints a table. */
  public static void main(String[] args) {
    int seeds = args.length > 0 ? Integer.parseInt(args[0]) : 20;
    String pattern = args.length > 1 ? args[1] : ".*";
    int firstSeed = args.length > 2 ? Integer.parseInt(args[2]) : 1;
    System.out.println(
        "| Problem | Inputs | Probability | Budget | Median runs | Median error | Worst error"
            + " | Median precision | Intervals that hold | Seconds a run |");
    System.out.println("|---".repeat(10) + "|");
    for (List<Case> group : List.of(tuned(), unseen())) {
      group.stream()
          .filter(problem -> problem.name().matches(pattern))
          .forEach(problem -> System.out.println(row(problem, firstSeed, seeds)));
    }
  }

  private static String row(Case problem, int firstSeed, int seeds) {
    double[] errors = new double[seeds];
    double[] runs = new double[seeds];
    double[] precisions = new double[seeds];
    int held = 0;
    long start = System.nanoTime();
    for (int k = 0; k < seeds; k++) {
      FailureResult result =
          problem.study().withSeed((long) firstSeed + k).run(problem.f(), problem.budget());
      Interval probability = result.probability();
      errors[k] = Math.abs(probability.value() / problem.truth() - 1);
      runs[k] = result.responses().length;
      precisions[k] = probability.precision();
      held += probability.contains(problem.truth()) ? 1 : 0;
    }
    return String.format(
        Locale.ROOT,
        "| %s | %d | %.2e | %d | %.0f | %.1f%% | %.1f%% | %.1f%% | %d of %d | %.3f |",
        problem.name(),
        problem.study().laws().size(),
        problem.truth(),
        problem.budget(),
        median(runs),
        100 * median(errors),
        100 * Arrays.stream(errors).max().orElseThrow(),
        100 * median(precisions),
        held,
        seeds,
        (System.nanoTime() - start) / 1e9 / Arrays.stream(runs).sum());
  }

  static double median(double[] values) {
    double[] sorted = Arrays.stream(values).sorted().toArray();
    return (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
  }

  private static List<Law> alike(int count, Law law) {
    return Collections.nCopies(count, law);
  }

  private static double squares(double[] x, int from) {
    return Arrays.stream(x, from, x.length).map(value -> value * value).sum();
  }

  private static double fourBranches(double[] x) {
    double difference = x[0] - x[1];
    return Math.min(
        3 + 0.1 * difference * difference - Math.abs(x[0] + x[1]) / Math.sqrt(2),
        6 / Math.sqrt(2) - Math.abs(difference));
  }

  private static double oscillator(double[] x) {
    double stiffness = x[1] + x[2];
    double omega = Math.sqrt(stiffness / x[0]);
    return 3 * x[3] - Math.abs(2 * x[4] * Math.sin(omega * x[5] / 2) / stiffness);
  }
}
