package org.stk4j.bench;

import static org.stk4j.bench.Figures.duration;
import static org.stk4j.bench.Figures.threeDigits;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.stk4j.io.Variables;

/** Prints the tables of stk4j's times beside its peers'; an argument picks races by pattern. */
public final class SideBySide {
  private static final double USUAL_TARGET = 2;
  private static final String HEADER =
      """

      ### %s

      | Job | stk4j | Peer | Its time | Ratio | Target | stk4j, cold | Peer, cold |
      |---|--:|---|--:|--:|--:|--:|--:|
      """;

  private SideBySide() {}

  public static void main(String[] args) throws IOException {
    Pattern wanted = Pattern.compile(args.length == 0 ? "" : args[0]);
    int number = 0;
    for (Races table : Races.all()) {
      String header = HEADER.formatted(table.title());
      for (Race race : table.races()) {
        if (wanted.matcher(race.name()).find()) {
          System.out.print(header);
          header = "";
          run(race, number);
        }
        number++;
      }
    }
  }

  /** Prints a row for the fastest peer, and for any other that has a target of its own. */
  private static void run(Race race, int number) throws IOException {
    Variables inputs = race.inputs().get();
    double warm = Stopwatch.best(race.ours().apply(inputs));
    Path workspace = TemporaryWorkspace.save(inputs);
    try {
      double cold = ColdCall.seconds(number, workspace);
      if (race.peers().isEmpty()) {
        System.out.printf(
            "| %s | %s | none | | | | %s | |%n", race.name(), duration(warm), duration(cold));
      }
      List<Stopwatch.Times> times = race.peers().stream().map(p -> p.time(workspace)).toList();
      for (int i = 0; i < times.size(); i++) {
        Peer peer = race.peers().get(i);
        Stopwatch.Times theirs = times.get(i);
        boolean fastest = times.stream().allMatch(other -> theirs.best() <= other.best());
        if (fastest || peer.target() > USUAL_TARGET) {
          print(race, new Stopwatch.Times(cold, warm), peer, theirs);
        }
      }
    } finally {
      Files.delete(workspace);
    }
  }

  private static void print(Race race, Stopwatch.Times ours, Peer peer, Stopwatch.Times theirs) {
    double ratio = theirs.best() / ours.best();
    System.out.printf(
        "| %s | %s | %s | %s | %s× | %s×%s | %s | %s |%n",
        race.name(),
        duration(ours.best()),
        peer.name(),
        duration(theirs.best()),
        threeDigits(ratio),
        threeDigits(peer.target()),
        ratio < peer.target() ? ", missed" : "",
        duration(ours.first()),
        duration(theirs.first()));
  }
}
