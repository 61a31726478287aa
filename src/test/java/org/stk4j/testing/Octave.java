package org.stk4j.testing;

import java.nio.file.Path;

/** Runs Octave code. */
public final class Octave {
  private Octave() {}

  /** Runs code with STK and the reference scripts on the path, and returns what it prints. */
  public static String run(String code) {
    return Programs.output(command(withStk(code)));
  }

  /** Prefixes code with what puts STK, the case writer and the reference scripts on the path. */
  public static String withStk(String code) {
    // At the end of the path, our drop-in functions do not hide STK's.
    return "pkg load stk; addpath (%s, %s, '-end');\n%s"
        .formatted(
            quote(Path.of("src/main/matlab")), quote(Path.of("reference-data/scripts")), code);
  }

  /** Returns the command that runs code in a bare Octave, whose Java is the one running now. */
  public static ProcessBuilder command(String code) {
    ProcessBuilder octave =
        new ProcessBuilder("octave-cli", "--norc", "--quiet", "--no-history", "--eval", code);
    octave.environment().put("JAVA_HOME", System.getProperty("java.home"));
    return octave;
  }

  /** Returns an absolute path as an Octave string. */
  public static String quote(Path path) {
    return "'" + path.toAbsolutePath().toString().replace("'", "''") + "'";
  }
}
