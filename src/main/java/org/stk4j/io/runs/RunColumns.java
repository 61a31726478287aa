package org.stk4j.io.runs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import org.stk4j.io.Numbers;
import org.stk4j.io.Problem;
import org.stk4j.io.Table;
import org.stk4j.io.runs.ChoiceException.Choice;
import org.stk4j.io.tables.Cells;

/** The columns that a run table has beside those of its problem, and what they tell of it. */
public final class RunColumns {
  public static final String RUN = "run";
  public static final String SECONDS = "seconds";
  public static final String ORIGIN = "origin";
  public static final String NOTE = "note";
  public static final String PROBLEM = "problem";
  public static final String STATUS = "status";
  public static final String OK = "ok";
  public static final String FAILED = "failed";

  /** The status comes last, so that a row that has it is whole. */
  private static final List<String> LAST = List.of(SECONDS, ORIGIN, NOTE, PROBLEM, STATUS);

  private RunColumns() {}

  /** The names of all the columns of a new run table. */
  public static List<String> header(Problem problem) {
    List<String> header = new ArrayList<>(List.of(RUN));
    for (String name : problem.names()) {
      if (name.equals(RUN) || LAST.contains(name)) {
        throw new IllegalArgumentException(
            "the run table has a column '" + name + "' of its own; choose another name");
      }
      header.add(name);
    }
    header.addAll(LAST);
    return header;
  }

  static boolean isRunTable(Table table) {
    return table.find(RUN).isPresent()
        && table.find(ORIGIN).isPresent()
        && table.find(STATUS).isPresent();
  }

  /** Whether a column is one of those that every run table has. */
  static boolean isOwn(Table table, String name) {
    return (Cells.fold(name).equals(RUN) || LAST.contains(Cells.fold(name))) && isRunTable(table);
  }

  static boolean isFailed(String cell) {
    return cell.equalsIgnoreCase(FAILED);
  }

  /**
   * The number of each row. Where the column {@code run} has none, or repeats one, the row gets the
   * next number that is free.
   */
  public static int[] numbers(Table table) {
    int[] numbers = table.rows().map(row -> number(table, row)).toArray();
    int last = IntStream.of(numbers).max().orElse(0);
    Set<Integer> taken = new HashSet<>(Set.of(0));
    for (int row = 0; row < numbers.length; row++) {
      numbers[row] = taken.add(numbers[row]) ? numbers[row] : ++last;
    }
    return numbers;
  }

  /** The number of the run in a row; 0 if it has none. */
  public static int number(Table table, int row) {
    int column = table.find(RUN).orElse(-1);
    double number =
        column < 0 ? 0 : Numbers.tryParse(table.text(row, column).replace(',', '.')).orElse(0);
    return number == Math.rint(number) && number > 0 && number < 1e9 ? (int) number : 0;
  }

  /** The problem that the latest run to state one states. */
  public static Optional<Problem> recordedProblem(Table table) {
    int column = isRunTable(table) ? table.find(PROBLEM).orElse(-1) : -1;
    int latest = -1;
    for (int row = 0; column >= 0 && row < table.rowCount(); row++) {
      if (!table.text(row, column).isEmpty()
          && (latest < 0 || number(table, row) >= number(table, latest))) {
        latest = row;
      }
    }
    if (latest < 0) {
      return Optional.empty();
    }
    try {
      return Optional.of(ProblemSyntax.parse(table.text(latest, column), Path.of(table.source())));
    } catch (IllegalArgumentException e) {
      throw table.error(latest, column, String.valueOf(e.getMessage()));
    }
  }

  /** Whether a table records this problem. */
  public static boolean statesProblem(Table table, Problem problem) {
    return recordedProblem(table)
        .filter(recorded -> ProblemSyntax.areEquivalent(recorded, problem))
        .isPresent();
  }

  /** Refuses a table that was made for another problem. */
  public static void requireSameProblem(Path path, Table table, Problem problem, boolean amend) {
    if (!isRunTable(table)) {
      throw new ChoiceException(
          Choice.START,
          path
              + " is not a run table, which has the columns run, origin and status; begin a new one"
              + " from its experiments");
    }
    Optional<Problem> recorded = recordedProblem(table);
    List<String> names = recorded.map(Problem::names).orElseGet(() -> namesByPlace(table, problem));
    if (!Set.copyOf(names).equals(Set.copyOf(problem.names()))) {
      throw new IllegalArgumentException(
          path + " was made with other parameters or responses: " + String.join(", ", names));
    }
    table.columns(problem.names());
    // Saying that the runs are exact needs no amendment: older tables do not record it.
    boolean isExact = problem.noiseStd().orElse(1) == 0;
    // Nor does another question of the same runs.
    Problem asked = problem.withPurpose(recorded.orElse(problem).purpose());
    boolean isStated =
        statesProblem(table, asked)
            || (isExact && statesProblem(table, asked.withNoiseStd(OptionalDouble.empty())));
    if (!amend && recorded.isPresent() && !isStated) {
      throw new ChoiceException(
          Choice.AMEND,
          path
              + " was made with other parameters or goals: "
              + ProblemSyntax.format(recorded.get())
              + "; give the same, or amend them");
    }
  }

  /** For a table that has lost its first row: the columns between the run's number and its time. */
  private static List<String> namesByPlace(Table table, Problem problem) {
    int from = table.find(RUN).orElseThrow() + 1;
    int to = table.find(SECONDS).orElse(0);
    if (to - from <= problem.names().size()) {
      return problem.names();
    }
    return table.names().subList(from, to);
  }
}
