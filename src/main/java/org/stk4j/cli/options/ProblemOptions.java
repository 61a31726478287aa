package org.stk4j.cli.options;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stk4j.io.Problem;
import org.stk4j.io.Purpose;
import org.stk4j.io.Runs;
import org.stk4j.io.Table;
import org.stk4j.io.runs.Labels;
import org.stk4j.io.runs.ProblemSyntax;
import org.stk4j.io.runs.SampleColumns;
import org.stk4j.io.tables.Cells;
import org.stk4j.optim.Constraint;
import org.stk4j.optim.Goal;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.Space;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that say what is optimised. */
public final class ProblemOptions {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec;

  @Mixin private RegionOptions region = new RegionOptions();
  @Mixin private NoiseOptions noise = new NoiseOptions();

  @Option(
      names = "--response",
      paramLabel = "NAME[:max]",
      description =
          "The name of the objective (default: value). Repeat it for several; NAME:max maximises"
              + " that one.")
  private List<String> responses = new ArrayList<>();

  @Option(names = "--maximize", description = "Maximise the responses instead of minimising them.")
  private boolean maximize;

  @Option(
      names = "--constraint",
      paramLabel = "NAME>=VALUE",
      description =
          "A bound on an output of the run: 'gain>=26' or 'power<=0.02'. A name alone must not"
              + " exceed 0. May be repeated.")
  private List<String> constraints = new ArrayList<>();

  @Option(
      names = "--noise-column",
      paramLabel = "[NAME=]COLUMN",
      description =
          "A further output that is each run's own standard deviation: of the responses in turn,"
              + " or of NAME.")
  private List<String> noiseColumns = new ArrayList<>();

  /** The problem as the options give it or, with no parameters, as a run table records it. */
  public Problem resuming(@Nullable Path runs) throws IOException {
    return region.isEmpty() && runs != null && Files.isRegularFile(runs)
        ? problem(runs, Table.read(runs))
        : problem(null);
  }

  /** A header and a row for each point, as {@link RegionOptions#rows} has them. */
  public List<List<Object>> rows(Problem problem, List<double[]> points) {
    return region.rows(problem.space(), problem.outputs(), points);
  }

  /** The other columns of the problem's candidates. */
  public Labels labels(Problem problem) {
    return region.labels(problem.space(), problem.outputs());
  }

  /** Refuses a problem whose points cannot be chosen. */
  public static Problem requireChoice(Problem problem) {
    for (Parameter parameter : problem.space().parameters()) {
      if (parameter.law().isPresent()) {
        throw new IllegalArgumentException(
            "parameter "
                + Cells.quote(parameter.name())
                + " has a law, which suits failure, calibrate and design; give a range");
      }
    }
    return problem;
  }

  /** The runs in a table. What the options leave out is taken from the problem that it records. */
  public Runs read(Path file) throws IOException {
    List<String> wanted = new ArrayList<>(region.names());
    if (!region.isEmpty()) {
      responses.forEach(response -> wanted.add(withoutGoal(response).strip()));
      wanted.addAll(responses.isEmpty() ? List.of(Problem.DEFAULT_RESPONSE) : List.of());
    }
    Table table = Table.read(file, wanted);
    Problem problem = problem(file, table);
    if (region.isEmpty()) {
      problem = problem.withPurpose(Runs.recordedProblem(table).orElseThrow().purpose());
    }
    if (responses.isEmpty()
        && table.hasHeader()
        && table.find(problem.responses().get(0)).isEmpty()) {
      throw new IllegalArgumentException(
          "name the column of results with --response; " + file + " has " + table.listNames());
    }
    Runs runs = Runs.of(table, withErrorBarsFound(table, problem));
    runs.notices().forEach(spec.commandLine().getErr()::println);
    return runs;
  }

  /** As in fit, a column named like yield_sd holds error bars, unless the noise is declared. */
  private Problem withErrorBarsFound(Table table, Problem problem) {
    Map<String, String> found = new HashMap<>(problem.errorBars());
    List<Integer> used = IntStream.of(table.columns(problem.names())).boxed().toList();
    for (String output : problem.measured()) {
      if (table.hasHeader() && problem.noiseStd(output).isEmpty() && !found.containsKey(output)) {
        int column = SampleColumns.errorBars(table, table.find(output).orElseThrow(), used);
        if (column >= 0) {
          String name = table.names().get(column);
          found.put(output, name);
          spec.commandLine().getErr().println(Cells.quote(name) + " is taken as each row's noise");
        }
      }
    }
    return problem.withErrorBars(found);
  }

  private Problem problem(Path file, Table table) throws IOException {
    Optional<Problem> recorded = Runs.recordedProblem(table);
    if (region.isEmpty() && recorded.isEmpty()) {
      throw new IllegalArgumentException(
          file + " does not record its parameters; give each as --param NAME=LOW:HIGH");
    }
    return problem(recorded.orElse(null));
  }

  private Problem problem(@Nullable Problem recorded) throws IOException {
    List<String> given = responses;
    if (given.isEmpty()) {
      given = recorded == null ? List.of(Problem.DEFAULT_RESPONSE) : recorded.responses();
    }
    List<String> names = new ArrayList<>();
    List<Goal> goals = new ArrayList<>();
    for (String response : given) {
      String name = withoutGoal(response);
      String suffix = response.substring(name.length()).toLowerCase(Locale.ROOT);
      names.add(name.strip());
      if (suffix.isEmpty()) {
        goals.add(maximize ? Goal.MAXIMIZE : recordedGoal(name.strip(), recorded));
      } else {
        goals.add(suffix.startsWith(":max") ? Goal.MAXIMIZE : Goal.MINIMIZE);
      }
    }
    List<Constraint> bounds =
        constraints.isEmpty() && recorded != null
            ? recorded.constraints()
            : constraints.stream().map(ProblemSyntax::constraint).toList();
    List<String> outputs = new ArrayList<>(names);
    bounds.forEach(bound -> outputs.add(bound.name()));
    Map<String, Double> ownStd = new HashMap<>();
    Map<String, String> errorBars = new HashMap<>();
    OptionalDouble std = noise.sharedStd();
    if (recorded != null && std.isEmpty()) {
      std = recorded.noiseStd();
      for (String output : outputs) {
        ownStd.compute(output, (name, none) -> recorded.ownNoiseStd().get(name));
        errorBars.compute(output, (name, none) -> recorded.errorBars().get(name));
      }
    }
    ownStd.putAll(noise.ownStd());
    errorBars.putAll(errorBars(names));
    outputs.addAll(errorBars.values());
    Space space = region.space(recorded, outputs, spec.commandLine().getErr()::println);
    return new Problem(
        space,
        names,
        goals,
        bounds,
        std,
        ownStd,
        errorBars,
        region.candidates(recorded),
        Purpose.OPTIMUM);
  }

  private Map<String, String> errorBars(List<String> responseNames) {
    Map<String, String> columns = new HashMap<>();
    long unnamed = noiseColumns.stream().filter(column -> !column.contains("=")).count();
    if (unnamed > 0 && unnamed != responseNames.size()) {
      throw new IllegalArgumentException(
          "give --noise-column for each response, or as NAME=COLUMN");
    }
    Iterator<String> inTurn = responseNames.iterator();
    for (String column : noiseColumns) {
      String[] parts = column.split("=", 2);
      columns.put(
          parts.length == 2 ? parts[0].strip() : inTurn.next(), parts[parts.length - 1].strip());
    }
    return columns;
  }

  /** The name in NAME:max. */
  public static String withoutGoal(String response) {
    return response.replaceFirst("(?i):(min|max)(imi[sz]e)?$", "");
  }

  private static Goal recordedGoal(String response, @Nullable Problem recorded) {
    for (int i = 0; recorded != null && i < recorded.responses().size(); i++) {
      if (recorded.responses().get(i).equalsIgnoreCase(response)) {
        return recorded.goals().get(i);
      }
    }
    return Goal.MINIMIZE;
  }
}
