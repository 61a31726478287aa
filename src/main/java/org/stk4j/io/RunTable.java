package org.stk4j.io;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stk4j.io.runs.Copies;
import org.stk4j.io.runs.ProblemSyntax;
import org.stk4j.io.runs.RunColumns;
import org.stk4j.io.runs.RunFile;
import org.stk4j.io.tables.Cells;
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
  /** A row that the user typed has no number of its own in the file. */
  private record Row(int number, Evaluation evaluation, boolean isTyped) {}

  private final Path path;
  private final Problem problem;
  private final Consumer<String> notices;
  private final List<Runs.Pending> pending;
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
    Runs runs = Runs.of(table, problem);
    runs.notices().forEach(notices);
    pending = runs.pending();
    Set<Integer> written = writtenNumbers(table);
    for (int i = 0; i < runs.numbers().size(); i++) {
      int number = runs.numbers().get(i);
      rows.add(new Row(number, runs.evaluations().get(i), !written.contains(number)));
    }
    lastNumber = IntStream.of(RunColumns.numbers(table)).max().orElse(0);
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
    if (!Table.fileOf(path).equals(path) || path.toString().matches("(?is).*\\.(xls[xm]?|ods)")) {
      throw new IllegalArgumentException(
          path + ": runs are kept in a .csv file; a workbook can be a table to start from");
    }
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

  /**
   * Creates {@code runs.csv} in the working folder, or else {@code runs-2.csv} and so on. Never
   * returns an old table, whose runs may be those of another program.
   */
  public static Path newFile() throws IOException {
    for (int i = 1; ; i++) {
      try {
        return Files.createFile(Path.of(i == 1 ? "runs.csv" : "runs-" + i + ".csv"));
      } catch (FileAlreadyExistsException ignored) {
        // Try the next name.
      }
    }
  }

  /** Refuses a problem that uses the name of one of the table's own columns. */
  public static void requireUsableNames(Problem problem) {
    RunColumns.header(problem);
  }

  /** The table's file. */
  public Path path() {
    return path;
  }

  /** The runs that the table held when it was opened, then those added since. */
  public synchronized Runs runs() {
    return new Runs(
        problem,
        rows.stream().map(Row::evaluation).toList(),
        rows.stream().map(Row::number).toList(),
        pending,
        List.of());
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
    add(new Row(number, evaluation, false));
    save();
  }

  /**
   * Adds the finished experiments of another table, as {@link #appendMissing} does.
   *
   * @return its pending points, as {@code OptimizerBuilder.startWith} takes them
   */
  public synchronized double[][] startFrom(Runs given) throws IOException {
    appendMissing(given.evaluations());
    List<double[]> toRun = given.pending().stream().map(Runs.Pending::x).toList();
    if (!toRun.isEmpty()) {
      String outputs = String.join(" or no ", problem.outputs());
      notices.accept("earlier rows that have no " + outputs + ", and run first: " + toRun.size());
    }
    // A run settles one listing of its point, so the copied runs at a point are listed too.
    Stream<double[]> copied =
        runs().evaluations().stream()
            .filter(run -> run.origin() == Origin.GIVEN)
            .map(Evaluation::x)
            .filter(x -> toRun.stream().anyMatch(point -> Arrays.equals(point, x)));
    return Stream.concat(copied, toRun.stream()).toArray(double[][]::new);
  }

  /**
   * Adds earlier experiments, except those whose point and results the table has already, perhaps
   * rounded. A notice says how many of each there are.
   */
  public synchronized void appendMissing(List<Evaluation> evaluations) throws IOException {
    Copies copies = new Copies(problem, runs().evaluations());
    List<Evaluation> missing = new ArrayList<>();
    for (Evaluation evaluation : evaluations) {
      if (!copies.take(evaluation)) {
        missing.add(new Evaluation(evaluation.x(), evaluation.outcome(), Origin.GIVEN));
      }
    }
    if (rows.size() + pending.size() + missing.size() > Runs.MAX_ROWS) {
      throw new IllegalArgumentException(
          path + " would have more than the limit of " + Runs.MAX_ROWS + " runs");
    }
    for (Evaluation evaluation : missing) {
      add(new Row(nextNumber(), evaluation, false));
    }
    save();
    int known = evaluations.size() - missing.size();
    if (!evaluations.isEmpty()) {
      notices.accept(
          "earlier experiments copied: "
              + missing.size()
              + (known == 0
                  ? ""
                  : "; not copied, as the table has their point and results: " + known));
    }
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

  private void add(Row row) {
    rows.add(row);
    unsaved.add(row);
  }

  private void reopen() throws IOException {
    file.close();
    RunFile reopened = null;
    try {
      reopened = RunFile.open(path, problem, notices);
      Table table = reopened.table();
      RunColumns.requireSameProblem(path, table, problem, true);
      Set<Integer> present = writtenNumbers(table);
      boolean hasTyped = rows.stream().anyMatch(Row::isTyped);
      Copies copies =
          new Copies(problem, hasTyped ? Runs.of(table, problem).evaluations() : List.of());
      statesProblem = RunColumns.statesProblem(table, problem);
      reopened.mend();
      file = reopened;
      unsaved.clear();
      for (Row row : rows) {
        if (!(row.isTyped() ? copies.take(row.evaluation()) : present.contains(row.number()))) {
          unsaved.add(row);
        }
      }
    } catch (IOException | IllegalArgumentException e) {
      if (reopened != null) {
        reopened.close();
      }
      throw new IOException("another program changed the run table: " + e.getMessage(), e);
    }
  }

  private static Set<Integer> writtenNumbers(Table table) {
    return table.rows().mapToObj(row -> RunColumns.number(table, row)).collect(Collectors.toSet());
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
    cells.put(RunColumns.PROBLEM, statesProblem ? "" : ProblemSyntax.format(problem, path));
    cells.put(RunColumns.STATUS, outcome.isFailed() ? RunColumns.FAILED : RunColumns.OK);
    return file.line(cells);
  }
}
