package org.stk4j.io;

import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The checks on a table each of whose rows is taken for an experiment. */
final class ExperimentRows {
  private static final Pattern SUMMARY =
      Pattern.compile(
          "(?i)((grand )?totals?|sum|summe|somme|gesamt|mean|average|avg|mittelwert|moyenne):?");

  private ExperimentRows() {}

  /** Refuses too many rows, and a row of totals, which would pass for one more experiment. */
  static void check(Table table, int[] usedColumns) {
    if (table.rowCount() > Runs.MAX_ROWS) {
      throw new IllegalArgumentException(
          table.where(Runs.MAX_ROWS) + ": more than the limit of " + Runs.MAX_ROWS + " runs");
    }
    if (table.columnCount() == 0 || IntStream.of(usedColumns).anyMatch(column -> column == 0)) {
      return;
    }
    int[] labelled =
        IntStream.range(0, table.rowCount())
            .filter(row -> SUMMARY.matcher(table.text(row, 0)).matches())
            .toArray();
    // Higher up, such a word is a category.
    if (labelled.length > 0 && labelled[0] == table.rowCount() - labelled.length) {
      String label = Cells.quote(table.text(labelled[0], 0));
      throw table.error(
          labelled[0], 0, label + " marks a summary; delete the row, or relabel an experiment");
    }
  }
}
