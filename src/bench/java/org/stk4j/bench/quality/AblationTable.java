package org.stk4j.bench.quality;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;
import org.stk4j.optim.Ablations;
import org.stk4j.optim.Outcome;
import org.stk4j.optim.Result;
import org.stk4j.optim.model.Mechanism;

/**
 * Switches each mechanism off in turn, on problems that played no part in tuning, and prints how
 * regret and time change. Arguments: the first and last seed, then any sets such as WARPS+NUGGET.
 */
public final class AblationTable {
  private static final List<Problem> PROBLEMS =
      Stream.concat(UnseenProblems.ALL.stream(), Problems.HELD_OUT.stream()).toList();

  /** The log regrets by problem and seed, and the processor time that they took. */
  private record Trial(double[][] logRegrets, double nanos) {}

  private AblationTable() {}

  public static void main(String[] args) {
    int[] seeds =
        args.length < 2
            ? IntStream.rangeClosed(401, 410).toArray()
            : IntStream.rangeClosed(Integer.parseInt(args[0]), Integer.parseInt(args[1])).toArray();
    List<String> rows =
        args.length > 2
            ? List.of(args).subList(2, args.length)
            : Stream.of(Mechanism.values()).map(Mechanism::name).toList();
    // The first trial only warms the compiler up.
    trial(Set.of(), new int[] {0});
    Trial all = trial(Set.of(), seeds);
    System.out.println(
        "| Without | Regret | 95% interval | Time | Most harmed |\n|---|--:|--:|--:|---|");
    for (String row : rows) {
      print(
          row,
          all,
          trial(
              Stream.of(row.split("[+]", -1)).map(Mechanism::valueOf).collect(Collectors.toSet()),
              seeds));
    }
  }

  private static Trial trial(Set<Mechanism> off, int[] seeds) {
    long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    double[][] logs =
        PROBLEMS.stream()
            .map(
                problem ->
                    IntStream.of(seeds)
                        .mapToDouble(seed -> logRegret(problem.task(seed), off))
                        .toArray())
            .toArray(double[][]::new);
    return new Trial(
        logs, (double) (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start));
  }

  private static double logRegret(Task task, Set<Mechanism> off) {
    Result result =
        Ablations.without(off, QualityTable.defaults(task))
            .build()
            .run(x -> Outcome.of(task.function().apply(x)), task.budget());
    return Math.log(Math.max(QualityTable.regret(task, result), QualityTable.LEAST_REGRET));
  }

  private static void print(String name, Trial all, Trial without) {
    double[][] changes = new double[PROBLEMS.size()][];
    Arrays.setAll(changes, p -> MathArrays.ebeSubtract(without.logRegrets[p], all.logRegrets[p]));
    double[] means =
        Stream.of(changes)
            .mapToDouble(row -> DoubleStream.of(row).average().orElseThrow())
            .toArray();
    double mean = DoubleStream.of(means).average().orElseThrow();
    int seeds = changes[0].length;
    double squares =
        Landscapes.sum(
            means.length,
            p -> Landscapes.sum(seeds, s -> Landscapes.square(changes[p][s] - means[p])));
    double margin = 2 * Math.sqrt(squares / seeds / (seeds - 1)) / means.length;
    int worst =
        IntStream.range(0, means.length)
            .boxed()
            .max(Comparator.comparingDouble(p -> means[p]))
            .orElseThrow();
    System.out.printf(
        Locale.ROOT,
        "| %s | %.2f | %.2f to %.2f | %.2f | %s, %.1f |%n",
        name.toLowerCase(Locale.ROOT).replace('_', ' '),
        Math.exp(mean),
        Math.exp(mean - margin),
        Math.exp(mean + margin),
        without.nanos / all.nanos,
        PROBLEMS.get(worst).name(),
        Math.exp(means[worst]));
  }
}
