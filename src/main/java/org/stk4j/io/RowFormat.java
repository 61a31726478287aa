package org.stk4j.io;

import java.util.List;
import org.apache.commons.csv.CSVFormat;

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
    return format.format(cells.stream().map(this::cell).toArray());
  }

  private String cell(Object value) {
    if (value instanceof Double number) {
      String text = Numbers.format(number);
      return decimalCommas ? text.replace('.', ',') : text;
    }
    return Cells.protect(value.toString());
  }
}
