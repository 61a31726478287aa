package org.stk4j.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import org.stk4j.distrib.Law;
import org.stk4j.reliability.Interval;
import org.stk4j.reliability.Sensitivity;
import org.stk4j.reliability.SobolIndices;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;
import org.stk4j.surrogate.AutoFit;
import org.stk4j.testfun.TestProblem;

/**
 * The error and the coverage of Sobol indices, over maximin Latin hypercubes. Arguments: their
 * number, and a pattern for the problems' names. The borehole's indices come from
 * peers/sensitivity_references.py, and the others from formulas.
 */
public final class SensitivityProblems {
  /** The references are rounded to this. */
  private static final double ROUNDING = 1e-4;

  private record Case(
      String name, int runs, Box box, ToDoubleFunction<double[]> f, double[][] firstAndTotal) {}

  private SensitivityProblems() {}

  private static List<Case> cases() {
    return List.of(
        ishigami(100),
        new Case(
            "borehole",
            60,
            Box.of(TestProblem.BOREHOLE.lower(), TestProblem.BOREHOLE.upper()),
            TestProblem.BOREHOLE,
            new double[][] {
              {0.8289, 0, 0, 0.0414, 0, 0.0414, 0.0393, 0.0095},
              {0.8668, 0, 0, 0.0541, 0, 0.0541, 0.0521, 0.0127}
            }),
        ishigami(40),
        sobolG(0, 1, 4.5, 9, 99));
  }

  /** Prints a table. */
  public static void main(String[] args) {
    int designs = args.length > 0 ? Integer.parseInt(args[0]) : 10;
    System.out.println(
        "| Function | Runs | Largest error: median | worst | Designs within 0.02"
            + " | Intervals that hold | Median widest | Called too poor |");
    System.out.println("|---".repeat(8) + "|");
    cases().stream()
        .filter(problem -> args.length < 2 || (problem.name() + problem.runs()).matches(args[1]))
        .forEach(problem -> System.out.println(row(problem, designs)));
  }

  private static String row(Case problem, int designs) {
    double[] errors = new double[designs];
    double[] widths = new double[designs];
    int held = 0;
    int poor = 0;

    for (int k = 0; k < designs; k++) {
      SobolIndices indices = indices(problem, k + 1);
      poor += indices.isReliable() ? 0 : 1;
      for (int j = 0; j < problem.box().dim(); j++) {
        SobolIndices.Index index = indices.inputs().get(j);
        for (int kind = 0; kind < 2; kind++) {
          Interval found = kind == 0 ? index.first() : index.total();
          double truth = problem.firstAndTotal()[kind][j];
          errors[k] = Math.max(errors[k], Math.abs(found.value() - truth));
          widths[k] = Math.max(widths[k], found.upper() - found.lower());
          held += found.lower() - ROUNDING <= truth && truth <= found.upper() + ROUNDING ? 1 : 0;
        }
      }
    }
    return String.format(
        Locale.ROOT,
        "| %s | %d | %.3f | %.3f | %d of %d | %.0f%% | %.3f | %d |",
        problem.name(),
        problem.runs(),
        FailureProblems.median(errors),
        Arrays.stream(errors).max().orElseThrow(),
        Arrays.stream(errors).filter(error -> error <= 0.02).count(),
        designs,
        50.0 * held / designs / problem.box().dim(),
        FailureProblems.median(widths),
        poor);
  }

  private static SobolIndices indices(Case problem, long seed) {
    Box box = problem.box();
    double[][] x = Sampling.maximinLhs(problem.runs(), box, seed);
    double[] z = Arrays.stream(x).mapToDouble(problem.f()).toArray();
    Sensitivity sensitivity = Sensitivity.of(AutoFit.fit(x, z).model());
    for (int j = 0; j < box.dim(); j++) {
      sensitivity = sensitivity.with("x" + (j + 1), Law.uniform(box.lower(j), box.upper(j)));
    }
    return sensitivity.indices();
  }

  private static Case ishigami(int runs) {
    double first = Math.pow(1 + 0.1 * Math.pow(Math.PI, 4) / 5, 2) / 2;
    double second = 49.0 / 8;
    double joint = 0.01 * Math.pow(Math.PI, 8) * 8 / 225;
    double all = first + second + joint;
    return new Case(
        "Ishigami",
        runs,
        Box.cube(3, -Math.PI, Math.PI),
        x -> Math.sin(x[0]) * (1 + 0.1 * Math.pow(x[2], 4)) + 7 * Math.pow(Math.sin(x[1]), 2),
        new double[][] {
          {first / all, second / all, 0}, {(first + joint) / all, second / all, joint / all}
        });
  }

  private static Case sobolG(double... a) {
    double[] own = Arrays.stream(a).map(value -> 1 / (3 * Math.pow(1 + value, 2))).toArray();
    double product = Arrays.stream(own).reduce(1, (soFar, v) -> soFar * (1 + v));
    return new Case(
        "Sobol's g",
        100,
        Box.unit(a.length),
        x -> {
          double value = 1;
          for (int j = 0; j < a.length; j++) {
            value *= (Math.abs(4 * x[j] - 2) + a[j]) / (1 + a[j]);
          }
          return value;
        },
        new double[][] {
          Arrays.stream(own).map(v -> v / (product - 1)).toArray(),
          Arrays.stream(own).map(v -> v * product / (1 + v) / (product - 1)).toArray()
        });
  }
}
