package org.stk4j.bench.quality;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;
import org.stk4j.optim.Ablations;
import org.stk4j.optim.Outcome;
import org.stk4j.optim.Result;
import org.stk4j.optim.model.Mechanism;

/**
 * Prints how regret and time change without each mechanism. Every run switches a random fifth of
 * them off, so that each run counts in every row. Argument: the number of seeds.
 */
public final class AblationTable {
  private static final double SHARE_OFF = 0.2;

  /** The logs of a run's regret and processor time. */
  private record Run(Set<Mechanism> off, double[] logs) {}

  private AblationTable() {}

  public static void main(String[] args) {
    int seeds = args.length > 0 ? Integer.parseInt(args[0]) : 60;
    Random random = new Random(1);
    List<Run> runs = new ArrayList<>();
    for (Problem problem :
        Stream.concat(VariedProblems.ALL.stream(), Problems.FURTHER.stream()).toList()) {
      List<Run> own =
          IntStream.rangeClosed(401, 400 + seeds)
              .mapToObj(seed -> run(problem.task(seed), random))
              .toList();
      double[] means = {summary(own, 0).getAverage(), summary(own, 1).getAverage()};
      own.forEach(run -> runs.add(new Run(run.off, MathArrays.ebeSubtract(run.logs, means))));
    }
    double variance =
        runs.stream().mapToDouble(run -> run.logs[0] * run.logs[0]).average().orElseThrow();
    System.out.println("| Without | Regret | 95% interval | Time |\n|---|--:|--:|--:|");
    for (Mechanism mechanism : Mechanism.values()) {
      List<Run> without = runs.stream().filter(run -> run.off.contains(mechanism)).toList();
      List<Run> with = runs.stream().filter(run -> !run.off.contains(mechanism)).toList();
      double change = summary(without, 0).getAverage() - summary(with, 0).getAverage();
      double margin = 2 * Math.sqrt(variance / without.size() + variance / with.size());
      System.out.printf(
          Locale.ROOT,
          "| %s | %.2f | %.2f to %.2f | %.2f |%n",
          mechanism.name().toLowerCase(Locale.ROOT).replace('_', ' '),
          Math.exp(change),
          Math.exp(change - margin),
          Math.exp(change + margin),
          Math.exp(summary(without, 1).getAverage() - summary(with, 1).getAverage()));
    }
  }

  private static Run run(Task task, Random random) {
    Set<Mechanism> off =
        Stream.of(Mechanism.values())
            .filter(any -> random.nextDouble() < SHARE_OFF)
            .collect(Collectors.toSet());
    long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    Result result =
        Ablations.without(off, QualityTable.defaults(task))
            .build()
            .run(x -> Outcome.of(task.function().apply(x)), task.budget());
    long nanos = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
    double regret = Math.max(QualityTable.regret(task, result), QualityTable.LEAST_REGRET);
    return new Run(off, new double[] {Math.log(regret), Math.log((double) nanos)});
  }

  private static DoubleSummaryStatistics summary(List<Run> runs, int column) {
    return runs.stream().mapToDouble(run -> run.logs[column]).summaryStatistics();
  }
}
