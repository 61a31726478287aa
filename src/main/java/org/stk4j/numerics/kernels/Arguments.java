package org.stk4j.numerics.kernels;

import org.stk4j.numerics.StkException;

/** Refuses bad arguments. */
public final class Arguments {
  private Arguments() {}

  /** Throws STK's {@code InvalidArgument} with this message unless the condition holds. */
  public static void require(boolean condition, String message) {
    if (!condition) {
      throw new StkException("InvalidArgument", message);
    }
  }
}
