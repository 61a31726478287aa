package org.stk4j.io;

import java.util.List;
import java.util.StringJoiner;
import org.apache.commons.csv.CSVFormat;
import org.stk4j.io.tables.Cells;
import org.stk4j.io.tables.NumberStyle;

/** Writes the rows of a table: numbers at full precision, and text that is never a formula. */
public final class RowFormat {
  /** Commas between cells, and decimal points. */
  public static final RowFormat CSV = new RowFormat(',', false);

  private final CSVFormat format;
  private final boolean decimalCommas;

  RowFormat(char separator, boolean decimalCommas) {
    this.format = CSVFormat.DEFAULT.builder().setDelimiter(separator).get();
    this.decimalCommas = decimalCommas;
  }

  /**
   * One row, without a line end.
   *
   * @param cells each a {@link Double}, or anything else to be written as text
   */
  public String line(List<?> cells) {
    StringJoiner line = new StringJoiner(format.getDelimiterString());
    cells.forEach(cell -> line.add(cell(cell)));
    return line.toString();
  }

  private String cell(Object value) {
    if (value instanceof Double number) {
      // Most cells are plain numbers, and quoting them takes longer than formatting them.
      String text = Numbers.format(number);
      if (!format.getDelimiterString().equals(",") && NumberStyle.isAmbiguous(text)) {
        text += "0"; // So that 1.125 never passes for 1125.
      }
      return decimalCommas ? format.format(text.replace('.', ',')) : text;
    }
    String text = Cells.protect(value.toString());
    return text.isEmpty() ? text : format.format(text);
  }
}
