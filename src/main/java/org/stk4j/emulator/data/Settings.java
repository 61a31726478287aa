package org.stk4j.emulator.data;

import java.util.List;
import java.util.function.DoublePredicate;
import java.util.function.Predicate;
import org.stk4j.sampling.Box;
import org.stk4j.surrogate.model.Penalties;

/**
 * What an emulator was built with. All modelling is done in the box's unit cube.
 *
 * @param tolerance NaN for the default
 * @param workers how many true calls to choose and run at once
 */
public record Settings(
    Box box,
    Predicate<double[]> feasible,
    boolean logDensity,
    double tolerance,
    int workers,
    long seed) {
  /** Whether the function may be called at a point. */
  public boolean allows(double[] x) {
    return box.contains(x) && feasible.test(x.clone());
  }

  /** The number of points in the survey's design. */
  public int designSize() {
    return Tuning.DESIGN_SIZE * (box.dim() + 1);
  }

  /**
   * A test for holes, the values that no smooth model should see: those that are not finite, and
   * those that a log-density returns in place of -Infinity.
   */
  public Predicate<TrueValue> holesAmong(List<TrueValue> observations) {
    List<TrueValue> finite = observations.stream().filter(TrueValue::isFinite).toList();
    if (!logDensity || finite.isEmpty()) {
      return o -> !o.isFinite();
    }
    double floor = TrueValue.top(finite) - Tuning.PENALTY_DEPTH;
    double[] losses = finite.stream().mapToDouble(o -> -o.value()).toArray();
    DoublePredicate penalty =
        Penalties.among(TrueValue.units(finite), losses, Tuning.PENALTY_DEPTH);
    return o ->
        !o.isFinite()
            || o.value() < Tuning.IMPOSSIBLE
            || (o.value() < floor && penalty.test(-o.value()));
  }
}
