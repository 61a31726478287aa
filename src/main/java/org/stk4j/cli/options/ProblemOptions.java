package org.stk4j.cli.options;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.stk4j.io.Problem;
import org.stk4j.io.Runs;
import org.stk4j.io.Table;
import org.stk4j.optim.Goal;
import org.stk4j.optim.Space;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that say what is optimised. */
public final class ProblemOptions {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec;

  @Mixin private SpaceOptions space = new SpaceOptions();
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
      paramLabel = "NAME",
      description = "A further output, which must not exceed 0. May be repeated.")
  private List<String> constraints = new ArrayList<>();

  /** The problem as the options alone give it. */
  public Problem problem() {
    return problem(space.space(), null);
  }

  /** The runs in a table. What the options leave out is taken from the problem that it records. */
  public Runs read(Path file) throws IOException {
    Table table = Table.read(file, space.isEmpty() ? List.of() : problem().names());
    Optional<Problem> recorded = Runs.recordedProblem(table);
    if (space.isEmpty() && recorded.isEmpty()) {
      throw new IllegalArgumentException(
          file + " does not record its parameters; give each as --param NAME=LOW:HIGH");
    }
    Space parameters = space.isEmpty() ? recorded.orElseThrow().space() : space.space();
    Problem problem = problem(parameters, recorded.orElse(null));
    if (responses.isEmpty()
        && table.hasHeader()
        && table.find(problem.responses().get(0)).isEmpty()) {
      throw new IllegalArgumentException(
          "name the column of results with --response; " + file + " has " + table.listNames());
    }
    Runs runs = Runs.of(table, problem);
    runs.notices().forEach(spec.commandLine().getErr()::println);
    return runs;
  }

  private Problem problem(Space parameters, @Nullable Problem recorded) {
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
    return new Problem(
        parameters,
        names,
        goals,
        constraints.isEmpty() && recorded != null ? recorded.constraints() : constraints,
        noise.std().isPresent() || recorded == null ? noise.std() : recorded.noiseStd());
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
