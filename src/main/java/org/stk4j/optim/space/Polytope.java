package org.stk4j.optim.space;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.stk4j.optim.Parameter;
import org.stk4j.sampling.region.LeastDistance;

/**
 * The points that meet some linear requirements, in the user's units. Methods that take bounds keep
 * within them, and leave the parameters that no requirement names as they are.
 */
public final class Polytope {
  /** How far people's rounding of real values takes a sum from its total, or past its bound. */
  private static final double THREE_DIGITS = 5e-3;

  private static final double SIX_DIGITS = 1e-5;

  private static final double MARGIN = 10 * LeastDistance.TOLERANCE;

  final List<Parameter> parameters;
  final List<Linear> rows = new ArrayList<>();

  /** The parameters that a requirement names. */
  final int[] involved;

  /** Reads the requirements. */
  public Polytope(List<Parameter> parameters, List<String> requirements) {
    this.parameters = parameters;
    requirements.forEach(text -> rows.addAll(new LinearSyntax(text, parameters).rows()));
    involved =
        rows.stream()
            .flatMapToInt(row -> IntStream.of(row.indices()))
            .distinct()
            .sorted()
            .toArray();
  }

  /** Whether a point meets them all. */
  public boolean holds(double[] x) {
    for (Linear row : rows) {
      if (!row.holds(x)) {
        return false;
      }
    }
    return true;
  }

  /** Whether it does so but for the rounding of real values, as when a mixture is weighed. */
  public boolean holdsRoughly(double[] x) {
    for (Linear row : rows) {
      if (!row.holds(x)) {
        double[] reals = x.clone();
        Arrays.setAll(reals, j -> parameters.get(j).isDiscrete() ? 0 : x[j]);
        if (!(Math.abs(row.excess(x))
            <= (row.isEquality() ? THREE_DIGITS : SIX_DIGITS) * row.size(reals))) {
          return false;
        }
      }
    }
    return true;
  }

  /** Refuses requirements that leave no point, and names a least set of them that does so. */
  public static void requireAnyPoint(List<Parameter> parameters, List<String> requirements) {
    if (new Polytope(parameters, requirements).anyPoint(Rounding.THOROUGH).isPresent()) {
      return;
    }
    List<String> blamed = new ArrayList<>(requirements);
    for (String innocent : requirements) {
      blamed.remove(innocent);
      if (new Polytope(parameters, blamed)
          .anyPoint(Rounding.THOROUGH / requirements.size())
          .isPresent()) {
        blamed.add(innocent);
      }
    }
    Polytope conflict = new Polytope(parameters, blamed);
    throw new IllegalArgumentException(
        (IntStream.of(conflict.involved).anyMatch(j -> parameters.get(j).isDiscrete())
                ? "No point within the ranges and on the steps was found that meets "
                : "No point within the ranges meets ")
            + String.join(" and ", blamed));
  }

  /** A point that meets them all, steps included; empty if a search finds none. */
  Optional<double[]> anyPoint(int patience) {
    return new Rounding(this, patience)
        .near(
            parameters.stream().mapToDouble(parameter -> parameter.unrounded(0.5)).toArray(),
            parameters.stream().mapToDouble(Parameter::lower).toArray(),
            parameters.stream().mapToDouble(Parameter::upper).toArray());
  }

  /** The nearest point that meets them, steps aside, with each range as its parameter's unit. */
  Optional<double[]> project(double[] x, double[] lower, double[] upper) {
    return project(x, x, lower, upper);
  }

  /** Likewise, with the units that a log scale has at the point {@code about}. */
  Optional<double[]> project(double[] x, double[] about, double[] lower, double[] upper) {
    double[] within = x.clone();
    IntStream.of(involved).forEach(j -> within[j] = Math.max(lower[j], Math.min(upper[j], x[j])));
    if (holds(within) && isInside(within)) {
      return Optional.of(within);
    }
    // A program that checks a <= b must not see a rounding error on the wrong side.
    return (rows.stream().allMatch(Linear::isEquality)
            ? Optional.<double[]>empty()
            : project(x, about, lower, upper, MARGIN))
        .or(() -> project(x, about, lower, upper, 0));
  }

  private Optional<double[]> project(
      double[] x, double[] about, double[] lower, double[] upper, double margin) {
    int[] free = IntStream.of(involved).filter(j -> lower[j] < upper[j]).toArray();
    double[] point = x.clone();
    IntStream.of(involved).filter(j -> lower[j] >= upper[j]).forEach(j -> point[j] = lower[j]);
    double[] units = IntStream.of(free).mapToDouble(j -> unit(j, about[j])).toArray();
    double[][] normals = new double[2 * (rows.size() + free.length)][];
    double[] bounds = new double[normals.length];
    int count = 0;
    for (Linear row : rows) {
      double[] weights = row.dense(x.length);
      double[] normal = new double[free.length];
      Arrays.setAll(normal, k -> weights[free[k]] * units[k]);
      double length = Math.sqrt(Arrays.stream(normal).map(part -> part * part).sum());
      if (length == 0 && !row.holds(point)) {
        return Optional.empty();
      }
      for (int sign = 1; length > 0 && sign >= (row.isEquality() ? -1 : 1); sign -= 2) {
        double factor = sign / length;
        normals[count] = Arrays.stream(normal).map(part -> part * factor).toArray();
        bounds[count++] = -factor * row.excess(point) - (row.isEquality() ? 0 : margin);
      }
    }
    for (int k = 0; k < free.length; k++) {
      for (int sign = 1; sign >= -1; sign -= 2) {
        normals[count] = new double[free.length];
        normals[count][k] = sign;
        bounds[count++] = sign * ((sign > 0 ? upper : lower)[free[k]] - x[free[k]]) / units[k];
      }
    }
    return LeastDistance.solve(free.length, Arrays.copyOf(normals, count), bounds)
        .map(
            move -> {
              for (int k = 0; k < free.length; k++) {
                int j = free[k];
                double value = x[j] + move[k] * units[k];
                // An ingredient that is left out is 0, and not 1e-17.
                double slack = 3 * MARGIN * units[k];
                point[j] =
                    value < lower[j] + slack
                        ? lower[j]
                        : value > upper[j] - slack ? upper[j] : value;
              }
              return point;
            });
  }

  private boolean isInside(double[] x) {
    return rows.stream().allMatch(row -> row.isEquality() || row.excess(x) <= 0);
  }

  /** The change of a value for each unit of its position. */
  double unit(int j, double value) {
    Parameter parameter = parameters.get(j);
    double[] ends = parameter.modelRange();
    return (ends[1] - ends[0]) * (parameter.isLogScaled() ? value : 1);
  }
}
