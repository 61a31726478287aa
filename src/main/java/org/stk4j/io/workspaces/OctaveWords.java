package org.stk4j.io.workspaces;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.IntPredicate;

/** The pieces of Octave's text format: lines of {@code # keyword: value}, numbers and raw text. */
final class OctaveWords {
  private static final int MOST_LINE_BYTES = 1 << 20;

  private final InputStream in;
  private final byte[] buffer = new byte[1 << 16];
  private int at;
  private int end;
  private int line = 1;
  private boolean afterNewline = true;

  /** The comment line that was looked at and not yet used, without its mark. */
  private String comment = "";

  /** The text is not as Octave writes it; the message names the line. */
  static final class Malformed extends IOException {
    private static final long serialVersionUID = 1L;

    private Malformed(String message) {
      super(message);
    }
  }

  OctaveWords(InputStream in) {
    this.in = in;
  }

  /** Tells whether the next line has this keyword. */
  boolean has(String keyword) throws IOException {
    if (comment.isEmpty() && isComment(skipBlanks())) {
      comment = line().substring(1).strip();
    }
    return comment.startsWith(keyword);
  }

  /** Reads the next line, which must have this keyword, and returns its value. */
  String keyword(String keyword) throws IOException {
    if (!has(keyword)) {
      throw malformed("expected # " + keyword);
    }
    String value = comment.substring(comment.indexOf(':') + 1).strip();
    comment = "";
    return value;
  }

  /** Reads a keyword's value, which is a count. */
  int count(String keyword) throws IOException {
    return Math.toIntExact(Long.parseUnsignedLong(keyword(keyword)));
  }

  /** Passes over all that precedes the next variable, and tells whether there is one. */
  boolean skipToName() throws IOException {
    while (!has("name:")) {
      if (!comment.isEmpty()) {
        comment = "";
      } else if (peek() >= 0) {
        while (next() != '\n') {
          // A line of numbers may be of any length, so it is not kept.
        }
      } else if (afterNewline) {
        return false;
      } else {
        throw malformed("the file ends inside a line");
      }
    }
    return true;
  }

  /** Reads the numbers that complete a value. */
  double[] numbers(int count) throws IOException {
    double[] numbers = new double[count];
    for (int k = 0; k < count; k++) {
      skipBlanks();
      String word = until(c -> c <= ' ');
      numbers[k] =
          switch (word) {
            case "Inf" -> Double.POSITIVE_INFINITY;
            case "-Inf" -> Double.NEGATIVE_INFINITY;
            case "NA" -> Double.NaN;
            default -> Double.parseDouble(word);
          };
    }
    if (skipBlanks() >= 0 && !isComment(peek())) {
      throw malformed("there are more numbers than the size says");
    }
    return numbers;
  }

  /** Reads the rest of a line, without the blanks around it. */
  String line() throws IOException {
    String text = until(c -> c == '\n');
    next();
    return text.strip();
  }

  /** Reads bytes as they stand, and returns at most {@code kept} of them, each as a char. */
  String raw(long count, long kept) throws IOException {
    StringBuilder text = new StringBuilder();
    for (long k = 0; k < count; k++) {
      int c = next();
      if (k < kept) {
        text.append((char) c);
      }
    }
    return text.toString();
  }

  Malformed malformed(String problem) {
    return new Malformed("near line " + line + ", " + problem);
  }

  private String until(IntPredicate ends) throws IOException {
    StringBuilder text = new StringBuilder();
    while (peek() < 0 || !ends.test(peek())) {
      if (text.append((char) next()).length() > MOST_LINE_BYTES) {
        throw malformed("a word is too long");
      }
    }
    return text.toString();
  }

  private int skipBlanks() throws IOException {
    while (peek() >= 0 && peek() <= ' ') {
      next();
    }
    return peek();
  }

  private static boolean isComment(int first) {
    return first == '#' || first == '%';
  }

  private int next() throws IOException {
    int c = peek();
    if (c < 0) {
      throw malformed("the file ends inside a variable");
    }
    at++;
    afterNewline = c == '\n';
    line += afterNewline ? 1 : 0;
    return c;
  }

  private int peek() throws IOException {
    if (at == end) {
      at = 0;
      end = in.readNBytes(buffer, 0, buffer.length);
    }
    return at < end ? buffer[at] & 0xFF : -1;
  }
}
