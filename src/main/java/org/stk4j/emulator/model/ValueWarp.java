package org.stk4j.emulator.model;
import org.stk4j.emulator.data.Tuning;
import org.stk4j.emulator.Belief;

/** An increasing map from a function's values to the scale on which they are modelled. */
sealed interface ValueWarp permits DepthWarp, DensityRoot {
  double apply(double value);

  double invert(double warped);

  /** The derivative of {@link #apply}. */
  double slope(double value);

  /** The power of the depth that the map follows far down: 1 if linear, 0 if it flattens out. */
  double power();

  /** The median of the value, and the deviation that reaches the same upper bound. */
  default Belief belief(double mean, double std) {
    double median = invert(mean);
    return new Belief(
        median,
        power() == 1
            ? std / slope(median)
            : (invert(mean + Tuning.PLAUSIBLE * std) - median) / Tuning.PLAUSIBLE);
  }
}
