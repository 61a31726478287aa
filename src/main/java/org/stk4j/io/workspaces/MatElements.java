package org.stk4j.io.workspaces;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** The tagged data elements of a {@code -v6} or {@code -v7} file, read in order from a stream. */
final class MatElements {
  static final int INT8 = 1;
  static final int UINT8 = 2;
  static final int INT16 = 3;
  static final int UINT16 = 4;
  static final int INT32 = 5;
  static final int UINT32 = 6;
  static final int SINGLE = 7;
  static final int DOUBLE = 9;
  static final int INT64 = 12;
  static final int UINT64 = 13;
  static final int MATRIX = 14;
  static final int COMPRESSED = 15;
  static final int UTF8 = 16;
  static final int UTF16 = 17;
  static final int UTF32 = 18;

  private static final int CHUNK_BYTES = 1 << 16;

  private final InputStream in;
  private final ByteOrder order;
  private long position;

  /** An element's type, the length of its data, and where the next element starts. */
  record Tag(int type, long bytes, long end) {
    /** Returns how many numbers or characters follow. */
    long count() throws IOException {
      return bytes / width(type);
    }
  }

  MatElements(InputStream in, ByteOrder order) {
    this.in = in;
    this.order = order;
  }

  /** Returns how many bytes were read or passed over. */
  long position() {
    return position;
  }

  /** Reads a tag. Up to four bytes of data may share its eight. */
  Tag tag() throws IOException {
    int first = next(Integer.BYTES).getInt();
    if (first >>> 16 != 0) {
      return new Tag(first & 0xFFFF, first >>> 16, position + Integer.BYTES);
    }
    long bytes = Integer.toUnsignedLong(next(Integer.BYTES).getInt());
    return new Tag(first, bytes, position + (bytes + 7 & ~7));
  }

  /** Passes over the rest of an element. */
  void finish(Tag tag) throws IOException {
    if (tag.end() < position) {
      throw new IOException("an element's size is wrong");
    }
    in.skipNBytes(tag.end() - position);
    position = tag.end();
  }

  /** Reads an element's numbers, of which there must be {@code count} at least. */
  double[] numbers(Tag tag, int count) throws IOException {
    if (tag.count() < count) {
      throw new IOException("an array has fewer numbers than its size says");
    }
    double[] numbers = new double[count];
    int width = width(tag.type());
    for (int done = 0; done < count; ) {
      ByteBuffer chunk = next(Math.min(count - done, CHUNK_BYTES / width) * width);
      while (chunk.hasRemaining()) {
        numbers[done++] = number(chunk, tag.type());
      }
    }
    finish(tag);
    return numbers;
  }

  /** Reads the bytes of an element that is known to be small, such as a name. */
  ByteBuffer small(Tag tag) throws IOException {
    if (tag.bytes() > CHUNK_BYTES * 256L) {
      throw new IOException("an element's size is wrong");
    }
    ByteBuffer bytes = next((int) tag.bytes());
    finish(tag);
    return bytes;
  }

  /** Reads the next element as integers: an array's flags or size. */
  int[] integers() throws IOException {
    ByteBuffer bytes = small(tag());
    int[] integers = new int[bytes.remaining() / Integer.BYTES];
    bytes.asIntBuffer().get(integers);
    return integers;
  }

  /** Reads the next element as a name, or several that are padded with zeros. */
  String name() throws IOException {
    return StandardCharsets.ISO_8859_1.decode(small(tag())).toString();
  }

  private ByteBuffer next(int length) throws IOException {
    byte[] bytes = new byte[length];
    if (in.readNBytes(bytes, 0, length) < length) {
      throw new EOFException();
    }
    position += length;
    return ByteBuffer.wrap(bytes).order(order);
  }

  /** Returns the value of 64 bits that have no sign. */
  static double unsigned(long bits) {
    return bits >= 0 ? bits : 2.0 * ((bits >>> 1) | (bits & 1));
  }

  private static double number(ByteBuffer bytes, int type) {
    return switch (type) {
      case DOUBLE -> bytes.getDouble();
      case SINGLE -> bytes.getFloat();
      case INT8 -> bytes.get();
      case UINT8, UTF8 -> Byte.toUnsignedInt(bytes.get());
      case INT16 -> bytes.getShort();
      case UINT16, UTF16 -> bytes.getChar();
      case INT32, UTF32 -> bytes.getInt();
      case UINT32 -> Integer.toUnsignedLong(bytes.getInt());
      case INT64 -> bytes.getLong();
      default -> unsigned(bytes.getLong());
    };
  }

  private static int width(int type) throws IOException {
    return switch (type) {
      case INT8, UINT8, UTF8 -> 1;
      case INT16, UINT16, UTF16 -> 2;
      case INT32, UINT32, SINGLE, UTF32 -> 4;
      case INT64, UINT64, DOUBLE -> 8;
      default -> throw new IOException("an element has the unknown type " + type);
    };
  }
}
