package org.stk4j.emulator.data;

/** A heuristic that a benchmark can switch off, to see whether it pays. */
public enum Mechanism {
  SCOUTS,
  GLOBAL_STEPS,
  VARIED_SUMMITS,
  SLANTED_METRIC,
  DOUBTED_SUMMITS,
  LONG_SEARCH,
  IMAGES,
  LEADS,
  STRAYS,
  FACE_CHECKS,
  REMOTE_CHECKS,
  PRINCIPAL_AXES,
  GAUSSIAN_COVARIANCE,
  LONG_RANGES,
  DENSITY_ROOTS,
  LOCAL_VARIANCE,
  MEASURED_BULK,
  EARLY_REFITS,
  EDGE_TRIANGLES,
  EDGE_SHIELDS,
  EDGE_BISECTION,
  FITNESS_SHARING,
  UNTEMPERED_CLIMBS,
  HIDDEN_MODES;

  private final boolean on = !name().equals(System.getProperty("stk4j.emulator.without"));

  /** True unless the property {@code stk4j.emulator.without} named this one at first use. */
  public boolean isOn() {
    return on;
  }
}
