package org.stk4j.cli.options;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stk4j.emulator.Measurements;
import org.stk4j.io.Numbers;
import org.stk4j.io.Table;
import org.stk4j.io.runs.ExperimentRows;
import picocli.CommandLine.Option;

/** The options that give a table of measurements with error bars. */
public final class MeasurementOptions {
  /** Each is a column of the run table. */
  private static final int MAX_ROWS = 2000;

  /**
   * A table of measurements.
   *
   * @param name that of the measured column
   * @param x its first other column of numbers, or else the rows' numbers, to plot them against
   */
  @SuppressWarnings("ArrayRecordComponent")
  public record Data(Path file, String name, Measurements measurements, String xName, double[] x) {
    /** The names of a run's predictions, one for each row. */
    public List<String> outputs() {
      return IntStream.rangeClosed(1, x.length).mapToObj(row -> name + "_" + row).toList();
    }
  }

  @Option(
      names = "--data",
      paramLabel = "TABLE",
      description =
          "Measurements, one a row. The program then prints its prediction for each, in order.")
  private @Nullable Path data;

  @Option(
      names = "--measured",
      paramLabel = "COLUMN",
      description = "The column of --data that holds the measured values.")
  private @Nullable String measured;

  @Option(
      names = "--error",
      paramLabel = "COLUMN|SD",
      description = "The column of their standard deviations, or one number for all.")
  private @Nullable String error;

  /** Reads the table, if one was given. */
  public Optional<Data> read() throws IOException {
    if (data == null && measured == null && error == null) {
      return Optional.empty();
    }
    if (data == null || measured == null || error == null) {
      throw new IllegalArgumentException("give --data, --measured and --error together");
    }
    OptionalDouble common = Numbers.tryParse(error);
    List<String> wanted = common.isPresent() ? List.of(measured) : List.of(measured, error);
    Table table = Table.read(data, wanted);
    int[] columns = table.columns(wanted);
    if (table.rowCount() == 0 || table.rowCount() > MAX_ROWS) {
      throw new IllegalArgumentException(
          data + " has " + table.rowCount() + " measurements; it needs from 1 to " + MAX_ROWS);
    }
    ExperimentRows.check(table, columns);
    double[] errors =
        table
            .rows()
            .mapToDouble(row -> common.orElseGet(() -> error(table, row, columns[1])))
            .toArray();
    Measurements measurements = new Measurements(numbers(table, columns[0]), errors);
    OptionalInt across =
        Arrays.stream(table.dataColumns())
            .filter(column -> Arrays.stream(columns).noneMatch(used -> used == column))
            .filter(column -> table.rows().allMatch(row -> isFinite(table, row, column)))
            .findFirst();
    return Optional.of(
        new Data(
            Table.fileOf(data),
            measured,
            measurements,
            across.isPresent() ? table.names().get(across.getAsInt()) : "row",
            across.isPresent()
                ? numbers(table, across.getAsInt())
                : table.rows().mapToDouble(row -> row + 1).toArray()));
  }

  private static double error(Table table, int row, int column) {
    double std = table.finiteNumber(row, column);
    if (std <= 0) {
      throw table.error(row, column, "is no error bar, which must be positive");
    }
    return std;
  }

  private static boolean isFinite(Table table, int row, int column) {
    return table.isNumber(row, column) && Double.isFinite(table.number(row, column));
  }

  private static double[] numbers(Table table, int column) {
    return table.rows().mapToDouble(row -> table.finiteNumber(row, column)).toArray();
  }
}
