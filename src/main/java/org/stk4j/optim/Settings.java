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
 * @param initialPoints the size of the generated design, or 0 to choose it
 * @param noiseStd 0 for none, NaN if it is to be estimated
 * @param budget the evaluations in all, or {@link Integer#MAX_VALUE} if unknown
 */
record Settings(
    Space space,
    long seed,
    List<double[]> initialDesign,
    int initialPoints,
    List<Goal> goals,
    List<Double> referencePoint,
    Criterion criterion,
    BatchRule batchRule,
    @Nullable Model model,
    double noiseStd,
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
        initialDesign,
        initialPoints,
        newGoals,
        referencePoint,
        criterion,
        batchRule,
        model,
        noiseStd,
        predicate,
        newBudget);
  }

  boolean noisy() {
    return noiseStd != 0 || (model != null && model.logNoiseVariance() != Double.NEGATIVE_INFINITY);
  }

  boolean allows(double[] x) {
    return space.contains(x) && (predicate == null || predicate.test(x.clone()));
  }
}
