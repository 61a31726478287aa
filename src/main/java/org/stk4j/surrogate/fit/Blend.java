package org.stk4j.surrogate.fit;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.stk4j.numerics.kernels.PointKey;
import org.stk4j.numerics.kernels.Rows;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.surrogate.Estimates;
import org.stk4j.surrogate.FittedModel;
import org.stk4j.surrogate.Input;
import org.stk4j.surrogate.TrainingData;
import org.stk4j.surrogate.neighbours.NeighbourTree;

/** A weighted mean of kriging models of the same sites. */
public final class Blend implements FittedModel {

  /**
   * A power of the response was chosen for the shape of the errors. So once the members that have
   * it weigh this much, they alone give the intervals.
   */
  private static final double SAY_OF_A_POWER = 0.25;

  private final String response;
  private final Sites sites;
  private final List<Member> members;
  private final List<Component> components;
  private final double widening;
  private final double noiseStd;

  /** No prediction is negative if no observation was. */
  private final double floor;

  /** The response at each site, if repeats show that what the models take for noise comes back. */
  private final Map<PointKey, Double> recurring = new HashMap<>();

  /** Finds whose known noise a new observation has. */
  private final @Nullable NeighbourTree nearest;

  /**
   * Conditions the members on the sites.
   *
   * @param widening the factor on the width of every interval
   */
  public Blend(
      String response, Sites sites, List<Member> members, double widening, double noiseStd) {
    this(response, sites, members, components(members, sites), widening, noiseStd);
  }

  private Blend(
      String response,
      Sites sites,
      List<Member> members,
      List<Component> components,
      double widening,
      double noiseStd) {
    this.response = response;
    this.sites = sites;
    this.members = members;
    this.components = components;
    this.widening = widening;
    this.noiseStd = noiseStd;
    floor = Arrays.stream(sites.z()).allMatch(z -> z >= 0) ? 0 : Double.NEGATIVE_INFINITY;
    for (int i = 0; i < sites.size() && sites.recurrence() > 0; i++) {
      recurring.put(new PointKey(sites.x()[i]), sites.z()[i]);
    }
    double[] alike = new double[members.get(0).features().size()];
    Arrays.fill(alike, 1);
    nearest = sites.hasKnownNoise() ? new NeighbourTree(features(sites.x()), alike) : null;
  }

  /** A damaged file is refused here. */
  private static List<Component> components(List<Member> members, Sites sites) {
    require(sites.size() > 0, "it holds no observations");
    require(
        Math.abs(members.stream().mapToDouble(Member::weight).sum() - 1) < 1e-9,
        "the members' weights do not add up to 1");
    require(
        members.stream().allMatch(member -> member.isWhole(sites.inputs().size())),
        "a member is incomplete");
    return members.parallelStream().map(member -> new Component(member, sites)).toList();
  }

  /** The data. */
  public Sites sites() {
    return sites;
  }

  /** The models, whose weights add up to 1. */
  public List<Member> members() {
    return members;
  }

  /** The factor on the width of every interval. */
  public double widening() {
    return widening;
  }

  Blend calibrated(double factor, double noise) {
    return new Blend(response, sites, members, components, factor, noise);
  }

  @Override
  public List<Input> inputs() {
    return sites.inputs();
  }

  @Override
  public String response() {
    return response;
  }

  @Override
  public Estimates predict(double[][] x) {
    TrainingData.requirePoints(inputs(), x);
    NeighbourTree tree = nearest;
    double[] known =
        tree == null
            ? new double[0]
            : Arrays.stream(features(x))
                .mapToDouble(at -> sites.noiseOfOne(tree.nearest(at, 1, -1)[0]))
                .toArray();
    Bands bands = mix(x.length, component -> component.predict(x, known));
    for (int i = 0; i < x.length && !recurring.isEmpty(); i++) {
      Double seen = recurring.get(new PointKey(x[i]));
      bands.mean()[i] += seen == null ? 0 : sites.recurrence() * (seen - bands.mean()[i]);
    }
    return estimates(bands, widening);
  }

  /** The errors at different points are correlated as the heaviest member's are. */
  @Override
  public double[][] samplePaths(double[][] x, int count, RandomGenerator random) {
    Estimates at = predict(x);
    Member heaviest = Collections.max(members, Comparator.comparingDouble(Member::weight));
    double[][] paths = components.get(members.indexOf(heaviest)).standardErrors(x, count, random);
    for (int i = 0; i < x.length; i++) {
      for (int k = 0; k < count; k++) {
        paths[i][k] = at.mean()[i] + at.std()[i] * paths[i][k];
      }
    }
    return paths;
  }

  @Override
  public double[][] samplePoints(int most) {
    return Shapes.copy(Rows.of(sites.x(), Rows.scattered(sites.size(), most)));
  }

  @Override
  public double noiseStd() {
    return noiseStd;
  }

  @Override
  public List<String> description() {
    return members.stream()
        .sorted((a, b) -> Double.compare(b.weight(), a.weight()))
        .map(member -> Math.round(100 * member.weight()) + "% " + member.describe())
        .toList();
  }

  /** Predicts one measurement at each of some sites from the other sites. */
  Bands leftOut(int[] rows) {
    return mix(rows.length, component -> component.leftOut(rows));
  }

  Estimates estimates(Bands bands, double factor) {
    int size = bands.size();
    Estimates at =
        new Estimates(new double[size], new double[size], new double[size], new double[size]);
    for (int i = 0; i < size; i++) {
      double mean = Math.max(floor, bands.mean()[i]);
      at.mean()[i] = mean;
      at.std()[i] = factor * bands.std()[i];
      at.lower()[i] =
          Math.max(floor, Math.min(mean, bands.median()[i] - factor * bands.below()[i]));
      at.upper()[i] = Math.max(mean, bands.median()[i] + factor * bands.above()[i]);
    }
    return at;
  }

  private Bands mix(int size, Function<Component, Bands> prediction) {
    Bands sum = Bands.zeros(size);
    List<Bands> each = components.parallelStream().map(prediction).toList();
    double bent = members.stream().filter(Member::isBent).mapToDouble(Member::weight).sum();
    for (int k = 0; k < each.size(); k++) {
      double weight = members.get(k).weight();
      double forInterval =
          bent < SAY_OF_A_POWER ? weight : members.get(k).isBent() ? weight / bent : 0;
      sum.add(weight, forInterval, each.get(k));
    }
    return sum;
  }

  private double[][] features(double[][] x) {
    return Feature.apply(members.get(0).features(), x);
  }
}
