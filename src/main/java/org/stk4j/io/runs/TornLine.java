package org.stk4j.io.runs;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.stk4j.io.Table;
import org.stk4j.io.tables.Cells;

/** The last line of a run table, where a kill or a power cut came as it was being written. */
public final class TornLine {
  private static final int LONGEST_TORN_LINE = 100_000;

  /** Spares most other tables a second reading. */
  private static final Pattern ORIGIN = Pattern.compile("(?i)" + RunColumns.ORIGIN);

  private TornLine() {}

  /** What the user is told of such a line. */
  public static String notice(String line) {
    return "dropping a last line that was cut short: " + Cells.printable(line);
  }

  /** The text without its last line, if it is a run table and that line was cut short. */
  public static String without(String source, String text, List<String> wanted) {
    int cut = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
    if (cut == 0 || cut == text.length() || !ORIGIN.matcher(text).find()) {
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
    int run = table.find(RunColumns.RUN).orElseThrow();
    if (run == 0 && table.text(row, run).isEmpty()) {
      return true; // Typed by the user.
    }
    String status = table.text(row, table.find(RunColumns.STATUS).orElseThrow());
    boolean lacksStatus =
        Stream.of(RunColumns.OK, RunColumns.FAILED)
                .anyMatch(word -> word.startsWith(status) && !word.equals(status))
            && !table.text(row, table.find(RunColumns.ORIGIN).orElseThrow()).isEmpty();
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
