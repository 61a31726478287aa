package org.stk4j.bench;

import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.stk4j.io.Variables;
import org.stk4j.sampcrit.SampCrit;

/** The criteria under JMH, on all cores, as an application would call them. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class CriteriaBenchmark {
  private final CriteriaInputs inputs = new CriteriaInputs();
  private final Variables predictions = inputs.predictions(1_000_000);
  private final double[] mean = predictions.vector("m");
  private final double[] std = predictions.vector("s");
  private final double[] zi = predictions.vector("zi");
  private final Supplier<Object> akg = CriteriaRaces.akgCall(inputs.joint(1000, 1000));
  private final Supplier<Object> akgOfOne = CriteriaRaces.akgCall(inputs.joint(1, 1000));
  private final Supplier<Object> akgAtWorst =
      CriteriaRaces.akgCall(inputs.fullEnvelope(1000, 1000));
  private final Supplier<Object> ehvi = CriteriaRaces.ehviCall(inputs.objectives(1000, 50, 3));

  @Benchmark
  public double[] eiMillion() {
    return SampCrit.eiEval(mean, std, zi);
  }

  @Benchmark
  public double[] logEiMillion() {
    return SampCrit.logEiEval(mean, std, zi);
  }

  @Benchmark
  public Object akgThousandByThousand() {
    return akg.get();
  }

  @Benchmark
  public Object akgOneByThousand() {
    return akgOfOne.get();
  }

  @Benchmark
  public Object akgEveryLineOnTheEnvelope() {
    return akgAtWorst.get();
  }

  @Benchmark
  public Object ehviThreeObjectives() {
    return ehvi.get();
  }
}
