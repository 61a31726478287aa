package org.stk4j.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stk4j.io.Variables;
import org.stk4j.io.Workspaces;

/**
 * Makes the class-data archive that the launchers give to Java, in a process that no command waits
 * for. It rehearses the short commands, has Java archive the classes that they loaded, and moves
 * the result into place whole.
 */
final class ClassArchive {
  private static final String CLASS_LIST = "classes.txt";
  private static final String OWN_NAME = "\\d+\\.jsa(\\.\\d{4}-\\d\\d-\\d\\d)?";

  /** Archives and work folders: enough for three installations or Javas that take turns. */
  private static final int ENTRIES_KEPT = 6;

  private static final String SPACE = " --param a=0:1 --param b=0:1 --response y";
  private static final List<String> REHEARSAL =
      List.of(
          "eval ei case.mat",
          "design --count 5" + SPACE,
          "suggest rows.csv" + SPACE,
          "report rows.csv" + SPACE,
          "fit rows.csv --model auto.json",
          "predict auto.json rows.csv",
          "fit rows.csv --trend 0 --model plain.json",
          "predict plain.json rows.csv");

  private ClassArchive() {}

  /** Starts making the archive that the launcher named, if it is missing or Java refused it. */
  static void startIfNeeded() {
    String named = System.getProperty("stk4j.archive");
    if (named == null) {
      return;
    }
    Path archive = Path.of(named).toAbsolutePath();
    if (Files.exists(archive) && System.getProperty("java.vm.info", "").contains("sharing")) {
      return;
    }
    // Only one command can create the day's folder, so neither a crowd nor a failure repeats work.
    Path folder = Path.of(archive + "." + LocalDate.now(ZoneOffset.UTC));
    try {
      Files.createDirectories(folder.getParent());
      Files.createDirectory(folder);
      start(
          folder,
          "-XX:TieredStopAtLevel=1",
          "-XX:DumpLoadedClassList=" + CLASS_LIST,
          ClassArchive.class.getName(),
          archive.toString());
    } catch (IOException takenOrReadOnly) {
      // Commands then only start more slowly.
    }
  }

  /** Makes the archive named by the argument, working in the current folder. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Path folder = Path.of("").toAbsolutePath();
    try {
      rehearse();
      // To archive a lambda Java links its class, and then drops picocli's as too old.
      List<String> classes =
          Files.readAllLines(Path.of(CLASS_LIST)).stream()
              .filter(line -> !line.startsWith("@lambda-proxy org/stk4j/cli/"))
              .toList();
      Files.write(Path.of("kept.txt"), classes);
      Process dump =
          start(
              folder,
              "-Xshare:dump",
              "-XX:SharedClassListFile=kept.txt",
              "-XX:SharedArchiveFile=new.jsa");
      if (dump.waitFor() == 0) {
        Files.move(Path.of("new.jsa"), Path.of(args[0]), StandardCopyOption.ATOMIC_MOVE);
      }
      deleteOldEntries(folder.resolve(".."));
    } finally {
      empty(folder);
    }
  }

  private static Process start(Path folder, String... arguments) throws IOException {
    ProcessBuilder java =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"));
    java.command().addAll(List.of(arguments));
    return java.directory(folder.toFile())
        .redirectErrorStream(true)
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .start();
  }

  private static void rehearse() throws IOException {
    Workspaces.write(
        Path.of("case.mat"), Variables.empty().with("zp_mean", 0).with("zp_std", 1).with("zi", 0));
    Files.writeString(
        Path.of("rows.csv"),
        IntStream.range(0, 14)
            .mapToObj(i -> i / 14.0 + "," + i * 5 % 14 / 14.0 + "," + Math.cos(i / 3.0))
            .collect(Collectors.joining("\n", "a,b,y\n", "\n")));
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    for (String command : REHEARSAL) {
      if (Main.run(nowhere, nowhere, command.split(" ")) != 0) {
        throw new IOException("the rehearsal of " + command + " failed");
      }
    }
  }

  private static void deleteOldEntries(Path cache) throws IOException {
    for (Path old :
        entries(cache).stream()
            .filter(entry -> entry.toFile().getName().matches(OWN_NAME))
            .sorted(Comparator.comparingLong(entry -> -entry.toFile().lastModified()))
            .skip(ENTRIES_KEPT)
            .toList()) {
      if (Files.isDirectory(old, LinkOption.NOFOLLOW_LINKS)) {
        empty(old);
      }
      Files.deleteIfExists(old);
    }
  }

  private static void empty(Path folder) throws IOException {
    for (Path file : entries(folder)) {
      Files.deleteIfExists(file);
    }
  }

  private static List<Path> entries(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.toList();
    }
  }
}
