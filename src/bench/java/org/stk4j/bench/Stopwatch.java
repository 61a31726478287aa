package org.stk4j.bench;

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

  /** The seconds that the first call took, and the fastest after warming up. */
  record Times(double first, double best) {}

  static Times time(Supplier<Object> call) {
    ForkJoinPool oneThread = new ForkJoinPool(1);
    try {
      return oneThread.submit(() -> measure(call)).join();
    } finally {
      oneThread.shutdown();
    }
  }

  private static Times measure(Supplier<Object> call) {
    double first = seconds(call, 1);
    double best = first;
    double spent = first;
    int calls = 1;
    for (int round = 1; spent < WARM_UP_SECONDS + SECONDS || (round < 3 && spent < 5); round++) {
      double took = seconds(call, calls);
      best = Math.min(best, took / calls);
      spent += took;
      calls *= took < 1e-3 ? 2 : 1;
    }
    return new Times(first, best);
  }

  private static double seconds(Supplier<Object> call, int calls) {
    long start = System.nanoTime();
    for (int i = 0; i < calls; i++) {
      sink = call.get();
    }
    return (System.nanoTime() - start) * 1e-9;
  }
}
