package org.stk4j.optim.space;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.Arrays;
import java.util.List;
import org.stk4j.optim.Parameter;

/** Which parameters exist at a point. */
public final class Conditions {
  /**
   * For each parameter, the place of the one it depends on or -1, and the values it needs there.
   */
  private final int[] parents;

  private final double[][] needed;

  /** Refuses a condition on anything but a value of an earlier, discrete parameter. */
  public Conditions(List<Parameter> parameters) {
    List<String> names = parameters.stream().map(Parameter::name).toList();
    parents = new int[names.size()];
    needed = new double[names.size()][0];
    Arrays.fill(parents, -1);
    for (int j = 0; j < parents.length; j++) {
      if (parameters.get(j).condition().isEmpty()) {
        continue;
      }
      Parameter.Condition condition = parameters.get(j).condition().get();
      String subject = "Parameter " + names.get(j) + " depends on " + condition.parameter();
      parents[j] = names.subList(0, j).indexOf(condition.parameter());
      require(parents[j] >= 0, subject + ", which must be a parameter that comes before it");
      Parameter parent = parameters.get(parents[j]);
      require(parent.isDiscrete(), subject + ", which must have levels or steps");
      needed[j] =
          condition.levels().stream().mapToDouble(level -> value(parent, level, subject)).toArray();
    }
  }

  /** Whether a parameter's condition is met, and so is that of the one it depends on. */
  public boolean isActive(double[] x, int j) {
    if (parents[j] < 0) {
      return true;
    }
    for (double value : needed[j]) {
      if (x[parents[j]] == value) {
        return isActive(x, parents[j]);
      }
    }
    return false;
  }

  private static double value(Parameter parent, String level, String subject) {
    String refusal = subject + ", which cannot be " + level;
    try {
      double value =
          parent.levels().isEmpty() ? Double.parseDouble(level) : parent.levels().indexOf(level);
      require(parent.contains(value), refusal);
      return value;
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(refusal, e);
    }
  }
}
