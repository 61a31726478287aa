package org.stk4j.optim;

import static org.stk4j.numerics.kernels.Arguments.require;

import org.stk4j.numerics.kernels.Shapes;

/**
 * How the worth of a point is measured. Several objectives always use expected hypervolume
 * improvement.
 *
 * <p>The next point maximises the criterion, but for one case: with expected improvement, the
 * automatic model and little or no noise, steps that explore alternate with steps that refine, and
 * each maximises a variant of it. See {@link Origin}.
 */
public final class Criterion {
  enum Kind {
    EI("expected improvement"),
    EI_PER_SECOND("expected improvement per second"),
    EQI("expected quantile improvement"),
    PI("probability of improvement"),
    CONFIDENCE_BOUND("confidence bound"),
    AKG("approximate knowledge gradient"),
    KG("knowledge gradient");

    private final String title;

    Kind(String title) {
      this.title = title;
    }
  }

  private final Kind kind;
  private final double parameter;
  private final double[][] grid;

  private Criterion(Kind kind, double parameter, double[]... grid) {
    this.kind = kind;
    this.parameter = parameter;
    this.grid = grid;
  }

  /** The default without noise. With noise, the improvement is on the best posterior mean. */
  public static Criterion expectedImprovement() {
    return new Criterion(Kind.EI, 0);
  }

  /** Expected improvement divided by the duration that a model of past durations predicts. */
  public static Criterion expectedImprovementPerSecond() {
    return new Criterion(Kind.EI_PER_SECOND, 0);
  }

  /** For noisy objectives: the expected fall of the best posterior quantile of this order. */
  public static Criterion expectedQuantileImprovement(double order) {
    require(order > 0 && order < 1, "The quantile order must be between 0 and 1, not " + order);
    return new Criterion(Kind.EQI, order);
  }

  /** The probability of beating the best value. */
  public static Criterion probabilityOfImprovement() {
    return new Criterion(Kind.PI, 0);
  }

  /** The gain on the best value, were the objective kappa deviations better than predicted. */
  public static Criterion confidenceBound(double kappa) {
    require(kappa >= 0 && Double.isFinite(kappa), "kappa must be 0 or more, not " + kappa);
    return new Criterion(Kind.CONFIDENCE_BOUND, kappa);
  }

  /** STK's approximate knowledge gradient, with the observed points as its reference grid. */
  public static Criterion akg() {
    return new Criterion(Kind.AKG, 0);
  }

  /** STK's approximate knowledge gradient on a fixed reference grid, one point a row. */
  public static Criterion akg(double[][] grid) {
    require(grid.length > 0, "The reference grid has no points");
    return new Criterion(Kind.AKG, 0, Shapes.copy(grid));
  }

  /**
   * The default with noise: the expected fall of the least posterior mean, near the best points.
   */
  public static Criterion knowledgeGradient() {
    return new Criterion(Kind.KG, 0);
  }

  /** Its name in words, such as "expected improvement". */
  public String name() {
    return kind.title;
  }

  boolean isExpectedImprovement() {
    return kind == Kind.EI || kind == Kind.EI_PER_SECOND;
  }

  Kind kind() {
    return kind;
  }

  double parameter() {
    return parameter;
  }

  double[][] grid() {
    return grid;
  }

  @Override
  public String toString() {
    return name();
  }
}
