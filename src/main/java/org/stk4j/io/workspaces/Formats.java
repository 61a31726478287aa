package org.stk4j.io.workspaces;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Predicate;

/** Tells from its first bytes in which format a workspace was saved, and reads it. */
public final class Formats {
  private Formats() {}

  /** Reads the wanted variables; the others may be of any size or kind. */
  public static Map<String, Value> read(Path file, Predicate<String> wanted) throws IOException {
    String header;
    try (InputStream in = Files.newInputStream(file)) {
      header = new String(in.readNBytes(MatFiles.HEADER_BYTES), StandardCharsets.ISO_8859_1);
    }
    boolean isVersion73 = header.endsWith("\0\2IM") || header.endsWith("\2\0MI");
    boolean isVersion7 = header.endsWith("\0\1IM") || header.endsWith("\1\0MI");
    if (!isVersion73 && !isVersion7 && !OctaveText.starts(header)) {
      throw new IOException(
          file + " is " + describe(header) + "; save it with: save ('-v7', 'case.mat')");
    }
    try {
      if (isVersion7) {
        ByteOrder order = header.endsWith("IM") ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
        return MatFiles.read(file, order, wanted);
      }
      return isVersion73 ? Hdf5Files.read(file, wanted) : OctaveText.read(file, wanted);
    } catch (OctaveWords.Malformed e) {
      throw new IOException(file + " is damaged or cut short: " + e.getMessage(), e);
    } catch (IOException | RuntimeException e) {
      // A damaged size or index shows as any failure, in the HDF5 library above all.
      throw new IOException(file + " is damaged or cut short; save it again", e);
    }
  }

  private static String describe(String header) {
    if (header.startsWith("HDF", 1)) {
      return "an HDF5 file, but not in MATLAB's -v7.3 format";
    }
    if (header.startsWith("Octave-1-")) {
      return "in Octave's -binary format";
    }
    if (header.startsWith("\u001f\u008b")) {
      return "compressed with gzip";
    }
    return header.isEmpty() ? "empty" : "not a whole workspace of MATLAB or Octave";
  }
}
