package org.stk4j.cli.options;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.stk4j.io.ParameterSyntax;
import org.stk4j.io.Problem;
import org.stk4j.io.runs.Labels;
import org.stk4j.io.runs.Pool;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.Space;
import picocli.CommandLine.Option;

/** The options that say which points may be proposed. */
public final class RegionOptions {
  @Option(
      names = "--param",
      paramLabel = "NAME=RANGE",
      description =
          "A parameter: real a=-3:3, on a log scale rate=1e-5:1:log, integer n=1:10:int, in steps"
              + " temp=20:90:step=5, listed r=100,220,470, or categorical metal=iron,zinc."
              + " 'degree=2:5:int if kernel=poly' exists only for that level. Repeat it for each.")
  private List<String> parameters = new ArrayList<>();

  @Option(
      names = "--require",
      paramLabel = "RELATION",
      description =
          "A linear relation that every point meets: 'a+b+c=1' or '2*a<=b'. May be repeated.")
  private List<String> requirements = new ArrayList<>();

  @Option(
      names = "--candidates",
      paramLabel = "FILE",
      description =
          "A table of the only points to choose from. Without --param, its columns are the parameters.")
  private @Nullable Path candidates;

  private @Nullable Pool pool;

  /** Whether the parameters have to come from a run table. */
  boolean isEmpty() {
    return parameters.isEmpty() && candidates == null;
  }

  /** The names given by --param. */
  List<String> names() {
    return parameters.isEmpty() ? List.of() : names(declared());
  }

  @Nullable Path candidates(@Nullable Problem recorded) {
    return candidates != null || recorded == null ? candidates : recorded.candidates();
  }

  /**
   * The space, with what the options leave out as it was recorded.
   *
   * @param outputs columns of the candidates that are no parameters
   */
  public Space space(@Nullable Problem recorded, List<String> outputs, Consumer<String> notices)
      throws IOException {
    Space space =
        !parameters.isEmpty() || (recorded == null && candidates == null)
            ? declared()
            : recorded == null ? null : Space.of(recorded.space().parameters());
    Path file = candidates(recorded);
    Pool rows = file == null ? null : Pool.read(file, space == null ? List.of() : names(space));
    pool = rows;
    List<String> relations =
        requirements.isEmpty() && recorded != null ? recorded.space().requirements() : requirements;
    Space whole =
        space != null ? space : Objects.requireNonNull(rows).impliedSpace(outputs, notices);
    Space part = whole.requiring(relations.toArray(String[]::new));
    return rows == null ? part : rows.restrict(part, notices);
  }

  /** A header and a row for each point: its values, then the other cells of its candidate. */
  public List<List<Object>> rows(Space space, List<String> outputs, List<double[]> points) {
    Labels labels = labels(space, outputs);
    List<List<Object>> rows = new ArrayList<>();
    rows.add(new ArrayList<>(names(space)));
    rows.get(0).addAll(labels.names());
    List<List<String>> cells = labels.at(points);
    for (int i = 0; i < points.size(); i++) {
      rows.add(ParameterSyntax.cells(space, points.get(i)));
      rows.get(i + 1).addAll(cells.get(i));
    }
    return rows;
  }

  Labels labels(Space space, List<String> outputs) {
    return pool == null ? Labels.NONE : pool.labels(space, outputs);
  }

  private Space declared() {
    if (parameters.isEmpty()) {
      throw new IllegalArgumentException("give at least one --param NAME=LOW:HIGH");
    }
    return Space.of(parameters.stream().map(ParameterSyntax::parse).toList());
  }

  private static List<String> names(Space space) {
    return space.parameters().stream().map(Parameter::name).toList();
  }
}
