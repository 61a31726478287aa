package org.stk4j.io.tables;

import java.math.BigDecimal;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import org.stk4j.io.Numbers;

/**
 * How one table, or one of its columns, writes its numbers. Most cells speak for themselves; 1,234
 * and 1.234 do not, and are read by what the other cells show.
 */
public final class NumberStyle {
  private static final Pattern EITHER = Pattern.compile("[+-]?[1-9]\\d{0,2}[.,]\\d{3}");
  private static final int LONGEST_EITHER = "-123,456".length();
  private static final Pattern TENS = Pattern.compile("[+-]?\\d\\d++");
  private static final Pattern GROUPED_WITH_POINT =
      Pattern.compile("[+-]?[1-9]\\d{0,2}([,'\u2019\u00A0\u202F]\\d{3})+(\\.\\d+)?");
  private static final Pattern GROUPED_WITH_COMMA =
      Pattern.compile("[+-]?[1-9]\\d{0,2}([.'\u2019\u00A0\u202F]\\d{3})+(,\\d+)?");
  private static final Pattern NOT_DIGIT_OR_POINT = Pattern.compile("[^-\\d.]");
  private static final int FULL_WIDTH_SHIFT = '\uFF10' - '0';

  private final char separator;
  private boolean seenPoint;
  private boolean seenComma;
  private boolean seenGroups;
  private boolean seenTens;

  /** The style of a table with this separator, before any cell is seen. */
  public NumberStyle(char separator) {
    this.separator = separator;
  }

  /** Whether a cell is a number in some style. */
  public static boolean isNumber(String cell) {
    return readAlone(figures(cell)).isPresent();
  }

  /** Takes note of what a cell shows about the table's style. */
  public void observe(String cell) {
    String text = figures(cell);
    int point = text.lastIndexOf('.');
    int comma = text.lastIndexOf(',');
    seenTens = seenTens || (point < 0 && comma < 0 && TENS.matcher(text).matches());
    boolean tellsNothingNew = comma < 0 && (point < 0 || (seenPoint && point == text.indexOf('.')));
    if (tellsNothingNew || isEither(text) || readAlone(text).isEmpty()) {
      return;
    }
    boolean grouped = text.chars().filter(c -> c == '.' || c == ',').count() > 1;
    boolean onlyGroups = grouped && (point < 0 || comma < 0);
    seenGroups |= grouped;
    if (onlyGroups ? comma < 0 : comma > point) {
      seenComma = true;
    } else {
      seenPoint = true;
    }
  }

  /** Whether a cell could be read in two ways. */
  public static boolean isAmbiguous(String cell) {
    return cell.length() <= LONGEST_EITHER + " %".length() && isEither(figures(cell));
  }

  /** Whether rows added to the table should have decimal commas. */
  public boolean hasDecimalCommas() {
    return separator == ';' ? !seenPoint : seenComma && !seenPoint;
  }

  /**
   * The value of a cell.
   *
   * @throws NumberFormatException if it is no number, or could be two
   */
  public double read(String cell) {
    return read(cell, this);
  }

  /** As {@link #read(String)}, where the cell's own column has the first word. */
  public double read(String cell, NumberStyle column) {
    double value = readFigures(cell, column);
    return isPercent(cell) ? shifted(value, -2) : value;
  }

  /** Whether a cell ends with a per cent sign. */
  public static boolean isPercent(String cell) {
    return cell.endsWith("%") || cell.endsWith("\uFF05");
  }

  /** Moves the decimal point, as dividing would make 0.7% differ from 0.007. */
  static double shifted(double value, int places) {
    return Double.isFinite(value)
        ? new BigDecimal(Numbers.format(value)).scaleByPowerOfTen(places).doubleValue()
        : value;
  }

  private double readFigures(String cell, NumberStyle column) {
    String text = figures(cell);
    if (!isEither(text)) {
      return readAlone(text)
          .orElseThrow(() -> new NumberFormatException(Cells.quote(cell) + " is not a number"));
    }
    boolean comma = text.indexOf(',') >= 0;
    String asDecimal = text.replace(',', '.');
    String asThousands = asDecimal.replace(".", "");
    boolean isUsual = !seenPoint && !seenComma && comma == (separator == ';');
    // Whoever writes 950 does not pad 1.15, and only plain CSV is sure of its decimal mark.
    boolean looksWhole = column.seenTens && (text.endsWith("0") || (isUsual && separator != ','));
    if (column.showsDecimal(comma) || ((showsDecimal(comma) || isUsual) && !looksWhole)) {
      return Double.parseDouble(asDecimal);
    }
    if (showsDecimal(!comma) && (seenGroups || (comma && separator == ','))) {
      return Double.parseDouble(asThousands);
    }
    throw new NumberFormatException(
        Cells.quote(cell)
            + " could be "
            + asDecimal
            + " or "
            + asThousands
            + "; write "
            + asThousands
            + " or "
            + text
            + "0, or save the table with one decimal mark and no thousands separator");
  }

  private boolean showsDecimal(boolean comma) {
    return seenPoint != seenComma && seenComma == comma;
  }

  private static boolean isEither(String text) {
    int mark = text.length() - ".234".length();
    // Most cells are spared the pattern, which takes longer than reading them.
    return mark > 0
        && text.length() <= LONGEST_EITHER
        && ".,".indexOf(text.charAt(mark)) >= 0
        && EITHER.matcher(text).matches();
  }

  private static OptionalDouble readAlone(String text) {
    OptionalDouble plain = Numbers.tryParse(text.replace(',', '.'));
    if (plain.isPresent() || text.length() > Cells.LONGEST_NUMBER) {
      return plain;
    }
    if (GROUPED_WITH_POINT.matcher(text).matches()) {
      return Numbers.tryParse(NOT_DIGIT_OR_POINT.matcher(text).replaceAll(""));
    }
    if (GROUPED_WITH_COMMA.matcher(text).matches()) {
      String withPoint = text.replace(".", "").replace(',', '.');
      return Numbers.tryParse(NOT_DIGIT_OR_POINT.matcher(withPoint).replaceAll(""));
    }
    return plain;
  }

  /** A cell in ASCII, without its per cent sign. */
  private static String figures(String cell) {
    return toAscii(isPercent(cell) ? Cells.clean(cell.substring(0, cell.length() - 1)) : cell);
  }

  // Not Unicode normalisation, which would turn ten squared into 102.
  private static String toAscii(String cell) {
    String text = cell;
    for (int i = Math.min(cell.length(), Cells.LONGEST_NUMBER) - 1; i >= 0; i--) {
      char c = cell.charAt(i);
      if (c == '\u2212') {
        text = text.replace(c, '-');
      } else if (c >= '\uFF01' && c <= '\uFF5E') {
        text = text.replace(c, (char) (c - FULL_WIDTH_SHIFT));
      }
    }
    return text;
  }
}
