package org.stk4j.report;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** What all reports share. */
public final class Reports {
  private Reports() {}

  /** Saves a page, replacing the file if it exists, and returns its absolute path. */
  public static Path write(Path file, String html) throws IOException {
    return Files.write(file, html.getBytes(StandardCharsets.UTF_8)).toAbsolutePath();
  }

  /** Whether a file is a page made by this package, which can be made again if it is replaced. */
  public static boolean isReport(Path file) throws IOException {
    byte[] signature = Page.SIGNATURE.getBytes(StandardCharsets.UTF_8);
    try (InputStream in = Files.newInputStream(file)) {
      return Arrays.equals(signature, in.readNBytes(signature.length));
    }
  }
}
