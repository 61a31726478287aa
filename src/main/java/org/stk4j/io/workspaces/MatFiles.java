package org.stk4j.io.workspaces;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;

/** Reads the variables that MATLAB or Octave saved with {@code -v7} or {@code -v6}. */
final class MatFiles {
  static final int HEADER_BYTES = 128;

  private static final int BUFFER_BYTES = 1 << 14;

  /**
   * How far a variable that is not read is still inflated, so that a small one's sum is checked.
   */
  private static final int CHECKED_BYTES = 1 << 20;

  private final Path file;
  private final ByteOrder order;
  private final Predicate<String> wanted;
  private final Budget budget = new Budget();
  private final Map<String, Value> variables = new LinkedHashMap<>();

  private MatFiles(Path file, ByteOrder order, Predicate<String> wanted) {
    this.file = file;
    this.order = order;
    this.wanted = wanted;
  }

  static Map<String, Value> read(Path file, ByteOrder order, Predicate<String> wanted)
      throws IOException {
    MatFiles reader = new MatFiles(file, order, wanted);
    try (FileChannel channel = FileChannel.open(file)) {
      for (long at = HEADER_BYTES; at < channel.size(); ) {
        at += reader.variable(channel.position(at));
      }
    }
    // MATLAB keeps the insides of its objects in a variable without a name.
    reader.variables.remove("");
    return reader.variables;
  }

  /** Reads the variable at the channel's position, and returns how many bytes it takes. */
  private long variable(FileChannel channel) throws IOException {
    long start = channel.position();
    long left = channel.size() - start;
    InputStream stream = new BufferedInputStream(Channels.newInputStream(channel), BUFFER_BYTES);
    MatElements elements = new MatElements(stream, order);
    MatElements.Tag tag = elements.tag();
    if (tag.type() == MatElements.COMPRESSED) {
      if (Long.BYTES + tag.bytes() > left) {
        throw new EOFException();
      }
      compressed(start + Long.BYTES);
      return Long.BYTES + tag.bytes();
    }
    MatArrays arrays = new MatArrays(elements, budget);
    MatArrays.Header header = arrays.header(tag);
    Value value = content(arrays, header);
    variables.put(header.name(), value);
    long length = value instanceof Value.Unreadable ? header.tag().end() : elements.position();
    if (length > left) {
      throw new EOFException();
    }
    return length;
  }

  private void compressed(long start) throws IOException {
    try (FileChannel channel = FileChannel.open(file);
        InputStream inflated =
            new BufferedInputStream(
                new InflaterInputStream(
                    new BufferedInputStream(Channels.newInputStream(channel.position(start)))))) {
      MatElements elements = new MatElements(inflated, order);
      MatArrays arrays = new MatArrays(elements, budget);
      MatArrays.Header header = arrays.header(elements.tag());
      boolean malformed = false;
      try {
        variables.put(header.name(), content(arrays, header));
      } catch (ZipException e) {
        throw e;
      } catch (IOException | IndexOutOfBoundsException | IllegalArgumentException e) {
        variables.put(header.name(), new Value.Unreadable("is stored in an unknown way"));
        malformed = true;
      }
      // The end of the stream checks its sum, which tells damage from an unknown way.
      if (inflated.readNBytes(CHECKED_BYTES).length == CHECKED_BYTES && malformed) {
        throw new IOException("a large variable is malformed");
      }
    }
  }

  private Value content(MatArrays arrays, MatArrays.Header header) throws IOException {
    return !header.name().isEmpty() && wanted.test(header.name())
        ? budget.variable(() -> arrays.content(header))
        : Value.Unreadable.NOT_WANTED;
  }
}
