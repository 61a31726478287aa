package org.stk4j.emulator.calibration;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.SingularValueDecomposition;
import org.stk4j.emulator.Belief;
import org.stk4j.emulator.data.Points;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.data.Tuning;
import org.stk4j.emulator.search.Climb;
import org.stk4j.emulator.search.HillModel;
import org.stk4j.emulator.search.Shape;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Ranks;
import org.stk4j.surrogate.model.Thinning;

/**
 * The model of one mode, which learns where its own mass is in doubt. Particles that wander a
 * flattened copy of it are the candidates, so they take the mode's size and bends.
 */
final class Hill {
  private static final double TEMPERATURE = 2;
  private static final int LOOKS = 3;

  private final RandomGenerator random;
  private final ToDoubleFunction<double[]> inside;
  private final boolean noisy;
  private final int dim;
  private final List<TrueValue> data;
  private final double[][] particles;
  private final double[] lowest;
  private final double[] highest;
  private double[] summit;
  private HillModel model;
  private int sizeAtEstimation;
  private double top;

  /** The top as the model has it, if that is lower, so that a model which misses it has doubts. */
  private double peak;

  /** How many calls in a row have come out as the model said. */
  private int foreseen;

  /**
   * Starts from a climb; {@code inside} is positive wherever there can be mass. A noise is modelled
   * only if there is one, since it would explain a rough model's errors away.
   */
  Hill(Climb climb, boolean noisy, ToDoubleFunction<double[]> inside, RandomGenerator random) {
    this.noisy = noisy;
    this.inside = inside;
    this.random = random;
    data = new ArrayList<>(climb.neighbours());
    summit = climb.here().unit();
    dim = summit.length;
    lowest = summit.clone();
    highest = summit.clone();
    top = climb.here().value();
    model = fit(climb.shape());
    particles = new double[20 * (dim + 1)][];
    for (int i = 0; i < particles.length; i++) {
      double[] point = Points.between(pick(data).unit(), pick(data).unit(), random.nextDouble());
      for (int k = 0; k < 30 && !(lowerBound(point) > top - dim); k++) {
        point = Points.between(summit, point, 0.5);
      }
      particles[i] = point;
    }
    move(20);
  }

  /** Ranges so long that the model misses its own top never recover, so they are started afresh. */
  private HillModel fit(Shape last) {
    HillModel fitted = HillModel.fit(data, last, Tuning.METRIC_STRIDE, noisy);
    if (fitted.quantile(summit, -1) > top - dim - 1) {
      return fitted;
    }
    double[] ranges = new double[dim];
    for (TrueValue near : TrueValue.nearest(data, summit, 4 * dim)) {
      Arrays.setAll(ranges, j -> Math.max(ranges[j], 1e-12 + Math.abs(near.unit()[j] - summit[j])));
    }
    return HillModel.fit(data, Shape.upright(ranges), 2 * Tuning.METRIC_STRIDE, noisy);
  }

  /** The log-density, lowered where the model is unsure so that it makes no mass up. */
  double at(double[] unit) {
    Belief belief = model.latent(unit);
    double median = model.value(belief.mean());
    double std = median - model.value(belief.mean() - belief.std());
    return median - std * std / 2;
  }

  HillModel model() {
    return model;
  }

  List<double[]> particles() {
    return Arrays.asList(particles);
  }

  /** The highest point so far. */
  double[] summit() {
    return summit;
  }

  /** Whether a point is within thrice the particles' range along each axis. */
  boolean isNear(double[] unit) {
    for (int j = 0; j < dim; j++) {
      double range = highest[j] - lowest[j];
      if (unit[j] < lowest[j] - range || unit[j] > highest[j] + range) {
        return false;
      }
    }
    return true;
  }

  /** Whether the model knew the value at a point, which so lies on this hill. */
  boolean explains(double[] unit, double value) {
    double depth = Math.max(0, top - value);
    return isNear(unit) && Math.abs(at(unit) - value) < 1 + depth / 2 + 3 * noise();
  }

  /** Whether two values differ by no more than noise and rounding would make them. */
  boolean isAlike(TrueValue one, TrueValue other) {
    return Math.abs(one.value() - other.value()) < 0.02 + 5 * Math.min(noise(), 1);
  }

  /** Three observations from different heights below the top, within or just under its mass. */
  List<TrueValue> flanks() {
    List<TrueValue> high =
        TrueValue.bestFirst(data).stream().filter(o -> o.value() > top - 3 * dim - 5).toList();
    return Thinning.evenly(high.subList(high.size() / 2, high.size()), 3);
  }

  /** The deviation of the log-density's noise at the top. */
  private double noise() {
    if (!noisy) {
      return 0;
    }
    double mean = model.latent(summit).mean();
    return model.value(mean) - model.value(mean - model.noise());
  }

  /** The log of the mode's mass, roughly and up to a constant. */
  double logMass() {
    double[][] offsets = new double[particles.length - 1][];
    for (int i = 0; i < offsets.length; i++) {
      offsets[i] = particles[i + 1].clone();
      Products.addMultiple(offsets[i], -1, particles[i], 0, dim);
    }
    var axes = new SingularValueDecomposition(MatrixUtils.createRealMatrix(offsets));
    return top + Arrays.stream(axes.getSingularValues()).map(Math::log).sum();
  }

  /** Up to so many points to call, apart from each other; none once the model has proved sure. */
  List<double[]> propose(double tolerance, int count) {
    if (isSure(tolerance)) {
      return List.of();
    }
    double[] doubts = Arrays.stream(particles).mapToDouble(this::doubt).toArray();
    double[] gaps = new double[particles.length];
    Arrays.fill(gaps, Double.POSITIVE_INFINITY);
    if (count > 1) {
      data.forEach(known -> narrow(gaps, known.unit()));
    }
    List<double[]> points = new ArrayList<>();
    while (points.size() < Math.min(count, particles.length)) {
      points.add(particles[Ranks.ascending(doubts)[doubts.length - 1]]);
      // A pending call settles a doubt about as far as it narrows the gap to the data.
      double[] before = gaps.clone();
      narrow(gaps, points.get(points.size() - 1));
      Arrays.setAll(doubts, i -> gaps[i] > 0 ? doubts[i] * gaps[i] / before[i] : -1);
    }
    return points;
  }

  /** The particles must also find no doubt as they wander on, and must have stopped spreading. */
  private boolean isSure(double tolerance) {
    double mass = logMass();
    for (int look = 0; look < LOOKS; look++) {
      if (foreseen < dim
          || peak <= top - dim
          || !Arrays.stream(particles).allMatch(unit -> doubt(unit) < tolerance)) {
        return false;
      }
      move(6);
    }
    foreseen = logMass() > mass + dim / 4.0 + 0.25 ? 0 : foreseen;
    return foreseen > 0;
  }

  private void narrow(double[] squaredGaps, double[] unit) {
    double[] squared = model.shape().squaredDistances(unit, particles);
    Arrays.setAll(squaredGaps, i -> Math.min(squaredGaps[i], squared[i]));
  }

  /** Takes in the results of its calls. */
  void learn(List<TrueValue> results, double tolerance) {
    double noise = Math.min(noise(), 1);
    for (TrueValue found : results) {
      double expected = model.quantile(found.unit(), 0);
      double error = Math.abs(found.value() - expected) - 2 * noise;
      boolean close = error * weight(Math.max(expected, found.value())) < 1.5 * tolerance;
      foreseen = close ? foreseen + 1 : 0;
    }
    results.stream().filter(found -> !data.contains(found)).forEach(data::add);
    top = Math.max(top, TrueValue.top(results));
    summit = TrueValue.bestFirst(data).get(0).unit();
    if (data.size() > 1.05 * sizeAtEstimation) {
      model = fit(model.shape());
      sizeAtEstimation = data.size();
    } else {
      model = new HillModel(data, model.shape());
    }
    move(4);
  }

  private double doubt(double[] unit) {
    Belief belief = model.latent(unit);
    double upper = model.value(belief.mean() + 2 * belief.std());
    return (upper - model.value(belief.mean())) / 2 * weight(upper);
  }

  /**
   * Below the bulk of the mass, an error weighs on a divergence as its square times the density.
   */
  double weight(double value) {
    return Math.exp(Math.min(0, value - peak + dim / 2.0 + Math.sqrt(dim)) / 2);
  }

  private double lowerBound(double[] unit) {
    return inside.applyAsDouble(unit) > 0 ? model.quantile(unit, -1) : Double.NEGATIVE_INFINITY;
  }

  /** Metropolis moves by differential evolution (ter Braak, 2006). */
  void move(int sweeps) {
    double[] values = Arrays.stream(particles).mapToDouble(this::lowerBound).toArray();
    for (int step = 0; step < sweeps * particles.length; step++) {
      int i = step % particles.length;
      double scale = 2.4 / Math.sqrt(dim) * Math.exp(-2 * random.nextDouble());
      double[] next = particles[i].clone();
      Products.addMultiple(next, scale, pick(particles()), 0, dim);
      Products.addMultiple(next, -scale, pick(particles()), 0, dim);
      double value = lowerBound(next);
      if (value - values[i] > -TEMPERATURE * random.nextExponential()) {
        particles[i] = next;
        values[i] = value;
      }
    }
    for (int j = 0; j < dim; j++) {
      int axis = j;
      var range = Arrays.stream(particles).mapToDouble(unit -> unit[axis]).summaryStatistics();
      lowest[j] = range.getMin();
      highest[j] = range.getMax();
    }
    peak = Math.min(top, Arrays.stream(values).max().orElseThrow() + dim);
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
