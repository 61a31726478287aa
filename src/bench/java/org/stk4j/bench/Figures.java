package org.stk4j.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Writes measurements for the tables. */
final class Figures {
  private Figures() {}

  static String duration(double seconds) {
    String[] units = {"s", "ms", "µs", "ns"};
    int unit = Math.min(3, Math.max(0, (int) -Math.floor(Math.log10(seconds) / 3)));
    return threeDigits(seconds * Math.pow(1000, unit)) + " " + units[unit];
  }

  static String threeDigits(double value) {
    BigDecimal rounded = new BigDecimal(value, new MathContext(3)).stripTrailingZeros();
    return String.format(Locale.ROOT, "%,." + Math.max(0, rounded.scale()) + "f", rounded);
  }
}
