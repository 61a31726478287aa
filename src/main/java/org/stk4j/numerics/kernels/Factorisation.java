package org.stk4j.numerics.kernels;

import java.util.concurrent.atomic.AtomicInteger;

/**
 * One attempt at a Cholesky factor, in place: bands of rows of L', from the top.
 *
 * <p>Threads take the bands in turn. Each subtracts the rows above as they become final, so it
 * waits only for the band just before its own, and only for a thread that is already at work.
 */
final class Factorisation {
  private static final int ROWS_FOR_A_THREAD = 160;

  private final double[][] a;
  private final double[] inversePivots;
  private final int size;
  private final int band;
  private final AtomicInteger takenRows = new AtomicInteger();
  private volatile int finalRows;
  private volatile boolean failed;

  private Factorisation(double[][] a, double[] inversePivots) {
    this.a = a;
    this.inversePivots = inversePivots;
    size = a.length;
    band = Cholesky.bandRows(size);
  }

  /**
   * Replaces the lower triangle of a matrix by L, and writes L' above it.
   *
   * @return whether every pivot is positive and finite
   */
  static boolean run(double[][] a, double[] inversePivots) {
    Factorisation shared = new Factorisation(a, inversePivots);
    int threads = Math.max(1, Math.min(Parallel.PROCESSORS, a.length / ROWS_FOR_A_THREAD));
    Parallel.forBlocks(threads, 1, (from, to) -> shared.takeBands());
    return !shared.failed;
  }

  /** Replaces a diagonal entry by its root, and returns whether that can be divided by. */
  static boolean takePivot(double[][] a, double[] inversePivots, int i) {
    double square = a[i][i];
    a[i][i] = Math.sqrt(square);
    inversePivots[i] = 1 / a[i][i];
    return square > 0 && square < Double.POSITIVE_INFINITY;
  }

  private void takeBands() {
    int start = takenRows.getAndAdd(band);
    try {
      while (start < size && finish(start, Math.min(size, start + band))) {
        start = takenRows.getAndAdd(band);
      }
    } finally {
      if (start < size) {
        failed = true;
      }
    }
  }

  // Waits are shorter than a sleeping thread takes to wake, and yielding spares a busy machine.
  @SuppressWarnings("ThreadPriorityCheck")
  private boolean finish(int start, int end) {
    Shapes.mirrorColumns(a, start, end);
    for (int used = 0; used < start; ) {
      int ready = finalRows;
      if (ready > used) {
        subtractRows(used, ready, start, end);
        used = ready;
      } else if (failed) {
        return false;
      } else {
        Thread.yield();
      }
    }
    for (int i = start; i < end; i += 2) {
      subtractRows(start, i, i, Math.min(end, i + 2));
      if (!takePivot(a, inversePivots, i) || (i + 1 < end && !finishPair(i))) {
        return false;
      }
    }
    finalRows = end;
    return true;
  }

  private void subtractRows(int firstSource, int endSource, int start, int end) {
    Shapes.mirrorBlock(a, firstSource, endSource, start, end);
    Products.subtractOnThisThread(a, start, end, a, a, firstSource, endSource, start, size);
  }

  private boolean finishPair(int i) {
    double link = a[i][i + 1] * inversePivots[i];
    a[i][i + 1] = link;
    a[i + 1][i] = link;
    a[i + 1][i + 1] = Fma.mulAdd(-link, link, a[i + 1][i + 1]);
    boolean positive = takePivot(a, inversePivots, i + 1);
    Products.solvePair(a[i], inversePivots[i], link, a[i + 1], inversePivots[i + 1], i + 2, size);
    return positive;
  }
}
