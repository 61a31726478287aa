package org.stk4j.emulator.data;

import java.util.function.Predicate;
import org.stk4j.sampling.Box;

/** Where the function may be called. All modelling is done in the box's unit cube. */
public record Domain(Box box, Predicate<double[]> predicate) {
  public int dim() {
    return box.dim();
  }

  public boolean contains(double[] x) {
    return box.contains(x) && predicate.test(x.clone());
  }

  public double[] toUnit(double[] x) {
    return box.toUnit(x);
  }

  public double[] fromUnit(double[] unit) {
    return box.fromUnit(unit);
  }
}
