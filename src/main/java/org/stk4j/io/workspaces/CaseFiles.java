package org.stk4j.io.workspaces;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stk4j.io.Matrix;
import org.stk4j.io.tables.Cells;
import org.stk4j.io.tables.Grid;
import org.stk4j.io.tables.NumberStyle;
import org.stk4j.io.tables.TextFiles;

/**
 * Reads a workspace from one CSV file with a line a variable: {@code name,RxC,values row by row} or
 * {@code name,text,value}. The word {@code single} may follow the size. Lines that start with
 * {@code #}, and titles, are passed over.
 */
public final class CaseFiles {
  private static final Pattern SHAPE =
      Pattern.compile("(?i)(\\d{1,9}) *x *(\\d{1,9})( +single)?|text");

  /** The shape cell, between separators, shows which separator the file has. */
  private static final Pattern SEPARATOR =
      Pattern.compile(
          "(?im)^[^#\\r\\n]*?([,;\\t])[ \"]*(\\d+ *x *\\d+(?: +single)?|text)[ \"]*(\\1|$)");

  private static final int MOST_EMPTY_ROWS = 1_000_000;

  private final Path file;
  private final Grid grid;
  private final NumberStyle style;

  private CaseFiles(Path file, String text, char separator) {
    this.file = file;
    grid = Grid.of(file.toString(), text, separator);
    style = new NumberStyle(separator);
  }

  /** Reads every variable. */
  public static Map<String, Value> read(Path file) throws IOException {
    String text = TextFiles.read(file);
    Grid.requireTextOfBoundedSize(file.toString(), text);
    Matcher separator = SEPARATOR.matcher(text);
    if (!separator.find()) {
      throw new IllegalArgumentException(
          file
              + " has no line such as zi,2x1,0.5,0.7; if each variable has a CSV file of its own,"
              + " name their folder");
    }
    return new CaseFiles(file, text, separator.group(1).charAt(0)).variables();
  }

  private Map<String, Value> variables() {
    for (int row = 0; row < grid.rowCount(); row++) {
      cells(row).forEach(style::observe);
    }
    Map<String, Value> values = new LinkedHashMap<>();
    for (int row = 0; row < grid.rowCount(); row++) {
      List<String> cells = cells(row).dropWhile(String::isEmpty).toList();
      Matcher shape = SHAPE.matcher(cells.size() < 2 ? "" : cells.get(1));
      boolean isVariable = shape.matches();
      boolean isTitle =
          !isVariable && values.isEmpty() && cells.stream().noneMatch(NumberStyle::isNumber);
      if (cells.get(0).startsWith("#") || isTitle) {
        continue;
      }
      if (!isVariable) {
        throw error(row, "expected a name, then a size such as 3x1 or the word text");
      }
      List<String> content = cells.subList(2, cells.size());
      Value value =
          shape.group(1) == null
              ? Value.of(String.join(", ", content))
              : new Value.Numbers(matrix(row, shape, content), shape.group(3) != null, List.of());
      if (values.put(cells.get(0), value) != null) {
        throw error(row, Cells.quote(cells.get(0)) + " stands twice");
      }
    }
    return values;
  }

  private Stream<String> cells(int row) {
    return IntStream.range(0, grid.extent(row)).mapToObj(column -> grid.cell(row, column));
  }

  private Matrix matrix(int row, Matcher shape, List<String> cells) {
    int rows = Integer.parseInt(shape.group(1));
    int columns = Integer.parseInt(shape.group(2));
    if ((long) rows * columns != cells.size() || (cells.isEmpty() && rows > MOST_EMPTY_ROWS)) {
      throw error(row, "the size is " + shape.group() + ", but " + cells.size() + " values follow");
    }
    try {
      return Matrix.ofRowMajor(rows, columns, cells.stream().mapToDouble(style::read).toArray());
    } catch (NumberFormatException e) {
      throw error(row, String.valueOf(e.getMessage()));
    }
  }

  private IllegalArgumentException error(int row, String problem) {
    return new IllegalArgumentException(file + ", row " + grid.rowNumber(row) + ": " + problem);
  }
}
