package org.stk4j.optim;

import java.util.function.Function;
import java.util.function.Supplier;
import org.hipparchus.exception.MathIllegalStateException;
import org.stk4j.numerics.StkException;

/** The one place where the optimiser catches an exception of the models. */
final class Numerical {
  private Numerical() {}

  /** Falls back, with the reason, only if a model does not suit the data; other errors pass. */
  static <T> T attempt(Supplier<T> fit, Function<String, T> fallback) {
    try {
      return fit.get();
    } catch (StkException e) {
      if (!e.isNumericalFailure()) {
        throw e;
      }
      return fallback.apply(String.valueOf(e.getMessage()));
    } catch (MathIllegalStateException notConverged) {
      return fallback.apply(String.valueOf(notConverged.getMessage()));
    }
  }
}
