package org.stk4j.io;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.stk4j.io.tables.Cells;
import org.stk4j.io.tables.NumberStyle;
import org.stk4j.optim.Evaluation;
import org.stk4j.optim.Goal;
import org.stk4j.optim.Optimizer;
import org.stk4j.optim.OptimizerBuilder;
import org.stk4j.optim.Outcome;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.Space;

/**
 * What a table of runs is about, by the names of its columns.
 *
 * @param space the parameters
 * @param responses the names of the objectives
 * @param goals one for each response
 * @param constraints the names of outputs that must not exceed 0
 * @param noiseStd the standard deviation of the noise: 0 for none, NaN to have it estimated, and
 *     empty if the user has not said
 */
public record Problem(
    Space space,
    List<String> responses,
    List<Goal> goals,
    List<String> constraints,
    OptionalDouble noiseStd) {
  /** The name of the response unless the user gives one. */
  public static final String DEFAULT_RESPONSE = "value";

  /** Checks that every name is usable as that of a column, and is used once. */
  public Problem {
    responses = List.copyOf(responses);
    goals = List.copyOf(goals);
    constraints = List.copyOf(constraints);
    if (responses.isEmpty() || goals.size() != responses.size()) {
      throw new IllegalArgumentException("give at least one response, and one goal for each");
    }
    if (noiseStd.orElse(0) < 0 || Double.isInfinite(noiseStd.orElse(0))) {
      throw new IllegalArgumentException("the noise must be finite and not negative");
    }
    Set<String> seen = new HashSet<>();
    for (String name : names(space, responses, constraints)) {
      if (!name.matches("[^=|{}\\p{Cc}]+")
          || (NumberStyle.isNumber(name) && !NumberStyle.isPercent(name))) {
        throw new IllegalArgumentException(
            Cells.quote(name)
                + " cannot be a name: it is empty, a number, or holds one of = | { }");
      }
      if (!seen.add(name)) {
        throw new IllegalArgumentException("the name " + Cells.quote(name) + " is used twice");
      }
    }
  }

  /** The problem of minimising one response named {@value #DEFAULT_RESPONSE}. */
  public static Problem minimizing(Space space) {
    return new Problem(
        space,
        List.of(DEFAULT_RESPONSE),
        List.of(Goal.MINIMIZE),
        List.of(),
        OptionalDouble.empty());
  }

  /** The same problem with another noise. */
  public Problem withNoiseStd(OptionalDouble std) {
    return new Problem(space, responses, goals, constraints, std);
  }

  /** An optimiser's builder with the space, goals and noise set. */
  public OptimizerBuilder optimizer() {
    OptimizerBuilder builder = Optimizer.builder(space).goals(goals.toArray(Goal[]::new));
    if (noiseStd.isEmpty()) {
      return builder;
    }
    double std = noiseStd.getAsDouble();
    return Double.isNaN(std) ? builder.noisy() : builder.noiseStd(std);
  }

  /** The names of the parameters, then the responses, then the constraints. */
  public List<String> names() {
    return names(space, responses, constraints);
  }

  private static List<String> names(Space space, List<String> responses, List<String> constraints) {
    Stream<String> parameters = space.parameters().stream().map(Parameter::name);
    return Stream.concat(parameters, Stream.concat(responses.stream(), constraints.stream()))
        .toList();
  }

  /** The names of the responses, then the constraints. */
  public List<String> outputs() {
    return names().subList(space.dim(), names().size());
  }

  /** An evaluation's values as {@link RowFormat} takes them, in the order of {@link #names()}. */
  public List<Object> cells(Evaluation evaluation) {
    List<Object> cells = new ArrayList<>(ParameterSyntax.cells(space, evaluation.x()));
    Arrays.stream(outputs(evaluation.outcome())).forEach(cells::add);
    return cells;
  }

  /** An evaluation's point and outputs, in the order of {@link #names()}. */
  public double[] numbers(Evaluation evaluation) {
    return DoubleStream.concat(
            Arrays.stream(evaluation.x()), Arrays.stream(outputs(evaluation.outcome())))
        .toArray();
  }

  /** All NaN if the run failed. */
  private double[] outputs(Outcome outcome) {
    if (outcome.isFailed()) {
      return DoubleStream.generate(() -> Double.NaN).limit(outputs().size()).toArray();
    }
    return DoubleStream.concat(
            Arrays.stream(outcome.values()), Arrays.stream(outcome.constraints()))
        .toArray();
  }

  /** The outcome of a run that gave these values, in the order of {@link #outputs()}. */
  public Outcome outcome(double[] outputs) {
    return Outcome.of(Arrays.copyOf(outputs, responses.size()))
        .withConstraints(Arrays.copyOfRange(outputs, responses.size(), outputs.length));
  }
}
