package org.stk4j.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import us.hebi.matlab.mat.format.BufferAllocator;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.format.Mat5Reader;
import us.hebi.matlab.mat.types.MatFile;
import us.hebi.matlab.mat.types.Source;

/** Reads a workspace that MATLAB or Octave saved with {@code -v7} or {@code -v6}. */
final class MatFiles {
  /** A value is held as read, as a matrix, and as the rows that a function takes. */
  static final long MOST_VALUES = Math.min(1 << 27, Runtime.getRuntime().maxMemory() / 64);

  private static final int HEADER_BYTES = 128;

  private MatFiles() {}

  /** Reads the wanted variables; the others may be of any size or kind. */
  static Variables read(Path file, Predicate<String> wanted) throws IOException {
    requireVersion7(file);
    Map<String, Object> values = new LinkedHashMap<>();
    try (Source source = MatSource.open(file)) {
      Mat5Reader reader = Mat5.newReader(source).disableSubsystemProcessing();
      reader.setBufferAllocator(new Budget());
      reader.setEntryFilter(
          header -> {
            values.put(header.getName(), new Variables.Unusable("was not read"));
            return wanted.test(header.getName());
          });
      MatArrays arrays = new MatArrays(values);
      for (MatFile.Entry entry : reader.readMat().getEntries()) {
        arrays.add(entry.getName(), entry.getValue());
      }
    } catch (TooLarge e) {
      throw new IllegalArgumentException(file + ": " + e.getMessage(), e);
    } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
      // The library trusts the sizes in the file, so damage shows in any of these ways.
      throw new IOException(file + " is damaged or cut short; save it again with -v7", e);
    }
    return new Variables(values);
  }

  private static void requireVersion7(Path file) throws IOException {
    String header;
    try (InputStream in = Files.newInputStream(file)) {
      header = new String(in.readNBytes(HEADER_BYTES), StandardCharsets.ISO_8859_1);
    }
    if (!header.endsWith("\0\1IM") && !header.endsWith("\1\0MI")) {
      throw new IOException(
          file + " is " + formatOf(header) + "; save it with: save ('-v7', 'case.mat')");
    }
  }

  private static String formatOf(String header) {
    if (header.startsWith("MATLAB 7.3") || header.startsWith("HDF", 1)) {
      return "in the -v7.3 (HDF5) format";
    }
    if (header.startsWith("#")) {
      return "in Octave's text format";
    }
    return header.isEmpty() ? "empty" : "not a whole MAT file in the -v7 format";
  }

  /** The variables asked for exceed {@link #MOST_VALUES}. */
  static final class TooLarge extends RuntimeException {
    private static final long serialVersionUID = 1L;

    TooLarge() {
      super(
          "its variables hold more than the limit of "
              + MOST_VALUES
              + " numbers (one for each 64 bytes of Java's heap, which -Xmx sets)");
    }
  }

  /** Refuses a large array before it is inflated. */
  private static final class Budget implements BufferAllocator {
    private long bytesLeft = MOST_VALUES * Double.BYTES;

    @Override
    public ByteBuffer allocate(int bytes) {
      bytesLeft -= bytes;
      if (bytesLeft < 0) {
        throw new TooLarge();
      }
      return ByteBuffer.allocate(bytes);
    }

    @Override
    public void release(ByteBuffer buffer) {}
  }
}
