package org.stk4j.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stk4j.io.runs.Pool;
import org.stk4j.io.tables.Cells;
import org.stk4j.io.tables.NumberStyle;
import org.stk4j.optim.Constraint;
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
 * @param constraints bounds on outputs; one output may have two, and may be a response
 * @param noiseStd the standard deviation of the responses' noise: 0 for none, NaN to have it
 *     estimated, and empty if the user has not said
 * @param ownNoiseStd likewise for single responses or constrained outputs, by name
 * @param errorBars by an output's name, the column that has its standard deviation in each run
 * @param candidates the table of the only points that may be proposed, or null. It is read when an
 *     optimiser needs it, unless the space has its candidates already
 * @param purpose what the runs are chosen for
 */
public record Problem(
    Space space,
    List<String> responses,
    List<Goal> goals,
    List<Constraint> constraints,
    OptionalDouble noiseStd,
    Map<String, Double> ownNoiseStd,
    Map<String, String> errorBars,
    @Nullable Path candidates,
    Purpose purpose) {

  /** The name of the response unless the user gives one. */
  public static final String DEFAULT_RESPONSE = "value";

  /** Checks that every name is usable as that of a column, and is used once. */
  public Problem {
    responses = List.copyOf(responses);
    goals = List.copyOf(goals);
    constraints = List.copyOf(constraints);
    candidates = candidates == null ? null : candidates.toAbsolutePath().normalize();
    ownNoiseStd = Map.copyOf(ownNoiseStd);
    errorBars = Map.copyOf(errorBars);
    if (responses.isEmpty() || goals.size() != responses.size()) {
      throw new IllegalArgumentException("give at least one response, and one goal for each");
    }
    if (DoubleStream.concat(
            noiseStd.stream(), ownNoiseStd.values().stream().mapToDouble(std -> std))
        .anyMatch(std -> std < 0 || Double.isInfinite(std))) {
      throw new IllegalArgumentException("the noise must be finite and not negative");
    }
    List<String> measured = measured(responses, constraints);
    for (String name :
        Stream.concat(ownNoiseStd.keySet().stream(), errorBars.keySet().stream()).toList()) {
      if (!measured.contains(name)) {
        throw new IllegalArgumentException(
            "noise is given for "
                + Cells.quote(name)
                + ", which is none of "
                + Cells.list(measured));
      }
    }
    Stream.concat(
            Stream.ofNullable(candidates).map(Path::toString),
            space.parameters().stream().flatMap(parameter -> parameter.levels().stream()))
        .filter(text -> !text.matches("[^|\\p{Cc}]+"))
        .forEach(
            text -> {
              throw new IllegalArgumentException(
                  "a run table cannot record "
                      + Cells.quote(text)
                      + ", which is empty, or holds '|' or a control character");
            });
    Set<String> seen = new HashSet<>();
    for (String name : names(space, measured, errorBars)) {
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

  /** A problem with the same noise in every response, and no error bars. */
  public Problem(
      Space space,
      List<String> responses,
      List<Goal> goals,
      List<Constraint> constraints,
      OptionalDouble noiseStd) {
    this(space, responses, goals, constraints, noiseStd, Map.of(), Map.of(), null, Purpose.OPTIMUM);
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
    return new Problem(
        space, responses, goals, constraints, std, ownNoiseStd, errorBars, candidates, purpose);
  }

  /** The same problem with other columns of error bars. */
  public Problem withErrorBars(Map<String, String> columns) {
    return new Problem(
        space, responses, goals, constraints, noiseStd, ownNoiseStd, columns, candidates, purpose);
  }

  /** The same problem, in which only the rows of this table are proposed. */
  public Problem withCandidates(Path table) {
    return new Problem(
        space, responses, goals, constraints, noiseStd, ownNoiseStd, errorBars, table, purpose);
  }

  /** The same problem, with runs that are chosen for something else. */
  public Problem withPurpose(Purpose other) {
    return new Problem(
        space, responses, goals, constraints, noiseStd, ownNoiseStd, errorBars, candidates, other);
  }

  /** What is declared of one output's noise. */
  public OptionalDouble noiseStd(String output) {
    Double own = ownNoiseStd.get(output);
    return own != null
        ? OptionalDouble.of(own)
        : responses.contains(output) ? noiseStd : OptionalDouble.empty();
  }

  /**
   * An optimiser's builder with the space, goals and noise set.
   *
   * @throws UncheckedIOException if the candidates cannot be read
   */
  public OptimizerBuilder optimizer() {
    OptimizerBuilder builder = Optimizer.builder(withRows()).goals(goals.toArray(Goal[]::new));
    List<String> modelled = modelled();
    for (int k = 0; k < modelled.size(); k++) {
      Double own = ownNoiseStd.get(modelled.get(k));
      if (own != null) {
        builder.noiseStd(k, own);
      }
    }
    if (noiseStd.isEmpty()) {
      return builder;
    }
    double std = noiseStd.getAsDouble();
    return Double.isNaN(std) ? builder.noisy() : builder.noiseStd(std);
  }

  private Space withRows() {
    if (candidates == null || !space.candidates().isEmpty()) {
      return space;
    }
    try {
      return Pool.read(candidates, names()).restrict(space, notice -> {});
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The names of the parameters, then the {@link #outputs}. */
  public List<String> names() {
    return names(space, measured(), errorBars);
  }

  private static List<String> names(
      Space space, List<String> measured, Map<String, String> errorBars) {
    return Stream.of(
            space.parameters().stream().map(Parameter::name),
            measured.stream(),
            measured.stream().map(errorBars::get).filter(Objects::nonNull))
        .flatMap(names -> names)
        .toList();
  }

  /** The names of all that a run gives: what is {@link #measured}, then its error bars. */
  public List<String> outputs() {
    return names().subList(space.dim(), names().size());
  }

  /** The names of the responses, then of the other outputs that are constrained. */
  public List<String> measured() {
    return measured(responses, constraints);
  }

  private static List<String> measured(List<String> responses, List<Constraint> constraints) {
    Stream<String> others =
        constraints.stream()
            .map(Constraint::name)
            .distinct()
            .filter(name -> !responses.contains(name));
    return Stream.concat(responses.stream(), others).toList();
  }

  /** The output of each of the optimiser's objectives, and then of each of its constraints. */
  private List<String> modelled() {
    return Stream.concat(responses.stream(), constraints.stream().map(Constraint::name)).toList();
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
    double[] values =
        DoubleStream.concat(
                Arrays.stream(outcome.values()),
                outcome.readings().stream().mapToDouble(Constraint.Reading::value))
            .toArray();
    double[] bars = outcome.errorBars();
    List<String> modelled = modelled();
    Map<String, Double> byName = new HashMap<>();
    for (int k = 0; k < values.length; k++) {
      byName.putIfAbsent(modelled.get(k), values[k]);
      if (bars.length > 0 && errorBars.containsKey(modelled.get(k))) {
        byName.put(errorBars.get(modelled.get(k)), bars[k]);
      }
    }
    return outputs().stream().mapToDouble(name -> byName.getOrDefault(name, Double.NaN)).toArray();
  }

  /** The outcome of a run that gave these values, in the order of {@link #outputs()}. */
  public Outcome outcome(double[] outputs) {
    List<String> names = outputs();
    double[] bars = new double[errorBars.isEmpty() ? 0 : modelled().size()];
    for (int k = 0; k < bars.length; k++) {
      String column = errorBars.get(modelled().get(k));
      bars[k] = column == null ? Double.NaN : outputs[names.indexOf(column)];
      if (bars[k] < 0) {
        return Outcome.failed("the error bar " + column + " is negative");
      }
    }
    return new Outcome(
        Arrays.copyOf(outputs, responses.size()), readings(outputs), bars, null, Double.NaN);
  }

  List<Constraint.Reading> readings(double[] outputs) {
    List<String> names = measured();
    return constraints.stream()
        .map(
            constraint ->
                new Constraint.Reading(constraint, outputs[names.indexOf(constraint.name())]))
        .toList();
  }
}
