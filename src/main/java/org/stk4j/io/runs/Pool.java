package org.stk4j.io.runs;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.stk4j.io.Table;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.Space;
import org.stk4j.optim.space.Scale;

/** A table of candidates. */
public final class Pool {
  private static final int MOST_ROWS = 2_000_000;

  private final Table table;

  private Pool(Table table) {
    this.table = table;
  }

  /** Reads a table, in whose header these names are expected. */
  public static Pool read(Path file, List<String> wanted) throws IOException {
    Table table = Table.read(file, wanted);
    if (table.rowCount() == 0 || table.rowCount() > MOST_ROWS) {
      throw new IllegalArgumentException(
          file + " has " + table.rowCount() + " candidates, not from 1 to " + MOST_ROWS);
    }
    return new Pool(table);
  }

  /** A parameter for each column of numbers or levels, as fit would take them, but the outputs. */
  public Space impliedSpace(List<String> outputs, Consumer<String> notices) {
    if (!table.hasHeader()) {
      throw new IllegalArgumentException(
          table.where(0) + ": candidates need a header, or parameters");
    }
    Map<Integer, List<String>> levels = new HashMap<>();
    int[] given = outputs.stream().flatMapToInt(name -> table.find(name).stream()).toArray();
    List<Parameter> parameters = new ArrayList<>();
    try {
      for (int column : SampleColumns.others(table, given, false, levels, notices)) {
        String name = SampleColumns.name(table, column, "");
        parameters.add(
            levels.containsKey(column)
                ? Parameter.categorical(
                    name, levels.get(column).stream().sorted().toArray(String[]::new))
                : ranged(name, column));
      }
    } catch (ChoiceException e) {
      throw new IllegalArgumentException(e.getMessage() + ", by giving the parameters", e);
    }
    if (parameters.isEmpty()) {
      throw new IllegalArgumentException(
          table.where(0) + ": no column holds numbers or levels that could be modelled");
    }
    return Space.of(parameters);
  }

  private Parameter ranged(String name, int column) {
    double[] sorted =
        table.rows().mapToDouble(row -> table.finiteNumber(row, column)).sorted().toArray();
    double[] distinct =
        IntStream.range(0, sorted.length)
            .filter(i -> i == 0 || sorted[i] > sorted[i - 1])
            .mapToDouble(i -> sorted[i])
            .toArray();
    Parameter linear = Parameter.real(name, sorted[0], sorted[sorted.length - 1]);
    return Scale.suitsLog(distinct) ? linear.onLogScale() : linear;
  }

  /** The space among these rows. A notice says how many it leaves out. */
  public Space restrict(Space space, Consumer<String> notices) {
    int[] columns = columns(space);
    ExperimentRows.check(table, columns, MOST_ROWS);
    Space among =
        space.among(
            table
                .rows()
                .mapToObj(row -> PointCells.read(table, row, columns, space))
                .toArray(double[][]::new));
    int dropped = table.rowCount() - among.candidates().size();
    if (dropped > 0) {
      notices.accept(
          "candidates left out, as they repeat others or are outside the ranges or requirements: "
              + dropped);
    }
    return among;
  }

  /** The columns that are neither parameters nor outputs. */
  public Labels labels(Space space, List<String> outputs) {
    int[] columns = columns(space);
    List<Integer> used =
        IntStream.concat(
                IntStream.of(columns),
                outputs.stream().flatMapToInt(name -> table.find(name).stream()))
            .boxed()
            .toList();
    int[] others =
        IntStream.range(0, table.names().size())
            .filter(column -> !used.contains(column) && !table.names().get(column).isEmpty())
            .toArray();
    return new Labels(table, others, row -> PointCells.read(table, row, columns, space));
  }

  private int[] columns(Space space) {
    return table.columns(space.parameters().stream().map(Parameter::name).toList());
  }
}
