package org.stk4j.numerics.kernels;

import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * The one parallel loop. It runs in the caller's {@link java.util.concurrent.ForkJoinPool}, else in
 * the common one, so a caller limits the threads by calling from a pool of its own.
 */
public final class Parallel {
  static final int PROCESSORS = Runtime.getRuntime().availableProcessors();

  private static final int MOST_SHARES = 4 * PROCESSORS;

  private Parallel() {}

  /** Work on a range of indices. */
  @FunctionalInterface
  public interface Block {
    /** Processes the indices from {@code from}, inclusive, to {@code to}, exclusive. */
    void run(int from, int to);
  }

  /**
   * As {@link #forBlocks}, with a few blocks for each processor, for work that takes much scratch
   * space for each block. Results must not depend on where the blocks end.
   */
  public static void forShares(int count, int smallestSize, Block block) {
    forBlocks(count, Math.max(smallestSize, (count - 1) / MOST_SHARES + 1), block);
  }

  /** Does a little work on each row of a square matrix, on one thread unless it is large. */
  public static void forRows(int size, IntConsumer work) {
    forBlocks(
        size,
        rowsInBlock(size),
        (from, to) -> {
          for (int i = from; i < to; i++) {
            work.accept(i);
          }
        });
  }

  /** Returns the size of block for a little work on each entry of a square or a triangle. */
  public static int rowsInBlock(int size) {
    return size <= 400 ? size : 48;
  }

  /**
   * Covers {@code [0, count)} with blocks of {@code blockSize} indices. The blocks do not depend on
   * the number of threads, so results need not either. A single block runs on the calling thread.
   */
  public static void forBlocks(int count, int blockSize, Block block) {
    if (count <= blockSize) {
      if (count > 0) {
        block.run(0, count);
      }
      return;
    }
    IntStream.rangeClosed(0, (count - 1) / blockSize)
        .parallel()
        .forEach(
            index -> {
              int from = index * blockSize;
              block.run(from, from + Math.min(blockSize, count - from));
            });
  }
}
