package org.stk4j.optim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.stk4j.optim.Runs.SQUARE;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Workers, listeners and stopping rules. The timeout only turns a deadlock into a failure. */
@Timeout(300)
class RunTest {
  private static OptimizerBuilder builder() {
    return Optimizer.builder(SQUARE).seed(1);
  }

  @Test
  void theBudgetCountsEveryCallAndTheListenerSeesEach() {
    AtomicInteger calls = new AtomicInteger();
    List<Evaluation> seen = new ArrayList<>();
    Optimizer optimizer = builder().workers(3).listener(seen::add).build();
    Result result = optimizer.minimize(x -> calls.incrementAndGet() == 2 ? Double.NaN : x[0], 7);
    assertThat(calls).hasValue(7);
    assertThat(seen).isEqualTo(result.history()).allMatch(e -> e.outcome().seconds() >= 0);
    assertThat(result.stopReason()).isEqualTo(StopReason.BUDGET);
    assertThat(optimizer.minimize(x -> x[0], 9).history()).hasSize(9).startsWith(seen.get(0));
  }

  @Test
  void refillsAWorkerWhileAnotherIsStillBusy() {
    CountDownLatch others = new CountDownLatch(7);
    AtomicInteger calls = new AtomicInteger();
    ExecutorService pool = Executors.newFixedThreadPool(2);
    Objective firstIsSlow =
        x -> {
          if (calls.incrementAndGet() == 1) {
            others.await();
          }
          others.countDown();
          return Outcome.of(Runs.bowl(x));
        };
    assertThat(builder().executor(pool, 2).build().run(firstIsSlow, 8).history()).hasSize(8);
    assertThat(pool.shutdownNow()).isEmpty();
  }

  @Test
  void stopsAtATargetInEitherDirection() {
    Result low = builder().target(0.01).build().minimize(Runs::bowl, 60);
    Result high = builder().target(-0.01).build().maximize(x -> -Runs.bowl(x), 60);
    assertThat(low.stopReason()).isEqualTo(high.stopReason()).isEqualTo(StopReason.TARGET);
    assertThat(low.history()).filteredOn(e -> e.value() <= 0.01).hasSize(1);
    assertThat(Runs.points(high)).isEqualTo(Runs.points(low));
    assertThat(high.bestValue()).isEqualTo(-low.bestValue());
  }

  @Test
  void stopsWhenLittleIsLeftToGainInTheObjectivesUnits() {
    Result result = builder().criterionThreshold(0.1).build().minimize(x -> 1e3 * Runs.bowl(x), 80);
    assertThat(result.stopReason()).isEqualTo(StopReason.CRITERION);
    assertThat(result.bestValue()).isLessThan(1);
  }

  @Test
  void startsNothingAfterTheTimeLimit() {
    Result result = builder().timeLimit(Duration.ZERO).build().minimize(Runs::bowl, 9);
    assertThat(result.stopReason()).isEqualTo(StopReason.TIME);
    assertThat(result.history()).isEmpty();
  }

  @Test
  void recordsAnEvaluationThatHangsAsFailed() {
    Result result = builder().timeout(Duration.ofMillis(20)).build().run(x -> hang(), 3);
    assertThat(result.history())
        .hasSize(3)
        .allSatisfy(e -> assertThat(e.outcome().failure()).isEqualTo("timed out after 0.02 s"));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void cancellingKeepsWhatFinishedAndForgetsTheRest(int workers) {
    Optimizer optimizer = builder().workers(workers).build();
    optimizer.minimize(Runs::bowl, 5);
    Objective cancelsElsewhere =
        x -> {
          new Thread(optimizer::cancel).start();
          return hang();
        };
    Result result = optimizer.run(cancelsElsewhere, 20);
    assertThat(result.stopReason()).isEqualTo(StopReason.CANCELLED);
    assertThat(result.history()).hasSize(5);
    assertThat(optimizer.pending()).isEmpty();
    assertThat(Thread.interrupted()).isFalse();
  }

  @Test
  void anInterruptCancelsAndStaysSet() {
    Objective interrupted =
        x -> {
          Thread.currentThread().interrupt();
          return hang();
        };
    Result result = builder().build().run(interrupted, 9);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(result.stopReason()).isEqualTo(StopReason.CANCELLED);
    assertThat(result.history()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void aListenersExceptionEndsTheRunWithoutLosingTheEvaluation(int workers) {
    Listener diskFull =
        evaluation -> {
          throw new IllegalStateException("disk full");
        };
    Optimizer optimizer = builder().workers(workers).listener(diskFull).build();
    assertThatThrownBy(() -> optimizer.minimize(Runs::bowl, 9)).hasMessage("disk full");
    assertThat(optimizer.result().history()).isNotEmpty();
    assertThat(optimizer.pending()).isEmpty();
  }

  @Test
  void anExecutorThatRefusesLeavesNothingPending() {
    ExecutorService closed = Executors.newSingleThreadExecutor();
    closed.shutdown();
    Optimizer optimizer = builder().executor(closed, 2).build();
    assertThatThrownBy(() -> optimizer.minimize(Runs::bowl, 9))
        .isInstanceOf(RejectedExecutionException.class);
    assertThat(optimizer.pending()).isEmpty();
  }

  private static Outcome hang() throws InterruptedException {
    new CountDownLatch(1).await();
    return Outcome.of(0);
  }
}
