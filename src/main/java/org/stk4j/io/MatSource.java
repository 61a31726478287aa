package org.stk4j.io;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.InflaterInputStream;
import us.hebi.matlab.mat.types.Source;

/**
 * The bytes of a MAT file, or of one compressed variable, for the reading library. Its own sources
 * stop before a variable's checksum and take a cut file for a shorter one, so they would return
 * damaged numbers. They also need {@code sun.misc.Unsafe}, which Java is withdrawing.
 */
final class MatSource implements Source {
  private static final int BUFFER_BYTES = 1 << 16;
  private static final long INFLATED = Long.MAX_VALUE;

  /** Twice the limit: a variable that large is either refused or not read. */
  private static final long MOST_CHECKED_BYTES = 2 * MatFiles.MOST_VALUES * Double.BYTES;

  private final Path file;
  private final InputStream in;
  private final long size;
  private ByteOrder order = ByteOrder.nativeOrder();
  private long position;

  private MatSource(Path file, long size, InputStream in) {
    this.file = file;
    this.size = size;
    this.in = new BufferedInputStream(in);
  }

  static MatSource open(Path file) throws IOException {
    return new MatSource(file, Files.size(file), Files.newInputStream(file));
  }

  @Override
  public Source readInflated(int bytes, int bufferBytes) throws IOException {
    InputStream compressed = Channels.newInputStream(FileChannel.open(file).position(position));
    InputStream buffered = new BufferedInputStream(compressed, BUFFER_BYTES);
    return new MatSource(file, INFLATED, new InflaterInputStream(buffered)).order(order);
  }

  @Override
  public boolean isMutatedByChildren() {
    return false;
  }

  /** Reaching the end of a compressed variable checks its sum. */
  @Override
  public void close() throws IOException {
    try (in) {
      while (size == INFLATED && position < MOST_CHECKED_BYTES && in.read() >= 0) {
        position += 1 + in.skip(BUFFER_BYTES);
      }
    }
  }

  @Override
  public void readBytes(byte[] to, int offset, int length) throws IOException {
    // The library takes an EOFException for the end of the last variable.
    if (length > 0 && position == size) {
      throw new EOFException();
    }
    if (in.readNBytes(to, offset, length) < length) {
      throw new IOException("cut short");
    }
    position += length;
  }

  @Override
  public void skip(long bytes) throws IOException {
    if (bytes < 0 || bytes > size - position) {
      throw new IOException("a variable's size is wrong");
    }
    in.skipNBytes(bytes);
    position += bytes;
  }

  @Override
  public void readByteBuffer(ByteBuffer to) throws IOException {
    readBytes(to.array(), to.arrayOffset() + to.position(), to.remaining());
    to.position(to.limit());
  }

  @Override
  public Source order(ByteOrder newOrder) {
    order = newOrder;
    return this;
  }

  @Override
  public ByteOrder order() {
    return order;
  }

  @Override
  public long getPosition() {
    return position;
  }

  @Override
  public byte readByte() throws IOException {
    return next(1, Byte.BYTES).get();
  }

  @Override
  public short readShort() throws IOException {
    return next(1, Short.BYTES).getShort();
  }

  @Override
  public void readShorts(short[] to, int offset, int length) throws IOException {
    next(length, Short.BYTES).asShortBuffer().get(to, offset, length);
  }

  @Override
  public int readInt() throws IOException {
    int value = next(1, Integer.BYTES).getInt();
    // Single integers are the halves of tags, and only a size of 0 has nothing after it.
    if (position == size && value != 0) {
      throw new IOException("cut short");
    }
    // The library would print a complaint of its own about a negative size.
    if (value < 0) {
      throw new IOException("a variable's size is wrong");
    }
    return value;
  }

  @Override
  public void readInts(int[] to, int offset, int length) throws IOException {
    next(length, Integer.BYTES).asIntBuffer().get(to, offset, length);
  }

  @Override
  public long readLong() throws IOException {
    return next(1, Long.BYTES).getLong();
  }

  @Override
  public void readLongs(long[] to, int offset, int length) throws IOException {
    next(length, Long.BYTES).asLongBuffer().get(to, offset, length);
  }

  @Override
  public float readFloat() throws IOException {
    return next(1, Float.BYTES).getFloat();
  }

  @Override
  public void readFloats(float[] to, int offset, int length) throws IOException {
    next(length, Float.BYTES).asFloatBuffer().get(to, offset, length);
  }

  @Override
  public double readDouble() throws IOException {
    return next(1, Double.BYTES).getDouble();
  }

  @Override
  public void readDoubles(double[] to, int offset, int length) throws IOException {
    next(length, Double.BYTES).asDoubleBuffer().get(to, offset, length);
  }

  private ByteBuffer next(int count, int bytesEach) throws IOException {
    byte[] bytes = new byte[Math.multiplyExact(count, bytesEach)];
    readBytes(bytes, 0, bytes.length);
    return ByteBuffer.wrap(bytes).order(order);
  }
}
