package org.stk4j.numerics.kernels;

import org.stk4j.numerics.StkException;

/** Refuses work that cannot fit in memory before it starts. */
public final class Heap {
  private static final double MEGABYTE = 1 << 20;

  /** The collector needs some of the heap for itself. */
  private static final double USABLE_SHARE = 0.92;

  private Heap() {}

  /**
   * Checks that the heap has room for so many doubles.
   *
   * @param task what the memory is for, as the subject of a sentence
   * @throws StkException {@code OutOfMemory}, with the memory needed and the memory left
   */
  public static void require(double doubles, String task) {
    double needed = doubles * Double.BYTES;
    if (needed < MEGABYTE || needed < available()) {
      return;
    }
    if (needed < Runtime.getRuntime().maxMemory()) {
      System.gc(); // What looks taken may be garbage.
    }
    double available = available();
    if (needed >= available) {
      throw new StkException(
          "OutOfMemory",
          task
              + " needs "
              + (long) Math.ceil(needed / MEGABYTE)
              + " MB but the Java heap has "
              + (long) Math.max(0, available / MEGABYTE)
              + " MB left; use fewer points or raise -Xmx");
    }
  }

  private static double available() {
    Runtime runtime = Runtime.getRuntime();
    return USABLE_SHARE * runtime.maxMemory() - (runtime.totalMemory() - runtime.freeMemory());
  }
}
