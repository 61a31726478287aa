package org.stk4j.docs;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.stk4j.testing.Installation;
import org.stk4j.testing.Octave;
import org.stk4j.testing.Programs;

/** A scratch folder in which a page's code runs as it would beside an unpacked distribution. */
final class Sandbox {
  /** Snippets end before the optimising compiler pays. */
  private static final String QUICK_START = "-XX:TieredStopAtLevel=1";

  private static final String IMPORTS =
      Stream.of(
              "java.nio.file",
              "java.time",
              "java.util",
              "java.util.concurrent",
              "java.util.function",
              "java.util.random",
              "java.util.stream",
              "org.junit.jupiter.api")
          .map("import %s.*;\n"::formatted)
          .collect(Collectors.joining());

  private final Path folder;
  private final Installation installation;

  Sandbox(Path folder) throws IOException {
    this.folder = folder;
    installation = Installation.in(folder.resolve("stk4j"));
  }

  void runOctave(String code) throws IOException {
    Files.writeString(folder.resolve("page.m"), "1;\n" + code);
    run(Octave.command("pkg load stk; source ('page.m');"));
  }

  /** With a stand-in for Slurm. */
  void runShell(String code) throws IOException {
    ProcessBuilder shell = new ProcessBuilder("bash", "-euo", "pipefail", "-c", code);
    shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
    shell.environment().put("STK4J_CACHE", "");
    shell.environment().put("STK4J_OPTS", QUICK_START);
    Path slurm = Path.of("src/test/resources/slurm").toAbsolutePath();
    for (Path bin : List.of(slurm, installation.bin())) {
      shell
          .environment()
          .merge("PATH", bin.toString(), (old, ours) -> ours + File.pathSeparator + old);
    }
    shell.environment().put("JOBS", Files.createDirectories(folder.resolve("jobs")).toString());
    run(shell);
  }

  /** Blocks are statements in one scope, except that a test factory is a method, and is run. */
  void runJava(List<String> blocks) throws IOException {
    StringBuilder imports = new StringBuilder(IMPORTS);
    try (Stream<Path> packages = Files.list(Path.of("src/main/java/org/stk4j"))) {
      packages
          .filter(Files::isDirectory)
          .forEach(
              name -> imports.append("import org.stk4j.%s.*;\n".formatted(name.getFileName())));
    }
    StringBuilder members = new StringBuilder();
    StringBuilder statements = new StringBuilder();
    for (String block : blocks) {
      StringBuilder code = block.contains("@TestFactory") ? members : statements;
      block
          .lines()
          .forEach(line -> (line.startsWith("import ") ? imports : code).append(line + "\n"));
    }
    Files.writeString(
        folder.resolve("Page.java"),
        """
        %spublic class Page {
        %s
        public static void main(String[] args) throws Throwable {
        %s
        for (var factory_ : Page.class.getDeclaredMethods()) {
          if (factory_.isAnnotationPresent(TestFactory.class)) {
            var tests_ = ((Stream<?>) factory_.invoke(new Page())).toList();
            Assertions.assertFalse(tests_.isEmpty());
            for (Object test_ : tests_) ((DynamicTest) test_).getExecutable().execute();
          }
        }
        }
        }
        """
            .formatted(imports, members, statements));
    run(Programs.java(QUICK_START, "-ea", "-Dfile.encoding=UTF-8", "Page.java"));
  }

  private void run(ProcessBuilder program) {
    Programs.output(program.directory(folder.toFile()));
  }
}
