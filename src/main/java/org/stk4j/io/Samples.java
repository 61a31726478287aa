package org.stk4j.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stk4j.io.runs.ExperimentRows;
import org.stk4j.io.runs.InputCells;
import org.stk4j.io.runs.RunRows;
import org.stk4j.io.runs.SampleColumns;
import org.stk4j.io.runs.Statuses;
import org.stk4j.io.tables.Cells;
import org.stk4j.numerics.kernels.Rows;
import org.stk4j.surrogate.AutoFit;
import org.stk4j.surrogate.Input;
import org.stk4j.surrogate.TrainingData;

/**
 * The inputs and one response of a table, to fit a model to or to test it on.
 *
 * @param data the rows that have a finite response and did not fail
 * @param rowNumbers the number that a spreadsheet shows beside each
 */
public record Samples(TrainingData data, int[] rowNumbers) {
  /** What a column without a name is called if it is the response. Inputs are x1, x2 and so on. */
  static final String RESPONSE = "y";

  /**
   * The names of the columns to read. Any list may be empty.
   *
   * @param inputs by default a run table's parameters, or else all other columns but labels
   * @param responses by default a run table's first, or else the last column of numbers
   * @param noise each response's error bars; by default any column named like {@code yield_sd}
   * @param noiseStd of the responses for which no column of noise is named, as {@link
   *     TrainingData#withNoiseStd} takes it; if empty, the table says
   */
  public record Columns(
      List<String> inputs, List<String> responses, List<String> noise, OptionalDouble noiseStd) {
    /** Leaves the noise to the table. */
    public Columns(List<String> inputs, List<String> responses, List<String> noise) {
      this(inputs, responses, noise, OptionalDouble.empty());
    }

    /** All the names, by which a header is told from a title, and one sheet from another. */
    public List<String> names() {
      return Stream.of(inputs, responses, noise).flatMap(List::stream).toList();
    }
  }

  /**
   * Reads a table's usual columns.
   *
   * @param notices receives which rows and columns were left out
   */
  public static Samples read(Path file, Consumer<String> notices) throws IOException {
    return read(file, new Columns(List.of(), List.of(), List.of()), notices).get(0);
  }

  /** Reads the samples of each response. */
  public static List<Samples> read(Path file, Columns named, Consumer<String> notices)
      throws IOException {
    Table table = Table.read(file, named.names());
    if (table.rowCount() == 0) {
      throw new IllegalArgumentException(file + " has no rows of data");
    }
    return read(table, SampleColumns.of(table, named, notices), named.noiseStd(), notices);
  }

  /** Reads other observations of the inputs and the response that a model has. */
  public static Samples readLike(
      Path file, List<Input> inputs, String response, Consumer<String> notices) throws IOException {
    List<String> names =
        Stream.concat(inputs.stream().map(Input::name), Stream.of(response)).toList();
    Table table = Table.read(file, names);
    int[] columns = table.columns(names);
    int dim = inputs.size();
    var chosen =
        new SampleColumns(
            inputs, Arrays.copyOf(columns, dim), new int[] {columns[dim]}, new int[] {-1});
    return read(table, chosen, OptionalDouble.empty(), notices).get(0);
  }

  /** Returns the columns of a model's inputs: by name, or in order if they had none. */
  public static int[] columns(Table table, List<Input> inputs) {
    List<String> names = inputs.stream().map(Input::name).toList();
    boolean hadNone =
        IntStream.range(0, names.size()).allMatch(j -> names.get(j).equals("x" + (j + 1)));
    boolean isInOrder = hadNone && names.stream().noneMatch(name -> table.find(name).isPresent());
    int[] columns = isInOrder ? table.dataColumns() : table.columns(names);
    if (columns.length != names.size() && table.rowCount() > 0) {
      throw new IllegalArgumentException(
          table.where(0)
              + " has "
              + columns.length
              + " columns, but the model has "
              + names.size()
              + " inputs");
    }
    return columns;
  }

  /**
   * Reads the points at which to ask a model, with NaN for an empty cell or a new level.
   *
   * @param notices receives how many of those there were
   */
  public static double[][] points(Table table, List<Input> inputs, Consumer<String> notices) {
    return InputCells.points(
        table, table.rows().toArray(), columns(table, inputs), inputs, notices);
  }

  private static List<Samples> read(
      Table table, SampleColumns columns, OptionalDouble noiseStd, Consumer<String> notices) {
    table.tornLine().ifPresent(notices);
    List<Input> inputs = columns.inputs();
    IntStream numeric =
        IntStream.range(0, inputs.size())
            .filter(j -> !inputs.get(j).isCategorical())
            .map(j -> columns.inputColumns()[j]);
    ExperimentRows.check(
        table,
        IntStream.concat(numeric, IntStream.of(columns.responses())).toArray(),
        AutoFit.MAX_ROWS);
    Statuses statuses =
        new Statuses(
            table,
            IntStream.concat(
                    IntStream.of(columns.inputColumns()), IntStream.of(columns.responses()))
                .toArray());
    List<Samples> all = new ArrayList<>();
    for (int k = 0; k < columns.responses().length; k++) {
      int response = columns.responses()[k];
      int noise = columns.noise()[k];
      double[] z =
          table
              .rows()
              .mapToDouble(
                  row ->
                      statuses.of(row) == Statuses.Status.OK
                          ? response(table, row, response)
                          : Double.NaN)
              .toArray();
      int[] rows = table.rows().filter(row -> Double.isFinite(z[row])).toArray();
      if (rows.length < z.length) {
        notices.accept(
            "rows left out, as they failed or have no response: " + (z.length - rows.length));
      }
      if (noise >= 0) {
        notices.accept(
            Cells.quote(SampleColumns.name(table, noise, "")) + " is taken as each row's noise");
      }
      TrainingData data =
          new TrainingData(
              inputs,
              SampleColumns.name(table, response, RESPONSE),
              InputCells.points(table, rows, columns.inputColumns(), inputs, notices),
              Rows.of(z, rows),
              noise < 0
                  ? new double[0]
                  : IntStream.of(rows).mapToDouble(row -> errorBar(table, row, noise)).toArray(),
              false);
      OptionalDouble declared =
          noiseStd.isPresent()
              ? noiseStd
              : Runs.recordedProblem(table)
                  .map(problem -> problem.noiseStd(data.response()))
                  .orElse(noiseStd);
      all.add(
          new Samples(
              noise < 0 && declared.isPresent() ? data.withNoiseStd(declared.getAsDouble()) : data,
              IntStream.of(rows).map(table::rowNumber).toArray()));
    }
    return all;
  }

  /** The mean of a yes or no is then its probability. */
  private static double response(Table table, int row, int column) {
    return switch (table.text(row, column).toLowerCase(Locale.ROOT)) {
      case "yes", "true" -> 1;
      case "no", "false" -> 0;
      default -> RunRows.response(table, row, column);
    };
  }

  private static double errorBar(Table table, int row, int column) {
    double std = table.finiteNumber(row, column);
    if (std < 0) {
      throw table.error(row, column, "an error bar cannot be negative");
    }
    return std;
  }
}
