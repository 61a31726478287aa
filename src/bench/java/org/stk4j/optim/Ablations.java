package org.stk4j.optim;

import java.util.Set;
import org.stk4j.optim.model.Mechanism;

/** The benchmarks' door to the switches that users do not have. */
public final class Ablations {
  private Ablations() {}

  public static OptimizerBuilder without(Set<Mechanism> mechanisms, OptimizerBuilder builder) {
    builder.switchedOff.addAll(mechanisms);
    return builder;
  }
}
