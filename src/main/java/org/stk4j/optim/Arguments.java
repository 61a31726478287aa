package org.stk4j.optim;

import org.stk4j.numerics.StkException;

/** Refuses bad arguments. */
final class Arguments {
  private Arguments() {}

  static void require(boolean condition, String message) {
    if (!condition) {
      throw new StkException("InvalidArgument", message);
    }
  }
}
