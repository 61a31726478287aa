package org.stk4j.emulator.data;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The costly function, with the count of its calls and the cap on them. */
public final class TrueFunction {
  /** How a call ended: with a value, or with NaN and what it threw. */
  public record Outcome(double value, @Nullable RuntimeException failure) {
    /** The value, unless the call threw. */
    public double valueOrThrow() {
      if (failure != null) {
        throw failure;
      }
      return value;
    }
  }

  private final ToDoubleFunction<double[]> function;
  private final Executor executor;
  private final long cap;
  private final AtomicLong calls = new AtomicLong();
  private final AtomicLong recurringNaNs = new AtomicLong();

  /** Batches run on the executor. */
  public TrueFunction(ToDoubleFunction<double[]> function, Executor executor, long cap) {
    this.function = function;
    this.executor = executor;
    this.cap = cap;
  }

  /** The calls so far, failed ones included. */
  public long calls() {
    return calls.get();
  }

  /** The calls that the cap still allows. */
  public long callsLeft() {
    return cap - calls.get();
  }

  /** Calls the function on this thread; null once the cap is reached. */
  public @Nullable Outcome call(double[] x) {
    return reserve() ? run(x) : null;
  }

  /** Calls the function on the executor, at as many of the first points as the cap allows. */
  public List<Outcome> callAll(List<double[]> points) {
    List<CompletableFuture<Outcome>> running = new ArrayList<>();
    for (int i = 0; i < points.size() && reserve(); i++) {
      double[] x = points.get(i);
      running.add(CompletableFuture.supplyAsync(() -> run(x), executor));
    }
    return joinAll(running);
  }

  /** The results of some tasks, or what one of them threw. */
  public static <T> List<T> joinAll(List<CompletableFuture<T>> running) {
    try {
      return running.stream().map(CompletableFuture::join).toList();
    } catch (CompletionException wrapped) {
      if (wrapped.getCause() instanceof Error error) {
        throw error;
      }
      throw wrapped.getCause() instanceof RuntimeException thrown ? thrown : wrapped;
    }
  }

  private boolean reserve() {
    return calls.getAndUpdate(count -> Math.min(count + 1, cap)) < cap;
  }

  private Outcome run(double[] x) {
    try {
      double value = function.applyAsDouble(x.clone());
      // A passing failure must not be learnt as a hole, so NaN is retried until it has recurred.
      if (Double.isNaN(value) && recurringNaNs.get() < 2 && reserve()) {
        value = function.applyAsDouble(x.clone());
        if (Double.isNaN(value)) {
          recurringNaNs.incrementAndGet();
        }
      }
      return new Outcome(value, null);
    } catch (RuntimeException failure) {
      return new Outcome(Double.NaN, failure);
    }
  }
}
