package org.stk4j.emulator;

import java.util.function.Predicate;
import org.stk4j.sampling.Box;

/** Where the function may be called. All modelling is done in the box's unit cube. */
record Domain(Box box, Predicate<double[]> predicate) {
  int dim() {
    return box.dim();
  }

  boolean contains(double[] x) {
    return box.contains(x) && predicate.test(x.clone());
  }

  double[] toUnit(double[] x) {
    return box.toUnit(x);
  }

  double[] fromUnit(double[] unit) {
    return box.fromUnit(unit);
  }
}
