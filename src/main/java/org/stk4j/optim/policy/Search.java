package org.stk4j.optim.policy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import org.hipparchus.util.MathArrays;
import org.stk4j.numerics.kernels.QuasiNewton;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.acquisition.Acquisition;
import org.stk4j.optim.model.Encoding;
import org.stk4j.optim.model.Mechanism;
import org.stk4j.optim.model.Tuning;
import org.stk4j.optim.space.Domain;
import org.stk4j.optim.space.Ranges;
import org.stk4j.sampling.Box;

/**
 * Maximises an acquisition over the open points of a region: scores many sites, then climbs from
 * the best few. Only sites that are already rounded are ever compared.
 */
final class Search {
  /** A site and its log utility. */
  record Peak(double[] site, double value) {}

  private static final Comparator<Peak> HIGHEST_FIRST =
      Comparator.comparingDouble(peak -> -peak.value);

  /** So many candidates are all scored. Of more, the best of so many start the climbs. */
  private static final int MOST_SCORED = 10_000;

  private static final int MOST_MOVES = 30;

  private final Step step;
  private final Domain domain;
  private final Encoding encoding;

  private final Acquisition acquisition;
  private final double[] lower;
  private final double[] upper;
  private final RandomGenerator random;

  Search(Step step, Acquisition acquisition, Box region) {
    this.step = step;
    this.acquisition = acquisition;
    encoding = step.encoding;
    domain = Domain.of(encoding, region);
    random = step.random();
    lower = region.lower();
    upper = region.upper();
  }

  /**
   * The peaks found, highest first; they may repeat.
   *
   * @param anchors good sites, around which to look closely: the first most closely
   * @param samples how many sites to draw from the whole region
   * @param climbs from how many of those to climb
   */
  List<Peak> peaks(List<double[]> anchors, int samples, int climbs) {
    if (!(domain instanceof Ranges ranges)) {
      return candidatePeaks(anchors, climbs);
    }
    double[][] uniform = step.draw(Box.of(lower, upper), samples, random);
    List<Peak> starts = bestApart(uniform, climbs);
    if (!anchors.isEmpty() && step.settings.uses(Mechanism.CLOSE_SAMPLES)) {
      double[][] close = new double[Tuning.CLOSE_SAMPLES][];
      for (int i = 0; i < close.length; i++) {
        int anchor = i % anchors.size();
        double decades = anchor == 0 ? 3.5 : 1.5;
        close[i] = near(anchors.get(anchor), Math.pow(10, -0.5 - decades * random.nextDouble()));
      }
      starts.addAll(bestApart(close, Math.min(anchors.size(), Tuning.CLOSE_CLIMBS)));
    }
    return starts.stream().map(start -> climb(start, ranges)).sorted(HIGHEST_FIRST).toList();
  }

  private List<Peak> candidatePeaks(List<double[]> anchors, int climbs) {
    double[][] drawn = step.draw(Box.of(lower, upper), MOST_SCORED, random);
    List<Peak> starts = bestApart(drawn, climbs);
    if (drawn.length < MOST_SCORED) {
      return starts;
    }
    anchors.stream()
        .limit(Tuning.CLOSE_CLIMBS)
        .forEach(anchor -> starts.addAll(bestApart(domain.neighbours(anchor, random), 1)));
    return starts.stream()
        .map(start -> walk(higher(start, domain.neighbours(ascend(start, true), random))))
        .sorted(HIGHEST_FIRST)
        .toList();
  }

  /** A random neighbour, at a scale that is a share of the region. */
  private double[] near(double[] centre, double scale) {
    double[] site = new double[centre.length];
    Arrays.setAll(
        site, j -> inside(j, centre[j] + scale * (upper[j] - lower[j]) * random.nextGaussian()));
    if (random.nextBoolean()) {
      encoding.hop(site, random);
    }
    return domain.nearest(site);
  }

  private double inside(int axis, double value) {
    return Math.max(lower[axis], Math.min(upper[axis], value));
  }

  private List<Peak> bestApart(double[][] sites, int count) {
    double[] values = acquisition.at(sites);
    double spacing = MathArrays.distance(lower, upper) / (4.0 * count);
    List<Peak> chosen = new ArrayList<>();
    while (chosen.size() < count) {
      int top = -1;
      for (int i = 0; i < values.length; i++) {
        top = values[i] > (top < 0 ? Double.NEGATIVE_INFINITY : values[top]) ? i : top;
      }
      if (top < 0) {
        break;
      }
      double[] site = sites[top];
      if (chosen.stream().allMatch(peak -> MathArrays.distance(peak.site, site) > spacing)
          && step.isOpen(encoding.point(site))) {
        chosen.add(new Peak(site, values[top]));
      }
      values[top] = Double.NEGATIVE_INFINITY;
    }
    return chosen;
  }

  private Peak climb(Peak start, Ranges ranges) {
    boolean isCut = !encoding.space().requirements().isEmpty();
    Peak peak = higher(start, isCut ? slide(start, true, ranges) : ascend(start, true));
    if (encoding.axes().stream().noneMatch(Parameter::isDiscrete)
        && step.settings.predicate() == null) {
      return peak;
    }
    // Gradients neither cross from one level to another nor slide along a predicate's edge.
    for (double scale = 0.1; scale > (isCut ? 0.02 : 1e-4); scale /= 2) {
      double[][] neighbours = new double[8 + 4 * lower.length][];
      for (int i = 0; i < neighbours.length; i++) {
        neighbours[i] = near(peak.site, scale);
      }
      peak = higher(peak, neighbours);
    }
    peak = walk(peak);
    return higher(peak, isCut ? slide(peak, false, ranges) : ascend(peak, false));
  }

  /** Takes the best discrete move for as long as one gains. */
  private Peak walk(Peak start) {
    Peak peak = start;
    double before = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < MOST_MOVES && peak.value > before; i++) {
      before = peak.value;
      peak = higher(peak, domain.neighbours(peak.site, random));
    }
    return peak;
  }

  /** Whether a gradient may move each axis. What does not exist at the site stays where it is. */
  private boolean[] movable(double[] site, boolean relaxSteps) {
    boolean[] movable = new boolean[site.length];
    double[] x = encoding.point(site);
    for (int j = 0; j < x.length; j++) {
      Parameter parameter = encoding.space().parameters().get(j);
      if (encoding.axis(j) >= 0 && !Double.isNaN(x[j])) {
        movable[encoding.axis(j)] =
            !parameter.isDiscrete() || (relaxSteps && parameter.levels().isEmpty());
      }
    }
    return movable;
  }

  /** Follows the gradient along the requirements, by projected steps of Barzilai-Borwein length. */
  private double[] slide(Peak start, boolean relaxSteps, Ranges ranges) {
    boolean[] movable = movable(start.site, relaxSteps);
    double[] site = start.site;
    double[] gradient = new double[site.length];
    double value = acquisition.at(site, gradient);
    double width = MathArrays.distance(lower, upper);
    double length = 0.05 * width / MathArrays.safeNorm(gradient);
    for (int i = 0; i < 2 * Tuning.CLIMB_STEPS && length > 0 && Double.isFinite(length); i++) {
      double[] target = MathArrays.ebeAdd(site, MathArrays.scale(length, gradient));
      double[] next = ranges.project(site, target, movable).orElse(site);
      double[] move = MathArrays.ebeSubtract(next, site);
      if (MathArrays.linearCombination(move, gradient) < 1e-2 * Tuning.CLIMB_TOLERANCE) {
        break;
      }
      double[] slope = new double[site.length];
      double reached = acquisition.at(next, slope);
      if (!(reached > value)) {
        length /= 4;
        continue;
      }
      double bend = MathArrays.linearCombination(move, MathArrays.ebeSubtract(gradient, slope));
      length = bend > 0 ? MathArrays.linearCombination(move, move) / bend : 4 * length;
      length = Math.min(length, 10 * width / MathArrays.safeNorm(slope));
      site = next;
      gradient = slope;
      value = reached;
    }
    return ranges.nearest(site.clone());
  }

  private Peak higher(Peak peak, double[]... others) {
    List<Peak> best = bestApart(others, 1);
    return best.isEmpty() || best.get(0).value <= peak.value ? peak : best.get(0);
  }

  /** Follows the gradient in the real axes and, if asked to, in the stepped ones. */
  private double[] ascend(Peak start, boolean relaxSteps) {
    // The search runs in the region's own units, in which its steps and curvatures are near 1.
    int dim = lower.length;
    double[] from = new double[dim];
    double[] to = new double[dim];
    boolean[] movable = movable(start.site, relaxSteps);
    for (int j = 0; j < dim; j++) {
      if (movable[j]) {
        from[j] = Math.min(0, (lower[j] - start.site[j]) / (upper[j] - lower[j]));
        to[j] = Math.max(0, (upper[j] - start.site[j]) / (upper[j] - lower[j]));
      }
    }
    QuasiNewton.Objective descent =
        (move, gradient) -> {
          double[] site = moved(start.site, move);
          Arrays.fill(gradient, 0);
          if (step.settings.predicate() != null && !step.settings.allows(encoding.point(site))) {
            return Double.POSITIVE_INFINITY;
          }
          double value = acquisition.at(site, gradient);
          Arrays.setAll(gradient, j -> -gradient[j] * (upper[j] - lower[j]));
          return -value;
        };
    double[] move =
        QuasiNewton.minimize(
                descent,
                new double[dim],
                from,
                to,
                Tuning.CLIMB_STEPS,
                Tuning.CLIMB_TOLERANCE,
                0.05)
            .point();
    return encoding.round(moved(start.site, move));
  }

  private double[] moved(double[] start, double[] move) {
    double[] site = start.clone();
    for (int j = 0; j < site.length; j++) {
      if (move[j] != 0) {
        double value = start[j] + move[j] * (upper[j] - lower[j]);
        // A bound of the space is reached exactly, not to within rounding.
        site[j] = value < 1e-15 ? 0 : value > 1 - 1e-15 ? 1 : value;
      }
    }
    return site;
  }
}
