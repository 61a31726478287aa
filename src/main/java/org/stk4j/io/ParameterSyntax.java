package org.stk4j.io;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.stk4j.io.runs.LawSyntax;
import org.stk4j.io.tables.Cells;
import org.stk4j.io.tables.NumberStyle;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.Space;

/**
 * A parameter as text: {@code a=-3:3}, {@code rate=1e-5:1:log}, {@code n=1:10:int} or {@code
 * metal=iron,zinc}.
 */
public final class ParameterSyntax {
  private static final String FORMS =
      "write NAME=LOW:HIGH, NAME=LOW:HIGH:log, NAME=LOW:HIGH:int or NAME=LEVEL,LEVEL";

  private ParameterSyntax() {}

  /**
   * Reads a parameter.
   *
   * @throws IllegalArgumentException naming what is wrong with the text
   */
  public static Parameter parse(String text) {
    int equals = text.indexOf('=');
    if (equals < 0) {
      throw invalid(text, FORMS);
    }
    String name = text.substring(0, equals).strip();
    String domain = text.substring(equals + 1);
    if (LawSyntax.isLaw(domain)) {
      return uncertain(text, name, domain);
    }
    String[] range = domain.split(":", -1);
    if (!domain.contains(",")) {
      return ranged(text, name, range);
    }
    if (range.length > 1 && NumberStyle.isNumber(range[0]) && NumberStyle.isNumber(range[1])) {
      throw invalid(text, "write the bounds with decimal points and no commas");
    }
    List<String> levels = Arrays.stream(domain.split(",", -1)).map(String::strip).toList();
    for (String level : levels) {
      if (!level.matches("[^|\\p{Cc}]+")) {
        throw invalid(text, "a level must not be empty, or hold '|' or a line break");
      }
    }
    return Parameter.categorical(name, levels.toArray(String[]::new));
  }

  /** The text that {@link #parse} reads as this parameter. */
  public static String format(Parameter parameter) {
    if (parameter.law().isPresent()) {
      return parameter.name() + "=" + LawSyntax.format(parameter.law().get());
    }
    String range = Numbers.format(parameter.lower()) + ":" + Numbers.format(parameter.upper());
    String options = parameter.option().isEmpty() ? "" : ":" + parameter.option();
    return parameter.name()
        + "="
        + (parameter.levels().isEmpty() ? range + options : String.join(",", parameter.levels()));
  }

  /** A point as {@link RowFormat} takes it: levels as text, and other values as numbers. */
  public static List<Object> cells(Space space, double[] x) {
    List<Object> cells = new ArrayList<>();
    for (int i = 0; i < x.length; i++) {
      Parameter parameter = space.parameters().get(i);
      cells.add(parameter.levels().isEmpty() ? (Object) x[i] : parameter.format(x[i]));
    }
    return cells;
  }

  private static Parameter uncertain(String text, String name, String law) {
    try {
      return Parameter.uncertain(name, LawSyntax.parse(law));
    } catch (IllegalArgumentException e) {
      throw invalid(text, String.valueOf(e.getMessage()));
    }
  }

  private static Parameter ranged(String text, String name, String[] range) {
    if (range.length < 2) {
      throw invalid(text, FORMS);
    }
    double lower = bound(text, range[0]);
    double upper = bound(text, range[1]);
    String option =
        Arrays.stream(range).skip(2).map(String::strip).collect(Collectors.joining(":"));
    return Parameter.ranged(name, lower, upper, option.toLowerCase(Locale.ROOT))
        .orElseThrow(() -> invalid(text, FORMS));
  }

  private static double bound(String text, String bound) {
    double value = Numbers.tryParse(bound).orElse(Double.NaN);
    if (!Double.isFinite(value)) {
      throw invalid(text, Cells.quote(bound) + " is not a finite number");
    }
    return value;
  }

  private static IllegalArgumentException invalid(String text, String problem) {
    return new IllegalArgumentException("parameter " + Cells.quote(text) + ": " + problem);
  }
}
