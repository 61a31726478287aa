package org.stk4j.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs external programs for tests and benchmarks. */
public final class Programs {
  private static final int LONGEST_MINUTES = 30;

  private Programs() {}

  /** Returns the command that starts this Java again, on this class path. */
  public static ProcessBuilder java(String... arguments) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder program = new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"));
    program.command().addAll(List.of(arguments));
    return program;
  }

  /** Returns the standard output of a program; fails with all its output unless it exits 0. */
  public static String output(ProcessBuilder program) {
    try {
      Path out = Files.createTempFile("stk4j", ".out");
      Path err = Files.createTempFile("stk4j", ".err");
      Process process = program.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
      try {
        process.getOutputStream().close();
        if (!process.waitFor(LONGEST_MINUTES, TimeUnit.MINUTES) || process.exitValue() != 0) {
          throw new AssertionError(
              program.command() + " failed:\n" + Files.readString(out) + Files.readString(err));
        }
        return Files.readString(out);
      } finally {
        process.destroyForcibly();
        Files.delete(out);
        Files.delete(err);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }
}
