package org.stk4j.io.tables;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.mozilla.universalchardet.UniversalDetector;

/** Turns a file into text, whatever its encoding. */
public final class TextFiles {
  public static final String BYTE_ORDER_MARK = "\uFEFF";

  private static final int MEGABYTE = 1 << 20;
  static final int MAX_BYTES =
      (int) Math.min(1000L * MEGABYTE, Runtime.getRuntime().maxMemory() / 12);

  private TextFiles() {}

  /**
   * The text of a file, without its byte-order mark.
   *
   * @throws IllegalArgumentException if the file exceeds 1000 MB or a twelfth of the heap
   */
  public static String read(Path file) throws IOException {
    return text(bytes(file));
  }

  /** The text of a file's bytes. */
  public static String text(byte[] bytes) throws IOException {
    return decode(bytes, charsetOf(bytes));
  }

  /** The bytes of a file, within the limit of {@link #read}. */
  public static byte[] bytes(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException(file + " is a folder, not a file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return bytes(file, in, Files.size(file));
    }
  }

  /** Reads to the end; a pipe states no size, so the limit is checked on the way too. */
  public static byte[] bytes(Path file, InputStream in, long statedSize) throws IOException {
    requireSize(file, statedSize);
    byte[] bytes = in.readNBytes(MAX_BYTES + 1);
    requireSize(file, bytes.length);
    return bytes;
  }

  /** The encoding of a text. */
  public static Charset charsetOf(byte[] bytes) throws IOException {
    String name = UniversalDetector.detectCharset(new ByteArrayInputStream(bytes));
    boolean isUsable = name != null && !name.equals("US-ASCII") && Charset.isSupported(name);
    return isUsable ? Charset.forName(name) : StandardCharsets.UTF_8;
  }

  /** The text without its byte-order mark. */
  public static String decode(byte[] bytes, Charset charset) {
    String text = new String(bytes, charset);
    return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
  }

  /** The message for what exceeds the limit of size. */
  static String tooLarge(String subject) {
    return subject
        + " is larger than the limit of "
        + MAX_BYTES / MEGABYTE
        + " MB (a twelfth of Java's heap, which -Xmx sets, and 1000 MB at most)";
  }

  private static void requireSize(Path file, long size) {
    if (size > MAX_BYTES) {
      throw new IllegalArgumentException(tooLarge(file.toString()));
    }
  }
}
