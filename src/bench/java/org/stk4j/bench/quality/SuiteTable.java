package org.stk4j.bench.quality;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Runs the optimiser on outside suites, on the seeds that the peers ran, and prints each problem's
 * ratio to the best of them. Arguments: suites, or problems such as bbob-5/10; all by default.
 */
public final class SuiteTable {
  private static final List<String> SUITES =
      List.of("bbob-2", "bbob-5", "bbob-10", "bbob-20", "long", "noisy", "constrained", "front");

  private SuiteTable() {}

  public static void main(String[] args) throws IOException {
    List<PeerRuns.Row> stored = PeerRuns.stored(Path.of("src/bench/peers/suites.csv"));
    try (Suites suites = new Suites()) {
      for (String suite : args.length > 0 ? List.of(args) : SUITES) {
        System.out.printf("%n| Problem | Peers' regrets | stk4j | Ratio | Seconds a run |%n");
        System.out.println("|---|---|--:|--:|--:|");
        List<Double> ratios = new ArrayList<>();
        for (String name : suites.names(suite)) {
          ratios.add(
              printRow(
                  suites, name, stored.stream().filter(r -> r.problem().equals(name)).toList()));
        }
        System.out.printf(
            Locale.ROOT,
            "%n%s: %.2f as a geometric mean, at worst %.2g, and under 1 on %d of %d%n",
            suite,
            QualityTable.geometricMean(ratios.stream().map(r -> Math.min(r, 100)).toList(), 0.01),
            Collections.max(ratios),
            ratios.stream().filter(ratio -> ratio < 1).count(),
            ratios.size());
      }
    }
  }

  private static double printRow(Suites suites, String name, List<PeerRuns.Row> rows) {
    double floor = name.startsWith("constrained") ? 1e-6 : QualityTable.LEAST_REGRET;
    long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    Map<Integer, Double> ours = new TreeMap<>();
    for (PeerRuns.Row row : rows) {
      ours.computeIfAbsent(row.seed(), seed -> suites.regret(name, seed, UnaryOperator.identity()));
    }
    long nanos = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
    Map<String, Double> theirs =
        rows.stream()
            .collect(
                Collectors.groupingBy(
                    PeerRuns.Row::peer,
                    TreeMap::new,
                    Collectors.collectingAndThen(
                        Collectors.mapping(PeerRuns.Row::regret, Collectors.toList()),
                        regrets -> QualityTable.geometricMean(regrets, floor))));
    double ratio = QualityTable.largestRatio(ours, rows, floor);
    System.out.printf(
        Locale.ROOT,
        "| %s | %s | %.2g | %.2g | %.2g |%n",
        name,
        theirs.entrySet().stream()
            .map(peer -> String.format(Locale.ROOT, "%s %.2g", peer.getKey(), peer.getValue()))
            .collect(Collectors.joining(", ")),
        QualityTable.geometricMean(List.copyOf(ours.values()), floor),
        ratio,
        nanos / 1e9 / ours.size());
    return ratio;
  }
}
