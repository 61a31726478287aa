package org.stk4j.bench.quality;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.stk4j.optim.Evaluation;
import org.stk4j.optim.Goal;
import org.stk4j.optim.Optimizer;
import org.stk4j.optim.OptimizerBuilder;
import org.stk4j.optim.Outcome;
import org.stk4j.optim.Result;
import org.stk4j.sampling.Box;

/**
 * Runs the optimiser on the seeds that the peers ran, and prints a table for each set of problems.
 */
public final class QualityTable {
  private static final List<String> PEERS = List.of("botorch", "optuna", "stk");
  static final double LEAST_REGRET = 1e-8;
  private static final double LEAST_RATIO = 0.01;

  private QualityTable() {}

  public static void main(String[] args) throws IOException {
    List<PeerRuns.Row> stored = PeerRuns.stored(PeerRuns.FILE);
    print("Tuning problems", Problems.TUNING, stored);
    print("Further problems", Problems.FURTHER, stored);
    print("Several objectives", FrontProblem.ALL, stored);
  }

  private static void print(
      String title, List<? extends Benchmark> problems, List<PeerRuns.Row> stored) {
    System.out.printf("%n## %s%n%n", title);
    System.out.println(
        "| Problem | d | Initial / budget | BoTorch | Optuna | STK | stk4j | Ratio |");
    System.out.println("|---|--:|--:|--:|--:|--:|--:|--:|");
    List<Double> ratios = new ArrayList<>();
    for (Benchmark problem : problems) {
      ratios.add(
          printRow(
              problem, stored.stream().filter(r -> r.problem().equals(problem.name())).toList()));
    }
    System.out.printf(
        Locale.ROOT, "%nGeometric mean of the ratios: %.3f%n", geometricMean(ratios, LEAST_RATIO));
  }

  private static double printRow(Benchmark problem, List<PeerRuns.Row> rows) {
    Map<Integer, Double> ours =
        rows.stream()
            .map(PeerRuns.Row::seed)
            .distinct()
            .collect(Collectors.toMap(seed -> seed, seed -> regret(problem.task(seed))));
    List<String> cells = new ArrayList<>();
    for (String peer : PEERS) {
      List<Double> theirs =
          rows.stream().filter(row -> row.peer().equals(peer)).map(PeerRuns.Row::regret).toList();
      cells.add(theirs.isEmpty() ? "" : cell(problem, theirs));
    }
    double ratio = largestRatio(ours, rows, LEAST_REGRET);
    System.out.printf(
        Locale.ROOT,
        "| %s | %d | %d / %d | %s | %s | %.2g |%n",
        problem.name(),
        problem.dim(),
        problem.initialPoints(),
        problem.budget(),
        String.join(" | ", cells),
        cell(problem, List.copyOf(ours.values())),
        ratio);
    return ratio;
  }

  /** The largest ratio of our regret to a peer's, each taken over the seeds that that peer ran. */
  static double largestRatio(Map<Integer, Double> ours, List<PeerRuns.Row> rows, double floor) {
    return rows.stream().collect(Collectors.groupingBy(PeerRuns.Row::peer)).values().stream()
        .mapToDouble(
            own ->
                geometricMean(own.stream().map(row -> ours.get(row.seed())).toList(), floor)
                    / geometricMean(own.stream().map(PeerRuns.Row::regret).toList(), floor))
        .max()
        .orElseThrow();
  }

  private static String cell(Benchmark problem, List<Double> regrets) {
    String mean = String.format(Locale.ROOT, "%.2g", geometricMean(regrets, LEAST_REGRET));
    long found = regrets.stream().filter(regret -> regret < problem.basinGap()).count();
    return Double.isNaN(problem.basinGap())
        ? mean
        : mean + " (" + found + "/" + regrets.size() + ")";
  }

  static double geometricMean(List<Double> values, double floor) {
    return Math.exp(
        values.stream().mapToDouble(v -> Math.log(Math.max(v, floor))).average().orElseThrow());
  }

  static OptimizerBuilder defaults(Task task) {
    OptimizerBuilder builder =
        Optimizer.builder(Box.unit(task.dim()))
            .seed(task.seed())
            .initialDesign(task.design())
            .goals(Collections.nCopies(task.objectives(), Goal.MINIMIZE).toArray(Goal[]::new));
    return task.noisy() ? builder.noisy() : builder;
  }

  static double regret(Task task) {
    Optimizer optimizer = defaults(task).build();
    return regret(task, optimizer.run(x -> Outcome.of(task.function().apply(x)), task.budget()));
  }

  static double regret(Task task, Result result) {
    List<double[]> points = result.history().stream().map(Evaluation::x).toList();
    return task.score().regret(points, result.history().indexOf(result.best().orElseThrow()));
  }
}
