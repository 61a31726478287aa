package org.stk4j.io.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Where a table's header and data are, below any title.
 *
 * @param header the row of column names, or -1
 * @param firstData the first row of data
 */
public record Layout(int header, int firstData) {
  static final int MAX_TITLE_ROWS = 100;
  // A damaged number must be reported as one, and not pass for the name of a column.
  private static final Pattern DAMAGED_NUMBER =
      Pattern.compile("[-+.(]?\\d[^\\p{L}]*\\p{L}?|#[A-Z/0]+[!?]|(\\S+ |\\P{L})?-?\\d+[.,]\\d+.*");
  private static final Pattern UNIT = Pattern.compile("-?|\\(\\D.*\\)|\\[.*]");

  /** Finds the header, by the names that it should hold if any are known. */
  public static Layout of(Grid grid, List<String> wanted) {
    int header = hasPandasIndex(grid) ? 0 : rowNaming(grid, wanted);
    if (header < 0) {
      int data = firstRowOfNumbers(grid);
      header = widestRowOfNames(grid, data);
      if (header < 0) {
        return new Layout(-1, afterTitles(grid, data));
      }
    }
    boolean hasUnits =
        header + 1 < grid.rowCount()
            && grid.cells(header + 1).stream().allMatch(UNIT.asMatchPredicate());
    return new Layout(header, header + (hasUnits ? 2 : 1));
  }

  /** Whether the cells are 0, 1, 2 and so on. */
  public static boolean countsColumns(List<String> cells) {
    return IntStream.range(0, cells.size()).allMatch(i -> cells.get(i).equals(Integer.toString(i)));
  }

  /** As in ",0,1,2" above rows that have a label. */
  private static boolean hasPandasIndex(Grid grid) {
    return grid.rowCount() > 1
        && grid.cell(0, 0).isEmpty()
        && !grid.cell(1, 0).isEmpty()
        && countsColumns(grid.cells(0).stream().skip(1).toList());
  }

  /** Whether a row begins as a script's comment does. */
  public static boolean isComment(Grid grid, int row) {
    String first = grid.cell(row, 0);
    return first.startsWith("# ") || first.startsWith("% ") || first.equals("#");
  }

  /** The cells of a row taken as names. NumPy writes its header as a comment. */
  public static List<String> names(Grid grid, int row) {
    List<String> names = new ArrayList<>(grid.cells(row));
    if (names.get(0).startsWith("# ")) {
      names.set(0, names.get(0).substring(2).strip());
    } else if (names.get(0).equals("#")
        && row + 1 < grid.rowCount()
        && grid.width(row + 1) == names.size() - 1) {
      names.remove(0);
    }
    return names;
  }

  private static int rowNaming(Grid grid, List<String> wanted) {
    Set<String> folded = wanted.stream().map(Cells::fold).collect(Collectors.toSet());
    int best = -1;
    long bestCount = 0;
    for (int row = 0; row < Math.min(grid.rowCount(), MAX_TITLE_ROWS); row++) {
      if (bestCount == folded.size()) {
        break;
      }
      long count =
          names(grid, row).stream().map(Cells::fold).filter(folded::contains).distinct().count();
      if (count > bestCount) {
        best = row;
        bestCount = count;
      }
    }
    // A note such as "Response,cost" above the table names a column too.
    int widest = widestRowOfNames(grid, firstRowOfNumbers(grid));
    boolean widestIsAsGood =
        best >= 0
            && widest > best
            && names(grid, widest).stream().map(Cells::fold).filter(folded::contains).count()
                >= bestCount;
    return widestIsAsGood ? widest : best;
  }

  /** The first row that holds a number and is not a note such as "Samples,12". */
  private static int firstRowOfNumbers(Grid grid) {
    int end = Math.min(grid.rowCount(), MAX_TITLE_ROWS);
    for (int row = 0; row < end; row++) {
      List<String> cells = filled(grid, row);
      if (!isComment(grid, row)
          && cells.stream().anyMatch(NumberStyle::isNumber)
          && (cells.size() > 2 || NumberStyle.isNumber(cells.get(0)))) {
        return row;
      }
    }
    return end;
  }

  private static int widestRowOfNames(Grid grid, int data) {
    int best = -1;
    int bestCount = 0;
    for (int row = 0; row < data; row++) {
      List<String> cells = filled(grid, row);
      if (cells.stream().anyMatch(Layout::resemblesNumber)) {
        continue;
      }
      boolean bestWasTitle =
          best >= 0
              && (grid.rowNumber(row) - grid.rowNumber(best) > row - best || isComment(grid, best));
      if (cells.size() > bestCount || (cells.size() == bestCount && bestWasTitle)) {
        best = row;
        bestCount = cells.size();
      }
    }
    if (best < 0 || data == grid.rowCount()) {
      return best;
    }
    boolean isTitle =
        isComment(grid, best)
            ? names(grid, best).size() != grid.width(data)
            : grid.extent(best) == 1 && grid.extent(data) > 1;
    return isTitle ? -1 : best;
  }

  private static int afterTitles(Grid grid, int data) {
    int first = 0;
    while (first < data
        && (isComment(grid, first)
            || (data < grid.rowCount() && grid.extent(first) < grid.extent(data)))) {
      first++;
    }
    return first;
  }

  private static boolean resemblesNumber(String cell) {
    return NumberStyle.isNumber(cell)
        || (cell.length() <= Cells.LONGEST_NUMBER && DAMAGED_NUMBER.matcher(cell).matches());
  }

  private static List<String> filled(Grid grid, int row) {
    return grid.cells(row).stream().filter(cell -> !cell.isEmpty()).toList();
  }
}
