package org.stk4j.optim;

import java.util.HashMap;
import java.util.Map;

/** Overrides of the constants that are still being chosen. */
final class Tune {
  static final Map<String, Double> M = new HashMap<>();
  static boolean trace;

  private Tune() {}

  static double d(String k, double v) {
    return M.getOrDefault(k, v);
  }

  static int i(String k, int v) {
    return (int) d(k, v);
  }

  static boolean b(String k, boolean v) {
    return d(k, v ? 1 : 0) != 0;
  }
}
