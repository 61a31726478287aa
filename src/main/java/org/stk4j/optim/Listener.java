package org.stk4j.optim;

/**
 * Sees each step of a run. Calls never overlap, and none comes after the run has returned. If one
 * throws, the run is cancelled and throws the same.
 */
@FunctionalInterface
public interface Listener {
  /** Called just before a point is handed to a worker. */
  default void started(Proposal proposal) {}

  /** Called the moment an evaluation has ended and joined the history. */
  void finished(Evaluation evaluation);
}
