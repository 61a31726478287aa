package org.stk4j.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.stk4j.testing.Programs;

/**
 * {@code stk4j fit}, as a whole process, beside scikit-learn. Each argument is a folder of tables
 * NAME.train.csv and NAME.test.csv whose response is y, or one such training table. It needs the
 * jar of {@code mvn package}.
 */
public final class FitQuality {
  private static final List<String> PEERS = List.of("trees", "boosting", "gp");

  private FitQuality() {}

  /** Prints a row for each table. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Path scratch = Files.createTempDirectory("stk4j-fit");
    Launcher launcher = Launcher.in(scratch);
    System.out.println(
        "| Table | Rows | Extra trees | Boosting | GP | stk4j | Ratio | In the interval | GP, s | stk4j, s |");
    System.out.println("|---" + "|--:".repeat(9) + "|");
    List<Double> ratios = new ArrayList<>();
    for (String folder : args) {
      try (Stream<Path> files = Files.walk(Path.of(folder).toRealPath())) {
        for (Path train :
            files.filter(f -> f.toString().endsWith(".train.csv")).sorted().toList()) {
          ratios.add(race(train, launcher));
        }
      }
    }
    PathUtils.deleteDirectory(scratch);
    double mean = ratios.stream().mapToDouble(Math::log).average().orElseThrow();
    System.out.printf("%nGeometric mean of the ratios: %.3f%n", Math.exp(mean));
  }

  private static double race(Path train, Launcher launcher) throws IOException {
    String test = train.toString().replace(".train.csv", ".test.csv");
    Map<String, double[]> peers = new HashMap<>();
    Programs.output(
            new ProcessBuilder(Peer.PYTHON, "src/bench/peers/fit_peers.py", train.toString(), test))
        .lines()
        .map(line -> line.split(",", -1))
        .forEach(
            cells ->
                peers.put(
                    cells[0],
                    new double[] {Double.parseDouble(cells[1]), Double.parseDouble(cells[2])}));
    Path model = Files.createTempFile("fit", ".json");
    long start = System.nanoTime();
    String said =
        Programs.output(
            launcher.command(
                "fit",
                train.toString(),
                "--response",
                "y",
                "--test",
                test,
                "--model",
                model.toString()));
    double seconds = (System.nanoTime() - start) / 1e9;
    Files.delete(model);
    double rmse = Double.parseDouble(words(said, "test RMSE")[0]);
    String[] inside = words(said, "test rows inside the 95% band");
    double ratio = rmse / peers.values().stream().mapToDouble(peer -> peer[0]).min().orElseThrow();
    List<String> cells = new ArrayList<>();
    cells.add(train.getFileName().toString().replace(".train.csv", ""));
    cells.add(words(said, "points")[0]);
    PEERS.forEach(
        name -> cells.add(peers.containsKey(name) ? Figures.threeDigits(peers.get(name)[0]) : ""));
    cells.add(Figures.threeDigits(rmse));
    cells.add("%.2f".formatted(ratio));
    cells.add(
        "%.1f%%".formatted(100 * Double.parseDouble(inside[0]) / Double.parseDouble(inside[2])));
    cells.add(peers.containsKey("gp") ? "%.1f".formatted(peers.get("gp")[1]) : "");
    cells.add("%.1f".formatted(seconds));
    System.out.println("| " + String.join(" | ", cells) + " |");
    return ratio;
  }

  /** The words after a label in what {@code fit} printed. */
  static String[] words(String said, String label) {
    return said.lines()
        .filter(line -> line.startsWith(label + ": "))
        .findAny()
        .orElseThrow()
        .substring(label.length() + 2)
        .split(" ", -1);
  }
}
