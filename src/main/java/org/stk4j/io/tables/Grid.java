package org.stk4j.io.tables;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** The rows of a delimited text that are not empty, packed so that a cell costs four bytes. */
public final class Grid {
  /** Stands for any run of spaces and tabs. */
  static final char SPACES = ' ';

  public static final int MAX_NAMES = 20_000;

  private static final long MAX_CELLS = Runtime.getRuntime().maxMemory() / 128;

  private final String characters;
  private final int[] cellEnds;
  private final int[] rowEnds;
  private final int[] rowNumbers;

  private Grid(String characters, int[] cellEnds, int[] rowEnds, int[] rowNumbers) {
    this.characters = characters;
    this.cellEnds = cellEnds;
    this.rowEnds = rowEnds;
    this.rowNumbers = rowNumbers;
  }

  /** Refuses a text that is not one, or has too many cells by any separator. */
  public static void requireTextOfBoundedSize(String source, String text) {
    if (text.startsWith("PK\3\4") || text.chars().limit(40).filter(c -> c == 0).count() > 3) {
      throw new IllegalArgumentException(source + " is not plain text; save it as CSV in UTF-8");
    }
    if (text.length() <= MAX_CELLS) {
      return;
    }
    long cells = 0;
    char previous = ' ';
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean endsCell =
          c == ','
              || c == ';'
              || c == '\t'
              || c == ' '
              || c == '\r'
              || (c == '\n' && previous != '\r');
      cells += endsCell ? 1 : 0;
      previous = c;
    }
    if (cells > MAX_CELLS) {
      throw new IllegalArgumentException(
          source
              + " has more than the limit of "
              + MAX_CELLS
              + " cells (one for each 128 bytes of Java's heap, which -Xmx sets)");
    }
  }

  /** Splits a whole table. */
  public static Grid of(String source, String text, char separator) {
    return split(source, text, separator, Integer.MAX_VALUE, false);
  }

  /** Splits the first rows by a separator that may be the wrong one. */
  static Grid sample(String text, char separator, int rows) {
    return split("", text, separator, rows, true);
  }

  private static Grid split(
      String source, String text, char separator, int maxRows, boolean lenient) {
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(separator)
            .setIgnoreEmptyLines(false)
            .setIgnoreSurroundingSpaces(separator == ',' || separator == ';')
            .setTrailingData(true)
            .setLenientEof(lenient)
            .get();
    StringBuilder characters = new StringBuilder();
    IntStream.Builder cellEnds = IntStream.builder().add(0);
    IntStream.Builder rowEnds = IntStream.builder().add(0);
    IntStream.Builder rowNumbers = IntStream.builder();
    int cellCount = 0;
    int rowCount = 0;
    int number = 0;
    String delimited = separator == SPACES ? text.replace('\t', SPACES) : text;
    try (CSVParser parser = CSVParser.parse(delimited, format)) {
      for (CSVRecord record : parser) {
        number++;
        List<String> cells = cleanCells(record, separator);
        if (isDecoration(cells)) {
          continue;
        }
        for (String cell : cells) {
          cellEnds.add(characters.append(cell).length());
        }
        cellCount += cells.size();
        rowEnds.add(cellCount);
        rowNumbers.add(number);
        if (++rowCount == maxRows) {
          break;
        }
      }
    } catch (IOException | UncheckedIOException e) {
      throw new IllegalArgumentException(
          source + ", row " + (number + 1) + ": a quotation mark is never closed", e);
    }
    return new Grid(
        characters.toString(),
        cellEnds.build().toArray(),
        rowEnds.build().toArray(),
        rowNumbers.build().toArray());
  }

  private static List<String> cleanCells(CSVRecord record, char separator) {
    List<String> cells = new ArrayList<>(record.size());
    for (String raw : record.values()) {
      String cell = Cells.clean(raw);
      if (separator != SPACES || !cell.isEmpty()) {
        cells.add(cell);
      }
    }
    return cells;
  }

  private static boolean isDecoration(List<String> cells) {
    for (String cell : cells) {
      if (!cell.isEmpty()) {
        return cell.startsWith("```") || (cell.startsWith("sep=") && cell.length() <= 5);
      }
    }
    return true;
  }

  /** The number of rows that are not empty. */
  public int rowCount() {
    return rowNumbers.length;
  }

  /** The number that a spreadsheet shows beside the row. */
  public int rowNumber(int row) {
    return rowNumbers[row];
  }

  /** The number of cells in a row, empty ones included. */
  public int width(int row) {
    return rowEnds[row + 1] - rowEnds[row];
  }

  /** The number of cells up to the last one that is not empty. */
  public int extent(int row) {
    int end = rowEnds[row + 1];
    while (cellEnds[end] == cellEnds[end - 1]) {
      end--;
    }
    return end - rowEnds[row];
  }

  /** Empty beyond the end of the row. */
  public String cell(int row, int column) {
    if (column >= width(row)) {
      return "";
    }
    int index = rowEnds[row] + column;
    return characters.substring(cellEnds[index], cellEnds[index + 1]);
  }

  /** The cells of a row, as far as a header may reach. */
  public List<String> cells(int row) {
    return IntStream.range(0, Math.min(width(row), MAX_NAMES))
        .mapToObj(column -> cell(row, column))
        .toList();
  }
}
