package org.stk4j.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import org.stk4j.io.Numbers;
import org.stk4j.io.tables.Cells;

/** Keeps the last match of each pattern in the text that is written to it, however long that is. */
final class ValueSearch extends OutputStream {
  /** Of a longer line, half as much or more is kept, from its end. */
  private static final int LONGEST_LINE = 1 << 21;

  /** The value as it was printed, and the word before its label, if there is one. */
  private record Match(String value, String qualifier) {}

  private final List<ValuePattern> patterns;
  private final Map<String, Match> last = new HashMap<>();
  private final Map<String, Match> rivals = new HashMap<>();
  private byte[] line = new byte[256];
  private int length;

  ValueSearch(List<ValuePattern> patterns) {
    this.patterns = patterns;
  }

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int from, int count) {
    for (int i = from; i < from + count && !patterns.isEmpty(); i++) {
      if (bytes[i] == '\n' || bytes[i] == '\r') {
        endLine();
      } else if (bytes[i] != 0) { // Without its zeros, UTF-16 reads as ASCII.
        makeRoom();
        line[length++] = bytes[i];
      }
    }
  }

  /** Searches a last line that has no end. */
  @Override
  public synchronized void close() {
    endLine();
  }

  synchronized boolean has(ValuePattern pattern) {
    return last.containsKey(pattern.name());
  }

  /**
   * The value that a pattern found last.
   *
   * @throws NumberFormatException with the run's note, if there is none that can be trusted
   */
  synchronized double value(ValuePattern pattern, String source) {
    String name = pattern.name();
    Match match = last.get(name);
    if (match == null) {
      throw new NumberFormatException(name + " was not found in " + source);
    }
    Match rival = rivals.get(name);
    if (rival != null && !rival.value().equals(match.value())) {
      throw new NumberFormatException(
          "%s could be %s or %s in %s; give more of its label, or ^ before it"
              .formatted(name, describe(rival), describe(match), source));
    }
    // A sentence may end with the number, and Fortran drops the E of a three-digit exponent.
    String number =
        match
            .value()
            .replaceFirst("(?<=\\d)\\.$", "")
            .replaceFirst("(\\.\\d+)([-+]\\d{3})$", "$1e$2");
    return Numbers.tryParse(number)
        .orElseThrow(
            () ->
                new NumberFormatException(
                    "%s is %s in %s, which is not a plain number"
                        .formatted(name, Cells.quote(match.value()), source)));
  }

  private static String describe(Match match) {
    String after = match.qualifier().isEmpty() ? "" : " after " + Cells.quote(match.qualifier());
    return Cells.quote(match.value()) + after;
  }

  private void makeRoom() {
    if (length == LONGEST_LINE) {
      length /= 2;
      System.arraycopy(line, length, line, 0, length);
    } else if (length == line.length) {
      line = Arrays.copyOf(line, 2 * length);
    }
  }

  private void endLine() {
    if (length == 0) {
      return;
    }
    String text = OutputTail.withoutColours(new String(line, 0, length, UTF_8));
    length = 0;
    for (ValuePattern pattern : patterns) {
      try {
        if (text.contains(pattern.keyword())) {
          search(pattern, text);
        }
      } catch (StackOverflowError e) {
        // As from (a|b)* on a long line. An earlier match must not pass for the last.
        last.put(pattern.name(), new Match("a line too long for the expression", ""));
      }
    }
  }

  private void search(ValuePattern pattern, String text) {
    Matcher found = pattern.pattern().matcher(text);
    while (found.find()) {
      String qualifier = pattern.keyword().isEmpty() ? "" : wordBefore(text, found.start());
      Match match = new Match(Objects.toString(found.group(1), "").strip(), qualifier);
      Match earlier = last.put(pattern.name(), match);
      // "train loss" and "test loss" are two things, and not one that has changed.
      if (earlier != null && !earlier.qualifier().equals(qualifier)) {
        rivals.put(pattern.name(), earlier);
      }
    }
  }

  private static String wordBefore(String text, int at) {
    int end = Math.max(0, at - 1);
    int start = end;
    while (start > 0 && Character.isLetter(text.charAt(start - 1))) {
      start--;
    }
    return text.startsWith(" ", end) ? text.substring(start, end) : "";
  }
}
