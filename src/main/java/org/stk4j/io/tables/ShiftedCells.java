package org.stk4j.io.tables;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Refuses a row whose cells may have slipped into other columns, though none is left over. */
public final class ShiftedCells {
  private static final Pattern GAP_AND_CELL = Pattern.compile("\\G(\\h*+)(?:\"[^\"]*+\"|\\H++)");
  private static final Pattern WHOLE = Pattern.compile("[+-]?\\d+");

  private ShiftedCells() {}

  /** Checks the rows below a header of so many columns. */
  public static void check(
      String source, String text, char separator, Grid grid, Layout layout, int columns) {
    OptionalInt row = OptionalInt.empty();
    String cause = "";
    if (separator == Grid.SPACES) {
      row = withHiddenGap(text, grid, layout, columns);
      cause = "lacks a cell, and spaces do not show which; separate the cells by commas or tabs";
    } else if (separator == ',') {
      row = withDecimalComma(grid, layout, columns);
      cause = "has more commas than the header; use decimal points, or drop the comma at its end";
    }
    if (row.isPresent()) {
      throw new IllegalArgumentException(
          source + ", row " + grid.rowNumber(row.getAsInt()) + " " + cause);
    }
  }

  /** A short row lacks its last cells, unless it has a wider gap than any whole row has there. */
  private static OptionalInt withHiddenGap(String text, Grid grid, Layout layout, int columns) {
    int[] shortRows =
        data(grid, layout)
            .filter(row -> grid.width(row) < columns && !Layout.isComment(grid, row))
            .toArray();
    if (shortRows.length == 0) {
      return OptionalInt.empty();
    }
    List<String> lines = text.lines().toList();
    int[] widest = new int[columns];
    IntStream.concat(IntStream.of(layout.header()), data(grid, layout))
        .filter(row -> grid.width(row) == columns)
        .mapToObj(row -> gaps(lines.get(grid.rowNumber(row) - 1), columns))
        .forEach(gaps -> Arrays.setAll(widest, i -> Math.max(widest[i], gaps[i])));
    return IntStream.of(shortRows)
        .filter(
            row -> {
              int[] gaps = gaps(lines.get(grid.rowNumber(row) - 1), columns);
              return IntStream.range(0, columns)
                  .anyMatch(i -> gaps[i] > Math.max(widest[i], Math.min(i, 1)));
            })
        .findFirst();
  }

  /** The number of spaces before each cell. */
  private static int[] gaps(String line, int columns) {
    return Arrays.copyOf(
        GAP_AND_CELL.matcher(line).results().mapToInt(found -> found.group(1).length()).toArray(),
        columns);
  }

  /** Under "a,b,cost", "25,1,5," may be 25 and 1.5, unless rows with points end as it does. */
  private static OptionalInt withDecimalComma(Grid grid, Layout layout, int columns) {
    int[] longRows = data(grid, layout).filter(row -> grid.width(row) > columns).toArray();
    boolean isHabit =
        IntStream.of(longRows)
            .anyMatch(
                row ->
                    grid.cells(row).stream()
                        .anyMatch(cell -> cell.contains(".") && NumberStyle.isNumber(cell)));
    return IntStream.of(longRows)
        .filter(row -> !isHabit && hasTwoWholeNumbers(grid.cells(row)))
        .findFirst();
  }

  private static boolean hasTwoWholeNumbers(List<String> cells) {
    return IntStream.range(1, cells.size())
        .anyMatch(
            i ->
                WHOLE.matcher(cells.get(i - 1)).matches()
                    && cells.get(i).matches("\\d+([eE][+-]?\\d+|\\h?%)?"));
  }

  private static IntStream data(Grid grid, Layout layout) {
    return IntStream.range(layout.firstData(), grid.rowCount());
  }
}
