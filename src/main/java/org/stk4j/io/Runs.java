package org.stk4j.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.stk4j.io.runs.RunColumns;
import org.stk4j.io.runs.RunRows;
import org.stk4j.optim.Constraint;
import org.stk4j.optim.Evaluation;
import org.stk4j.optim.Optimizer;

/**
 * Past experiments, read from a table.
 *
 * @param problem what the table is about
 * @param evaluations the rows that have a response or failed, in the table's order
 * @param numbers one for each evaluation: its number in the column {@code run} or else its place
 *     among the rows of data, from 1
 * @param pending the rows that lack a response, or whose status says that they have not ended
 * @param notices what the user should know of the table, such as rows outside the ranges
 */
public record Runs(
    Problem problem,
    List<Evaluation> evaluations,
    List<Integer> numbers,
    List<Pending> pending,
    List<String> notices) {
  /**
   * An experiment that has not ended.
   *
   * @param x its point
   * @param outputs in the order of {@link Problem#measured}, with NaN for those not yet known
   */
  public record Pending(double[] x, double[] outputs) {}

  /** The most rows that a table of runs may have. */
  public static final int MAX_ROWS = 20_000;

  /** Copies the lists. */
  public Runs {
    evaluations = List.copyOf(evaluations);
    numbers = List.copyOf(numbers);
    pending = List.copyOf(pending);
    notices = List.copyOf(notices);
  }

  /**
   * The runs in a {@link RunTable}, as runs of the problem that it records.
   *
   * @throws IllegalArgumentException if it records none
   */
  public static Runs of(Table table) {
    return of(
        table,
        recordedProblem(table)
            .orElseThrow(
                () -> new IllegalArgumentException("the table does not record its problem")));
  }

  /** The problem that a {@link RunTable} records; empty for any other table. */
  public static Optional<Problem> recordedProblem(Table table) {
    return RunColumns.recordedProblem(table);
  }

  /** The runs in a table that has a column for each of the problem's names. */
  public static Runs of(Table table, Problem problem) {
    return read(table, problem, true);
  }

  /** Reads a table that may lack the responses' columns, and is then all pending. */
  public static Runs readDesign(Path file, Problem problem) throws IOException {
    return read(Table.read(file, problem.names()), problem, false);
  }

  private static Runs read(Table table, Problem problem, boolean needsOutputs) {
    RunRows rows = new RunRows(table, problem, needsOutputs);
    List<Evaluation> evaluations = new ArrayList<>();
    List<Integer> numbers = new ArrayList<>();
    List<Pending> pending = new ArrayList<>();
    int[] rowNumbers = RunColumns.numbers(table);
    for (int row = 0; row < table.rowCount(); row++) {
      Optional<Evaluation> evaluation = rows.evaluation(row);
      if (evaluation.isPresent()) {
        evaluations.add(evaluation.get());
        numbers.add(rowNumbers[row]);
      } else {
        pending.add(new Pending(rows.point(row), rows.outputsSoFar(row)));
      }
    }
    List<String> notices =
        Stream.of(table.tornLine(), rows.outsideRanges()).flatMap(Optional::stream).toList();
    return new Runs(problem, evaluations, numbers, pending, notices);
  }

  /** The points of the evaluations, then the pending ones. */
  public double[][] points() {
    return Stream.concat(evaluations.stream().map(Evaluation::x), pending.stream().map(Pending::x))
        .toArray(double[][]::new);
  }

  /** Tells an optimiser the evaluations, and the points that are pending. */
  public void tell(Optimizer optimizer) {
    evaluations.forEach(optimizer::tell);
    int responses = problem.responses().size();
    for (Pending row : pending) {
      double[] outputs = row.outputs();
      optimizer.addPending(
          row.x(),
          Arrays.copyOf(outputs, responses),
          problem.readings(outputs).stream().mapToDouble(Constraint.Reading::excess).toArray());
    }
  }
}
