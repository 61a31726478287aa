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
  /** The space is finite, and every allowed point of it has been evaluated. */
  EXHAUSTED,
  /** The space is not known to be exhausted, but no new point passes the feasibility test. */
  NO_POINT_FOUND,
  /** {@link Optimizer#cancel} was called, or the run's thread was interrupted. */
  CANCELLED,
  /** No run has ended since the last evaluation. */
  NOT_STOPPED
}
