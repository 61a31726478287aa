package org.stk4j.report;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.stk4j.distrib.Law;
import org.stk4j.emulator.CalibrationResult;
import org.stk4j.emulator.Chain;
import org.stk4j.emulator.Emulator;
import org.stk4j.emulator.EnsembleSampler;
import org.stk4j.emulator.Measurements;
import org.stk4j.numerics.kernels.Rows;
import org.stk4j.optim.BatchRule;
import org.stk4j.optim.Constraint;
import org.stk4j.optim.Goal;
import org.stk4j.optim.Optimizer;
import org.stk4j.optim.Outcome;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.Space;
import org.stk4j.reliability.FailureStudy;
import org.stk4j.reliability.Interval;
import org.stk4j.reliability.SobolIndices;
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

  /** Three shares that add up to 1, and a response of 10 a + b. */
  static String mixture() {
    Space space =
        Space.of(
                Parameter.real("a", 0, 1),
                Parameter.real("b", 0, 1),
                Parameter.real("c", 0, 1),
                Parameter.stepped("temp", 20, 90, 5))
            .requiring("a+b+c=1");
    return designed(space, 20, x -> 10 * x[0] + x[1]);
  }

  /** The degree exists only for the worse kernel. */
  static String conditional() {
    Space space =
        Space.of(
            Parameter.categorical("kernel", "rbf", "poly"),
            Parameter.integer("degree", 2, 5).onlyIf("kernel", "poly"),
            Parameter.listed("r", 100, 220, 470, 1000, 2200, 4700));
    return designed(space, 14, x -> Math.log10(x[2]) + (x[0] == 0 ? 0 : x[1]));
  }

  static String candidates() {
    Space space = Space.of(Box.unit(2)).requiring("x1<=x2").among(Sampling.sobol(200, 2));
    return designed(space, 10, x -> x[0] * x[0] - x[1]);
  }

  private static String designed(Space space, int runs, ToDoubleFunction<double[]> function) {
    Optimizer optimizer = Optimizer.builder(space).build();
    Arrays.stream(space.design(runs, 1)).forEach(x -> optimizer.tell(x, function.applyAsDouble(x)));
    return OptimizationReport.of(optimizer.result()).html();
  }

  static String sensitivity() {
    List<SobolIndices.Index> inputs =
        List.of(
            new SobolIndices.Index(MARKUP, new Interval(0, 0, 0.02), new Interval(0.24, 0.2, 0.3)),
            new SobolIndices.Index(
                "load", new Interval(0.31, 0.28, 0.33), new Interval(0.56, 0.5, 0.6)),
            new SobolIndices.Index(
                "span", new Interval(0.44, 0.4, 0.47), new Interval(0.44, 0.4, 0.5)));
    return SensitivityReport.html("Beam", List.of(new SobolIndices("sag", inputs, 0.3)));
  }

  /** It fails where the first two inputs add up to more than 3, and run 2 gave nothing. */
  static String failure(int inputs) {
    double[][] x = Sampling.sobol(15, Box.cube(inputs, -4, 4));
    double[] z = new double[x.length];
    Arrays.setAll(z, i -> i == 1 ? Double.NaN : 3 - Arrays.stream(x[i]).limit(2).sum());
    FailureStudy study = FailureStudy.below(0, Collections.nCopies(inputs, Law.normal(0, 1)));
    return FailureReport.html(
        "Beam", List.of("a", "b", "c").subList(0, inputs), "margin", study.result(x, z));
  }

  /** A straight line a + b t through six measurements, with one idle parameter for each extra. */
  static String calibration(int parameters) {
    double[] t = {5, 0, 1, 2, 3, 4};
    Measurements data =
        new Measurements(
            new double[] {11.1, 0.9, 3.2, 4.8, 7.3, 8.9}, new double[] {.2, .2, .2, .2, .2, .2});
    UnaryOperator<double[]> line = p -> Arrays.stream(t).map(time -> p[0] + p[1] * time).toArray();
    Chain chain =
        EnsembleSampler.of(
                p -> -Arrays.stream(data.residuals(line.apply(p))).map(r -> r * r / 2).sum(),
                Box.cube(parameters, 0, 3))
            .run(4 * parameters, 1000);
    double[][] draws = chain.samples();
    CalibrationResult result =
        new CalibrationResult(
            chain,
            Collections.nCopies(parameters, Law.uniform(0, 3)),
            40,
            false,
            Optional.of(data),
            Arrays.stream(Rows.of(draws, Rows.scattered(draws.length, 200)))
                .map(line)
                .toArray(double[][]::new),
            List.of("The budget is spent."));
    List<String> names = IntStream.range(0, parameters).mapToObj(j -> "p" + j).toList();
    return CalibrationReport.html("A line", names, result, "time", t, "height");
  }

  static String emulator() {
    Emulator emulator = Emulator.logDensity(x -> Math.sin(x[0]), Box.cube(1, 0, 9)).build();
    return EmulatorReport.html(
        "sine", emulator, x -> Math.sin(x[0]), EnsembleSampler.of(emulator).run(10, 99));
  }

  /** Its rule takes no local steps, so the next point is the criterion's maximum. */
  static String oneParameter() {
    Optimizer optimizer =
        Optimizer.builder(Box.cube(1, 0, 6))
            .goals(Goal.MAXIMIZE)
            .batchRule(BatchRule.localOptima(0.9))
            .build();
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

  /** The response's name is the start of "run". */
  static String radius() {
    Optimizer optimizer = Optimizer.builder(Box.unit(1)).build();
    optimizer.tell(new double[] {0.2}, 5);
    optimizer.tell(new double[] {0.8}, 1);
    return OptimizationReport.of(optimizer.result()).responses(List.of("r")).html();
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
