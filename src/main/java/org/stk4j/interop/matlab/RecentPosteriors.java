package org.stk4j.interop.matlab;

import java.util.ArrayDeque;
import java.util.Deque;
import org.stk4j.kriging.Posterior;

/** Keeps the last few factorisations, since a script asks many questions of the same data. */
final class RecentPosteriors {
  /** Enough for a script that models several objectives or constraints in turn. */
  private static final int MOST = 16;

  private static final long MOST_BYTES = Runtime.getRuntime().maxMemory() / 8;

  private record Entry(Problem problem, Posterior posterior) {
    long bytes() {
      return (long) Double.BYTES * posterior.size() * posterior.size();
    }
  }

  private final Deque<Entry> newestFirst = new ArrayDeque<>();
  private long bytes;

  Posterior of(Problem problem) {
    for (Entry entry : newestFirst) {
      if (entry.problem.isSameAs(problem)) {
        return entry.posterior;
      }
    }
    while (newestFirst.size() >= MOST || bytes > MOST_BYTES) {
      bytes -= newestFirst.removeLast().bytes();
    }
    double[] zi = problem.zi();
    Posterior posterior =
        zi.length == 0
            ? Posterior.of(problem.model(), problem.xi())
            : Posterior.of(problem.model(), problem.xi(), zi);
    newestFirst.addFirst(new Entry(problem, posterior));
    bytes += newestFirst.getFirst().bytes();
    return posterior;
  }
}
