package org.stk4j.cli.options;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits options into words. A backslash is itself, so that Windows paths stay whole. */
public final class Words {
  private static final Pattern TOKEN =
      Pattern.compile(
          "#.*|\\\\(?!\\S)|(?<word>(?:[^\\s\"']|\"[^\"\\n]*\"|'[^'\\n]*')++)|(?<unclosed>[\"'].*)");
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");

  private Words() {}

  /**
   * Quotes keep a word together, a # before a word starts a comment, and a lone backslash, as at
   * the end of a line copied from a shell, is dropped.
   */
  public static List<String> split(String source, String text) {
    List<String> words = new ArrayList<>();
    Matcher token = TOKEN.matcher(text);
    while (token.find()) {
      if (token.group("unclosed") != null) {
        throw new IllegalArgumentException(
            source + ": a quotation mark is never closed: " + token.group());
      }
      if (token.group("word") != null) {
        words.add(QUOTED.matcher(token.group()).replaceAll("$1$2"));
      }
    }
    return words;
  }
}
