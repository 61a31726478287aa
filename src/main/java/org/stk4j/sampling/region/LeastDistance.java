package org.stk4j.sampling.region;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.stk4j.numerics.kernels.Orthonormal;
import org.stk4j.numerics.kernels.Products;

/**
 * The point of a polyhedron that is nearest to the origin, by the dual active-set method of
 * Goldfarb and Idnani (1983).
 */
public final class LeastDistance {
  /** By how much a half-space may be missed. */
  public static final double TOLERANCE = 1e-13;

  /** A normal whose squared distance from the span of others is below this lies in it. */
  private static final double DEPENDENT = 1e-22;

  private final double[] x;
  private final List<double[]> active = new ArrayList<>();
  private final List<Double> multipliers = new ArrayList<>();

  /** The QR factors of the active normals, by columns. */
  private final List<double[]> q = new ArrayList<>();

  private final List<double[]> r = new ArrayList<>();

  private LeastDistance(int dim) {
    x = new double[dim];
  }

  /**
   * Minimises |x| subject to {@code normals[i] . x <= bounds[i]}.
   *
   * @param normals of unit length, one a row
   * @return empty if no point meets them all
   */
  public static Optional<double[]> solve(int dim, double[][] normals, double[] bounds) {
    LeastDistance state = new LeastDistance(dim);
    for (int round = 0; round <= 20 * normals.length; round++) {
      int worst = -1;
      double most = TOLERANCE;
      for (int i = 0; i < normals.length; i++) {
        double excess = dot(normals[i], state.x) - bounds[i];
        if (excess > most) {
          worst = i;
          most = excess;
        }
      }
      if (worst < 0) {
        return Optional.of(state.x);
      } else if (!state.activate(normals[worst], bounds[worst])) {
        break;
      }
    }
    return Optional.empty();
  }

  /** Moves on to a plane along the active ones, dropping those that no longer hold the point. */
  private boolean activate(double[] normal, double bound) {
    double multiplier = 0;
    while (true) {
      double[] across = normal.clone();
      double[] shares = backSubstitute(orthogonalise(across));
      double room = dot(across, across);
      double step = room > DEPENDENT ? (dot(normal, x) - bound) / room : Double.POSITIVE_INFINITY;
      int blocking = -1;
      for (int k = 0; k < active.size(); k++) {
        if (shares[k] > TOLERANCE && multipliers.get(k) / shares[k] < step) {
          blocking = k;
          step = multipliers.get(k) / shares[k];
        }
      }
      if (Double.isInfinite(step)) {
        return false;
      }
      Products.addMultiple(x, room > DEPENDENT ? -step : 0, across, 0, x.length);
      for (int k = 0; k < active.size(); k++) {
        multipliers.set(k, multipliers.get(k) - step * shares[k]);
      }
      multiplier += step;
      if (blocking < 0) {
        active.add(normal);
        multipliers.add(multiplier);
        factorFrom(active.size() - 1);
        return true;
      }
      active.remove(blocking);
      multipliers.remove(blocking);
      factorFrom(blocking);
    }
  }

  private void factorFrom(int first) {
    q.subList(first, q.size()).clear();
    r.subList(first, r.size()).clear();
    for (int k = first; k < active.size(); k++) {
      double[] column = active.get(k).clone();
      double[] parts = orthogonalise(column);
      parts[k] = Math.sqrt(dot(column, column));
      for (int j = 0; j < column.length; j++) {
        column[j] /= parts[k];
      }
      q.add(column);
      r.add(parts);
    }
  }

  /** Removes a vector's parts along Q, twice for accuracy, and returns them with a spare place. */
  private double[] orthogonalise(double[] vector) {
    double[] parts = new double[q.size() + 1];
    Orthonormal.removeComponents(vector, q.toArray(double[][]::new), q.size(), parts);
    return parts;
  }

  private double[] backSubstitute(double[] parts) {
    for (int k = r.size() - 1; k >= 0; k--) {
      double[] column = r.get(k);
      parts[k] /= column[k];
      Products.addMultiple(parts, -parts[k], column, 0, k);
    }
    return parts;
  }

  private static double dot(double[] a, double[] b) {
    return Products.dot(a, b, a.length);
  }
}
