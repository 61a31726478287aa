package org.stk4j.optim;

/** Why a run ended. */
public enum StopReason {
  /** The history holds as many evaluations as the budget. */
  BUDGET,
  /** The time limit passed. */
  TIME,
  /** The best value reached the target. */
  TARGET,
  /** The criterion is under its threshold everywhere. */
  CRITERION,
  /** Every allowed point has been evaluated. */
  EXHAUSTED,
  /** {@link Optimizer#cancel} was called, or the run's thread was interrupted. */
  CANCELLED,
  /** No run has ended since the last evaluation. */
  NOT_STOPPED
}
