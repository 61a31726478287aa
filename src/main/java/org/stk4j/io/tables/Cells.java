package org.stk4j.io.tables;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.stk4j.io.Numbers;

/** The text of one cell: how it is cleaned, compared, quoted and kept from being a formula. */
public final class Cells {
  /** Longer than any number that a program prints; bounds the work spent on one cell. */
  public static final int LONGEST_NUMBER = 400;

  private static final String FORMULA_STARTS = "=+-@\t\r";
  private static final int QUOTED_LENGTH = 40;
  private static final int NAMES_IN_MESSAGE = 20;

  private Cells() {}

  /** Drops padding, and the apostrophe that {@link #protect} adds. */
  static String clean(String cell) {
    int from = 0;
    int to = cell.length();
    while (from < to && isPadding(cell.charAt(from))) {
      from++;
    }
    while (to > from && isPadding(cell.charAt(to - 1))) {
      to--;
    }
    boolean isProtected =
        to - from > 1
            && cell.charAt(from) == '\''
            && FORMULA_STARTS.indexOf(cell.charAt(from + 1)) >= 0;
    return cell.substring(isProtected ? from + 1 : from, to);
  }

  /** Puts an apostrophe before text that a spreadsheet would take for a formula. */
  public static String protect(String text) {
    String start = text.stripLeading();
    boolean isFormula =
        !start.isEmpty()
            && FORMULA_STARTS.indexOf(start.charAt(0)) >= 0
            && !Double.isFinite(Numbers.tryParse(text).orElse(Double.NaN));
    return isFormula ? "'" + start : text;
  }

  /** Equal for texts that differ only in letter case or in how Unicode spells them. */
  public static String fold(String text) {
    return Normalizer.normalize(text.strip(), Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
  }

  /** Where a name stands in a list: as it is spelled or, failing that, once folded. */
  public static List<Integer> matches(List<String> names, String name) {
    List<Integer> exact = new ArrayList<>();
    List<Integer> loose = new ArrayList<>();
    String folded = fold(name);
    for (int i = 0; i < names.size(); i++) {
      if (names.get(i).equals(name)) {
        exact.add(i);
      } else if (fold(names.get(i)).equals(folded)) {
        loose.add(i);
      }
    }
    return exact.isEmpty() ? loose : exact;
  }

  /** A short, printable form for a message. */
  public static String quote(String text) {
    String start = text.length() > QUOTED_LENGTH ? text.substring(0, QUOTED_LENGTH) + "..." : text;
    return "'" + printable(start) + "'";
  }

  /** The first of some names, for a message. */
  public static String list(List<String> names) {
    return names.stream()
            .filter(name -> !name.isEmpty())
            .limit(NAMES_IN_MESSAGE)
            .map(Cells::quote)
            .collect(Collectors.joining(", "))
        + (names.size() > NAMES_IN_MESSAGE ? " and more" : "");
  }

  /** The text on one line, with no character that a terminal would act on. */
  public static String printable(String text) {
    return text.replaceAll("\\p{Cc}+", " ");
  }

  private static boolean isPadding(char c) {
    return c <= ' ' || Character.isSpaceChar(c);
  }
}
