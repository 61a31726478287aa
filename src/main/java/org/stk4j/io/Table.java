package org.stk4j.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.stk4j.io.runs.TornLine;
import org.stk4j.io.tables.Cells;
import org.stk4j.io.tables.Grid;
import org.stk4j.io.tables.Layout;
import org.stk4j.io.tables.NumberStyle;
import org.stk4j.io.tables.Separators;
import org.stk4j.io.tables.ShiftedCells;
import org.stk4j.io.tables.TextFiles;
import org.stk4j.io.tables.Workbook;

/**
 * A table as people and programs save it: any usual separator, decimal mark and encoding, with or
 * without a header, a title and empty rows; or a sheet of an .xlsx workbook.
 *
 * <p>Rows and columns count from 0, and rows are data rows. What cannot be read, or could be read
 * in two ways, throws an {@link IllegalArgumentException} that names the file, row and column.
 */
public final class Table {
  private static final Pattern WITH_SHEET = Pattern.compile("(?i)(.*?\\.xls[xm])#(.+)");

  private final String source;
  private final String tornLine;
  private final char separator;
  private final Grid grid;
  private final int firstData;
  private final List<String> names;
  private final int columnCount;
  private final NumberStyle style;
  private final Map<Integer, NumberStyle> columnStyles = new ConcurrentHashMap<>();
  private final Map<Integer, OptionalInt> rowsWithoutPercent = new ConcurrentHashMap<>();

  private Table(String source, String text, List<String> wanted, String tornLine, boolean isSheet) {
    this.source = source;
    this.tornLine = tornLine;
    Grid.requireTextOfBoundedSize(source, text);
    separator = isSheet ? '\t' : Separators.detect(source, text, wanted);
    grid = Grid.of(source, text, separator);
    Layout layout = Layout.of(grid, wanted);
    firstData = layout.firstData();
    if (layout.header() >= 0 && grid.width(layout.header()) > Grid.MAX_NAMES) {
      throw new IllegalArgumentException(
          source + " has a header of more than the limit of " + Grid.MAX_NAMES + " columns");
    }
    names = layout.header() < 0 ? List.of() : List.copyOf(Layout.names(grid, layout.header()));
    requireNoDataAbove(layout.header());
    style = new NumberStyle(separator);
    int widest = 0;
    for (int row = 0; row < rowCount(); row++) {
      int extent = grid.extent(firstData + row);
      if (hasHeader() && extent > names.size()) {
        throw new IllegalArgumentException(
            where(row) + " has " + extent + " cells, but the header has " + names.size());
      }
      widest = Math.max(widest, extent);
      for (int column = 0; column < extent; column++) {
        style.observe(text(row, column));
      }
    }
    columnCount = hasHeader() ? names.size() : widest;
    requireNoCommentAmongData();
    if (hasHeader()) {
      ShiftedCells.check(source, text, separator, grid, layout, columnCount);
    }
  }

  /** Reads a file whose column names are not known beforehand. */
  public static Table read(Path file) throws IOException {
    return read(file, List.of());
  }

  /**
   * Reads a file. A run table may be read while it is written: see {@link #tornLine}. A sheet of a
   * workbook is named as in {@code lab.xlsx#Runs}.
   *
   * @param wanted names that the header should hold, which tell it from a title
   */
  public static Table read(Path file, List<String> wanted) throws IOException {
    Path stored = fileOf(file);
    byte[] bytes = TextFiles.bytes(stored);
    boolean isZip = bytes.length > 3 && bytes[0] == 'P' && bytes[1] == 'K' && bytes[2] == 3;
    if (isZip || !stored.equals(file)) {
      String sheet =
          stored.equals(file) ? null : file.toString().substring(stored.toString().length() + 1);
      String cells = Workbook.text(stored.toString(), bytes, sheet, wanted);
      return new Table(file.toString(), cells, wanted, "", true);
    }
    String text = TextFiles.text(bytes);
    String intact = TornLine.without(file.toString(), text, wanted);
    return new Table(file.toString(), intact, wanted, text.substring(intact.length()), false);
  }

  /** The file that holds a table: {@code lab.xlsx} for {@code lab.xlsx#Runs}, and else the path. */
  public static Path fileOf(Path table) {
    Matcher parts = WITH_SHEET.matcher(table.toString());
    return parts.matches() && !Files.exists(table) ? Path.of(parts.group(1)) : table;
  }

  /**
   * Reads a text.
   *
   * @param source what messages call the table
   * @param wanted names that the header should hold, which tell it from a title
   */
  public static Table parse(String source, String text, List<String> wanted) {
    return new Table(source, text, wanted, "", false);
  }

  /** What messages call the table: the path of its file, if it was read from one. */
  public String source() {
    return source;
  }

  /** Whether the table has a row of column names. */
  public boolean hasHeader() {
    return !names.isEmpty();
  }

  /** The header's cells, some of which may be empty; none if there is no header. */
  public List<String> names() {
    return names;
  }

  /** The first names of the header, for a message. */
  public String listNames() {
    return Cells.list(names);
  }

  /** The number of data rows, not counting empty ones. */
  public int rowCount() {
    return grid.rowCount() - firstData;
  }

  /** The rows, from 0. */
  public IntStream rows() {
    return IntStream.range(0, rowCount());
  }

  /** Says so if the last line of a run table was cut short, and is left out. */
  public Optional<String> tornLine() {
    return tornLine.isEmpty() ? Optional.empty() : Optional.of(TornLine.notice(tornLine));
  }

  /** The number of cells in the header or, without one, in the longest row. */
  public int columnCount() {
    return columnCount;
  }

  /** The column of that name, in any letter case, if there is one. */
  public OptionalInt find(String name) {
    List<Integer> matches = Cells.matches(names, name);
    if (matches.size() > 1) {
      throw new IllegalArgumentException(
          source
              + ": columns "
              + (matches.get(0) + 1)
              + " and "
              + (matches.get(1) + 1)
              + " are both named "
              + Cells.quote(name));
    }
    return matches.stream().mapToInt(Integer::intValue).findFirst();
  }

  /** The columns of these names. A table with no header must have just these, in this order. */
  public int[] columns(List<String> wanted) {
    if (!hasHeader()) {
      if (rowCount() > 0 && columnCount != wanted.size()) {
        throw new IllegalArgumentException(
            source
                + " has no header and "
                + columnCount
                + " columns; add a header, or give just these columns in this order: "
                + Cells.list(wanted));
      }
      return IntStream.range(0, wanted.size()).toArray();
    }
    int[] columns = wanted.stream().mapToInt(this::column).toArray();
    if (IntStream.of(columns).distinct().count() < columns.length) {
      throw new IllegalArgumentException(
          source + " has one column for two of the names " + Cells.list(wanted));
    }
    return columns;
  }

  /** A cell without its padding; empty if the row ends before it. */
  public String text(int row, int column) {
    return grid.cell(firstData + row, column);
  }

  /** The number in a cell, which may be NaN or infinite but not empty. */
  public double number(int row, int column) {
    String cell = text(row, column);
    if (cell.isEmpty()) {
      throw error(row, column, "the cell is empty");
    }
    if (NumberStyle.isPercent(cell)) {
      requireNoBarePercentage(column);
    }
    try {
      return style.read(cell, NumberStyle.isAmbiguous(cell) ? styleOf(column) : style);
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(where(row, column) + ": " + e.getMessage(), e);
    }
  }

  /** The numbers in the column of that name. */
  public double[] numbers(String name) {
    int column = column(name);
    return rows().mapToDouble(row -> number(row, column)).toArray();
  }

  /** Whether a cell holds a number. */
  public boolean isNumber(int row, int column) {
    return NumberStyle.isNumber(text(row, column));
  }

  /** The number in a cell, which must be neither NaN nor infinite. */
  public double finiteNumber(int row, int column) {
    double value = number(row, column);
    if (!Double.isFinite(value)) {
      throw error(row, column, Cells.quote(text(row, column)) + " is not a finite number");
    }
    return value;
  }

  /** The finite numbers in some cells of a row. */
  public double[] finiteNumbers(int row, int[] columns) {
    double[] values = new double[columns.length];
    Arrays.setAll(values, i -> finiteNumber(row, columns[i]));
    return values;
  }

  /** The columns that hold data: those with a name or, without a header, with any value. */
  public int[] dataColumns() {
    // R and pandas write row labels in a first column with no name.
    return IntStream.range(0, columnCount)
        .filter(c -> hasName(c) || (!(hasHeader() && c == 0) && hasValue(c)))
        .toArray();
  }

  /** The data columns as numbers, one array a row; no rows for an empty file. */
  public double[][] matrix() {
    int[] columns = dataColumns();
    // A matrix may well begin with 0,1,2, but pandas writes no other whole numbers among reals.
    if (columnCount > 2 && rowCount() > 1 && IntStream.of(columns).noneMatch(c -> isWhole(1, c))) {
      requireNoNumberedHeader();
    }
    double[][] matrix = new double[rowCount()][];
    for (int row = 0; row < matrix.length; row++) {
      matrix[row] = new double[columns.length];
      for (int i = 0; i < columns.length; i++) {
        matrix[row][i] = number(row, columns[i]);
      }
    }
    return matrix;
  }

  /** The file and the row as a spreadsheet numbers it, for a message. */
  public String where(int row) {
    return source + ", row " + rowNumber(row);
  }

  /** The number that a spreadsheet shows beside a data row. */
  public int rowNumber(int row) {
    return grid.rowNumber(firstData + row);
  }

  /** An exception that names a cell and what is wrong with it. */
  public IllegalArgumentException error(int row, int column, String problem) {
    return new IllegalArgumentException(where(row, column) + ": " + problem);
  }

  /** Refuses a first row 0,1,2, which is the header that pandas gives to columns with no name. */
  public void requireNoNumberedHeader() {
    if (!hasHeader() && columnCount > 1 && Layout.countsColumns(grid.cells(firstData))) {
      throw new IllegalArgumentException(
          where(0)
              + " numbers the columns, so it may be a header or data; put names in its place or"
              + " above it");
    }
  }

  /** The number of cells in a row, empty ones included. */
  public int width(int row) {
    return grid.width(firstData + row);
  }

  /** The way to write rows that are to be added to this table. */
  public RowFormat rowFormat() {
    return new RowFormat(separator, style.hasDecimalCommas());
  }

  /** Sorting a sheet can put its header below the data, which would then pass for a title. */
  private void requireNoDataAbove(int header) {
    for (int row = 0; row < header; row++) {
      long numbers = grid.cells(row).stream().filter(NumberStyle::isNumber).count();
      int extent = grid.extent(row);
      if (extent == grid.extent(header) && 2 * numbers > extent && !Layout.isComment(grid, row)) {
        throw new IllegalArgumentException(
            source
                + ", row "
                + grid.rowNumber(row)
                + " holds data, but the header is in row "
                + grid.rowNumber(header)
                + "; move it below the header, or delete it");
      }
    }
  }

  /** Where the first column holds labels, a row that was commented out would still count. */
  private void requireNoCommentAmongData() {
    int[] comments = rows().filter(row -> Layout.isComment(grid, firstData + row)).toArray();
    if (comments.length > 0 && comments.length < rowCount()) {
      throw error(comments[0], 0, "a comment stands among the data; delete the row or its mark");
    }
  }

  /** Beside 42%, a plain 0.4 is a share, but a plain 40 has most likely lost its sign. */
  private void requireNoBarePercentage(int column) {
    OptionalInt bare =
        rowsWithoutPercent.computeIfAbsent(
            column, unused -> rows().filter(row -> isBareAboveOne(row, column)).findFirst());
    if (bare.isPresent()) {
      String cell = Cells.quote(text(bare.getAsInt(), column));
      throw error(bare.getAsInt(), column, cell + " stands among percentages; write it with %");
    }
  }

  private boolean isBareAboveOne(int row, int column) {
    if (NumberStyle.isPercent(text(row, column)) || !isNumber(row, column)) {
      return false;
    }
    double size = Math.abs(number(row, column));
    return size > 1 && Double.isFinite(size);
  }

  private boolean isWhole(int row, int column) {
    return text(row, column).matches("-?\\d+");
  }

  /** The file, the row and the column, for a message. */
  public String where(int row, int column) {
    return where(row)
        + ", column "
        + (hasName(column) ? Cells.quote(names.get(column)) : Integer.toString(column + 1));
  }

  private NumberStyle styleOf(int column) {
    return columnStyles.computeIfAbsent(
        column,
        unused -> {
          NumberStyle columnStyle = new NumberStyle(separator);
          rows().forEach(row -> columnStyle.observe(text(row, column)));
          return columnStyle;
        });
  }

  private int column(String name) {
    OptionalInt column = find(name);
    if (column.isEmpty()) {
      boolean isAscii = name.chars().allMatch(c -> c < 0x80);
      String hint = isAscii ? "" : "; if it is garbled here, save the table as UTF-8";
      throw new IllegalArgumentException(
          source + " has no column " + Cells.quote(name) + ", only " + Cells.list(names) + hint);
    }
    return column.getAsInt();
  }

  private boolean hasName(int column) {
    return column < names.size() && !names.get(column).isEmpty();
  }

  private boolean hasValue(int column) {
    // Without a header, the first and last columns are the only ones that may be margins.
    return (!hasHeader() && column > 0) || rows().anyMatch(row -> !text(row, column).isEmpty());
  }
}
