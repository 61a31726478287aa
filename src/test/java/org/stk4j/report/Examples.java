package org.stk4j.report;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.stk4j.emulator.Emulator;
import org.stk4j.emulator.EnsembleSampler;
import org.stk4j.optim.Constraint;
import org.stk4j.optim.Goal;
import org.stk4j.optim.Optimizer;
import org.stk4j.optim.Outcome;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.Space;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;
import org.stk4j.surrogate.AutoFit;
import org.stk4j.surrogate.Input;
import org.stk4j.surrogate.TrainingData;
import org.stk4j.testfun.TestProblem;

/** One report of each kind, from designs so that no search has to run. */
final class Examples {
  static final String MARKUP = "</script><img src=x onerror=\"document.body.remove()\">&amp; é<!--";

  static final String[] STEELS = {
    "stainless steel 316L annealed", "stainless steel 316L cold-rolled", "stainless steel 304"
  };

  private Examples() {}

  /** Run n is at 20 + n degrees, yields n / 3, and is pure enough up to 30. Each seventh fails. */
  static String lab(int runs) {
    Space space =
        Space.of(
            Parameter.real("temp", 20, 20 + runs),
            Parameter.logScaled("rate", 1e-6, 1e-2),
            Parameter.categorical("steel", STEELS));
    Optimizer optimizer = Optimizer.builder(space).goals(Goal.MAXIMIZE).build();
    String log = IntStream.rangeClosed(1, 30).mapToObj(i -> "\nline " + i).collect(joining());
    for (int n = 1; n <= runs; n++) {
      optimizer.tell(
          new double[] {20 + n, n / 1e6, n % 3},
          n % 7 == 0
              ? Outcome.failed("no licence" + log)
              : Outcome.of(n / 3.0).with(Constraint.atLeast("purity", 90), 120 - n));
    }
    return OptimizationReport.of(optimizer.result()).responses(List.of("yield")).html();
  }

  /** Row 13 is an outlier. */
  static String fit() {
    double[][] x = new double[30][];
    Arrays.setAll(x, i -> new double[] {i, i % 3});
    double[] z = new double[x.length];
    Arrays.setAll(z, i -> i == 12 ? 500 : i + 2 * x[i][1] + 0.3 * Math.sin(i * i));
    TrainingData data =
        TrainingData.of(x, z).withInputs(Input.number("x"), Input.categorical("steel", STEELS));
    return FitReport.html("A fit", AutoFit.fit(data), data);
  }

  static String emulator() {
    Emulator emulator = Emulator.logDensity(x -> Math.sin(x[0]), Box.cube(1, 0, 9)).build();
    return EmulatorReport.html(
        "sine", emulator, x -> Math.sin(x[0]), EnsembleSampler.of(emulator).run(10, 99));
  }

  static String oneParameter() {
    Optimizer optimizer = Optimizer.builder(Box.cube(1, 0, 6)).goals(Goal.MAXIMIZE).build();
    for (double x : new double[] {0.3, 1.4, 2.2, 3.9, 4.5, 5.8}) {
      optimizer.tell(new double[] {x}, x * Math.sin(2 * x));
    }
    return OptimizationReport.of(optimizer.result()).next(optimizer.ask(1)).html();
  }

  static String twoParameters() {
    TestProblem problem = TestProblem.BRANIN_HOO;
    Box box = Box.of(problem.lower(), problem.upper());
    Optimizer optimizer = Optimizer.builder(box).build();
    for (double[] x : Sampling.sobol(20, box)) {
      optimizer.tell(x, problem.applyAsDouble(x));
    }
    return OptimizationReport.of(optimizer.result())
        .optimumAt(problem.minimizers())
        .optimumValue(problem.minimum())
        .html();
  }

  /** Every kind of parameter, a failure, a penalty, and markup wherever a user can put text. */
  static String mixed() {
    Space space =
        Space.of(
            Parameter.logScaled("rate", 1e-5, 1),
            Parameter.integer("layers", 1, 6),
            Parameter.categorical("kind", "relu", "tanh", MARKUP),
            Parameter.real("gap", 1e-9, 2e-9));
    Optimizer optimizer = Optimizer.builder(space).build();
    for (double[] unit : Sampling.haltonRr2(24, 4)) {
      double[] x = space.fromUnit(unit);
      double loss = Math.pow(Math.log10(x[0]) + 3, 2) + Math.abs(x[1] - 3) + x[2] + 1e9 * x[3];
      optimizer.tell(
          x, unit[0] > 0.9 ? Outcome.failed(MARKUP) : Outcome.of(unit[1] > 0.9 ? 1e12 : loss));
    }
    return OptimizationReport.of(optimizer.result())
        .title(MARKUP)
        .responses(List.of(MARKUP))
        .html();
  }

  /** Cost is minimised and yield maximised, so the front is the runs with x2 = 0. */
  static String twoObjectives() {
    Optimizer optimizer =
        Optimizer.builder(Box.unit(2)).goals(Goal.MINIMIZE, Goal.MAXIMIZE).build();
    for (double[] x : Sampling.regularGrid(16, 2)) {
      optimizer.tell(x, Outcome.of(x[0] * x[0] + x[1], x[0] - x[1]));
    }
    return OptimizationReport.of(optimizer.result()).responses(List.of("cost", "yield")).html();
  }

  /** The first {@code count} runs of a constant, after one failure. */
  static String barelyStarted(int count) {
    Optimizer optimizer = Optimizer.builder(Box.unit(2)).build();
    optimizer.tell(new double[] {0.9, 0.9}, Outcome.failed("exit code 3"));
    for (double[] x : Sampling.sobol(count, 2)) {
      optimizer.tell(x, 5);
    }
    return OptimizationReport.of(optimizer.result()).html();
  }
}
