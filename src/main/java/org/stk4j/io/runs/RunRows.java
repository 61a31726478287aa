package org.stk4j.io.runs;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.stk4j.io.Numbers;
import org.stk4j.io.Problem;
import org.stk4j.io.Table;
import org.stk4j.io.runs.Statuses.Status;
import org.stk4j.optim.Evaluation;
import org.stk4j.optim.Origin;
import org.stk4j.optim.Outcome;

/** Reads the rows of a table as points and evaluations of a problem. */
public final class RunRows {

  private final Table table;
  private final Problem problem;
  private final List<String> outputNames;
  private final int measured;
  private final int[] columns;
  private final int seconds;
  private final int origin;
  private final int note;
  private final Statuses statuses;

  /** The outputs' columns may be missing altogether if {@code needsOutputs} is false. */
  public RunRows(Table table, Problem problem, boolean needsOutputs) {
    this.table = table;
    this.problem = problem;
    int dim = problem.space().dim();
    boolean hasOutputs =
        needsOutputs
            || (table.hasHeader()
                ? table.find(problem.responses().get(0)).isPresent()
                : table.columnCount() != dim);
    outputNames = hasOutputs ? problem.outputs() : List.of();
    measured = problem.measured().size();
    columns = table.columns(problem.names().subList(0, dim + outputNames.size()));
    ExperimentRows.check(table, columns);
    seconds = optional(RunColumns.SECONDS);
    origin = optional(RunColumns.ORIGIN);
    note = optional(RunColumns.NOTE);
    statuses = new Statuses(table, columns);
  }

  /** The values of a row's parameters. */
  public double[] point(int row) {
    double[] x = PointCells.read(table, row, columns, problem.space());
    return problem.space().candidate(x).orElse(x);
  }

  /** Names the first row outside the ranges, which may well be a slip of the finger. */
  public Optional<String> outsideRanges() {
    int[] outside = table.rows().filter(row -> !problem.space().contains(point(row))).toArray();
    if (outside.length == 0) {
      return Optional.empty();
    }
    String others = outside.length == 1 ? "" : " (and " + (outside.length - 1) + " more)";
    return Optional.of(
        table.where(outside[0])
            + others
            + " is outside the ranges"
            + (problem.space().requirements().isEmpty() ? "" : " or the requirements")
            + ", so it cannot be the best");
  }

  /** Empty if the row is pending. */
  public Optional<Evaluation> evaluation(int row) {
    return outcome(row)
        .map(outcome -> new Evaluation(point(row), outcome.withSeconds(seconds(row)), origin(row)));
  }

  /** The outputs that a pending row has so far, and NaN for the others. */
  public double[] outputsSoFar(int row) {
    double[] outputs = new double[measured];
    boolean counts = statuses.of(row) == Status.OK && !outputNames.isEmpty();
    Arrays.setAll(outputs, i -> counts ? output(row, i) : Double.NaN);
    return outputs;
  }

  private Optional<Outcome> outcome(int row) {
    Status status = statuses.of(row);
    if (status != Status.OK) {
      return status == Status.FAILED ? failure(row, statuses.word(row)) : Optional.empty();
    }
    double[] outputs = Arrays.copyOf(outputsSoFar(row), outputNames.size());
    boolean isWhole = !outputNames.isEmpty();
    for (int i = measured; i < outputs.length; i++) {
      outputs[i] = output(row, i);
      if (outputs[i] < 0 || Double.isInfinite(outputs[i])) {
        throw table.error(row, outputColumn(i), "an error bar must be finite and not negative");
      }
    }
    for (int i = 0; i < Math.min(measured, outputs.length); i++) {
      String text = table.text(row, outputColumn(i));
      isWhole &= !text.isEmpty();
      if (!text.isEmpty() && !Double.isFinite(outputs[i])) {
        return failure(row, outputNames.get(i) + " is " + text);
      }
    }
    return isWhole ? Optional.of(problem.outcome(outputs)) : Optional.empty();
  }

  private Optional<Outcome> failure(int row, String reason) {
    return Optional.of(Outcome.failed(text(row, note).isEmpty() ? reason : text(row, note)));
  }

  private double output(int row, int index) {
    return response(table, row, outputColumn(index));
  }

  /** The number in a cell of results; NaN if it is empty or says that the run failed. */
  public static double response(Table table, int row, int column) {
    String text = table.text(row, column);
    return text.isEmpty() || RunColumns.isFailed(text) ? Double.NaN : table.number(row, column);
  }

  private int outputColumn(int index) {
    return columns[problem.space().dim() + index];
  }

  private Origin origin(int row) {
    String label = text(row, origin);
    return Arrays.stream(Origin.values())
        .filter(candidate -> candidate.label().equalsIgnoreCase(label))
        .findFirst()
        .orElse(Origin.GIVEN);
  }

  private int optional(String name) {
    int column = table.find(name).orElse(-1);
    return Arrays.stream(columns).anyMatch(used -> used == column) ? -1 : column;
  }

  private String text(int row, int column) {
    return column < 0 ? "" : table.text(row, column);
  }

  /** Read loosely: a duration is never a reason to refuse a table. */
  private double seconds(int row) {
    double value = Numbers.tryParse(text(row, seconds).replace(',', '.')).orElse(Double.NaN);
    return value >= 0 && Double.isFinite(value) ? value : Double.NaN;
  }
}
