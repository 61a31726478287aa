package org.stk4j.cli.options;

import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import org.stk4j.io.Numbers;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a duration such as 90, 0.5s, 10m, 2h or 1d. */
public final class Durations implements ITypeConverter<Duration> {
  private static final Map<String, Double> MILLIS =
      Map.of("", 1e3, "ms", 1.0, "s", 1e3, "m", 6e4, "min", 6e4, "h", 3.6e6, "d", 8.64e7);
  private static final double LONGEST_MILLIS = 1e12;

  @Override
  public Duration convert(String text) {
    String number = text.replaceFirst("[a-zA-Z]+$", "");
    String unit = text.substring(number.length()).toLowerCase(Locale.ROOT);
    double millis = Numbers.tryParse(number).orElse(0) * MILLIS.getOrDefault(unit, 0.0);
    if (!(millis > 0)) {
      throw new TypeConversionException(
          "'" + text + "' is not a positive duration such as 90s, 10m, 2h or 1d");
    }
    return Duration.ofMillis((long) Math.ceil(Math.min(millis, LONGEST_MILLIS)));
  }
}
