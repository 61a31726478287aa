package org.stk4j.io;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The columns that a run table has beside those of its problem, and what they tell of it. */
final class RunColumns {
  static final String RUN = "run";
  static final String SECONDS = "seconds";
  static final String ORIGIN = "origin";
  static final String NOTE = "note";
  static final String PROBLEM = "problem";
  static final String STATUS = "status";
  static final String OK = "ok";
  static final String FAILED = "failed";

  /** The status comes last, so that a row that has it is whole. */
  private static final List<String> LAST = List.of(SECONDS, ORIGIN, NOTE, PROBLEM, STATUS);

  private static final int LONGEST_TORN_LINE = 100_000;

  private RunColumns() {}

  static List<String> header(Problem problem) {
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

  static boolean isFailed(String cell) {
    return cell.equalsIgnoreCase(FAILED);
  }

  /** The number of the run in a row; 0 if it has none. */
  static int number(Table table, int row) {
    int column = table.find(RUN).orElseThrow();
    return table.isNumber(row, column) ? (int) table.number(row, column) : 0;
  }

  /** The problem that the latest run to state one states. */
  static Optional<Problem> recordedProblem(Table table) {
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
      return Optional.of(Problem.parse(table.text(latest, column)));
    } catch (IllegalArgumentException e) {
      throw table.error(latest, column, String.valueOf(e.getMessage()));
    }
  }

  /** The text without its last line, if it is a run table and that line was cut short. */
  static String withoutTornLine(String source, String text, List<String> wanted) {
    int cut = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
    if (cut == 0 || cut == text.length()) {
      return text;
    }
    String intact = text.substring(0, cut);
    int intactRows =
        tryParse(source, intact, wanted)
            .filter(RunColumns::isRunTable)
            .map(Table::rowCount)
            .orElse(-1);
    if (intactRows < 0) {
      return text;
    }
    if (text.length() - cut > LONGEST_TORN_LINE) {
      throw new IllegalArgumentException(source + " ends with a line too long to be a run");
    }
    // A power cut can leave zeros where the end of the line should be.
    boolean isWhole =
        !text.endsWith("\0")
            && tryParse(source, text, wanted)
                .filter(table -> table.rowCount() > intactRows && endsWithWholeRow(table, wanted))
                .isPresent();
    return isWhole ? text : intact;
  }

  private static boolean endsWithWholeRow(Table table, List<String> wanted) {
    int row = table.rowCount() - 1;
    int run = table.find(RUN).orElseThrow();
    if (run == 0 && table.text(row, run).isEmpty()) {
      return true; // Typed by the user.
    }
    String status = table.text(row, table.find(STATUS).orElseThrow());
    boolean lacksStatus =
        !status.equalsIgnoreCase(OK)
            && !isFailed(status)
            && !table.text(row, table.find(ORIGIN).orElseThrow()).isEmpty();
    if (lacksStatus || table.width(row) < table.columnCount()) {
      return false;
    }
    int last = table.columnCount() - 1;
    if (!Cells.matches(wanted, table.names().get(last)).isEmpty()) {
      throw table.error(
          row, last, "the row may be cut short; end it with a line break if whole, or delete it");
    }
    return true;
  }

  private static Optional<Table> tryParse(String source, String text, List<String> wanted) {
    try {
      return Optional.of(Table.parse(source, text, wanted));
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }
}
