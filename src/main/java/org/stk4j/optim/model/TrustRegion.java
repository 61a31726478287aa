package org.stk4j.optim.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.hipparchus.util.MathArrays;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.sampling.Box;
import org.stk4j.surrogate.model.ResponseModel;
import org.stk4j.surrogate.model.Selection;

/**
 * An ellipsoid about the best point, with models of the nearest observations alone. As points
 * gather there, it shrinks and the models resolve ever finer detail. Unlike TuRBO's (Eriksson et
 * al. 2019), its size and shape follow from the history alone.
 *
 * @param leader the best point or, while none is feasible, the nearest to that
 * @param shape maps the unit ball to the steps from the leader; one row for each axis of the sites
 */
public record TrustRegion(Observation leader, double[][] shape, Models models) {
  static Optional<TrustRegion> of(Knowledge knowledge, Metrics metrics) {
    List<Neighbourhood> all = new ArrayList<>();
    for (int k = 0; k < knowledge.valued().get(0).outputs(); k++) {
      Optional<Neighbourhood> one = metrics.now(knowledge, k);
      if (one.isEmpty()) {
        return Optional.empty();
      }
      all.add(one.get());
    }
    Neighbourhood first = all.get(0);
    // With few points, the global model's simpler structures predict better. It costs too much to
    // fit one for each constraint at every step.
    boolean global =
        knowledge.settings().uses(Mechanism.EARLY_GLOBAL_MODEL)
            && all.size() == 1
            && first.areFew(knowledge.history().size());
    Optional<Models> models =
        global
            ? knowledge.global()
            : knowledge.attempt(
                () ->
                    Models.of(
                        knowledge,
                        first.observations(),
                        first.fitter(),
                        k ->
                            all.size() == 1 ? crossChecked(knowledge, first) : all.get(k).model()));
    return models.flatMap(
        fitted -> shape(all).map(shape -> new TrustRegion(first.leader(), shape, fitted)));
  }

  /** The global model may know the neighbourhood better, from a shape that holds far beyond it. */
  private static ResponseModel crossChecked(Knowledge knowledge, Neighbourhood near) {
    ResponseModel local = near.model();
    return knowledge.settings().uses(Mechanism.CROSS_CHECKED_MODEL)
            && knowledge.history().size() <= Tuning.MOST_FOR_SELECTION
        ? knowledge
            .global()
            .flatMap(global -> Selection.attempt(() -> near.better(local, global.objective())))
            .orElse(local)
        : local;
  }

  /** The mean of the outputs' ellipsoids, and no wider than the space. */
  private static Optional<double[][]> shape(List<Neighbourhood> all) {
    int dim = all.get(0).metric().length;
    double[][] form = Vectors.scaled(Vectors.identity(dim), 1.0 / dim);
    for (Neighbourhood one : all) {
      double[][] columns = Shapes.transpose(one.trusted());
      double[][] own = Vectors.products(columns, columns);
      for (int j = 0; j < dim; j++) {
        Products.addMultiple(form[j], 1.0 / all.size(), own[j], 0, dim);
      }
    }
    return Vectors.factorised(form)
        .map(
            factor -> {
              double[][] rows = Vectors.identity(dim);
              Arrays.stream(rows).forEach(factor::solveLower);
              return rows;
            });
  }

  /** The site at a point of the unit ball. */
  public double[] site(double[] inBall) {
    return MathArrays.ebeAdd(leader.site(), Vectors.times(shape, inBall));
  }

  /** The least box that holds the ellipsoid, enlarged by a factor, within the unit cube. */
  public Box box(double factor) {
    return Vectors.boxAbout(
        leader.site(),
        Arrays.stream(shape)
            .mapToDouble(row -> Math.max(1e-9, factor * MathArrays.safeNorm(row)))
            .toArray());
  }
}
