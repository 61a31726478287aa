package org.stk4j.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.stk4j.optim.BatchRule;
import org.stk4j.optim.Criterion;
import org.stk4j.optim.Evaluation;
import org.stk4j.optim.Goal;
import org.stk4j.optim.Objective;
import org.stk4j.optim.Optimizer;
import org.stk4j.optim.OptimizerBuilder;
import org.stk4j.optim.Origin;
import org.stk4j.optim.Outcome;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.Result;
import org.stk4j.optim.Space;
import org.stk4j.optim.StopReason;

/**
 * Small runs on hostile objectives, with random spaces and settings. None may crash, hang, stop
 * early, repeat a point or leave the space. Arguments: the number of runs and the first seed.
 */
public final class OptimizerStress {
  private static final int SECONDS_PER_RUN = 300;
  private static final double[] SCALES = {1, 1, 1, 1e-14, 1e-300, 1e12, 1e300, -1};
  private static final double[] OFFSETS = {0, 0, 0, 1e9, -1e15};

  private final Random random;
  private final Space space;

  private OptimizerStress(long seed) {
    random = new Random(new SplittableRandom(seed).nextLong());
    space =
        Space.of(IntStream.rangeClosed(0, random.nextInt(4)).mapToObj(this::parameter).toList());
  }

  public static void main(String[] args) throws InterruptedException {
    int runs = args.length > 0 ? Integer.parseInt(args[0]) : 1000;
    int first = args.length > 1 ? Integer.parseInt(args[1]) : 1;
    int faults = 0;
    for (int seed = first; seed < first + runs; seed++) {
      try {
        CompletableFuture.runAsync(new OptimizerStress(seed)::run)
            .get(SECONDS_PER_RUN, TimeUnit.SECONDS);
      } catch (ExecutionException | TimeoutException e) {
        faults++;
        System.out.println("Seed " + seed + ":");
        (e.getCause() == null ? e : e.getCause()).printStackTrace(System.out);
      }
    }
    System.out.println(runs + " runs, " + faults + " faults");
    System.exit(faults == 0 ? 0 : 1);
  }

  private void run() {
    boolean noisy = random.nextInt(6) == 0;
    int objectives = random.nextInt(8) == 0 ? 2 + random.nextInt(2) : 1;
    int budget = 10 + random.nextInt(25);
    Result result = settings(noisy, objectives).build().run(objective(objectives), budget);
    Set<String> seen = new HashSet<>();
    for (Evaluation evaluation : result.history()) {
      check(space.contains(evaluation.x()), "outside the space: " + evaluation);
      boolean mayRepeat = result.isNoisy() || evaluation.origin() == Origin.REPEAT;
      check(seen.add(Arrays.toString(evaluation.x())) || mayRepeat, "repeated: " + evaluation);
    }
    check(
        result.history().size() == budget
            || (Set.of(StopReason.EXHAUSTED, StopReason.NO_POINT_FOUND)
                    .contains(result.stopReason())
                && isCovered(seen)),
        "stopped early: " + result);
    check(result.best().isEmpty() || !Double.isNaN(result.bestValue()), "the best value is NaN");
    check(result.paretoFront().isEmpty() == result.best().isEmpty(), "the front is missing");
    double[][] centre = {randomPoint()};
    result.model().ifPresent(m -> check(!Double.isNaN(m.predict(centre).median()[0]), "NaN model"));
  }

  private boolean isCovered(Set<String> seen) {
    return IntStream.range(0, 2000).allMatch(i -> seen.contains(Arrays.toString(randomPoint())));
  }

  private double[] randomPoint() {
    return space.fromUnit(random.doubles(space.dim()).toArray());
  }

  private OptimizerBuilder settings(boolean noisy, int objectives) {
    Goal[] goals = new Goal[objectives];
    Arrays.setAll(goals, k -> pick(Goal.values()));
    OptimizerBuilder builder =
        Optimizer.builder(space).seed(random.nextLong()).goals(goals).workers(pick(1, 1, 1, 3));
    if (noisy) {
      builder = random.nextBoolean() ? builder.noisy() : builder.noiseStd(0.1);
    }
    if (random.nextInt(6) == 0) {
      builder.batchRule(BatchRule.localOptima(random.nextDouble()));
    }
    if (objectives == 1 && random.nextInt(3) == 0) {
      builder.criterion(
          pick(
              Criterion.akg(),
              Criterion.knowledgeGradient(),
              Criterion.confidenceBound(2),
              Criterion.probabilityOfImprovement(),
              Criterion.expectedImprovementPerSecond(),
              Criterion.expectedQuantileImprovement(0.9)));
    }
    return builder;
  }

  private Parameter parameter(int index) {
    String name = "p" + index;
    return switch (random.nextInt(12)) {
      case 0 -> Parameter.real(name, 0, 1e-9);
      case 1 -> Parameter.real(name, -1e300, 1e300);
      case 2 -> Parameter.real(name, 1e9, 1e9 + 1e-6);
      case 3 -> Parameter.real(name, 2, 2);
      case 4 -> Parameter.logScaled(name, 1e-200, 1e200);
      case 5 -> Parameter.integer(name, -1, random.nextInt(6));
      case 6 -> Parameter.integer(name, 0, 1_000_000_000_000L);
      case 7 -> Parameter.categorical(name, "a", "b", "c");
      default -> Parameter.real(name, -0.1, 0.3);
    };
  }

  private Objective objective(int count) {
    List<ToDoubleFunction<double[]>> responses = new ArrayList<>();
    for (int k = 0; k < count + pick(0, 0, 0, 1); k++) {
      ToDoubleFunction<double[]> shape = shape();
      double scale = SCALES[random.nextInt(SCALES.length)];
      double offset = OFFSETS[random.nextInt(OFFSETS.length)];
      responses.add(x -> offset + scale * (shape.applyAsDouble(space.toUnit(x)) - 0.2));
    }
    return x -> {
      double[] all = responses.stream().mapToDouble(f -> f.applyAsDouble(x)).toArray();
      return Outcome.of(Arrays.copyOf(all, count))
          .withConstraints(Arrays.copyOfRange(all, count, all.length));
    };
  }

  private ToDoubleFunction<double[]> shape() {
    double centre = random.nextDouble();
    ToDoubleFunction<double[]> bowl =
        u -> Arrays.stream(u).map(v -> (v - centre) * (v - centre)).sum();
    return switch (random.nextInt(14)) {
      case 0 -> u -> 1;
      case 1 -> u -> Math.floor(8 * bowl.applyAsDouble(u));
      case 2 -> u -> -Math.exp(-1e3 * bowl.applyAsDouble(u));
      case 3 -> u -> Math.sin(1e4 * bowl.applyAsDouble(u));
      case 4 -> u -> random.nextGaussian();
      case 5 -> u -> bowl.applyAsDouble(u) + 0.01 / random.nextGaussian();
      case 6 -> u -> u[0] > centre ? Double.NaN : bowl.applyAsDouble(u);
      case 7 -> u -> random.nextBoolean() ? crash() : bowl.applyAsDouble(u);
      case 8 -> u -> u[0] > centre ? Double.MAX_VALUE : bowl.applyAsDouble(u);
      case 9 -> u -> Math.exp(300 * bowl.applyAsDouble(u));
      case 10 -> u -> Math.log(bowl.applyAsDouble(u));
      case 11 -> u -> u[0];
      case 12 -> u -> u[0] > 0.1 ? crash() : u[0];
      default -> bowl;
    };
  }

  private static double crash() {
    throw new IllegalStateException("the simulator crashed");
  }

  @SafeVarargs
  private <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private void check(boolean holds, String fault) {
    if (!holds) {
      throw new AssertionError(fault + " in " + space);
    }
  }
}
