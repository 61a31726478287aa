package org.stk4j.io.runs;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.stk4j.distrib.Law;
import org.stk4j.io.Numbers;
import org.stk4j.io.tables.Cells;

/**
 * A law as text: {@code normal(0,1)}, with named arguments {@code lognormal(mean=2,sd=0.2)}, or
 * truncated {@code normal(0,1):0:inf}.
 */
public final class LawSyntax {
  private record Form(String family, String first, String second, Factory factory) {
    @Override
    public String toString() {
      return family + "(" + first + "=...," + second + "=...)";
    }
  }

  private interface Factory extends BiFunction<Double, Double, Law> {}

  /** Arguments without names are those of a family's first form. */
  private static final List<Form> FORMS =
      List.of(
          new Form("uniform", "low", "high", Law::uniform),
          new Form("loguniform", "low", "high", Law::logUniform),
          new Form("normal", "mean", "sd", Law::normal),
          new Form("lognormal", "mu", "sigma", Law::logNormal),
          new Form("lognormal", "mean", "sd", Law::logNormalOfMoments),
          new Form("gumbel", "location", "scale", Law::gumbel),
          new Form("gumbel", "mean", "sd", Law::gumbelOfMoments),
          new Form("weibull", "shape", "scale", Law::weibull),
          new Form("weibull", "mean", "sd", Law::weibullOfMoments));

  private static final Pattern LAW =
      Pattern.compile("\\s*(\\p{Alpha}[\\w-]*)\\s*\\(([^()]*)\\)\\s*(:[^(),]*)?");

  private LawSyntax() {}

  /** Whether the text has the shape of a law, be it a good one or not. */
  public static boolean isLaw(String text) {
    return LAW.matcher(text).matches();
  }

  /**
   * Reads a law.
   *
   * @throws IllegalArgumentException naming what is wrong with the text
   */
  public static Law parse(String text) {
    Matcher parts = LAW.matcher(text);
    if (!parts.matches()) {
      throw new IllegalArgumentException("write a law as in normal(0,1)");
    }
    Law law = whole(parts.group(1), parts.group(2).split(",", -1));
    if (parts.group(3) == null) {
      return law;
    }
    String[] bounds = parts.group(3).split(":", -1);
    if (bounds.length != 3 || bounds[1].isBlank() || bounds[2].isBlank()) {
      throw new IllegalArgumentException("truncate a law with two bounds, as in normal(0,1):0:inf");
    }
    return law.truncated(Numbers.parse(bounds[1]), Numbers.parse(bounds[2]));
  }

  /** The text that {@link #parse} reads as this law. */
  public static String format(Law law) {
    String bounds = ":" + Numbers.format(law.lower()) + ":" + Numbers.format(law.upper());
    return law.arguments().stream()
        .map(Numbers::format)
        .collect(
            Collectors.joining(",", law.family() + "(", ")" + (law.isTruncated() ? bounds : "")));
  }

  private static Law whole(String name, String[] arguments) {
    String family = name.toLowerCase(Locale.ROOT).replaceAll("[-_]", "");
    List<Form> forms = FORMS.stream().filter(form -> form.family().equals(family)).toList();
    if (forms.isEmpty()) {
      List<String> families = FORMS.stream().map(Form::family).distinct().toList();
      throw new IllegalArgumentException(
          Cells.quote(name) + " is not one of the laws " + String.join(", ", families));
    }
    Map<String, Double> values = new HashMap<>();
    for (int i = 0; arguments.length == 2 && i < 2; i++) {
      String[] pair = arguments[i].split("=", 2);
      String byPlace = i == 0 ? forms.get(0).first() : forms.get(0).second();
      String key = pair.length == 1 ? byPlace : pair[0].strip().toLowerCase(Locale.ROOT);
      values.put(key.equals("std") ? "sd" : key, Numbers.parse(pair[pair.length - 1]));
    }
    for (Form form : forms) {
      if (values.keySet().equals(Set.of(form.first(), form.second()))) {
        return form.factory().apply(values.get(form.first()), values.get(form.second()));
      }
    }
    throw new IllegalArgumentException(
        forms.stream()
            .map(Form::toString)
            .collect(Collectors.joining(" or ", "write ", ", with decimal points")));
  }
}
