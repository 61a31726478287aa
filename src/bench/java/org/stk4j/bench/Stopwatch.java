package org.stk4j.bench;

import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Supplier;

/** Times a Java call on one thread, as the peers time theirs. */
final class Stopwatch {
  /** How long each side measures. */
  static final double SECONDS = 0.4;

  private static final double WARM_UP_SECONDS = 0.8;

  /** Keeps results alive, so that the compiler cannot drop the call. */
  private static volatile Object sink;

  private Stopwatch() {}

  /** The seconds that a process's first call took, and the fastest after warming up. */
  record Times(double first, double best) {}

  /** The seconds of the fastest call after warming up. */
  static double best(Supplier<Object> call) {
    return onOneThread(() -> measure(call));
  }

  static double once(Supplier<Object> call) {
    return onOneThread(() -> seconds(call, 1));
  }

  private static double onOneThread(Callable<Double> timing) {
    ForkJoinPool oneThread = new ForkJoinPool(1);
    try {
      return oneThread.submit(timing).join();
    } finally {
      oneThread.shutdown();
    }
  }

  /** As {@link #best}, on as many threads as the call takes. */
  static double measure(Supplier<Object> call) {
    double best = seconds(call, 1);
    double spent = best;
    int calls = 1;
    for (int round = 1; spent < WARM_UP_SECONDS + SECONDS || (round < 3 && spent < 5); round++) {
      double took = seconds(call, calls);
      best = Math.min(best, took / calls);
      spent += took;
      calls *= took < 1e-3 ? 2 : 1;
    }
    return best;
  }

  private static double seconds(Supplier<Object> call, int calls) {
    long start = System.nanoTime();
    for (int i = 0; i < calls; i++) {
      sink = call.get();
    }
    return (System.nanoTime() - start) * 1e-9;
  }
}
