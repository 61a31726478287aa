package org.stk4j.cli;

/** The check on options that count something. */
final class Counts {
  private Counts() {}

  static void require(String option, int count, int limit) {
    if (count < 1 || count > limit) {
      String range = limit == Integer.MAX_VALUE ? "at least 1" : "from 1 to " + limit;
      throw new IllegalArgumentException(option + " must be " + range + ", not " + count);
    }
  }
}
