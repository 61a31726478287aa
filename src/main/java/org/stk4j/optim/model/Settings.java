package org.stk4j.optim.model;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What the user has said about the problem.
 *
 * @param firstPoints evaluated before any other
 * @param initialPoints the size of the initial design, or 0 to choose it
 * @param noiseStd 0 if declared exact, NaN if declared noisy with no size, null if not declared
 * @param ownNoiseStd likewise for single outputs: the objectives and then the constraints, from 0
 * @param timed whether durations are modelled
 */
public record Settings(
    Encoding encoding,
    long seed,
    List<double[]> firstPoints,
    int initialPoints,
    @Nullable GivenModel model,
    @Nullable Double noiseStd,
    Map<Integer, Double> ownNoiseStd,
    @Nullable Predicate<double[]> predicate,
    boolean timed,
    Set<Mechanism> switchedOff) {

  /** Whether a point may be proposed. */
  public boolean allows(double[] x) {
    return encoding.space().contains(x) && (predicate == null || predicate.test(x.clone()));
  }

  /** Whether a heuristic is in use, as all are outside benchmarks. */
  public boolean uses(Mechanism mechanism) {
    return !switchedOff.contains(mechanism);
  }

  boolean declaredNoisy() {
    return (noiseStd != null && noiseStd != 0) || (model != null && model.isNoisy());
  }
}
