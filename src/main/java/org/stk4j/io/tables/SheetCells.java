package org.stk4j.io.tables;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.stk4j.io.Numbers;

/** A sheet's cells as text. Dates are stored as numbers, and only their format tells them apart. */
final class SheetCells {
  /** Text, padding, colours and currencies in a format; [h] is a count of hours. */
  private static final Pattern LITERAL =
      Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[(?![hms]+])[^]]*]");

  /** The formats of East Asian and Thai dates, which a file gives by their numbers alone. */
  private static final Pattern LOCAL_DATE_ID = Pattern.compile("2[7-9]|3[0-6]|5[0-8]|7[1-9]|8[01]");

  /** The year 9999, after which a spreadsheet shows no date. */
  private static final int LAST_DAY = 2_958_465;

  private enum Kind {
    NUMBER,
    PERCENT,
    DATE,
    TIME
  }

  private final Map<Integer, Kind> kinds = new HashMap<>();

  /** A number has all its digits, and a formula its stored value. */
  String text(Cell cell) {
    if (cell.getValue() instanceof Boolean truth) {
      return truth ? "TRUE" : "FALSE";
    }
    if (!(cell.getValue() instanceof BigDecimal stored)) {
      return cell.getText();
    }
    double value = stored.doubleValue();
    Kind kind =
        kinds.computeIfAbsent(
            Objects.requireNonNullElse(cell.getDataFormatId(), 0),
            id -> kind(id, Objects.toString(cell.getDataFormatString(), "")));
    return switch (kind) {
      case NUMBER -> plain(value);
      case PERCENT -> plain(NumberStyle.shifted(value, 2)) + "%";
      case DATE -> value < 0 || value > LAST_DAY ? "#####" : date(cell.asDate());
      case TIME -> time(value);
    };
  }

  private static Kind kind(int id, String format) {
    String code = LITERAL.matcher(format.toLowerCase(Locale.ROOT)).replaceAll("");
    if (code.matches(".*[hs].*") && !code.matches(".*[yd].*")) {
      return Kind.TIME;
    }
    if (code.matches(".*[ymd].*")
        || (format.isEmpty() && LOCAL_DATE_ID.matcher(Integer.toString(id)).matches())) {
      return Kind.DATE;
    }
    return code.contains("%") ? Kind.PERCENT : Kind.NUMBER;
  }

  /** One more digit keeps 1.125 from passing for 1125. */
  private static String plain(double value) {
    String text = Numbers.format(value);
    return NumberStyle.isAmbiguous(text) ? text + "0" : text;
  }

  private static String date(LocalDateTime date) {
    return (date.toLocalTime().equals(LocalTime.MIDNIGHT) ? date.toLocalDate() : date).toString();
  }

  private static String time(double days) {
    Duration time = Duration.ofSeconds(Math.round(Math.abs(days) * Duration.ofDays(1).toSeconds()));
    return String.format(
        Locale.ROOT,
        "%s%d:%02d:%02d",
        days < 0 ? "-" : "",
        time.toHours(),
        time.toMinutesPart(),
        time.toSecondsPart());
  }
}
