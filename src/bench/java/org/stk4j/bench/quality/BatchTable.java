package org.stk4j.bench.quality;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.stk4j.optim.BatchRule;
import org.stk4j.optim.Optimizer;

/** Compares the batch rules, with four workers and 40% of the rounds, with one worker. */
public final class BatchTable {
  private static final int WORKERS = 4;
  private static final int SEEDS = 3;

  private BatchTable() {}

  public static void main(String[] args) {
    System.out.println(
        "| Rule | Regret, relative to one worker's | Problems where it is no worse |");
    System.out.println("|---|--:|--:|");
    List<Problem> problems = new ArrayList<>(Problems.TUNING);
    problems.addAll(Problems.FURTHER);
    List<Double> alone = problems.stream().map(BatchTable::alone).toList();
    for (BatchRule rule : List.of(BatchRule.conditioning(), BatchRule.localOptima(0.9))) {
      List<Double> ratios = new ArrayList<>();
      for (int i = 0; i < problems.size(); i++) {
        ratios.add(inRounds(problems.get(i), rule) / alone.get(i));
      }
      System.out.printf(
          Locale.ROOT,
          "| %s | %.2g | %d of %d |%n",
          rule,
          QualityTable.geometricMean(ratios, 0),
          ratios.stream().filter(ratio -> ratio <= 1).count(),
          ratios.size());
    }
  }

  private static double alone(Problem problem) {
    return overSeeds(problem, QualityTable::regret);
  }

  private static double inRounds(Problem problem, BatchRule rule) {
    int rounds = problem.budget() * 2 / 5;
    return overSeeds(
        problem,
        task -> {
          Optimizer optimizer =
              QualityTable.defaults(task).batchRule(rule).budget(WORKERS * rounds).build();
          for (int round = 0; round < rounds; round++) {
            for (double[] x : optimizer.ask(WORKERS)) {
              optimizer.tell(x, task.function().apply(x)[0]);
            }
          }
          return QualityTable.regret(task, optimizer.result());
        });
  }

  private static double overSeeds(Problem problem, Function<Task, Double> regret) {
    return QualityTable.geometricMean(
        IntStream.rangeClosed(1, SEEDS).mapToObj(problem::task).map(regret).toList(),
        QualityTable.LEAST_REGRET);
  }
}
