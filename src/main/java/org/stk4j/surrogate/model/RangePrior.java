package org.stk4j.surrogate.model;

/** A normal prior under which log ranges share a loosely known level, and each strays from it. */
public final class RangePrior {
  private RangePrior() {}

  /**
   * Writes the precision of some log ranges into that of all the parameters.
   *
   * @param shared the variance of their common level
   * @param own the variance of each about that level
   */
  public static void tie(double[][] precision, int[] ranges, double shared, double own) {
    for (int a : ranges) {
      for (int b : ranges) {
        precision[a][b] = -shared / own / (own + ranges.length * shared);
      }
      precision[a][a] += 1 / own;
    }
  }
}
