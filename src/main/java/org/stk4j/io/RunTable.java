package org.stk4j.io;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.stk4j.optim.Evaluation;
import org.stk4j.optim.Origin;
import org.stk4j.optim.Outcome;

/**
 * The table in which an optimisation keeps its runs, each synced to disk as it is added.
 *
 * <p>It is locked against other processes while open, and safe to share between threads. If another
 * program saves or deletes the file meanwhile, the runs that it lacks are written again.
 */
public final class RunTable implements Closeable {
  private record Row(int number, Evaluation evaluation) {}

  private final Path path;
  private final Problem problem;
  private final Consumer<String> notices;
  private final List<double[]> pending;
  private final List<Row> rows = new ArrayList<>();
  private final Deque<Row> unsaved = new ArrayDeque<>();
  private RunFile file;
  private boolean statesProblem;
  private int lastNumber;

  private RunTable(Path path, Problem problem, RunFile file, Consumer<String> notices) {
    this.path = path;
    this.problem = problem;
    this.file = file;
    this.notices = notices;
    Table table = file.table();
    pending = Runs.of(table, problem).pending();
    RunRows reader = new RunRows(table, problem, true);
    for (int row = 0; row < table.rowCount(); row++) {
      int number = RunColumns.number(table, row);
      lastNumber = Math.max(lastNumber, number);
      reader.evaluation(row).ifPresent(evaluation -> rows.add(new Row(number, evaluation)));
    }
    statesProblem = RunColumns.statesProblem(table, problem);
  }

  /**
   * Opens a table to go on with, or creates it.
   *
   * @param amend whether the problem's ranges, goals and noise may differ from those recorded
   * @param notices receives what the user should know, such as a torn line being dropped
   * @throws IOException if another process has the table open
   * @throws IllegalArgumentException if it is damaged, or was made for another problem
   */
  public static RunTable open(Path path, Problem problem, boolean amend, Consumer<String> notices)
      throws IOException {
    requireUsableNames(problem);
    RunFile file = RunFile.open(path, problem, notices);
    try {
      RunColumns.requireSameProblem(path, file.table(), problem, amend);
      RunTable table = new RunTable(path, problem, file, notices);
      file.mend();
      return table;
    } catch (IOException | RuntimeException e) {
      file.close();
      throw e;
    }
  }

  /** Refuses a problem that uses the name of one of the table's own columns. */
  public static void requireUsableNames(Problem problem) {
    RunColumns.header(problem);
  }

  /** The runs that the table held when it was opened, then those added since. */
  public synchronized Runs runs() {
    return new Runs(problem, rows.stream().map(Row::evaluation).toList(), pending);
  }

  /** A number that no run in the table has. */
  public synchronized int nextNumber() {
    return ++lastNumber;
  }

  /**
   * Adds a run, and returns once it is on disk.
   *
   * @throws IOException if it could not be written; the file is then as it was, and the run is kept
   *     for the next {@link #save}
   */
  public synchronized void append(int number, Evaluation evaluation) throws IOException {
    Row row = new Row(number, evaluation);
    rows.add(row);
    unsaved.add(row);
    save();
  }

  /** Adds earlier experiments, except those that the table has, perhaps rounded, already. */
  public synchronized void appendMissing(List<Evaluation> evaluations) throws IOException {
    List<double[]> unmatched = new ArrayList<>();
    rows.forEach(row -> unmatched.add(row.evaluation().x()));
    for (Evaluation evaluation : evaluations) {
      double[] x = evaluation.x();
      Optional<double[]> copy = unmatched.stream().filter(y -> RunRows.coincide(x, y)).findFirst();
      if (copy.isPresent()) {
        unmatched.remove(copy.get());
      } else {
        Row row = new Row(nextNumber(), new Evaluation(x, evaluation.outcome(), Origin.GIVEN));
        rows.add(row);
        unsaved.add(row);
      }
    }
    save();
  }

  /** Writes the runs that are not on disk. */
  public synchronized void save() throws IOException {
    // An interrupt would close the channel through which the file is read and locked.
    boolean wasInterrupted = Thread.interrupted();
    try {
      if (file.hasChanged()) {
        reopen();
      }
      while (!unsaved.isEmpty()) {
        file.append(line(unsaved.element()));
        unsaved.remove();
        statesProblem = true;
      }
    } finally {
      if (wasInterrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** The rows that could not be written, as they would stand in the file. */
  public synchronized List<String> unsavedLines() {
    return unsaved.stream().map(this::line).toList();
  }

  @Override
  public synchronized void close() throws IOException {
    file.close();
  }

  private void reopen() throws IOException {
    file.close();
    RunFile reopened = null;
    try {
      reopened = RunFile.open(path, problem, notices);
      Table table = reopened.table();
      RunColumns.requireSameProblem(path, table, problem, true);
      Set<Integer> present = new HashSet<>();
      for (int row = 0; row < table.rowCount(); row++) {
        present.add(RunColumns.number(table, row));
      }
      statesProblem = RunColumns.statesProblem(table, problem);
      reopened.mend();
      file = reopened;
      unsaved.clear();
      rows.stream().filter(row -> !present.contains(row.number())).forEach(unsaved::add);
    } catch (IOException | IllegalArgumentException e) {
      if (reopened != null) {
        reopened.close();
      }
      throw new IOException("another program changed the run table: " + e.getMessage(), e);
    }
  }

  private String line(Row row) {
    Evaluation evaluation = row.evaluation();
    Outcome outcome = evaluation.outcome();
    Map<String, Object> cells = new HashMap<>();
    List<String> names = problem.names();
    List<Object> values = problem.cells(evaluation);
    for (int i = 0; i < names.size(); i++) {
      cells.put(names.get(i), values.get(i));
    }
    cells.put(RunColumns.RUN, row.number());
    cells.put(RunColumns.SECONDS, Double.isNaN(outcome.seconds()) ? "" : outcome.seconds());
    cells.put(RunColumns.ORIGIN, evaluation.origin().label());
    cells.put(RunColumns.NOTE, Cells.printable(Objects.toString(outcome.failure(), "")));
    cells.put(RunColumns.PROBLEM, statesProblem ? "" : ProblemSyntax.format(problem));
    cells.put(RunColumns.STATUS, outcome.isFailed() ? RunColumns.FAILED : RunColumns.OK);
    return file.line(cells);
  }
}
