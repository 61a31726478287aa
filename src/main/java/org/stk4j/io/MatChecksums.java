package org.stk4j.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/**
 * Checks that each variable of a MAT file is whole. The reading library stops before a variable's
 * checksum and takes a cut file for a shorter one, so it would return damaged numbers.
 */
final class MatChecksums {
  private static final int TAG_BYTES = 8;
  private static final int PLAIN = 14;
  private static final int COMPRESSED = 15;
  private static final int BUFFER_BYTES = 1 << 16;

  private MatChecksums() {}

  static void verify(Path file, int headerBytes) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      ByteBuffer tag = ByteBuffer.allocate(TAG_BYTES);
      channel.read(tag, headerBytes - 1);
      tag.order(tag.get(0) == 'M' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
      long position = headerBytes;
      while (position < channel.size()) {
        channel.position(position).read(tag.clear());
        int type = tag.getInt(0);
        position += TAG_BYTES + Integer.toUnsignedLong(tag.getInt(Integer.BYTES));
        if (position > channel.size() || (type != PLAIN && type != COMPRESSED)) {
          throw new IOException("a variable's tag is wrong");
        }
        if (type == COMPRESSED) {
          inflate(channel);
        }
      }
    }
  }

  /** Stops at twice the limit: a variable that large is either refused or not read. */
  private static void inflate(FileChannel channel) throws IOException {
    Inflater inflater = new Inflater();
    try {
      var in = new InflaterInputStream(Channels.newInputStream(channel), inflater, BUFFER_BYTES);
      byte[] discarded = new byte[BUFFER_BYTES];
      int read = 0;
      while (read >= 0 && inflater.getBytesWritten() < 2 * MatFiles.MOST_VALUES * Double.BYTES) {
        read = in.read(discarded);
      }
    } finally {
      inflater.end();
    }
  }
}
