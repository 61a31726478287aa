package org.stk4j.io;

import java.io.IOException;
import java.nio.DoubleBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stk4j.optim.Parameter;

/**
 * Numeric inputs and one response, read from a table to fit a model to.
 *
 * @param inputNames empty if the table has no header
 * @param responseName empty if the table has no header
 * @param x one point a row
 * @param z the response at each
 */
public record Samples(List<String> inputNames, String responseName, double[][] x, double[] z) {
  private static final int MAX_INPUTS = 1000;
  private static final Set<String> ROW_LABELS = Set.of("run", "id", "index", "trial", "no", "#");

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
        Runs.table(file, Stream.concat(inputs.stream(), Stream.ofNullable(response)).toList());
    if (table.rowCount() == 0) {
      throw new IllegalArgumentException(file + " has no rows of data");
    }
    Runs.requireBoundedSize(table);
    int[] columns = columns(table, inputs, response, notices);
    int dim = columns.length - 1;
    if (dim < 1) {
      throw new IllegalArgumentException(file + " needs a column of inputs and one of responses");
    }
    if (dim > MAX_INPUTS) {
      throw new IllegalArgumentException(
          file + " has " + dim + " columns of inputs, more than the limit of " + MAX_INPUTS);
    }
    List<double[]> x = new ArrayList<>();
    double[] z = new double[table.rowCount()];
    for (int row = 0; row < table.rowCount(); row++) {
      String text = table.text(row, columns[dim]);
      boolean isMissing = text.isEmpty() || RunColumns.isFailed(text);
      z[x.size()] = isMissing ? Double.NaN : table.number(row, columns[dim]);
      if (Double.isFinite(z[x.size()])) {
        x.add(table.finiteNumbers(row, Arrays.copyOf(columns, dim)));
      }
    }
    if (x.size() < z.length) {
      notices.accept("rows left out, as they have no response: " + (z.length - x.size()));
    }
    List<String> names =
        table.hasHeader() ? IntStream.of(columns).mapToObj(table.names()::get).toList() : List.of();
    boolean isNamed = !names.isEmpty() && !names.contains("");
    return new Samples(
        isNamed ? names.subList(0, dim) : List.of(),
        isNamed ? names.get(dim) : "",
        x.toArray(double[][]::new),
        Arrays.copyOf(z, x.size()));
  }

  /** Without rows that repeat both the point and the response of an earlier one. */
  public Samples distinct() {
    Set<DoubleBuffer> seen = new LinkedHashSet<>();
    int[] kept =
        IntStream.range(0, z.length)
            .filter(
                i -> seen.add(DoubleBuffer.allocate(x[i].length + 1).put(x[i]).put(z[i]).flip()))
            .toArray();
    return new Samples(
        inputNames,
        responseName,
        IntStream.of(kept).mapToObj(i -> x[i]).toArray(double[][]::new),
        IntStream.of(kept).mapToDouble(i -> z[i]).toArray());
  }

  /** The inputs' columns, then the response's. */
  private static int[] columns(
      Table table, List<String> inputs, @Nullable String response, Consumer<String> notices) {
    Optional<Problem> recorded = Runs.recordedProblem(table);
    String responseName =
        response != null ? response : recorded.map(p -> p.responses().get(0)).orElse(null);
    List<String> inputNames =
        inputs.isEmpty() ? recorded.map(Samples::numericParameters).orElse(inputs) : inputs;
    if (!inputNames.isEmpty() && responseName != null) {
      return table.columns(Stream.concat(inputNames.stream(), Stream.of(responseName)).toList());
    }
    if (!table.hasHeader()) {
      return table.dataColumns();
    }
    int[] given = table.columns(inputNames);
    List<Integer> others = new ArrayList<>();
    List<String> labels = new ArrayList<>();
    int responseColumn = responseName == null ? -1 : table.columns(List.of(responseName))[0];
    for (int column : table.dataColumns()) {
      String name = table.names().get(column);
      if (column == responseColumn || IntStream.of(given).anyMatch(input -> input == column)) {
        continue;
      }
      if (!ROW_LABELS.contains(Cells.fold(name))
          && IntStream.range(0, table.rowCount()).anyMatch(row -> table.isNumber(row, column))) {
        others.add(column);
      } else if (inputNames.isEmpty()) {
        labels.add(name);
      }
    }
    if (!labels.isEmpty()) {
      notices.accept("columns left out, as they hold labels or nothing: " + Table.list(labels));
    }
    if (responseColumn >= 0) {
      others.add(responseColumn);
    }
    IntStream chosen = others.stream().mapToInt(Integer::intValue);
    return IntStream.concat(
            IntStream.of(given),
            given.length == 0 ? chosen : chosen.skip(Math.max(0, others.size() - 1)))
        .toArray();
  }

  private static List<String> numericParameters(Problem problem) {
    for (Parameter parameter : problem.space().parameters()) {
      if (parameter.kind() == Parameter.Kind.CATEGORICAL) {
        throw new IllegalArgumentException(
            "a saved model has only numeric inputs, and "
                + parameter.name()
                + " is categorical; name the others with --input");
      }
    }
    return problem.names().subList(0, problem.space().dim());
  }
}
