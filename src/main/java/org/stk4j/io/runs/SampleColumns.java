package org.stk4j.io.runs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stk4j.io.Problem;
import org.stk4j.io.Runs;
import org.stk4j.io.Table;
import org.stk4j.io.runs.ChoiceException.Choice;
import org.stk4j.io.tables.Cells;
import org.stk4j.optim.Parameter;

/** Which columns of a table a model is fitted to. */
public final class SampleColumns {
  private static final Set<String> ROW_LABELS =
      Set.of(
          "run",
          "id",
          "index",
          "trial",
          "row",
          "sample",
          "experiment",
          "no",
          "no.",
          "nr",
          "nr.",
          "#");
  private static final Pattern NOTES = Pattern.compile("(?i)(note|comment|remark)s?|status");
  private static final Pattern WITH_UNIT =
      Pattern.compile("-?\\p{Sc}\\h?-?[\\d.,]++|-?[\\d.,]++\\h?[\\p{L}\\p{S}%][^\\s\\d]{0,7}\\d?");

  private SampleColumns() {}

  /** The inputs' columns, then the response's. */
  public static int[] choose(
      Table table, List<String> inputs, @Nullable String response, Consumer<String> notices) {
    Optional<Problem> recorded = Runs.recordedProblem(table);
    String responseName =
        response != null ? response : recorded.map(p -> p.responses().get(0)).orElse(null);
    List<String> inputNames =
        inputs.isEmpty() ? recorded.map(SampleColumns::numericParameters).orElse(inputs) : inputs;
    if (!inputNames.isEmpty() && responseName != null) {
      return table.columns(Stream.concat(inputNames.stream(), Stream.of(responseName)).toList());
    }
    if (!table.hasHeader()) {
      return table.dataColumns();
    }
    int[] given = table.columns(inputNames);
    List<Integer> others = new ArrayList<>();
    List<String> labels = new ArrayList<>();
    int unfilled = -1;
    int responseColumn = responseName == null ? -1 : table.columns(List.of(responseName))[0];
    for (int column : table.dataColumns()) {
      String name = table.names().get(column);
      boolean isGiven = IntStream.of(given).anyMatch(input -> input == column);
      if (column == responseColumn || isGiven || RunColumns.isOwn(table, name)) {
        continue;
      }
      boolean hasNumbers = numbers(table, column).findAny().isPresent();
      boolean isLabel =
          ROW_LABELS.contains(Cells.fold(name))
              && (!hasNumbers || isLabel(table, column, others.isEmpty()));
      if (!isLabel && hasNumbers) {
        others.add(column);
        unfilled = -1;
      } else if (!isLabel && hasUnits(table, column)) {
        throw doubt(table, column, "remove the units, or name other columns");
      } else {
        labels.add(name);
        boolean isUnfilled = !NOTES.matcher(name).matches() && holdsNoText(table, column);
        unfilled = isUnfilled ? column : unfilled;
      }
    }
    if (responseColumn < 0 && unfilled >= 0) {
      throw doubt(
          table, unfilled, "the column has no value yet; fill it, or name another response");
    }
    if (!labels.isEmpty() && inputNames.isEmpty()) {
      notices.accept("columns left out, as they hold labels or nothing: " + Cells.list(labels));
    }
    if (responseColumn >= 0) {
      others.add(responseColumn);
    }
    if (given.length == 0 && others.size() > 2 && countsRows(table, others.get(0))) {
      throw doubt(
          table,
          others.get(0),
          "it counts the rows, so it may be a label or an input; name the inputs");
    }
    IntStream chosen = others.stream().mapToInt(Integer::intValue);
    return IntStream.concat(
            IntStream.of(given),
            given.length == 0 ? chosen : chosen.skip(Math.max(0, others.size() - 1)))
        .toArray();
  }

  /**
   * Whether a column that is named like a label holds one, and not a current Id or the gas NO.
   * Labels are whole numbers: consecutive ones or, before all measurements, sorted or close ones.
   */
  private static boolean isLabel(Table table, int column, boolean isFirst) {
    double[] values = numbers(table, column).toArray();
    if (DoubleStream.of(values).anyMatch(value -> value != Math.rint(value))) {
      return false;
    }
    double[] sorted = DoubleStream.of(values).sorted().toArray();
    double span = sorted[sorted.length - 1] - sorted[0];
    boolean areConsecutive =
        span == values.length - 1 && DoubleStream.of(values).distinct().count() == values.length;
    if (areConsecutive
        || (isFirst && (Arrays.equals(values, sorted) || span < 10 * values.length))) {
      return true;
    }
    throw doubt(
        table, column, "it may hold labels or measurements; name the inputs and the response");
  }

  private static ChoiceException doubt(Table table, int column, String problem) {
    return new ChoiceException(Choice.COLUMNS, table.where(0, column) + ": " + problem);
  }

  private static DoubleStream numbers(Table table, int column) {
    return ExperimentRows.finiteNumbers(table, table.rows(), column);
  }

  private static boolean holdsNoText(Table table, int column) {
    return table.rows().noneMatch(row -> isText(table, row, column))
        && numbers(table, column).findAny().isEmpty();
  }

  private static boolean isText(Table table, int row, int column) {
    return !table.text(row, column).isEmpty() && !table.isNumber(row, column);
  }

  private static boolean hasUnits(Table table, int column) {
    return table.rows().filter(row -> WITH_UNIT.matcher(table.text(row, column)).matches()).count()
            * 2
        > table.rowCount();
  }

  private static boolean countsRows(Table table, int column) {
    int first = table.text(0, column).equals("0") ? 0 : 1;
    return table
        .rows()
        .allMatch(row -> table.text(row, column).equals(Integer.toString(first + row)));
  }

  private static List<String> numericParameters(Problem problem) {
    for (Parameter parameter : problem.space().parameters()) {
      if (!parameter.levels().isEmpty()) {
        throw new ChoiceException(
            Choice.COLUMNS,
            "a saved model has only numeric inputs, and "
                + parameter.name()
                + " is categorical; name the others");
      }
    }
    return problem.names().subList(0, problem.space().dim());
  }
}
