package org.stk4j.cli.process;

import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;

/** Looks for programs as the system does, in order to say why one cannot start. */
final class Executables {
  static final boolean IS_POSIX = File.separatorChar == '/';

  private Executables() {}

  static boolean isOnPath(String name) {
    String path = Objects.requireNonNullElse(System.getenv("PATH"), "/bin:/usr/bin");
    return Arrays.stream(path.split(File.pathSeparator, -1))
        .map(folder -> new File(folder.isEmpty() ? "." : folder, name))
        .anyMatch(file -> file.isFile() && file.canExecute());
  }

  static void require(String program) throws IOException {
    File file = new File(program);
    boolean isPath = program.contains("/");
    if (!IS_POSIX || (isPath ? file.isFile() && file.canExecute() : isOnPath(program))) {
      return;
    }
    String reason = isPath ? "no such file" : "not found on the PATH";
    if (file.isFile()) {
      reason = isPath ? "it is not executable; try chmod +x" : "write ./" + program;
    } else if (program.contains(" ")) {
      reason += "; give the program and its arguments as separate words, or use sh -c";
    }
    throw new IOException("cannot start " + program + ": " + reason);
  }
}
