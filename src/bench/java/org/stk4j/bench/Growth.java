package org.stk4j.bench;

import static org.stk4j.bench.Figures.duration;
import static org.stk4j.bench.Figures.threeDigits;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.stk4j.io.Table;
import org.stk4j.io.Variables;
import org.stk4j.kriging.Param;
import org.stk4j.kriging.Posterior;
import org.stk4j.optim.Optimizer;
import org.stk4j.pareto.Pareto;
import org.stk4j.sampcrit.SampCrit;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;
import org.stk4j.testfun.TestFun;

/** Prints how time and allocated memory grow, on one thread, when a size is multiplied by ten. */
public final class Growth {
  private Growth() {}

  /** A call whose time must grow with the size to the power {@code order}. */
  private record Job(String name, int size, int order, IntFunction<Supplier<Object>> call) {}

  private static List<Job> jobs() {
    return List.of(
        new Job("EI, points", 100_000, 1, Growth::ei),
        new Job("AKG at 300 candidates, references", 1000, 1, Growth::akg),
        new Job("EHVI in 3 objectives, front", 50, 1, Growth::ehvi),
        new Job("Pareto front in 3 objectives, points", 10_000, 1, Growth::front),
        new Job("Prediction at n = 200, targets", 1000, 1, m -> predict(200, m)),
        new Job("Prediction at 1,000 targets, n", 200, 2, n -> predict(n, 1000)),
        new Job("Update with one observation, n", 200, 2, Growth::update),
        new Job("Estimation, n", 100, 3, Growth::estimate),
        new Job("One proposal in 6 dimensions, history", 100, 3, Growth::propose),
        new Job("Reading a table, rows", 10_000, 1, Growth::read));
  }

  public static void main(String[] args) {
    System.out.println(
        "| Job and size | Time | At ten times | Time grows | Memory grows | Mathematics |");
    System.out.println("|---|--:|--:|--:|--:|--:|");
    for (Job job : jobs()) {
      double[] usual = cost(job.call().apply(job.size()));
      double[] large = cost(job.call().apply(10 * job.size()));
      System.out.printf(
          "| %s %,d | %s | %s | %s× | %s× | %s× |%n",
          job.name(),
          job.size(),
          duration(usual[0]),
          duration(large[0]),
          threeDigits(large[0] / usual[0]),
          threeDigits(large[1] / usual[1]),
          threeDigits(Math.pow(10, job.order())));
    }
  }

  /** Returns the seconds and the bytes allocated. */
  private static double[] cost(Supplier<Object> call) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long[] bytes = new long[1];
    Supplier<Object> counted =
        () -> {
          long before = threads.getCurrentThreadAllocatedBytes();
          Object result = call.get();
          bytes[0] = threads.getCurrentThreadAllocatedBytes() - before;
          return result;
        };
    return new double[] {Stopwatch.best(counted), bytes[0]};
  }

  private static double[] uniform(int count) {
    return new SplittableRandom(count).doubles(count).toArray();
  }

  private static Supplier<Object> ei(int points) {
    double[] values = uniform(points);
    return () -> SampCrit.eiEval(values, values, 0.5);
  }

  private static Supplier<Object> akg(int references) {
    double[] candidates = uniform(300);
    double[] means = uniform(references);
    double[] stds = new double[references];
    Arrays.fill(stds, 1);
    double[][] covariances = Sampling.randUnif(300, references, 1L);
    return () -> SampCrit.akgEval(candidates, candidates, means, stds, covariances);
  }

  private static Supplier<Object> ehvi(int front) {
    double[][] zi = Sampling.randUnif(front, 3, 1L);
    for (double[] point : zi) {
      point[2] = 1 - (point[0] + point[1]) / 2;
    }
    double[][] candidates = Sampling.randUnif(1000, 3, 2L);
    return () -> SampCrit.ehviEval(candidates, candidates, zi, new double[] {2, 2, 2});
  }

  private static Supplier<Object> front(int points) {
    double[][] y = Sampling.randUnif(points, 3, 1L);
    return () -> Pareto.find(y);
  }

  private static Supplier<Object> predict(int n, int targets) {
    Variables data = KrigingRaces.data(n, targets);
    Posterior posterior = KrigingRaces.posterior(data);
    double[][] xt = data.matrix("xt");
    return () -> posterior.predict(xt);
  }

  private static Supplier<Object> update(int n) {
    Posterior posterior = KrigingRaces.posterior(KrigingRaces.data(n, 1));
    return () -> posterior.update(uniform(KrigingRaces.DIM), 0);
  }

  private static Supplier<Object> estimate(int n) {
    Variables data = KrigingRaces.data(n, 1);
    return () -> Param.estim(KrigingRaces.KNOWN, data.matrix("xi"), data.vector("zi"));
  }

  private static Supplier<Object> propose(int history) {
    double[][] points = Sampling.randomLhs(history, 6, 1L);
    return () ->
        Optimizer.builder(Box.unit(6))
            .initialDesign(points)
            .build()
            .minimize(TestFun::hartman6, history + 1);
  }

  private static Supplier<Object> read(int rows) {
    String text = "a,b,c\n" + "0.123456789,-12.5,3.25e-7\n".repeat(rows);
    return () -> Table.parse("table", text, List.of()).matrix();
  }
}
