package org.stk4j.optim;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.optim.model.Encoding;
import org.stk4j.optim.space.Candidates;
import org.stk4j.optim.space.Conditions;
import org.stk4j.optim.space.Domain;
import org.stk4j.optim.space.LinearSyntax;
import org.stk4j.optim.space.Polytope;
import org.stk4j.sampling.Box;

/**
 * Where to search: parameters, and what is known of the allowed points before any is evaluated.
 * Immutable. A point is a {@code double[]} with one value for each parameter, in their order.
 */
public final class Space {
  private final List<Parameter> parameters;
  private final Conditions conditions;
  private final List<String> requirements;
  private final Polytope polytope;
  private final Candidates candidates;

  private Space(List<Parameter> parameters, List<String> requirements, Candidates candidates) {
    this.parameters = List.copyOf(parameters);
    this.requirements = List.copyOf(requirements);
    this.candidates = candidates;
    require(!parameters.isEmpty(), "A space needs at least one parameter");
    Set<String> names = new HashSet<>();
    for (Parameter parameter : parameters) {
      require(names.add(parameter.name()), "Two parameters are named " + parameter.name());
    }
    conditions = new Conditions(this.parameters);
    polytope = new Polytope(this.parameters, requirements);
  }

  /** The space of these parameters: at least one, with distinct names. */
  public static Space of(Parameter... parameters) {
    return of(List.of(parameters));
  }

  /** The space of these parameters: at least one, with distinct names. */
  public static Space of(List<Parameter> parameters) {
    return new Space(parameters, List.of(), Candidates.NONE);
  }

  /** Real parameters named x1, x2 and so on. */
  public static Space of(Box box) {
    return of(
        IntStream.range(0, box.dim())
            .mapToObj(j -> Parameter.real("x" + (j + 1), box.lower(j), box.upper(j)))
            .toList());
  }

  /**
   * The part of this space that meets linear equalities and inequalities, such as {@code a+b+c=1},
   * {@code 2*a<=b} or {@code a<b<c}.
   *
   * @throws IllegalArgumentException naming one that is not linear, or those that leave no point
   */
  public Space requiring(String... relations) {
    List<String> all = new ArrayList<>(requirements);
    Arrays.stream(relations)
        .map(text -> new LinearSyntax(text, parameters).tidy())
        .forEach(all::add);
    Polytope.requireAnyPoint(parameters, all);
    Space part = new Space(parameters, all, Candidates.NONE);
    return candidates.isEmpty() ? part : part.among(candidates.toArray(double[][]::new));
  }

  /**
   * The same space, in which only these points are proposed. Those that it does not contain are
   * left out, and so are repeats.
   *
   * @param points one a row
   * @throws IllegalArgumentException if none is left
   */
  public Space among(double[][] points) {
    Shapes.requireColumns("points", points, dim());
    Candidates kept =
        Candidates.of(Arrays.stream(points).filter(this::contains).map(this::resolve));
    require(
        !kept.isEmpty(),
        "None of the "
            + points.length
            + " candidates is within the ranges"
            + (requirements.isEmpty() ? "" : " and meets " + String.join(" and ", requirements)));
    return new Space(parameters, requirements, kept);
  }

  /** The parameters, in the order of a point's values. */
  public List<Parameter> parameters() {
    return parameters;
  }

  /** What was given to {@link #requiring}, without its spacing. */
  public List<String> requirements() {
    return requirements;
  }

  /** The points kept by {@link #among}, sorted; empty if any point may be proposed. */
  public List<double[]> candidates() {
    return candidates;
  }

  /** Whether it has requirements or candidates. */
  public boolean isRestricted() {
    return !requirements.isEmpty() || !candidates.isEmpty();
  }

  /** The number of parameters. */
  public int dim() {
    return parameters.size();
  }

  /** The place of a parameter in a point; an unknown name is refused. */
  public int indexOf(String name) {
    List<String> names = parameters.stream().map(Parameter::name).toList();
    require(names.contains(name), "No parameter is named " + name + "; there are " + names);
    return names.indexOf(name);
  }

  /** The value of a parameter at a point. */
  public double value(double[] x, String name) {
    Shapes.requireLength("x", x, dim());
    return x[indexOf(name)];
  }

  /** The name of a categorical parameter's level at a point. */
  public String level(double[] x, String name) {
    return parameters.get(indexOf(name)).format(value(x, name));
  }

  /** Whether the parameter in this place exists at a point. Only earlier values are looked at. */
  public boolean isActive(double[] x, int place) {
    return conditions.isActive(x, place);
  }

  /** The same point with NaN for what does not exist there, and mid-range for any other NaN. */
  public double[] resolve(double[] x) {
    Shapes.requireLength("x", x, dim());
    double[] point = x.clone();
    for (int j = 0; j < point.length; j++) {
      point[j] =
          !isActive(point, j)
              ? Double.NaN
              : Double.isNaN(x[j]) ? parameters.get(j).fromUnit(0.5) : x[j];
    }
    return point;
  }

  /**
   * Whether a run at this point may be the best: each parameter that exists there allows its value,
   * and the requirements hold. Real values may have been rounded, by 0.5% in an equality and 0.001%
   * in an inequality. It need not be a candidate.
   */
  public boolean contains(double[] x) {
    Shapes.requireLength("x", x, dim());
    for (int j = 0; j < x.length; j++) {
      if (!parameters.get(j).contains(x[j]) && isActive(x, j)) {
        return false;
      }
    }
    return polytope.holdsRoughly(x);
  }

  /**
   * Whether a point may be proposed: a candidate, or else one that meets the requirements exactly.
   */
  public boolean allows(double[] x) {
    return contains(x) && (candidates.isEmpty() ? polytope.holds(x) : candidates.has(resolve(x)));
  }

  /** The candidate of which a point is a copy, though a spreadsheet may have rounded it. */
  public Optional<double[]> candidate(double[] x) {
    double[] point = resolve(x);
    double[] slack = new double[point.length];
    for (int j = 0; j < slack.length; j++) {
      Parameter parameter = parameters.get(j);
      double range = parameter.upper() - parameter.lower();
      // Six digits of the value, and the last digits of its position in the range.
      slack[j] = parameter.isDiscrete() ? 0 : 5e-6 * Math.abs(point[j]) + 1e-14 * range;
    }
    return candidates.original(point, slack);
  }

  /**
   * Allowed points that fill the space, one a row: each is the farthest from those before it, among
   * many that are drawn uniformly. They are fewer than {@code count} only if no more are found.
   */
  public double[][] design(int count, long seed) {
    Arguments.requireAtLeast("count", count, 0);
    return Domain.design(new Encoding(this), count, new SplittableRandom(seed));
  }

  /** {@link Parameter#fromUnit} of each coordinate, whatever the requirements and candidates. */
  public double[] fromUnit(double[] u) {
    Shapes.requireLength("u", u, dim());
    return resolve(
        IntStream.range(0, u.length).mapToDouble(j -> parameters.get(j).fromUnit(u[j])).toArray());
  }

  /** {@link Parameter#toUnit} of each coordinate. */
  public double[] toUnit(double[] x) {
    Shapes.requireLength("x", x, dim());
    return IntStream.range(0, x.length).mapToDouble(j -> parameters.get(j).toUnit(x[j])).toArray();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Space that
        && parameters.equals(that.parameters)
        && requirements.equals(that.requirements)
        && Arrays.deepEquals(candidates.toArray(), that.candidates.toArray());
  }

  @Override
  public int hashCode() {
    return parameters.hashCode();
  }

  @Override
  public String toString() {
    return parameters
        + " requiring "
        + requirements
        + " among "
        + candidates.size()
        + " candidates";
  }
}
