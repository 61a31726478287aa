package org.stk4j.bench.quality;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Runs a peer and stores its regrets, replacing those it had for the same problems and seeds.
 * Arguments: stk, optuna or botorch; the first and the last seed; optionally a pattern of problems.
 */
public final class PeerRuns {
  static final Path FILE = Path.of("src/bench/peers/quality.csv");
  private static final String HEADER = "peer,version,problem,seed,regret";

  record Row(String peer, String version, String problem, int seed, double regret) {
    static Row parse(String line) {
      String[] cells = line.split(",", -1);
      return new Row(
          cells[0], cells[1], cells[2], Integer.parseInt(cells[3]), Double.parseDouble(cells[4]));
    }

    String line() {
      return String.format(Locale.ROOT, "%s,%s,%s,%d,%.4g", peer, version, problem, seed, regret);
    }

    boolean isSameRun(Row other) {
      return peer.equals(other.peer) && problem.equals(other.problem) && seed == other.seed;
    }
  }

  private PeerRuns() {}

  public static void main(String[] args) throws IOException {
    String name = args[0];
    try (Peer peer = new Peer(name)) {
      for (int seed = Integer.parseInt(args[1]); seed <= Integer.parseInt(args[2]); seed++) {
        for (Benchmark problem : Benchmark.all()) {
          Task task = problem.task(seed);
          boolean supported = task.objectives() == 1 || name.equals("optuna");
          if (supported && (args.length < 4 || problem.name().matches(args[3]))) {
            store(new Row(name, peer.version(), problem.name(), seed, peer.regret(task)));
          }
        }
      }
    }
  }

  static List<Row> stored(Path file) throws IOException {
    return Files.readAllLines(file).stream().skip(1).map(Row::parse).toList();
  }

  private static void store(Row row) throws IOException {
    System.out.println(row.line());
    List<String> lines = new ArrayList<>(List.of(row.line()));
    stored(FILE).stream().filter(old -> !old.isSameRun(row)).map(Row::line).forEach(lines::add);
    lines.sort(null);
    lines.add(0, HEADER);
    Files.write(FILE, lines);
  }
}
