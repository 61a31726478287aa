package org.stk4j.optim.space;

import java.util.Optional;
import java.util.stream.IntStream;
import org.stk4j.optim.Parameter;

/**
 * Rounds a point to its parameters' steps without leaving a polytope: a depth-first search that
 * fixes one parameter at a time, nearest value first, and narrows the bounds of the others.
 */
final class Rounding {
  /** How many dead ends to allow when any point is better than none, and when others will do. */
  static final int THOROUGH = 20_000;

  static final int QUICK = 10;

  private final Polytope polytope;
  private final int patience;
  private int deadEnds;

  Rounding(Polytope polytope, int patience) {
    this.polytope = polytope;
    this.patience = patience;
  }

  /** A point near {@code x} within the bounds, which are allowed values; empty if none is found. */
  Optional<double[]> near(double[] x, double[] lower, double[] upper) {
    return polytope
        .project(x, lower, upper)
        .flatMap(relaxed -> descend(relaxed, lower.clone(), upper.clone()))
        .filter(polytope::holds);
  }

  private Optional<double[]> descend(double[] x, double[] lower, double[] upper) {
    if (!narrow(lower, upper)) {
      return Optional.empty();
    }
    int next =
        IntStream.of(polytope.involved)
            .filter(j -> polytope.parameters.get(j).isDiscrete() && lower[j] < upper[j])
            .findFirst()
            .orElse(-1);
    if (next < 0) {
      return polytope.project(x, lower, upper);
    }
    // Bounds alone usually lead to a point. Once they have misled, the whole polytope is asked.
    return (deadEnds == 0 ? Optional.of(x) : polytope.project(x, lower, upper))
        .flatMap(target -> branch(next, target, lower, upper));
  }

  private Optional<double[]> branch(int j, double[] x, double[] lower, double[] upper) {
    Parameter parameter = polytope.parameters.get(j);
    long first = parameter.index(lower[j]);
    long last = parameter.index(upper[j]);
    double target = x[j] + owed(j, x, lower, upper);
    long up = Math.max(first, Math.min(last, parameter.index(target)));
    long down = up - 1;
    while ((up <= last || down >= first) && deadEnds <= patience) {
      boolean rises =
          down < first
              || (up <= last && parameter.value(up) - target <= target - parameter.value(down));
      double[] from = lower.clone();
      double[] to = upper.clone();
      from[j] = parameter.value(rises ? up++ : down--);
      to[j] = from[j];
      Optional<double[]> found = descend(x, from, to);
      if (found.isPresent()) {
        return found;
      }
      deadEnds++;
    }
    return Optional.empty();
  }

  /** What a parameter must make up for the rounding so far, lest the last one bear it all. */
  private double owed(int j, double[] x, double[] lower, double[] upper) {
    for (Linear row : polytope.rows) {
      double weight = row.isEquality() ? row.dense(x.length)[j] : 0;
      if (weight != 0) {
        double[] sofar = x.clone();
        IntStream.of(row.indices())
            .filter(k -> lower[k] == upper[k])
            .forEach(k -> sofar[k] = lower[k]);
        return -row.excess(sofar) / weight;
      }
    }
    return 0;
  }

  /** Narrows the discrete parameters' bounds by each requirement; false if one cannot be met. */
  private boolean narrow(double[] lower, double[] upper) {
    boolean changed = true;
    for (int pass = 0; changed && pass <= polytope.rows.size(); pass++) {
      changed = false;
      for (Linear row : polytope.rows) {
        for (int sign = 1; sign >= (row.isEquality() ? -1 : 1); sign -= 2) {
          double room = room(row, sign, lower, upper);
          if (room < 0) {
            return false;
          }
          for (int k = 0; k < row.indices().length; k++) {
            changed |= narrow(row.indices()[k], room / (sign * row.weights()[k]), lower, upper);
          }
        }
      }
    }
    return true;
  }

  /** Keeps a parameter within a reach of its lower bound or, if that is negative, its upper one. */
  private boolean narrow(int j, double reach, double[] lower, double[] upper) {
    Parameter parameter = polytope.parameters.get(j);
    if (Math.abs(reach) >= upper[j] - lower[j] || !parameter.isDiscrete()) {
      return false;
    }
    int sign = (int) Math.copySign(1, reach);
    double limit = (sign > 0 ? lower[j] : upper[j]) + reach;
    long index = parameter.index(limit);
    (sign > 0 ? upper : lower)[j] =
        parameter.value(sign * (parameter.value(index) - limit) > 0 ? index - sign : index);
    return true;
  }

  /** How far a signed sum is from its bound when each term is least. */
  private static double room(Linear row, int sign, double[] lower, double[] upper) {
    double room = sign * row.bound();
    for (int k = 0; k < row.indices().length; k++) {
      double weight = sign * row.weights()[k];
      double term = weight * (weight > 0 ? lower : upper)[row.indices()[k]];
      room += Linear.EXACT * Math.abs(term) - term;
    }
    return room + Linear.EXACT * Math.abs(row.bound());
  }
}
