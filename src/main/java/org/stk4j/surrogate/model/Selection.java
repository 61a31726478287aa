package org.stk4j.surrogate.model;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.stk4j.numerics.StkException;

/**
 * Chooses among candidate models: the least score wins, and the earlier of two equal ones. A
 * candidate that fails numerically drops out and its reason is kept; any other error is passed on.
 *
 * @param <T> a candidate
 */
public final class Selection<T> {
  private final ToDoubleFunction<T> score;
  private @Nullable T best;
  private double bestScore = Double.NaN;
  private @Nullable StkException failure;

  /** Starts with no candidate. A score of NaN loses to any other. */
  public Selection(ToDoubleFunction<T> score) {
    this.score = score;
  }

  /** Fits a lone candidate; empty if it fails numerically. */
  public static <T> Optional<T> attempt(Supplier<T> fit) {
    return new Selection<T>(any -> 0).offer(fit);
  }

  /** Fits and scores one more candidate, and returns it unless it failed. */
  public Optional<T> offer(Supplier<T> fit) {
    try {
      T candidate = fit.get();
      double its = score.applyAsDouble(candidate);
      if (best == null || Double.compare(its, bestScore) < 0) {
        best = candidate;
        bestScore = its;
      }
      return Optional.of(candidate);
    } catch (StkException e) {
      if (!e.isNumericalFailure()) {
        throw e;
      }
      failure = e;
      return Optional.empty();
    }
  }

  /** The best so far; empty if every candidate failed. */
  public Optional<T> best() {
    return Optional.ofNullable(best);
  }

  /**
   * The best so far.
   *
   * @throws StkException the last failure, if every candidate failed
   */
  public T winner() {
    return best().orElseThrow(() -> failure().orElseThrow());
  }

  /** Why the last candidate that dropped out did so. */
  public Optional<StkException> failure() {
    return Optional.ofNullable(failure);
  }
}
