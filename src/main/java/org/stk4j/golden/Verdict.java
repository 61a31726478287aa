package org.stk4j.golden;

import java.util.List;

/**
 * How a case compares with STK.
 *
 * @param mismatches what differs, each with its worst entry; the case passes if there is none
 * @param notes what a port should know even so: that our estimation reached a lower criterion than
 *     STK's, or that rounding explains a large difference
 */
public record Verdict(List<String> mismatches, List<String> notes) {
  /** No mismatch and no note. */
  public static final Verdict PASSED = new Verdict(List.of(), List.of());

  /** Copies the lists. */
  public Verdict {
    mismatches = List.copyOf(mismatches);
    notes = List.copyOf(notes);
  }
}
