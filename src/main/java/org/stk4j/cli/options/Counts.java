package org.stk4j.cli.options;

/** The check on options that count something. */
public final class Counts {
  private Counts() {}

  /** Refuses a count below 1 or above the limit. */
  public static void require(String option, int count, int limit) {
    if (count < 1 || count > limit) {
      String range = limit == Integer.MAX_VALUE ? "at least 1" : "from 1 to " + limit;
      throw new IllegalArgumentException(option + " must be " + range + ", not " + count);
    }
  }
}
