package org.stk4j.optim.model;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.Space;
import org.stk4j.optim.space.Polytope;
import org.stk4j.surrogate.model.InputMap;

/**
 * Maps points to <em>sites</em>, the coordinates in the unit cube that models and searches work in.
 *
 * <p>A number takes one axis. A categorical parameter takes one for each level, so that no order is
 * implied, or just one if it has two levels. A fixed parameter takes none, and one that does not
 * exist at a point sits in the middle.
 */
public final class Encoding {
  /** How far, as a share of its range, a value may move when a person or a table rounds it. */
  public static final double ROUNDING = 1e-5;

  private final Space space;
  private final int[] firstAxis;
  private final List<Parameter> owners = new ArrayList<>();

  private final Polytope polytope;
  private float @Nullable [] candidatePositions;

  /** Lays out the axes of a space. */
  public Encoding(Space space) {
    this.space = space;
    polytope = new Polytope(space.parameters(), space.requirements());
    firstAxis = new int[space.dim() + 1];
    for (int j = 0; j < space.dim(); j++) {
      Parameter parameter = space.parameters().get(j);
      int axes = parameter.count() == 1 ? 0 : isOneHot(parameter) ? parameter.levels().size() : 1;
      owners.addAll(Collections.nCopies(axes, parameter));
      firstAxis[j + 1] = owners.size();
    }
  }

  /** The space of the points. */
  public Space space() {
    return space;
  }

  /** The parameter of each axis. */
  public List<Parameter> axes() {
    return Collections.unmodifiableList(owners);
  }

  /** The first axis of the parameter in this place; -1 if it is fixed. */
  public int axis(int j) {
    return firstAxis[j] == firstAxis[j + 1] ? -1 : firstAxis[j];
  }

  /** The space's requirements. */
  public Polytope polytope() {
    return polytope;
  }

  /** {@link Space#toUnit} of each candidate in turn, in the least memory. Do not change it. */
  public synchronized float[] candidatePositions() {
    if (candidatePositions == null) {
      candidatePositions = new float[space.candidates().size() * space.dim()];
      int next = 0;
      for (double[] x : space.candidates()) {
        for (int j = 0; j < x.length; j++) {
          candidatePositions[next++] = (float) space.parameters().get(j).toUnit(x[j]);
        }
      }
    }
    return candidatePositions;
  }

  /** The site of a point. */
  public double[] site(double[] x) {
    double[] site = new double[owners.size()];
    for (int j = 0; j < x.length; j++) {
      place(j, space.isActive(x, j) ? x[j] : Double.NaN, site);
    }
    return site;
  }

  /** The sites of a user's points, which may lie beyond the bounds if a model can place them. */
  public double[][] sites(double[]... points) {
    for (double[] x : points) {
      Shapes.requireLength("x", x, space.dim());
      for (int j = 0; j < x.length; j++) {
        Parameter parameter = space.parameters().get(j);
        boolean usable =
            parameter.levels().isEmpty()
                ? Double.isFinite(x[j]) && Double.isFinite(parameter.toUnit(x[j]))
                : parameter.contains(x[j]);
        require(
            usable || !space.isActive(x, j),
            "Parameter " + parameter.name() + " cannot take the value " + x[j]);
      }
    }
    return Arrays.stream(points).map(this::site).toArray(double[][]::new);
  }

  /**
   * The nearest point within the ranges; for a candidate's site, that candidate to the last bit.
   */
  public double[] point(double[] site) {
    double[] x = new double[space.dim()];
    Arrays.setAll(x, j -> space.isActive(x, j) ? value(j, site) : Double.NaN);
    return space.candidates().isEmpty() ? x : space.candidate(x).orElse(x);
  }

  /** Moves a site, in place, to where its point lies once rounded. */
  public double[] round(double[] site) {
    double[] x = new double[space.dim()];
    for (int j = 0; j < x.length; j++) {
      boolean isActive = space.isActive(x, j);
      if (!isActive || space.parameters().get(j).isDiscrete()) {
        x[j] = isActive ? value(j, site) : Double.NaN;
        place(j, x[j], site);
      }
    }
    return site;
  }

  /** Gives one random parameter, if it is discrete, a neighbouring value. */
  public void hop(double[] site, RandomGenerator random) {
    int j = random.nextInt(space.dim());
    Parameter parameter = space.parameters().get(j);
    if (parameter.isDiscrete()) {
      place(j, parameter.neighbour(value(j, site), random), site);
    }
  }

  /** Whether two points have equal discrete values, and real ones within a share of their range. */
  public boolean coincide(double[] a, double[] b, double share) {
    for (int j = 0; j < a.length; j++) {
      Parameter parameter = space.parameters().get(j);
      if (a[j] != b[j]
          && space.isActive(a, j)
          && (Double.isFinite(parameter.count())
              || Math.abs(parameter.toUnit(a[j]) - parameter.toUnit(b[j])) > share)) {
        return false;
      }
    }
    return true;
  }

  /** The map from sites to the inputs of the user's own model. */
  InputMap toParameters() {
    double[][] rows = new double[space.dim()][owners.size()];
    double[] offset = new double[space.dim()];
    for (int j = 0; j < rows.length; j++) {
      double[] ends = space.parameters().get(j).modelRange();
      offset[j] = ends[0];
      Arrays.fill(rows[j], firstAxis[j], firstAxis[j + 1], ends[1] - ends[0]);
    }
    return InputMap.affine(new double[owners.size()], rows, offset);
  }

  /** The value of one parameter at a site, whether or not it exists there. */
  public double value(int j, double[] site) {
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

  /** Sets the axes of one parameter. */
  public void place(int j, double value, double[] site) {
    Parameter parameter = space.parameters().get(j);
    for (int axis = firstAxis[j]; axis < firstAxis[j + 1]; axis++) {
      // Levels lie as far apart as the two values of a switch.
      site[axis] =
          isOneHot(parameter)
              ? (axis - firstAxis[j] == value ? 0.75 : 0.25)
              : parameter.toUnit(value);
    }
  }

  private static boolean isOneHot(Parameter parameter) {
    return parameter.levels().size() > 2;
  }
}
