package org.stk4j.optim.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;
import org.stk4j.numerics.kernels.PointKey;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.optim.model.ModelSelection.Choice;
import org.stk4j.surrogate.model.InputMap;
import org.stk4j.surrogate.model.ResponseModel;
import org.stk4j.surrogate.model.Selection;
import org.stk4j.surrogate.model.TrendChoice;

/**
 * The observations nearest the leader in one output's <em>metric</em>, a matrix that maps steps to
 * coordinates in which that output varies alike in all directions; and what they teach of it.
 */
final class Neighbourhood {
  /** The typical distance from the middle of a unit cube, over the root of its dimension. */
  private static final double CUBE_RADIUS = 0.29;

  private final Observation leader;
  private final int dim;
  private final int activeAxes;
  private final List<Observation> near = new ArrayList<>();
  private final List<Observation> rows;
  private final Response response;
  private final Fitter fitter;
  private final ModelSelection selection;
  private final Choice plain;
  private final double[][] metric;

  /**
   * Fits a model under an earlier metric, and adapts the metric to it.
   *
   * @param rounds the evaluations since the metric was last adapted
   * @throws org.stk4j.numerics.StkException if no model fits
   */
  Neighbourhood(
      Knowledge knowledge,
      List<Observation> all,
      Observation leader,
      int output,
      double[][] earlier,
      int rounds) {
    this.leader = leader;
    dim = earlier.length;
    activeAxes = activeAxes(earlier, distance(earlier, all, dim + 1));
    // Of runs at one site the first is taken, and a failure must not hide its retry.
    gather(
        earlier,
        all.stream().sorted(Comparator.comparing(o -> !knowledge.isValued(o))).toList(),
        Math.min(
            2 * TrendChoice.quadraticTerms(activeAxes) + dim - activeAxes + Tuning.SPARE_NEIGHBOURS,
            Tuning.MOST_LOCAL));
    rows = Observations.having(output, near.stream().filter(knowledge::isValued).toList());
    response =
        Response.of(
            o -> o.output(output), knowledge.noise().outputs().get(output) ? Double.NaN : 0);
    double[][] scaled =
        Vectors.scaled(
            earlier, CUBE_RADIUS * Math.sqrt(dim) / distance(earlier, near, near.size() / 2));
    fitter = new Fitter(knowledge.settings(), map(scaled), 0);
    selection = fitter.selection(rows, response, true);
    plain = selection.selectIsotropic();
    double[] latent = plain.warp().latent(Observations.values(rows, response.value()));
    metric =
        knowledge.settings().uses(Mechanism.LEARNT_METRIC)
            ? new MetricLikelihood(scaled, plain.model(), offsets(rows), latent, rounds).adapted()
            : scaled;
  }

  Observation leader() {
    return leader;
  }

  /** Failures too, nearest first. */
  List<Observation> observations() {
    return near;
  }

  /** Whether so many points are too few to learn a whole metric from. */
  boolean areFew(int count) {
    return count < Math.min(Tuning.FEW_FOR_METRIC, TrendChoice.quadraticTerms(activeAxes) + dim);
  }

  Fitter fitter() {
    return fitter;
  }

  double[][] metric() {
    return metric;
  }

  /** The metric in which the edge of the region to trust is at a distance of 1. */
  double[][] trusted() {
    int rank = (int) (Tuning.TRUST_RANK * activeAxes) + 1;
    return Vectors.scaled(metric, 1 / (Tuning.TRUST_REACH * distance(metric, near, rank)));
  }

  /** A metric that only stretches the axes, fitted afresh, if it clearly beats the earlier one. */
  Optional<double[][]> uprightMetric() {
    Fitter upright = new Fitter(fitter.settings(), fitter.map().upright(), 0);
    return Selection.attempt(() -> upright.selection(rows, response, true).selectByAxis())
        .filter(fresh -> fresh.cost() + Tuning.FRESH_METRIC_HANDICAP < plain.cost())
        .map(fresh -> Vectors.diagonal(fresh.inverseRanges()));
  }

  /** The model under the adapted metric, unless one with a trend is more likely. */
  ResponseModel model() {
    Choice best =
        fitter.settings().uses(Mechanism.LOCAL_TRENDS) ? selection.challengeByTrends() : plain;
    return Conditioning.densely(
        best.cost() < plain.cost()
            ? best
            : new Choice(map(metric), plain.warp(), plain.model(), plain.cost()),
        rows,
        response);
  }

  /** Of two models, the one that best predicts each of the nearest points from its other rows. */
  ResponseModel better(ResponseModel one, ResponseModel other) {
    double[] its = errors(one);
    double[] others = errors(other);
    // Each point's say is bounded, since one that was repeated is predicted exactly.
    double lead =
        IntStream.range(0, its.length)
            .mapToDouble(i -> (its[i] - others[i]) / (its[i] + others[i] + Double.MIN_NORMAL))
            .sum();
    return lead > 0 ? other : one;
  }

  private double[] errors(ResponseModel model) {
    List<PointKey> inputs = Arrays.stream(model.predictor().xi()).map(PointKey::new).toList();
    double[] left = model.predictor().leaveOneOut().mean();
    return rows.stream()
        .limit((long) Tuning.CHECKED_NEIGHBOURS * dim)
        .mapToDouble(
            row -> {
              int at = inputs.indexOf(new PointKey(model.map().input(row.site())));
              return Math.abs(model.warp().value(left[at]) - response.value().applyAsDouble(row));
            })
        .toArray();
  }

  /** An axis whose whole length is short beside the distance between points needs no points. */
  private static int activeAxes(double[][] metric, double between) {
    return Math.max(
        1,
        (int)
            Arrays.stream(Shapes.transpose(metric))
                .filter(axis -> MathArrays.safeNorm(axis) > Tuning.ACTIVE_LENGTH * between)
                .count());
  }

  /** Takes the nearest. Of repeats, or of a cluster that is one point from here, it takes one. */
  private void gather(double[][] matrix, List<Observation> all, int count) {
    double[][] steps = Vectors.products(offsets(all), matrix);
    double[] squares = Arrays.stream(steps).mapToDouble(s -> Products.dot(s, s, dim)).toArray();
    List<double[]> kept = new ArrayList<>();
    IntStream.range(0, steps.length)
        .boxed()
        .sorted(Comparator.comparingDouble(i -> squares[i]))
        .takeWhile(i -> near.size() < count)
        .forEachOrdered(
            i -> {
              double least = Tuning.SAME_FROM_AFAR * Tuning.SAME_FROM_AFAR * squares[i];
              if (kept.stream()
                  .allMatch(other -> Products.squaredDistance(other, steps[i]) > least)) {
                kept.add(steps[i]);
                near.add(all.get(i));
              }
            });
  }

  /** That of the observation of some rank by distance, or of the farthest; never quite 0. */
  private double distance(double[][] matrix, List<Observation> some, int rank) {
    double[] squares =
        Arrays.stream(Vectors.products(offsets(some), matrix))
            .mapToDouble(step -> Products.dot(step, step, dim))
            .sorted()
            .toArray();
    return Math.max(Math.sqrt(squares[Math.min(rank, squares.length - 1)]), 1e-12);
  }

  private InputMap map(double[][] matrix) {
    return InputMap.affine(leader.site(), matrix, new double[dim]);
  }

  private double[][] offsets(List<Observation> some) {
    return some.stream()
        .map(o -> MathArrays.ebeSubtract(o.site(), leader.site()))
        .toArray(double[][]::new);
  }
}
