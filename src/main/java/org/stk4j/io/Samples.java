package org.stk4j.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stk4j.io.runs.ExperimentRows;
import org.stk4j.io.runs.RunRows;
import org.stk4j.io.runs.SampleColumns;
import org.stk4j.io.runs.Statuses;
import org.stk4j.numerics.kernels.PointKey;
import org.stk4j.optim.Parameter;

/**
 * Numeric inputs and one response, read from a table to fit a model to.
 *
 * @param inputNames empty if the table has no header
 * @param responseName empty if the table has no header
 * @param x one point a row
 * @param z the response at each
 * @param logScaled for each input, whether a run table puts it on a log scale; all its values are
 *     then above 0
 */
public record Samples(
    List<String> inputNames, String responseName, double[][] x, double[] z, boolean[] logScaled) {
  private static final int MAX_INPUTS = 1000;

  /**
   * Reads the rows that have a finite response.
   *
   * @param inputs the inputs' names; if none, a run table's parameters or else all other columns of
   *     numbers
   * @param response its name; if null, a run table's response or else the last column of numbers
   * @param notices receives which rows and columns were left out
   */
  public static Samples read(
      Path file, List<String> inputs, @Nullable String response, Consumer<String> notices)
      throws IOException {
    Table table =
        Table.read(file, Stream.concat(inputs.stream(), Stream.ofNullable(response)).toList());
    table.tornLine().ifPresent(notices);
    if (table.rowCount() == 0) {
      throw new IllegalArgumentException(file + " has no rows of data");
    }
    int[] columns = SampleColumns.choose(table, inputs, response, notices);
    ExperimentRows.check(table, columns);
    int dim = columns.length - 1;
    if (dim < 1) {
      throw new IllegalArgumentException(file + " needs a column of inputs and one of responses");
    }
    if (dim > MAX_INPUTS) {
      throw new IllegalArgumentException(
          file + " has " + dim + " columns of inputs, more than the limit of " + MAX_INPUTS);
    }
    boolean[] logScaled = logScaled(table, Arrays.copyOf(columns, dim));
    List<double[]> x = new ArrayList<>();
    double[] z = new double[table.rowCount()];
    Statuses statuses = new Statuses(table, columns);
    for (int row = 0; row < table.rowCount(); row++) {
      boolean counts = statuses.of(row) == Statuses.Status.OK;
      z[x.size()] = counts ? RunRows.response(table, row, columns[dim]) : Double.NaN;
      if (Double.isFinite(z[x.size()])) {
        x.add(point(table, row, columns, logScaled));
      }
    }
    if (x.size() < z.length) {
      notices.accept("rows left out, as they failed or have no response: " + (z.length - x.size()));
    }
    List<String> names =
        table.hasHeader() ? IntStream.of(columns).mapToObj(table.names()::get).toList() : List.of();
    boolean isNamed = !names.isEmpty() && !names.contains("");
    if (isNamed) {
      table.columns(names); // Refuses a name that stands twice.
    }
    return new Samples(
        isNamed ? names.subList(0, dim) : List.of(),
        isNamed ? names.get(dim) : "",
        x.toArray(double[][]::new),
        Arrays.copyOf(z, x.size()),
        logScaled);
  }

  private static boolean[] logScaled(Table table, int[] columns) {
    List<Integer> logColumns =
        Runs.recordedProblem(table).stream()
            .flatMap(problem -> problem.space().parameters().stream())
            .filter(Parameter::isLogScaled)
            .map(parameter -> table.find(parameter.name()).orElse(-1))
            .toList();
    boolean[] logScaled = new boolean[columns.length];
    for (int i = 0; i < columns.length; i++) {
      logScaled[i] = logColumns.contains(columns[i]);
    }
    return logScaled;
  }

  private static double[] point(Table table, int row, int[] columns, boolean[] logScaled) {
    double[] point = table.finiteNumbers(row, Arrays.copyOf(columns, logScaled.length));
    for (int i = 0; i < point.length; i++) {
      if (logScaled[i] && point[i] <= 0) {
        throw table.error(row, columns[i], "a parameter on a log scale must be above 0");
      }
    }
    return point;
  }

  /** Without rows that repeat both the point and the response of an earlier one. */
  public Samples distinct() {
    Set<PointKey> seen = new HashSet<>();
    int[] kept =
        IntStream.range(0, z.length)
            .filter(
                i ->
                    seen.add(
                        new PointKey(
                            DoubleStream.concat(Arrays.stream(x[i]), DoubleStream.of(z[i]))
                                .toArray())))
            .toArray();
    return new Samples(
        inputNames,
        responseName,
        IntStream.of(kept).mapToObj(i -> x[i]).toArray(double[][]::new),
        IntStream.of(kept).mapToDouble(i -> z[i]).toArray(),
        logScaled);
  }
}
