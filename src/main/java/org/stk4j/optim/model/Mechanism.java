package org.stk4j.optim.model;

/** A heuristic that a benchmark can switch off, to see whether it pays. */
public enum Mechanism {
  GAUSSIAN_COVARIANCE,
  BOWL_INPUT,
  QUADRATIC_TREND,
  WARPS,
  SPARSE_PRIOR,
  PRINCIPAL_AXES,

  NOISE_CHECK,
  LOCAL_MODEL,

  RIVAL_BASINS,
  PLATEAU_FILLING,
  DEFERRED_REFINING,
  FINAL_REFINING,
  EXPLORATION_MARGIN,

  DEVIATION_FLOOR,
  EDGE_DISCOUNT,
  CLOSE_SAMPLES
}
