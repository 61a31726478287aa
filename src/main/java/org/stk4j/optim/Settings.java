package org.stk4j.optim;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.stk4j.kriging.Model;

/**
 * Everything but the history that proposals depend on.
 *
 * @param firstPoints evaluated before any other
 * @param initialPoints the size of the generated design, or 0 to choose it
 * @param criterion null for the default
 * @param noiseStd 0 if declared exact, NaN if declared noisy with no size, null if not declared
 * @param budget the evaluations in all, or {@link Integer#MAX_VALUE} if unknown
 */
record Settings(
    Space space,
    long seed,
    List<double[]> firstPoints,
    int initialPoints,
    List<Goal> goals,
    List<Double> referencePoint,
    @Nullable Criterion criterion,
    BatchRule batchRule,
    @Nullable Model model,
    boolean estimatesModel,
    @Nullable Double noiseStd,
    @Nullable Predicate<double[]> predicate,
    int budget) {

  /** How a run is carried out, and what ends it early. A threshold of NaN is never reached. */
  record Running(
      int workers,
      @Nullable Executor executor,
      @Nullable Duration timeout,
      List<Listener> listeners,
      double target,
      @Nullable Duration timeLimit,
      double criterionThreshold) {}

  Settings aimedAt(List<Goal> newGoals, int newBudget) {
    return new Settings(
        space,
        seed,
        firstPoints,
        initialPoints,
        newGoals,
        referencePoint,
        criterion,
        batchRule,
        model,
        estimatesModel,
        noiseStd,
        predicate,
        newBudget);
  }

  boolean declaredNoisy() {
    return (noiseStd != null && noiseStd != 0)
        || (model != null && model.logNoiseVariance() != Double.NEGATIVE_INFINITY);
  }

  boolean declaredExact() {
    return noiseStd != null && !declaredNoisy();
  }

  boolean allows(double[] x) {
    return space.contains(x) && (predicate == null || predicate.test(x.clone()));
  }
}
