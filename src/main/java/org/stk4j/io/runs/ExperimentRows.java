package org.stk4j.io.runs;

import java.util.DoubleSummaryStatistics;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.stk4j.io.Runs;
import org.stk4j.io.Table;
import org.stk4j.io.tables.Cells;

/** Refuses a row that would pass for one more experiment: a summary, or a header of numbers. */
public final class ExperimentRows {
  private static final Pattern SUMMARY =
      Pattern.compile(
          "(?iu)(\\w+ )?((sub)?tota(l|ls|le|ux)|sum|summe|somme|gesamt|mean|average|avg|median"
              + "|mittelwert|moyenne|media|promedio|min(imum)?|max(imum)?|count|variance|sd|std"
              + "|std?\\.? ?dev(\\.\\w?)?|stabw|deviation|standardabweichung|.cart.type)"
              + "[.:]?( \\S+){0,2}");
  private static final int LONGEST_LABEL = 40;

  /** A mean that is written with fewer digits than this share of the range may be chance. */
  private static final double ROUNDING = 5e-3;

  private final Table table;
  private final int[] used;
  private final int rowCount;

  private ExperimentRows(Table table, int[] used) {
    this.table = table;
    this.used = used;
    rowCount = table.rowCount();
  }

  /** Checks a table of which these columns are read. */
  public static void check(Table table, int[] usedColumns) {
    check(table, usedColumns, Runs.MAX_ROWS);
  }

  /** Checks a table that may have so many rows. */
  public static void check(Table table, int[] usedColumns, int most) {
    if (table.rowCount() > most) {
      throw new IllegalArgumentException(
          table.where(most) + ": more than the limit of " + most + " runs");
    }
    table.requireNoNumberedHeader();
    if (table.rowCount() == 0 || endsWithOurOwnRun(table)) {
      return;
    }
    ExperimentRows rows = new ExperimentRows(table, usedColumns);
    Set<Integer> used = IntStream.of(usedColumns).boxed().collect(Collectors.toSet());
    IntStream.range(0, table.columnCount())
        .filter(column -> !used.contains(column))
        .forEach(rows::checkLabels);
    rows.checkEnd();
  }

  private static boolean endsWithOurOwnRun(Table table) {
    return RunColumns.isRunTable(table)
        && !table.text(table.rowCount() - 1, table.find(RunColumns.ORIGIN).orElseThrow()).isEmpty();
  }

  /** Among the experiments, and with numbers of its own, such a word is a category or a name. */
  private void checkLabels(int column) {
    int[] labelled = table.rows().filter(row -> isSummaryWord(table.text(row, column))).toArray();
    if (labelled.length == 0) {
      return;
    }
    int first = labelled[0];
    boolean standApart =
        first > 0
            && (first == rowCount - labelled.length || followsEmptyRow(first))
            && IntStream.of(labelled).mapToObj(row -> table.text(row, column)).distinct().count()
                == labelled.length;
    if (standApart
        || summarises(first, row -> row < first)
        || summarises(first, row -> !isSummaryWord(table.text(row, column)))) {
      String label = Cells.quote(table.text(first, column));
      throw table.error(
          first, column, label + " marks a summary; delete the row, or relabel an experiment");
    }
  }

  /** With no label that we know, a summary is the last row or opens the last block. */
  private void checkEnd() {
    int last = rowCount - 1;
    int lastBlock = table.rows().filter(this::followsEmptyRow).max().orElse(last);
    for (int candidate : new int[] {lastBlock, last}) {
      if (summarises(candidate, row -> row < candidate)) {
        throw new IllegalArgumentException(
            table.where(candidate)
                + " holds the sums or means of the rows above it; delete it if it is a summary");
      }
    }
  }

  /** Whether a row has the sum or the mean of three or more others, in each column of numbers. */
  private boolean summarises(int summary, IntPredicate isSummarised) {
    int telling = 0;
    int central = 0;
    for (int column : used) {
      if (!table.isNumber(summary, column)) {
        continue;
      }
      DoubleSummaryStatistics others =
          finiteNumbers(table, table.rows().filter(isSummarised), column).summaryStatistics();
      double value = table.number(summary, column);
      double tolerance = ROUNDING * (others.getMax() - others.getMin());
      boolean isSum = Math.abs(value - others.getSum()) <= tolerance;
      boolean isMean = Math.abs(value - others.getAverage()) <= tolerance;
      if (others.getCount() < 3 || !(isSum || isMean)) {
        return false;
      }
      telling += tolerance > 0 ? 1 : 0;
      double centre = (others.getMin() + others.getMax()) / 2;
      central += tolerance > 0 && Math.abs(value - centre) <= tolerance ? 1 : 0;
    }
    // The centre point of a factorial design is an experiment, whatever its response.
    return telling >= 2 && central < telling - 1;
  }

  private boolean followsEmptyRow(int row) {
    return row > 0 && table.rowNumber(row) > table.rowNumber(row - 1) + 1;
  }

  /** The finite numbers that some rows have in a column, whatever else it holds. */
  static DoubleStream finiteNumbers(Table table, IntStream rows, int column) {
    return rows.filter(row -> table.isNumber(row, column))
        .mapToDouble(row -> table.number(row, column))
        .filter(Double::isFinite);
  }

  private static boolean isSummaryWord(String cell) {
    return cell.length() <= LONGEST_LABEL && SUMMARY.matcher(cell).matches();
  }
}
