package org.stk4j.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import org.stk4j.testing.Installation;
import org.stk4j.testing.Programs;

/** The {@code stk4j} command as users have it, once its class archive has been made. */
record Launcher(Path script, Path cache) {
  private static final int LONGEST_WAIT_SECONDS = 120;

  /** Installs the jar of {@code mvn package} in a scratch folder. */
  static Launcher in(Path folder) throws IOException, InterruptedException {
    Installation installation = Installation.in(folder.resolve("stk4j"));
    Files.copy(
        Path.of("target/stk4j-cli.jar"), installation.jar(), StandardCopyOption.REPLACE_EXISTING);
    Launcher launcher = new Launcher(installation.bin().resolve("stk4j"), folder.resolve("cache"));
    Programs.output(launcher.command("--version"));
    for (int waited = 0; waited < LONGEST_WAIT_SECONDS; waited++) {
      Thread.sleep(1000);
      try (Stream<Path> made = Files.list(launcher.cache)) {
        if (made.anyMatch(Files::isRegularFile)) {
          return launcher;
        }
      }
    }
    throw new AssertionError("no class archive was made");
  }

  ProcessBuilder command(String... arguments) {
    ProcessBuilder program = new ProcessBuilder(script.toString());
    program.command().addAll(List.of(arguments));
    program.environment().put("STK4J_CACHE", cache.toString());
    return program;
  }
}
