package org.stk4j.cli.process;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Drains one of a process's outputs, and keeps its last lines however much it prints. */
final class OutputTail {
  private static final int KEPT_BYTES = 1 << 16;
  private static final int WAIT_MILLIS = 10;

  /** A background process may hold the output open for long after the command has ended. */
  private static final int WAITS = 200;

  private static final Pattern COLOUR_CODE = Pattern.compile("\\e\\[[0-9;?]*[A-Za-z]");

  private final StringBuilder bytes = new StringBuilder();
  private final Thread reader;
  private final Pattern marker;
  private final CompletableFuture<String> markerSeen;
  private boolean isCut;
  private int waitsLeft = WAITS;

  /**
   * Completes {@code markerSeen} with the group of the first {@code marker}, which is not kept.
   *
   * @param copies get the whole output, and are closed at its end
   */
  OutputTail(
      InputStream stream,
      Pattern marker,
      CompletableFuture<String> markerSeen,
      List<OutputStream> copies) {
    this.marker = marker;
    this.markerSeen = markerSeen;
    reader = new Thread(() -> drain(stream, copies), "stk4j-output");
    reader.setDaemon(true);
    reader.start();
  }

  /** The last lines that are not blank, once the stream has ended or the wait is over. */
  List<String> lines() {
    awaitEnd();
    synchronized (this) {
      byte[] raw = bytes.toString().getBytes(StandardCharsets.ISO_8859_1);
      // The end of a line that has lost its start must not pass for a number.
      String text = (isCut ? "..." : "") + new String(raw, StandardCharsets.UTF_8);
      return withoutColours(text)
          .lines()
          .map(String::strip)
          .filter(line -> !line.isEmpty())
          .toList();
    }
  }

  static String withoutColours(String text) {
    return text.indexOf('\033') < 0 ? text : COLOUR_CODE.matcher(text).replaceAll("");
  }

  /** An interrupt waits its turn, or Ctrl-C would lose a run that has ended. */
  void awaitEnd() {
    boolean wasInterrupted = false;
    // In short steps, so that being suspended does not use up the wait.
    for (; waitsLeft > 0 && reader.isAlive(); waitsLeft--) {
      try {
        reader.join(WAIT_MILLIS);
      } catch (InterruptedException e) {
        wasInterrupted = true;
      }
    }
    if (wasInterrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void drain(InputStream stream, List<OutputStream> copies) {
    byte[] buffer = new byte[KEPT_BYTES];
    try (stream) {
      for (int count = stream.read(buffer); count >= 0; count = stream.read(buffer)) {
        keep(new String(buffer, 0, count, StandardCharsets.ISO_8859_1));
        pass(copies, buffer, count);
      }
    } catch (IOException ignored) {
      // Ending a process closes its streams; what was read until then is its output.
    }
    pass(copies, buffer, -1);
  }

  /** Passes on what was read; a count of -1 is the end. */
  private static void pass(List<OutputStream> copies, byte[] buffer, int count) {
    for (OutputStream copy : copies) {
      try {
        if (count < 0) {
          copy.close();
        } else {
          copy.write(buffer, 0, count);
        }
      } catch (IOException ignored) {
        // A log that the disk has no room for is no reason to lose the run.
      }
    }
  }

  private synchronized void keep(String chunk) {
    bytes.append(chunk);
    Matcher found = marker.matcher(bytes);
    if (!markerSeen.isDone() && found.find()) {
      markerSeen.complete(found.group(1));
      bytes.delete(found.start(), found.end());
    }
    if (bytes.length() > 2 * KEPT_BYTES) {
      bytes.delete(0, bytes.length() - KEPT_BYTES);
      isCut = true;
    }
  }
}
