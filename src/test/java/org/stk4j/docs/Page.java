package org.stk4j.docs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A Markdown page and its fenced code. */
record Page(Path file, String text) {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^ *```(\\w*)\\R(.*?)^ *```");

  static Page read(Path file) {
    try {
      return new Page(file, Files.readString(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Tells whether the page's other code reads files that its MATLAB code writes, or runs ngspice.
   */
  boolean needsOctave() {
    return Pattern.compile("\\b(save|stk4j_record) \\(").matcher(code("matlab")).find()
        || code("sh").contains("ngspice");
  }

  List<String> languages() {
    return BLOCK.matcher(text).results().map(block -> block.group(1)).toList();
  }

  List<String> blocks(String language) {
    return BLOCK
        .matcher(text)
        .results()
        .filter(block -> block.group(1).equals(language))
        .map(block -> block.group(2))
        .toList();
  }

  String code(String language) {
    return String.join("", blocks(language));
  }

  List<MatchResult> find(String pattern) {
    return Pattern.compile(pattern).matcher(text).results().toList();
  }

  /** The headings, as links name them. */
  List<String> anchors() {
    return find("(?m)^#+ (.*)").stream()
        .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
        .map(heading -> heading.replaceAll("[^\\p{L}\\d _-]", "").replace(' ', '-'))
        .toList();
  }

  @Override
  public String toString() {
    return file.toString();
  }
}
