package org.stk4j.cli.process;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.stk4j.io.tables.Cells;

/**
 * Where a run's log or file shows one value.
 *
 * @param name the response or constraint
 * @param file the file in the run's folder, or null for what the program prints
 * @param pattern finds the value in a line, as its first group
 * @param keyword a text without which a line cannot match; empty for the user's own expression
 */
record ValuePattern(String name, @Nullable String file, Pattern pattern, String keyword) {
  /** All that is joined to a number, so that neither 4.7k nor 1,5 passes for its first digits. */
  private static final String VALUE = "((?:[^\\s,;()\\[\\]{}<>\"'|]++|,(?=\\d))*+)";

  /** Fortran prints stars for a number that does not fit. */
  private static final String LIKE_A_NUMBER =
      "(?=[-+]?(?:\\.?\\d|\\*\\*|(?i:nan|inf(?:inity)?)\\b))";

  /** One pattern for each output, in their order, from texts of the form NAME[@FILE][=PATTERN]. */
  static List<ValuePattern> parse(List<String> texts, List<String> outputs) {
    List<ValuePattern> given = texts.stream().map(text -> parse(text, outputs)).toList();
    List<ValuePattern> ordered = new ArrayList<>();
    for (String output : texts.isEmpty() ? List.<String>of() : outputs) {
      List<ValuePattern> own = given.stream().filter(one -> one.name.equals(output)).toList();
      if (own.size() != 1) {
        throw new IllegalArgumentException(
            "give --read once for each response and constraint; " + output + " has " + own.size());
      }
      ordered.addAll(own);
    }
    return ordered;
  }

  private static ValuePattern parse(String text, List<String> outputs) {
    String[] sides = text.split("=", 2);
    String left = sides[0].strip();
    int at = outputs.contains(left) ? -1 : left.indexOf('@');
    String name = at < 0 ? left : left.substring(0, at);
    if (!outputs.contains(name)) {
      throw invalid(text, "the responses and constraints are " + Cells.list(outputs));
    }
    String file = at < 0 ? null : left.substring(at + 1);
    if (file != null
        && (file.isEmpty()
            || Path.of(file).isAbsolute()
            || Path.of(file).normalize().startsWith(".."))) {
      throw invalid(text, "name a file inside the run's folder, where no other run writes");
    }
    String wanted = sides.length == 1 ? name : sides[1].strip();
    return wanted.matches("/.+/")
        ? new ValuePattern(name, file, expression(text, wanted), "")
        : labelled(text, name, file, wanted);
  }

  private static Pattern expression(String text, String wanted) {
    try {
      Pattern pattern = Pattern.compile(wanted.substring(1, wanted.length() - 1));
      if (pattern.matcher("").groupCount() != 1) {
        throw invalid(text, "put one pair of parentheses around the number, and (?: ) elsewhere");
      }
      return pattern;
    } catch (PatternSyntaxException e) {
      throw invalid(text, e.getDescription());
    }
  }

  private static ValuePattern labelled(
      String text, String name, @Nullable String file, String wanted) {
    String label = wanted.replaceAll("^\\^|[\\s=:]+$", "").strip();
    if (label.isEmpty()) {
      throw invalid(text, "give the text that stands before the number");
    }
    String[] words = label.split("\\s+");
    String start = wanted.startsWith("^") ? "^\\s*" : label.matches("\\w.*") ? "(?<![\\w.-])" : "";
    // After = or :, whatever follows counts, so that a last "failed" hides an earlier number.
    String assigned = "[\"']?\\s*[=:]+\\s*[\"']?";
    String beside = (label.matches(".*\\w") ? "[\\s,]+" : "[\\s,]*") + LIKE_A_NUMBER;
    String pattern =
        Arrays.stream(words).map(Pattern::quote).collect(Collectors.joining("\\s+", start, ""))
            + (wanted.matches(".*[=:]") ? assigned : "(?:" + assigned + "|" + beside + ")");
    return new ValuePattern(name, file, Pattern.compile(pattern + VALUE), words[0]);
  }

  private static IllegalArgumentException invalid(String text, String reason) {
    return new IllegalArgumentException("--read " + Cells.quote(text) + ": " + reason);
  }
}
