package org.stk4j.bench;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.stk4j.cli.Main;
import org.stk4j.io.Table;
import org.stk4j.testing.Programs;

/**
 * Kills {@code stk4j optimize} at random moments, half of the times with four workers, and resumes
 * it. Arguments: the number of kills (200) and a seed.
 */
public final class KillStress {
  private static final int BUDGET = 30;
  private static final int LATEST_KILL_MILLIS = 400;
  private static final String SIMULATOR =
      """
      sleep 0.0$(($$ % 5))
      awk -v a="$1" -v b="$2" 'BEGIN {
        if (a > 2.5) exit 1
        printf "%.17g\\n", (a - 1)^2 + sin(3 * b) }'
      code=$?
      echo "$1" "$2" >>finished
      exit $code
      """;

  private final Random random;
  private int kills;
  private int repeats;

  private KillStress(long seed) {
    random = new Random(seed);
  }

  public static void main(String[] args) throws Exception {
    int wanted = args.length > 0 ? Integer.parseInt(args[0]) : 200;
    long seed = args.length > 1 ? Long.parseLong(args[1]) : 1;
    for (int workers : new int[] {1, 4}) {
      KillStress stress = new KillStress(seed);
      int studies = 0;
      while (stress.kills < wanted / 2) {
        stress.study(workers, studies++, wanted / 2);
      }
      System.out.printf(
          "--parallel %d: %d kills in %d optimisations; no recorded or reported run lost;"
              + " %d runs had printed their value but were not yet recorded, and were repeated%n",
          workers, stress.kills, studies, stress.repeats);
    }
  }

  /** One optimisation, killed again and again until it ends. Its folder stays if it fails. */
  private void study(int workers, int seed, int lastKill) throws Exception {
    Path folder = Files.createTempDirectory("stk4j-kills");
    Files.writeString(folder.resolve("sim.sh"), SIMULATOR);
    List<String> before = List.of();
    boolean isKilled = true;
    while (isKilled) {
      Files.writeString(folder.resolve("finished"), "");
      Process process = start(folder, "runs.csv", workers, seed);
      List<String> finished = List.of();
      if (kills < lastKill) {
        awaitRandomMoment(process, folder);
        // Read first: a program outlives the kill until the warden ends it, and may finish
        // meanwhile.
        finished = Files.readAllLines(folder.resolve("finished"));
        process.destroyForcibly();
      }
      int code = process.waitFor();
      isKilled = code == 137;
      require(isKilled || code == 0, folder, "exit code " + code);
      kills += isKilled ? 1 : 0;
      finished = isKilled ? finished : Files.readAllLines(folder.resolve("finished"));
      List<String> after = points(folder.resolve("runs.csv"));
      check(folder, before, after, finished, isKilled ? workers : 0);
      before = after;
      Thread.sleep(100); // The orphans of a killed run must not write into the next one's log.
    }
    require(before.size() == BUDGET && Set.copyOf(before).size() == BUDGET, folder, "run count");
    if (workers == 1) {
      start(folder, "unbroken.csv", 1, seed).waitFor();
      require(before.equals(points(folder.resolve("unbroken.csv"))), folder, "other points");
    }
    try (var files = Files.list(folder)) {
      for (Path file : files.toList()) {
        Files.delete(file);
      }
    }
    Files.delete(folder);
  }

  private void check(
      Path folder, List<String> before, List<String> after, List<String> finished, int inFlight)
      throws IOException {
    require(
        after.size() >= before.size() && after.subList(0, before.size()).equals(before),
        folder,
        "a recorded run was lost");
    require(after.size() - before.size() >= reported(folder), folder, "a reported run was lost");
    require(finished.stream().noneMatch(before::contains), folder, "a recorded run was repeated");
    List<String> unrecorded = new ArrayList<>(finished);
    unrecorded.removeAll(after);
    require(unrecorded.size() <= inFlight, folder, "finished runs were lost: " + unrecorded);
    repeats += unrecorded.size();
  }

  /** Mostly while it runs, and sometimes while it starts up and reads the table. */
  private void awaitRandomMoment(Process process, Path folder) throws Exception {
    boolean waitsForRuns = random.nextInt(5) > 0;
    while (waitsForRuns && process.isAlive() && reported(folder) == 0) {
      Thread.sleep(2);
    }
    Thread.sleep(random.nextInt(waitsForRuns ? LATEST_KILL_MILLIS : 2 * LATEST_KILL_MILLIS));
  }

  private static Process start(Path folder, String table, int workers, int seed)
      throws IOException {
    String line =
        "%s optimize --param a=-3:3 --param b=-2:4 --budget %d --seed %d --parallel %d --runs %s"
                .formatted(Main.class.getName(), BUDGET, seed, workers, table)
            // Declared exact, so that no point is repeated on purpose.
            + " --noise-std 0 -- sh sim.sh {a} {b}";
    return Programs.java(line.split(" "))
        .directory(folder.toFile())
        .redirectOutput(Redirect.DISCARD)
        .redirectError(folder.resolve("messages").toFile())
        .start();
  }

  private static long reported(Path folder) throws IOException {
    return Files.readString(folder.resolve("messages"))
        .lines()
        .filter(l -> l.startsWith("["))
        .count();
  }

  private static List<String> points(Path file) throws IOException {
    if (!Files.exists(file)) {
      return List.of();
    }
    Table table = Table.read(file, List.of("a", "b"));
    return IntStream.range(0, table.rowCount())
        .mapToObj(row -> table.text(row, 1) + " " + table.text(row, 2))
        .toList();
  }

  private static void require(boolean holds, Path folder, String fault) {
    if (!holds) {
      throw new AssertionError(fault + "; see " + folder);
    }
  }
}
