package org.stk4j.emulator.support;

import java.util.Arrays;
import org.stk4j.emulator.data.Mechanism;
import org.stk4j.emulator.data.Points;
import org.stk4j.numerics.kernels.Products;

/**
 * How a point lies among observations from the two sides of an edge: friends are on the side that
 * it seems to be on, and foes on the other.
 */
final class EdgeGeometry {
  private EdgeGeometry() {}

  /** On a line, whether the next observation either way is a friend. */
  static boolean isFlanked(double at, double[][] friends, double[][] foes) {
    return ahead(at, 1, friends) <= ahead(at, 1, foes)
        && ahead(at, -1, friends) <= ahead(at, -1, foes);
  }

  /** Whether a friend lies between a point and a foe, in the ball that has the two as its poles. */
  static boolean isShielded(double[] point, double[] foe, double[][] friends) {
    return Mechanism.EDGE_SHIELDS.isOn()
        && Points.squaredGap(Points.between(point, foe, 0.5), friends)
            <= Products.squaredDistance(point, foe) / 4;
  }

  /**
   * Whether a point lies in a triangle of the nearest ordinary observation and two more. In a
   * convex support it must then be ordinary too.
   */
  static boolean isEnclosed(double[] point, double[] nearest, double[][] ordinary) {
    return anyInPlane(point, nearest, ordinary, ordinary, (a, b, unit) -> a <= 0 && b <= 0);
  }

  /**
   * Whether a hole lies in a triangle of a point, the nearest ordinary observation and one more. In
   * a convex support the point must then be a hole too.
   */
  static boolean isCutOff(double[] point, double[] nearest, double[][] ordinary, double[][] holes) {
    return anyInPlane(point, nearest, holes, ordinary, (a, b, unit) -> a <= 0 && a + b >= unit);
  }

  /** A test of the coordinates {@code (a / unit, b / unit)}. */
  private interface PlaneTest {
    boolean passes(double a, double b, double unit);
  }

  /**
   * Whether any of the third points passes, in the basis from an origin to the first point and any
   * of the second. In more than two dimensions it is projected on that plane, which makes the
   * triangles lenient where exact simplices would take too many calls to form.
   */
  private static boolean anyInPlane(
      double[] origin, double[] first, double[][] seconds, double[][] thirds, PlaneTest test) {
    double firstSquared = Products.squaredDistance(origin, first);
    double[] onFirst = new double[thirds.length];
    Arrays.setAll(onFirst, i -> dot(origin, thirds[i], first));
    for (double[] second : seconds) {
      double cross = dot(origin, first, second);
      double secondSquared = Products.squaredDistance(origin, second);
      double determinant = firstSquared * secondSquared - cross * cross;
      for (int i = 0; i < thirds.length && determinant > 0; i++) {
        double onSecond = dot(origin, thirds[i], second);
        if (test.passes(
            onFirst[i] * secondSquared - onSecond * cross,
            onSecond * firstSquared - onFirst[i] * cross,
            determinant)) {
          return true;
        }
      }
    }
    return false;
  }

  private static double dot(double[] origin, double[] a, double[] b) {
    double sum = 0;
    for (int j = 0; j < origin.length; j++) {
      sum += (a[j] - origin[j]) * (b[j] - origin[j]);
    }
    return sum;
  }

  private static double ahead(double at, int direction, double[][] points) {
    double least = Double.POSITIVE_INFINITY;
    for (double[] point : points) {
      double distance = direction * (point[0] - at);
      if (distance >= 0 && distance < least) {
        least = distance;
      }
    }
    return least;
  }
}
