package org.stk4j.io;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.OptionalDouble;
import org.hipparchus.util.RyuDouble;
import org.stk4j.io.tables.Cells;

/** Numbers as text, the same in every locale. */
public final class Numbers {
  private Numbers() {}

  /**
   * Reads a number with a decimal point and an optional exponent ({@code e}, or Fortran's {@code
   * D}), or {@code NaN}, {@code NA}, {@code Inf} or {@code Infinity} in any letter case.
   *
   * @throws NumberFormatException for anything else
   */
  public static double parse(String text) {
    return tryParse(text)
        .orElseThrow(() -> new NumberFormatException(Cells.quote(text) + " is not a number"));
  }

  /** As {@link #parse}, but empty where that throws. */
  public static OptionalDouble tryParse(String text) {
    String number = text.strip();
    if (isDecimal(number)) {
      return OptionalDouble.of(Double.parseDouble(number.replace('D', 'e').replace('d', 'e')));
    }
    return switch (number.toLowerCase(Locale.ROOT)) {
      case "nan", "+nan", "-nan", "na", "n/a", "#n/a" -> OptionalDouble.of(Double.NaN);
      case "inf", "+inf", "infinity", "+infinity" -> OptionalDouble.of(Double.POSITIVE_INFINITY);
      case "-inf", "-infinity" -> OptionalDouble.of(Double.NEGATIVE_INFINITY);
      default -> OptionalDouble.empty();
    };
  }

  /**
   * Text that {@link #parse} reads back as the same value. Whole numbers have no point, and only
   * magnitudes outside 1e-7 to 1e15 have an exponent.
   */
  public static String format(double value) {
    if (Double.isInfinite(value)) {
      return value > 0 ? "Inf" : "-Inf";
    }
    // Faster than Double.toString, and the same on every Java.
    String text = RyuDouble.doubleToString(value, -7, 15);
    if (text.indexOf('E') >= 0) {
      return text.replace(".0E", "E").replace('E', 'e');
    }
    return text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
  }

  /** As {@link #format}, but for reading by eye: six digits, unless it is a whole number. */
  public static String brief(double value) {
    boolean isExact =
        !Double.isFinite(value) || (value == Math.rint(value) && Math.abs(value) < 1e15);
    return format(isExact ? value : new BigDecimal(value).round(new MathContext(6)).doubleValue());
  }

  // Double.parseDouble alone would also take "1f", "2d" and hexadecimal.
  private static boolean isDecimal(String text) {
    if (text.length() > Cells.LONGEST_NUMBER) {
      return false;
    }
    int start = after(text, 0, "+-");
    int wholeEnd = afterDigits(text, start);
    int fractionStart = after(text, wholeEnd, ".");
    int end = afterDigits(text, fractionStart);
    if (wholeEnd == start && end == fractionStart) {
      return false;
    }
    if (end == text.length()) {
      return true;
    }
    int sign = after(text, end, "eEdD");
    int exponent = after(text, sign, "+-");
    return sign > end && exponent < text.length() && afterDigits(text, exponent) == text.length();
  }

  private static int after(String text, int at, String oneOf) {
    return at < text.length() && oneOf.indexOf(text.charAt(at)) >= 0 ? at + 1 : at;
  }

  private static int afterDigits(String text, int from) {
    int at = from;
    while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
      at++;
    }
    return at;
  }
}
