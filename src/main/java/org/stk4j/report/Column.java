package org.stk4j.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.stk4j.io.Numbers;

/**
 * One column of a {@link Listing}: numbers, of which NaN is an empty cell, or else texts.
 *
 * @param digits how many significant digits of a number are shown at first
 */
record Column(String name, double[] numbers, List<String> texts, int digits) {
  private static final int DIGITS = 6;

  /** With more digits if the numbers all begin alike. */
  static Column of(String name, double[] numbers) {
    DoubleSummaryStatistics all =
        Arrays.stream(numbers).filter(Double::isFinite).summaryStatistics();
    double spread = all.getMax() - all.getMin();
    double shared = spread > 0 ? Math.log10(Math.abs(all.getMax()) / spread) : 0;
    return new Column(name, numbers, List.of(), DIGITS + (int) Math.max(0, Math.min(9, shared)));
  }

  static Column of(String name, List<String> texts) {
    return new Column(name, new double[0], texts, 0);
  }

  /** The values of an input: numbers, or the indices of its levels if it has any. */
  static Column of(String name, double[] values, List<String> levels) {
    return levels.isEmpty()
        ? of(name, values)
        : of(
            name,
            Arrays.stream(values)
                .mapToObj(v -> Double.isNaN(v) ? "" : levels.get((int) v))
                .toList());
  }

  /** A number to so many significant digits, in the style of {@code numbers.js}. */
  static String format(double value, int digits) {
    double size = Math.abs(value);
    if (size == 0 || !Double.isFinite(size)) {
      return Numbers.format(value + 0.0);
    }
    int wholeDigits = size < 1e9 ? (int) Math.log10(size) + 1 : 0;
    BigDecimal rounded =
        new BigDecimal(value)
            .round(new MathContext(Math.max(digits, wholeDigits)))
            .stripTrailingZeros();
    int exponent = rounded.precision() - rounded.scale() - 1;
    return exponent >= -4 && exponent < 9
        ? rounded.toPlainString()
        : rounded.movePointLeft(exponent).stripTrailingZeros().toPlainString() + "e" + exponent;
  }

  Column withDigits(int count) {
    return new Column(name, numbers, texts, count);
  }

  /** A number in this column's style. */
  String format(double value) {
    return Double.isNaN(value) ? "" : format(value, digits);
  }

  boolean isEmpty() {
    return Arrays.stream(numbers).allMatch(Double::isNaN)
        && texts.stream().allMatch(String::isEmpty);
  }

  String cell(int row) {
    return texts.isEmpty() ? format(numbers[row]) : texts.get(row);
  }
}
