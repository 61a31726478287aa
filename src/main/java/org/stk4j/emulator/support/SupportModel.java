package org.stk4j.emulator.support;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stk4j.emulator.data.Mechanism;
import org.stk4j.emulator.data.Points;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.emulator.data.Tuning;
import org.stk4j.kriging.PointPredictor;
import org.stk4j.kriging.Posterior;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Ranks;
import org.stk4j.numerics.kernels.Rows;

/** Tells where the function has ordinary values from its holes, where it has not. Immutable. */
public final class SupportModel {
  /**
   * Which side of the edge a point is on.
   *
   * @param hole the nearest hole, if the point seems to be in one
   * @param clearance above 1 if the side is sure, and more the further from the edge
   */
  public record Side(@Nullable TrueValue hole, double clearance) {
    static final Side INSIDE = new Side(null, Double.POSITIVE_INFINITY);

    /** Whether no call is needed to tell the side. */
    public boolean isSure() {
      return clearance > 1;
    }
  }

  /** A height of the classifier that needs no neighbour to back it. */
  private static final double WELL_CLEAR = 3;

  /** A clearance at which a point next to an ordinary observation needs no triangle. */
  private static final double DEEP_INSIDE = 10;

  /** The clearance of a point that is sure only because of its neighbours. */
  private static final double SHIELDED = 1.5;

  private final List<TrueValue> ordinary;
  private final List<TrueValue> holes;
  private final double[][] ordinaryUnits;
  private final double[][] holeUnits;
  private final EdgeClassifier classifier;

  private SupportModel(List<TrueValue> ordinary, List<TrueValue> holes, EdgeClassifier earlier) {
    this.ordinary = ordinary;
    this.holes = holes;
    this.ordinaryUnits = TrueValue.units(ordinary);
    this.holeUnits = TrueValue.units(holes);
    boolean needed = !ordinary.isEmpty() && !holes.isEmpty() && holeUnits[0].length > 1;
    this.classifier = needed ? earlier.solve(ordinary, holes) : EdgeClassifier.NONE;
  }

  /** Learns the edge afresh. */
  public static SupportModel of(List<TrueValue> ordinary, List<TrueValue> holes) {
    return new SupportModel(ordinary, holes, EdgeClassifier.NONE);
  }

  /** Learns it from the last edge, with one more observation. */
  public SupportModel with(TrueValue observation, boolean isHole) {
    return isHole
        ? new SupportModel(ordinary, Points.appended(holes, observation), classifier)
        : new SupportModel(Points.appended(ordinary, observation), holes, classifier);
  }

  /** The side of a point of the unit cube. */
  public Side at(double[] unit) {
    if (holes.isEmpty()) {
      return Side.INSIDE;
    }
    TrueValue hole = holes.get(Products.nearest(unit, holeUnits));
    if (ordinary.isEmpty()) {
      return new Side(hole, 0);
    }
    double[] nearestOrdinary = ordinaryUnits[Products.nearest(unit, ordinaryUnits)];
    double toHole = Products.squaredDistance(unit, hole.unit());
    double toOrdinary = Products.squaredDistance(unit, nearestOrdinary);
    if (unit.length == 1) {
      boolean inside = toOrdinary < toHole;
      boolean flanked =
          inside
              ? EdgeGeometry.isFlanked(unit[0], ordinaryUnits, holeUnits)
              : EdgeGeometry.isFlanked(unit[0], holeUnits, ordinaryUnits);
      return new Side(inside ? null : hole, flanked ? Double.POSITIVE_INFINITY : 0);
    }
    Side side = classified(unit, hole, nearestOrdinary);
    // The classifier rounds corners off or draws them out, which the triangles show.
    boolean confirmed =
        !side.isSure()
            || !Mechanism.EDGE_TRIANGLES.isOn()
            || (side.hole() == null
                ? (16 * toOrdinary < toHole && side.clearance() > DEEP_INSIDE)
                    || EdgeGeometry.isEnclosed(unit, nearestOrdinary, near(unit, ordinaryUnits))
                : EdgeGeometry.isCutOff(
                    unit, nearestOrdinary, near(unit, ordinaryUnits), near(unit, holeUnits)));
    return confirmed ? side : new Side(side.hole(), 0);
  }

  /** Triangles cost the square of the number of corners. */
  private static double[][] near(double[] unit, double[][] corners) {
    return corners.length <= Tuning.DENSE_SIZE
        ? corners
        : Rows.of(
            corners,
            Arrays.copyOf(
                Ranks.ascending(Points.squaredDistances(unit, corners)), Tuning.DENSE_SIZE / 2));
  }

  /** The classifier's verdict, held as surely as the nearest observations bear it out. */
  private Side classified(double[] unit, TrueValue hole, double[] nearestOrdinary) {
    double toHole = Products.squaredDistance(unit, hole.unit());
    double toOrdinary = Products.squaredDistance(unit, nearestOrdinary);
    Posterior surface = classifier.surface();
    PointPredictor predictor = surface == null ? null : surface.pointPredictor();
    double height = predictor == null ? Math.signum(toHole - toOrdinary) : predictor.mean(unit);
    // Holes on both sides of a sharp corner would seem to shield its tip.
    boolean behindHoles =
        9 * toHole < toOrdinary && EdgeGeometry.isShielded(unit, nearestOrdinary, holeUnits);
    boolean inside = height > 0;
    boolean shielded =
        inside ? EdgeGeometry.isShielded(unit, hole.unit(), ordinaryUnits) : behindHoles;
    boolean backed = inside ? 2 * toOrdinary < toHole : 2 * toHole < toOrdinary;
    double clearance = 0;
    if (predictor != null && Math.abs(height) > (backed || shielded ? 0.99 : WELL_CLEAR)) {
      clearance = clearance(predictor, unit, Math.max(toHole, toOrdinary));
    }
    if (shielded && Math.abs(height) > 0.99) {
      clearance = predictor == null ? Double.POSITIVE_INFINITY : Math.max(clearance, SHIELDED);
    }
    return new Side(inside ? null : hole, clearance);
  }

  /** Midpoints of the gaps that hold the edge in place, where a call halves the margin. */
  public Stream<double[]> gaps() {
    if (ordinary.isEmpty() || holes.isEmpty() || !Mechanism.EDGE_BISECTION.isOn()) {
      return Stream.empty();
    }
    return (classifier.surface() == null ? holes : classifier.binding())
        .stream()
            .map(
                observation -> {
                  double[][] others = holes.contains(observation) ? ordinaryUnits : holeUnits;
                  double[] unit = observation.unit();
                  return Points.between(unit, others[Products.nearest(unit, others)], 0.5);
                });
  }

  /**
   * The distance to the edge, over how far the edge may bend between observations. In many
   * dimensions, to allow for much bending would leave no point sure.
   */
  private static double clearance(PointPredictor predictor, double[] unit, double squaredGap) {
    double[] slope = new double[unit.length];
    predictor.predict(unit, slope, new double[unit.length]);
    double squaredSlope = Arrays.stream(slope).map(s -> s * s).sum();
    // Supports are mostly convex, so it is the holes that wrongly take in a corner.
    double bend = (predictor.mean() > 0 ? 0.05 : 0.3) * Math.pow(2.0 / unit.length, 4);
    double distance = Math.abs(predictor.mean()) / Math.sqrt(squaredSlope);
    return distance / (bend * Math.sqrt(squaredGap));
  }
}
