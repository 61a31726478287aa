package org.stk4j.optim;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Maps points to <em>sites</em>, the coordinates in the unit cube that models and searches work in.
 *
 * <p>A number takes one axis. A categorical parameter takes one for each level, so that no order is
 * implied, or just one if it has two levels. A fixed parameter takes none.
 */
final class Encoding {
  private final Space space;
  private final int[] firstAxis;
  private final List<Parameter> owners = new ArrayList<>();

  Encoding(Space space) {
    this.space = space;
    firstAxis = new int[space.dim() + 1];
    for (int j = 0; j < space.dim(); j++) {
      Parameter parameter = space.parameters().get(j);
      int axes = parameter.count() == 1 ? 0 : isOneHot(parameter) ? parameter.levels().size() : 1;
      for (int k = 0; k < axes; k++) {
        owners.add(parameter);
      }
      firstAxis[j + 1] = owners.size();
    }
  }

  int axes() {
    return owners.size();
  }

  Parameter owner(int axis) {
    return owners.get(axis);
  }

  boolean hasDiscreteAxes() {
    return owners.stream().anyMatch(Parameter::isDiscrete);
  }

  double[] site(double[] x) {
    double[] site = new double[axes()];
    for (int j = 0; j < x.length; j++) {
      place(j, x[j], site);
    }
    return site;
  }

  /** The nearest point of the space. */
  double[] point(double[] site) {
    double[] x = new double[space.dim()];
    for (int j = 0; j < x.length; j++) {
      x[j] = value(j, site);
    }
    return x;
  }

  /** Moves a site, in place, to where its point lies once rounded. */
  double[] round(double[] site) {
    for (int j = 0; j < space.dim(); j++) {
      if (space.parameters().get(j).isDiscrete()) {
        place(j, value(j, site), site);
      }
    }
    return site;
  }

  /** Gives one random parameter, if it is discrete, a neighbouring value or another level. */
  void hop(double[] site, RandomGenerator random) {
    int j = random.nextInt(space.dim());
    Parameter parameter = space.parameters().get(j);
    if (parameter.kind() == Parameter.Kind.CATEGORICAL) {
      place(j, parameter.fromUnit(random.nextDouble()), site);
    } else if (parameter.kind() == Parameter.Kind.INTEGER) {
      double next = value(j, site) + (random.nextBoolean() ? 1 : -1);
      place(j, Math.max(parameter.lower(), Math.min(parameter.upper(), next)), site);
    }
  }

  private double value(int j, double[] site) {
    Parameter parameter = space.parameters().get(j);
    int first = firstAxis[j];
    if (first == firstAxis[j + 1]) {
      return parameter.lower();
    } else if (!isOneHot(parameter)) {
      return parameter.fromUnit(site[first]);
    }
    int hottest = first;
    for (int axis = first + 1; axis < firstAxis[j + 1]; axis++) {
      hottest = site[axis] > site[hottest] ? axis : hottest;
    }
    return hottest - first;
  }

  private void place(int j, double value, double[] site) {
    Parameter parameter = space.parameters().get(j);
    for (int axis = firstAxis[j]; axis < firstAxis[j + 1]; axis++) {
      // Levels lie as far apart as the two values of a switch.
      site[axis] =
          isOneHot(parameter)
              ? (axis - firstAxis[j] == (int) value ? 0.75 : 0.25)
              : parameter.toUnit(value);
    }
  }

  private static boolean isOneHot(Parameter parameter) {
    return parameter.levels().size() > 2;
  }
}
