package org.stk4j.io.runs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stk4j.io.Problem;
import org.stk4j.io.Runs;
import org.stk4j.io.Samples;
import org.stk4j.io.Table;
import org.stk4j.io.runs.ChoiceException.Choice;
import org.stk4j.io.tables.Cells;
import org.stk4j.io.tables.NumberStyle;
import org.stk4j.optim.Parameter;
import org.stk4j.surrogate.Input;

/**
 * Which columns of a table a model is fitted to.
 *
 * @param inputs what each input is
 * @param inputColumns the column of each
 * @param responses the columns of the responses
 * @param noise for each response, the column of its error bars or -1
 */
public record SampleColumns(List<Input> inputs, int[] inputColumns, int[] responses, int[] noise) {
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
  private static final int MOST_COLUMNS = 1100;
  private static final Pattern NOTES = Pattern.compile("(?i)(note|comment|remark)s?");
  private static final Pattern WITH_UNIT =
      Pattern.compile("-?\\p{Sc}\\h?-?[\\d.,]++|-?[\\d.,]++\\h?[\\p{L}\\p{S}%][^\\s\\d]{0,7}\\d?");

  private static final Pattern ERROR_BAR =
      Pattern.compile(
          "(?:(.+?)[ _.-]+(?:sd|std|std?[ _.]?dev|se|sem|std[ _.]?err|err|error|sigma|uncertainty))"
              + "|(?:(?:sd|std|se|sigma)[ _.-]+(.+))");

  /**
   * Chooses the columns.
   *
   * @param notices receives which were left out
   */
  public static SampleColumns of(Table table, Samples.Columns named, Consumer<String> notices) {
    Optional<Problem> recorded = Runs.recordedProblem(table);
    List<Parameter> parameters = recorded.map(p -> p.space().parameters()).orElse(List.of());
    List<String> inputNames =
        named.inputs().isEmpty()
            ? parameters.stream().map(Parameter::name).toList()
            : named.inputs();
    List<String> responseNames =
        named.responses().isEmpty()
            ? recorded.map(p -> p.responses().subList(0, 1)).orElse(List.of())
            : named.responses();
    int[] given = namedColumns(table, inputNames, responseNames, named.noise());
    List<Integer> all = IntStream.of(given).boxed().toList();
    int dim = Math.min(inputNames.size(), given.length);
    int end = given.length - named.noise().size();
    List<Integer> inputs = new ArrayList<>(all.subList(0, dim));
    List<Integer> responses = new ArrayList<>(all.subList(dim, end));
    List<Integer> noise = all.subList(end, given.length);
    Map<Integer, List<String>> levels = new HashMap<>();
    if (inputs.isEmpty() || responses.isEmpty()) {
      Consumer<String> told = inputs.isEmpty() ? notices : any -> {};
      List<Integer> others = others(table, given, responses.isEmpty(), levels, told);
      if (responses.isEmpty()) {
        others.stream()
            .filter(column -> !levels.containsKey(column) && measuredColumn(table, column) < 0)
            .reduce((earlier, later) -> later)
            .ifPresent(responses::add);
      }
      others.removeIf(
          column ->
              responses.contains(column) || responses.contains(measuredColumn(table, column)));
      if (inputs.isEmpty()
          && others.size() > 1
          && table.hasHeader()
          && countsRows(table, others.get(0))) {
        throw doubt(
            table,
            others.get(0),
            "it counts the rows, so it may be a label or an input; name the inputs");
      }
      inputs.addAll(inputs.isEmpty() ? others : List.of());
    }
    if (inputs.isEmpty() || responses.isEmpty()) {
      throw new IllegalArgumentException(
          table.where(0) + ": the table needs a column of inputs and one of responses");
    }
    if (!noise.isEmpty() && noise.size() != responses.size()) {
      throw new IllegalArgumentException("give one column of noise for each response");
    }
    List<Input> described = new ArrayList<>();
    for (int column : inputs) {
      String name = name(table, column, "x" + (described.size() + 1));
      described.add(
          parameters.stream()
              .filter(parameter -> table.find(parameter.name()).orElse(-1) == column)
              .map(p -> new Input(name, p.levels(), p.isLogScaled()))
              .findAny()
              .orElseGet(
                  () ->
                      new Input(
                          name,
                          levels.computeIfAbsent(column, c -> askedLevels(table, c, dim)),
                          false)));
    }
    return new SampleColumns(
        described,
        array(inputs),
        array(responses),
        noise.isEmpty()
            ? responses.stream()
                .mapToInt(z -> named.noiseStd().isPresent() ? -1 : errorBars(table, z, inputs))
                .toArray()
            : array(noise));
  }

  /** Without a header, the names must be those of all the columns, or of the last one alone. */
  private static int[] namedColumns(
      Table table, List<String> inputs, List<String> responses, List<String> noise) {
    List<String> names = Stream.of(inputs, responses, noise).flatMap(List::stream).toList();
    if (table.hasHeader()) {
      return table.columns(names);
    }
    if (names.equals(responses)
        && names.size() <= 1
        && names.stream().noneMatch(NumberStyle::isNumber)) {
      return new int[0];
    }
    List<String> last = responses.isEmpty() ? List.of("y") : responses;
    return table.columns(Stream.of(inputs, last, noise).flatMap(List::stream).toList());
  }

  /** The name of a column, or else this one. */
  public static String name(Table table, int column, String otherwise) {
    if (!table.hasHeader() || table.names().get(column).isEmpty()) {
      return otherwise;
    }
    table.find(table.names().get(column)); // Refuses a name that stands twice.
    return table.names().get(column);
  }

  /** The columns of numbers or levels that were not named. */
  static List<Integer> others(
      Table table,
      int[] given,
      boolean needsResponse,
      Map<Integer, List<String>> levels,
      Consumer<String> notices) {
    List<Integer> others = new ArrayList<>();
    List<String> labels = new ArrayList<>();
    int unfilled = -1;
    int[] columns = table.dataColumns();
    if (columns.length > MOST_COLUMNS) {
      throw new ChoiceException(
          Choice.COLUMNS,
          table.where(0)
              + " has "
              + columns.length
              + " columns, more than the limit of "
              + MOST_COLUMNS
              + " to choose from; name some");
    }
    for (int column : columns) {
      String name = table.hasHeader() ? table.names().get(column) : "column " + (column + 1);
      if (IntStream.of(given).anyMatch(named -> named == column) || RunColumns.isOwn(table, name)) {
        continue;
      }
      long texts = table.rows().filter(row -> InputCells.isText(table, row, column)).count();
      boolean hasNumbers = numbers(table, column).findAny().isPresent();
      boolean isLabel =
          (NOTES.matcher(name).matches() && !hasNumbers)
              || Statuses.isKnown(table, column)
              || (ROW_LABELS.contains(Cells.fold(name))
                  && (!hasNumbers || isLabel(table, column, others.isEmpty())));
      if (!isLabel && 2 * texts > table.rowCount() && hasUnits(table, column)) {
        throw doubt(table, column, "remove the units, or name other columns");
      }
      List<String> own =
          isLabel || texts == 0 ? List.of() : InputCells.levels(table, column, false);
      if (own.size() > 1) {
        levels.put(column, own);
        others.add(column);
      } else if (!isLabel
          && hasNumbers
          && (texts == 0 || texts <= numbers(table, column).count())) {
        others.add(column);
        unfilled = -1;
      } else {
        labels.add(name);
        unfilled =
            texts == 0 && !isLabel && !name.equalsIgnoreCase(RunColumns.STATUS) ? column : unfilled;
      }
    }
    if (needsResponse && unfilled >= 0) {
      throw doubt(
          table, unfilled, "the column has no value yet; fill it, or name another response");
    }
    if (!labels.isEmpty()) {
      notices.accept("columns left out, as they hold labels or nothing: " + Cells.list(labels));
    }
    return others;
  }

  private static List<String> askedLevels(Table table, int column, int inputsNamed) {
    boolean hasText =
        inputsNamed > 0 && table.rows().anyMatch(row -> InputCells.isText(table, row, column));
    return hasText ? InputCells.levels(table, column, true) : List.of();
  }

  /** The column of a response's error bars, unless it is an input; or -1. */
  public static int errorBars(Table table, int response, List<Integer> inputs) {
    Optional<String> recorded =
        Runs.recordedProblem(table)
            .map(problem -> problem.errorBars().get(name(table, response, "")));
    if (recorded.isPresent()) {
      return table.find(recorded.get()).orElse(-1);
    }
    int[] found =
        IntStream.range(0, table.names().size())
            .filter(column -> !inputs.contains(column) && measuredColumn(table, column) == response)
            .toArray();
    if (found.length > 1) {
      throw new IllegalArgumentException(
          table.where(0, found[1]) + ": two columns hold the response's error bars; name one");
    }
    return found.length == 0 ? -1 : found[0];
  }

  /** For a column named like yield_sd, the column of the yield; or -1. */
  private static int measuredColumn(Table table, int column) {
    Matcher name =
        ERROR_BAR.matcher(table.hasHeader() ? Cells.fold(table.names().get(column)) : "");
    return name.matches() ? table.find(name.group(name.group(1) == null ? 2 : 1)).orElse(-1) : -1;
  }

  private static int[] array(List<Integer> columns) {
    return columns.stream().mapToInt(Integer::intValue).toArray();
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
}
