package org.stk4j.io;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.stk4j.io.runs.LawSyntax;
import org.stk4j.io.tables.Cells;
import org.stk4j.io.tables.NumberStyle;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.Space;

/**
 * A parameter as text: {@code a=-3:3}, {@code rate=1e-5:1:log}, {@code n=1:10:int}, {@code
 * temp=20:90:step=5}, {@code r=100,220,470} or {@code metal=iron,zinc}. Any may end as in {@code
 * degree=2:5:int if kernel=poly}.
 */
public final class ParameterSyntax {
  private static final String FORMS =
      "write NAME=LOW:HIGH, with any of :log, :int and :step=SIZE after it, or NAME=LEVEL,LEVEL";
  private static final String QUOTED = "\"(?:[^\"]|\"\")*+\"";
  private static final Pattern LEVEL =
      Pattern.compile("\\G(?:^|,)\\s*+(" + QUOTED + "(?=\\s*(?:,|$))|[^,]*+)\\s*");
  private static final Pattern IF =
      Pattern.compile("(?U)(?<=^|,)\\s*" + QUOTED + "|\\s+if\\s+([^=,\"]+?)\\s*==?");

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
    for (Matcher clause = IF.matcher(domain); clause.find(); ) {
      if (clause.group(1) != null) {
        List<String> levels = items(text, domain.substring(clause.end()));
        return plain(text, name, domain.substring(0, clause.start()))
            .onlyIf(
                clause.group(1),
                levels.stream().map(ParameterSyntax::unquoted).toArray(String[]::new));
      }
    }
    return plain(text, name, domain);
  }

  /** The text that {@link #parse} reads as this parameter. */
  public static String format(Parameter parameter) {
    String clause =
        parameter
            .condition()
            .map(
                condition ->
                    " if " + condition.parameter() + "=" + joined(condition.levels(), false))
            .orElse("");
    return parameter.name() + "=" + domain(parameter) + clause;
  }

  /** A point as {@link RowFormat} takes it: levels as text, other values as numbers, NaN empty. */
  public static List<Object> cells(Space space, double[] x) {
    List<Object> cells = new ArrayList<>();
    for (int i = 0; i < x.length; i++) {
      Parameter parameter = space.parameters().get(i);
      cells.add(
          parameter.levels().isEmpty() && !Double.isNaN(x[i])
              ? (Object) x[i]
              : parameter.format(x[i]));
    }
    return cells;
  }

  /** A value as a program is given it: one from a list is spelt as it was there. */
  public static String text(Parameter parameter, double value) {
    return parameter.labels().isEmpty() && !Double.isNaN(value)
        ? Numbers.format(value)
        : parameter.format(value);
  }

  private static String domain(Parameter parameter) {
    List<String> labels = parameter.labels();
    if (parameter.law().isPresent()) {
      return LawSyntax.format(parameter.law().get());
    } else if (labels.size() > 1 || !parameter.levels().isEmpty()) {
      return joined(
          labels, labels.size() == 1 || (!parameter.levels().isEmpty() && areNumbers(labels)));
    }
    double step = parameter.step();
    boolean isWhole = step == 1 && parameter.lower() == Math.rint(parameter.lower());
    return Numbers.format(parameter.lower())
        + ":"
        + Numbers.format(parameter.upper())
        + (isWhole ? ":int" : step > 0 ? ":step=" + Numbers.format(step) : "")
        + (parameter.isLogScaled() ? ":log" : "");
  }

  private static String joined(List<String> levels, boolean quotesAll) {
    return levels.stream()
        .map(
            level ->
                quotesAll || level.matches("(?U)[\"\\s].*|.*(,|\\sif\\s).*|.*\\s")
                    ? '"' + level.replace("\"", "\"\"") + '"'
                    : level)
        .collect(Collectors.joining(","));
  }

  private static Parameter plain(String text, String name, String domain) {
    if (LawSyntax.isLaw(domain)) {
      return uncertain(text, name, domain);
    }
    String[] range = domain.split(":", -1);
    if (!domain.contains(",") && !domain.strip().matches(QUOTED)) {
      return ranged(text, name, range);
    }
    if (range.length > 1 && NumberStyle.isNumber(range[0]) && NumberStyle.isNumber(range[1])) {
      throw invalid(text, "write the bounds with decimal points and no commas");
    }
    List<String> items = items(text, domain);
    return areNumbers(items)
        ? Parameter.listed(name, items)
        : Parameter.categorical(
            name, items.stream().map(ParameterSyntax::unquoted).toArray(String[]::new));
  }

  /** What stands between the commas, with its quotes. */
  private static List<String> items(String text, String list) {
    List<String> items =
        LEVEL.matcher(list).results().map(found -> found.group(1).strip()).toList();
    if (list.startsWith(",")
        || !items.stream().allMatch(item -> unquoted(item).matches("[^|\\p{Cc}]+"))) {
      throw invalid(text, "a level must not be empty, or hold '|' or a control character");
    }
    return items;
  }

  /** A level without the quotes about it, if it has any. */
  public static String unquoted(String item) {
    return item.matches(QUOTED) ? item.substring(1, item.length() - 1).replace("\"\"", "\"") : item;
  }

  /** Versions such as 1.1 and 1.10 are one number, and so are levels. */
  private static boolean areNumbers(List<String> items) {
    return items.stream()
            .filter(item -> item.matches("[-+\\d.eE]+"))
            .mapToDouble(item -> Numbers.tryParse(item).orElse(Double.NaN) + 0.0)
            .filter(Double::isFinite)
            .distinct()
            .count()
        == items.size();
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
    List<String> options =
        Arrays.stream(range)
            .skip(2)
            .map(option -> option.replace(" ", "").toLowerCase(Locale.ROOT))
            .collect(Collectors.toList());
    boolean isLog = options.remove("log");
    boolean isWhole = options.remove("int") || options.remove("integer");
    String last = options.isEmpty() ? "" : options.get(0);
    if (NumberStyle.isNumber(last)) {
      // MATLAB has the step in the middle, and Python at the end.
      boolean isMatlab = bound(text, last) > upper;
      throw invalid(
          text,
          "a step needs its name, as in %s=%s:%s:step=%s"
              .formatted(name, range[0], range[isMatlab ? 2 : 1], range[isMatlab ? 1 : 2]));
    } else if (options.size() > (last.startsWith("step=") ? 1 : 0)) {
      throw invalid(text, FORMS);
    }
    double step = options.isEmpty() ? 1 : bound(text, last.substring("step=".length()));
    if (isWhole
        && DoubleStream.of(lower, upper, step).anyMatch(value -> value != Math.rint(value))) {
      throw invalid(text, "an integer's bounds and step must be whole numbers");
    }
    Parameter linear =
        isWhole || !options.isEmpty()
            ? Parameter.stepped(name, lower, upper, step)
            : Parameter.real(name, lower, upper);
    return isLog ? linear.onLogScale() : linear;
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
