package org.stk4j.optim.space;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.model.Encoding;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.region.Region;

/** The domain of a space without candidates: its parameters' ranges, cut by its requirements. */
public final class Ranges implements Domain {
  private static final int SEEDS = 10;
  private static final int PARTNERS = 6;

  private final Encoding encoding;
  private final List<Parameter> parameters;
  private final Polytope polytope;
  private final Box box;

  /** The box in the user's units. */
  private final double[] lower;

  private final double[] upper;

  /** Takes a box of sites. */
  public Ranges(Encoding encoding, Box box) {
    this.encoding = encoding;
    this.box = box;
    parameters = encoding.space().parameters();
    polytope = encoding.polytope();
    lower = corner(box.lower());
    upper = corner(box.upper());
  }

  private double[] corner(double[] site) {
    return IntStream.range(0, parameters.size())
        .mapToDouble(j -> encoding.value(j, site))
        .toArray();
  }

  @Override
  public double[][] draw(
      int count, List<double[]> known, @Nullable Predicate<double[]> test, RandomGenerator random) {
    Elimination equalities = new Elimination(polytope, lower, upper);
    Predicate<double[]> passes =
        u -> {
          if (polytope.rows.isEmpty()) {
            return test == null || test.test(encoding.point(scaled(u)));
          }
          double[] x = unrounded(scaled(u));
          return equalities.complete(x)
              && polytope.holds(x)
              && (test == null || test.test(encoding.point(rounded(x, scaled(u)))));
        };
    List<double[]> seeds = seeds(random);
    if (seeds.isEmpty() && !polytope.rows.isEmpty()) {
      return new double[0][];
    }
    known.stream().filter(box::contains).map(box::toUnit).forEach(seeds::add);
    double[][] sites =
        Arrays.stream(
                new Region(box.dim(), passes).points(count, seeds.toArray(double[][]::new), random))
            .map(this::scaled)
            .map(
                site -> {
                  double[] x = unrounded(site);
                  equalities.complete(x);
                  return rounded(x, site);
                })
            .filter(site -> polytope.rows.isEmpty() || polytope.holds(encoding.point(site)))
            .toArray(double[][]::new);
    if (sites.length > 0 || polytope.rows.isEmpty()) {
      return sites;
    }
    // Steps may leave so few points that no quick rounding finds one.
    return polytope.anyPoint(Rounding.THOROUGH).stream()
        .map(encoding::site)
        .map(encoding::round)
        .filter(box::contains)
        .toArray(double[][]::new);
  }

  /** Points of the polytope to start walks from: running means of projections, so inside it. */
  private List<double[]> seeds(RandomGenerator random) {
    List<double[]> seeds = new ArrayList<>();
    double[] mean = new double[parameters.size()];
    for (int i = 0; !polytope.rows.isEmpty() && i < SEEDS + box.dim(); i++) {
      double[] site = scaled(random.doubles(box.dim()).toArray());
      Optional<double[]> projected = polytope.project(unrounded(site), lower, upper);
      if (projected.isPresent()) {
        Arrays.setAll(mean, j -> mean[j] + (projected.get()[j] - mean[j]) / (seeds.size() + 1));
        seeds.add(
            Arrays.stream(box.toUnit(placed(mean, site)))
                .map(u -> Math.max(0, Math.min(1, u)))
                .toArray());
      }
    }
    return seeds;
  }

  @Override
  public double[] nearest(double[] site) {
    return rounded(unrounded(site), site);
  }

  /** The site nearest to a target that some axes reach, within the requirements but steps aside. */
  public Optional<double[]> project(double[] site, double[] target, boolean[] movable) {
    double[] moved = site.clone();
    Arrays.setAll(
        moved,
        axis ->
            movable[axis]
                ? Math.max(box.lower(axis), Math.min(box.upper(axis), target[axis]))
                : site[axis]);
    double[] here = encoding.point(site);
    double[] x = unrounded(site);
    double[] from = lower.clone();
    double[] to = upper.clone();
    double[] aim = x.clone();
    for (int j : polytope.involved) {
      int axis = encoding.axis(j);
      if (axis >= 0 && movable[axis]) {
        // A log scale is followed along its tangent, so that the projection cannot turn downhill.
        aim[j] += (target[axis] - site[axis]) * polytope.unit(j, x[j]);
      } else {
        from[j] = here[j];
        to[j] = here[j];
      }
    }
    return polytope.project(aim, x, from, to).map(point -> placed(point, moved));
  }

  @Override
  public double[][] neighbours(double[] site, RandomGenerator random) {
    double[] x = encoding.point(site);
    List<double[]> found = new ArrayList<>();
    for (int j = 0; j < x.length; j++) {
      for (double value : moves(j, x[j])) {
        double[] moved = x.clone();
        moved[j] = value;
        if (polytope.holds(moved)) {
          found.add(moved);
          continue;
        }
        for (int i = 0; i < Math.min(PARTNERS, polytope.involved.length); i++) {
          int partner =
              polytope.involved.length <= PARTNERS ? i : random.nextInt(polytope.involved.length);
          compensated(moved, j, polytope.involved[partner]).ifPresent(found::add);
        }
      }
    }
    return found.stream().map(encoding::site).map(encoding::round).toArray(double[][]::new);
  }

  /** Every other level, or the next value on each side that the box reaches. */
  private double[] moves(int j, double value) {
    Parameter parameter = parameters.get(j);
    if (!parameter.isDiscrete() || Double.isNaN(value)) {
      return new double[0];
    } else if (!parameter.levels().isEmpty()) {
      return IntStream.range(0, parameter.levels().size())
          .filter(level -> level != value)
          .asDoubleStream()
          .toArray();
    }
    long index = parameter.index(value);
    return IntStream.of(-1, 1)
        .filter(
            side ->
                side < 0
                    ? value >= lower[j] && index > 0
                    : value <= upper[j] && index + 1 < parameter.count())
        .mapToDouble(side -> parameter.value(index + side))
        .toArray();
  }

  /** Makes up for one parameter's move with the reals and one discrete partner. */
  private Optional<double[]> compensated(double[] x, int moved, int partner) {
    double[] from = lower.clone();
    double[] to = upper.clone();
    for (int j : polytope.involved) {
      if (j == moved || (j != partner && parameters.get(j).isDiscrete())) {
        from[j] = x[j];
        to[j] = x[j];
      }
    }
    return new Rounding(polytope, 0).near(x, from, to);
  }

  private double[] scaled(double[] u) {
    double[] site = new double[u.length];
    Arrays.setAll(site, axis -> box.lower(axis) + box.width(axis) * u[axis]);
    return site;
  }

  /** The values of the parameters that the requirements name; 0 for the others. */
  private double[] unrounded(double[] site) {
    double[] x = new double[parameters.size()];
    for (int j : polytope.involved) {
      int axis = encoding.axis(j);
      x[j] =
          axis < 0
              ? lower[j]
              : Math.max(lower[j], Math.min(upper[j], parameters.get(j).unrounded(site[axis])));
    }
    return x;
  }

  private double[] rounded(double[] x, double[] site) {
    if (!polytope.rows.isEmpty()) {
      new Rounding(polytope, Rounding.QUICK)
          .near(x, lower, upper)
          .ifPresent(point -> placed(point, site));
    }
    return encoding.round(site);
  }

  /** Gives a site the values that the requirements name. */
  private double[] placed(double[] x, double[] site) {
    IntStream.of(polytope.involved).forEach(j -> encoding.place(j, x[j], site));
    return site;
  }
}
