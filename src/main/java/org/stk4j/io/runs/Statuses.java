package org.stk4j.io.runs;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.stk4j.io.Table;
import org.stk4j.io.tables.Cells;

/** What a table's column of statuses, ours or another tool's, says of each row. */
public final class Statuses {
  /** Only the values of a row that is {@link #OK} count. */
  public enum Status {
    OK("ok|done|complete|completed|finished|succe(ss|ssful|eded)|good|valid|converged"),
    FAILED(
        "fail(ed|ure)?|error(ed)?|crash(ed)?|killed|timed? ?out|cancell?ed|aborted|abandoned|pruned"
            + "|(early )?stopped|diverged|not converged|bad|invalid|excluded|out of memory"),
    PENDING("pending|running|waiting|queued|planned|to ?do|in progress|candidate|staged");

    private final Pattern words;

    Status(String words) {
      // Python prints an enum as TrialState.PRUNED.
      this.words = Pattern.compile("(\\w+\\.)?(" + words + ")[.!]?");
    }
  }

  private static final Pattern NAME = Pattern.compile("(.*[ _.])?(status|state)");

  private final Table table;
  private final int[] columns;

  /**
   * Finds the columns of statuses among those that are not used otherwise. A state may be solid or
   * liquid too, so a column needs one known word.
   */
  public Statuses(Table table, int[] usedColumns) {
    this.table = table;
    columns =
        IntStream.range(0, table.names().size())
            .filter(column -> IntStream.of(usedColumns).noneMatch(used -> used == column))
            .filter(column -> isKnown(table, column) || isVaryingStatus(column))
            .toArray();
  }

  /** Whether a column holds statuses. Most states must be known ones, since OK is also Oklahoma. */
  static boolean isKnown(Table table, int column) {
    String name = table.hasHeader() ? Cells.fold(table.names().get(column)) : "";
    if (!NAME.matcher(name).matches()) {
      return false;
    }
    long known = table.rows().filter(row -> parse(table.text(row, column)).isPresent()).count();
    long filled = table.rows().filter(row -> !table.text(row, column).isEmpty()).count();
    return known > 0 && (name.endsWith("status") || 2 * known >= filled);
  }

  /** The status of a row; one that states none is judged by its values. */
  public Status of(int row) {
    int column = columnAgainst(row);
    return column < 0 ? Status.OK : read(row, column);
  }

  /** The table's own word for a row that is not {@link Status#OK}. */
  String word(int row) {
    return Cells.fold(table.text(row, columnAgainst(row)));
  }

  private int columnAgainst(int row) {
    for (int column : columns) {
      if (!table.text(row, column).isEmpty() && read(row, column) != Status.OK) {
        return column;
      }
    }
    return -1;
  }

  private Status read(int row, int column) {
    String text = table.text(row, column);
    return parse(text)
        .orElseThrow(
            () ->
                table.error(
                    row,
                    column,
                    Cells.quote(text)
                        + " does not say whether the row counts; write ok, failed or pending, or"
                        + " rename the column"));
  }

  /** Such as exit codes, of which we cannot tell whether 0 or 1 is success. */
  private boolean isVaryingStatus(int column) {
    return Cells.fold(table.names().get(column)).equals(RunColumns.STATUS)
        && table.rows().anyMatch(row -> !table.text(row, column).equals(table.text(0, column)));
  }

  private static Optional<Status> parse(String cell) {
    String word = Cells.fold(cell).replace('_', ' ');
    for (Status status : Status.values()) {
      if (status.words.matcher(word).matches()) {
        return Optional.of(status);
      }
    }
    return Optional.empty();
  }
}
