package org.stk4j.optim.policy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.hipparchus.util.MathArrays;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.optim.Origin;
import org.stk4j.optim.Proposal;
import org.stk4j.optim.acquisition.Acquisition;
import org.stk4j.optim.acquisition.Feasibility;
import org.stk4j.optim.acquisition.Gains;
import org.stk4j.optim.model.Models;
import org.stk4j.optim.model.TrustRegion;
import org.stk4j.optim.model.Tuning;
import org.stk4j.optim.model.Vectors;
import org.stk4j.surrogate.model.Probe;
import org.stk4j.surrogate.model.ResponseModel;

/**
 * A step in the trust region: it minimises a hopeful bound on the objective, subject to a wary one
 * on each constraint. Expected improvement times the chance of feasibility has the same aim, but is
 * too sharp a peak to climb where several constraints meet.
 */
final class LocalStep {
  /** What breaking a constraint costs the solver, and what leaving the region or the space does. */
  private static final double PRICE = 1e3;

  private static final double WALL_PRICE = 1e5;

  /** The solver starts beside the leader, where the deviation has a kink, and farther out. */
  private static final double[] START_RADII = {0.02, 0.4};

  /** Keeps a step inside a constraint that is known to rounding error. */
  private static final double LEAST_MARGIN = 1e-9;

  /** The mean plus so many deviations, less a limit, in units of its change across the region. */
  private record Bound(Probe probe, double deviations, double limit, double unit) {}

  private final Step step;
  private final TrustRegion region;
  private final Models models;
  private final int dim;
  private final double[][] toBall;
  private final List<Bound> bounds = new ArrayList<>();
  private final boolean taken;

  LocalStep(Step step, TrustRegion region) {
    this.step = step;
    this.region = region;
    models = region.models().assuming(step.pendingSites(region.box(2)::contains));
    dim = region.shape().length;
    toBall = Shapes.transpose(region.shape());
    // A pending point that is predicted to improve has taken the minimum already.
    taken = models.threshold() != region.models().threshold();
    double hope = taken ? Tuning.PENDING_HOPE : Tuning.LOCAL_HOPE;
    add(models.objective(), -hope, models.objective().warp().latent(region.leader().loss()));
    for (Models.Constraint constraint : models.constraints()) {
      add(
          constraint.model(),
          Tuning.LOCAL_CAUTION,
          constraint.model().warp().latent(0) - LEAST_MARGIN);
    }
  }

  /** The step, if it is expected to gain at least so much, or nothing is feasible yet. */
  Optional<Proposal> next(double leastGain) {
    boolean feasible = !models.incumbents().isEmpty();
    Acquisition gain =
        Feasibility.weighted(models, feasible ? improvement() : sites -> new double[sites.length]);
    double least = feasible ? leastLatent(leastGain) : Double.NEGATIVE_INFINITY;
    Origin origin = taken ? Origin.LOCAL : Origin.EXPLOIT;
    double[] site = solve();
    double[] x = step.encoding.point(site);
    if (models.failure() == null
        && Arrays.equals(site, step.encoding.round(site.clone()))
        && step.isAllowed(x)) {
      boolean pays = !feasible || improvement().at(new double[][] {site})[0] > least;
      return pays && step.isOpen(x) ? Optional.of(new Proposal(x, origin)) : Optional.empty();
    }
    return step.within(
        region.box(Tuning.TRUST_BOX), gain, List.of(site, region.leader().site()), least, origin);
  }

  private Acquisition improvement() {
    return Gains.improvement(models, models.threshold(), taken ? 1 : Tuning.LOCAL_HOPE);
  }

  /** The log of a gain in the loss, on the latent scale. */
  private double leastLatent(double gain) {
    double best = region.leader().loss();
    return Math.log(Math.max(gain, Math.ulp(best))) + models.objective().warp().logSlope(best);
  }

  private void add(ResponseModel model, double deviations, double limit) {
    double[][] ends = new double[2 * dim][];
    double[][] axes = Vectors.identity(dim);
    Arrays.setAll(ends, i -> region.site(MathArrays.scale(i % 2 - 0.5, axes[i / 2])));
    var means = Arrays.stream(model.mean(ends)).summaryStatistics();
    bounds.add(
        new Bound(new Probe(model), deviations, limit, means.getMax() - means.getMin() + 1e-12));
  }

  private double[] solve() {
    double[] prices = Vectors.filled(bounds.size() + dim, WALL_PRICE);
    Arrays.fill(prices, 0, bounds.size() - 1, PRICE);
    RandomGenerator random = step.random();
    List<Sqp.Point> ends = new ArrayList<>();
    for (double radius : START_RADII) {
      double spread = radius / Math.sqrt(dim);
      double[] start = new double[dim];
      Arrays.setAll(start, j -> spread * random.nextGaussian());
      ends.add(Sqp.minimize(this::at, start, prices));
    }
    double[] alike = Vectors.filled(prices.length, 10);
    Sqp.Point best = Collections.min(ends, Comparator.comparingDouble(end -> end.merit(alike)));
    // A bound of the space is reached exactly, not to within the solver's tolerance.
    double[] site = region.site(best.x());
    for (int j = 0; j < dim; j++) {
      double close = 1e-6 * MathArrays.safeNorm(region.shape()[j]);
      site[j] = site[j] < close ? 0 : site[j] > 1 - close ? 1 : site[j];
    }
    return site;
  }

  /** The bounds, then the edge of the ball, then the nearer face of the cube along each axis. */
  private Sqp.Point at(double[] inBall) {
    double[] site = region.site(inBall);
    double[] values = new double[bounds.size() + 1 + dim];
    double[][] gradients = new double[values.length][];
    int k = 0;
    for (Bound bound : bounds) {
      Probe probe = bound.probe;
      probe.moveTo(site);
      double[] bySite = new double[dim];
      probe.addGradient(1 / bound.unit, bound.deviations / bound.unit, bySite);
      values[k] = (probe.mean() + bound.deviations * probe.std() - bound.limit) / bound.unit;
      gradients[k++] = Vectors.times(toBall, bySite);
    }
    values[k] = (Products.dot(inBall, inBall, dim) - 1) / 2;
    gradients[k++] = inBall;
    for (int j = 0; j < dim; j++) {
      double width = MathArrays.safeNorm(region.shape()[j]);
      values[k] = Math.max(-site[j], site[j] - 1) / width;
      gradients[k++] = MathArrays.scale((site[j] < 0.5 ? -1 : 1) / width, region.shape()[j]);
    }
    return new Sqp.Point(inBall, values, gradients);
  }
}
