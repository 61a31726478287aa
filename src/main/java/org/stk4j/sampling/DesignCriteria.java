package org.stk4j.sampling;

import static org.stk4j.numerics.kernels.Arguments.requireNonNull;
import static org.stk4j.numerics.kernels.Arguments.requireNonNullRows;

import java.util.Arrays;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Shapes;

/** How well a design fills its space. Points are rows, and must be finite. */
public final class DesignCriteria {
  private DesignCriteria() {}

  /**
   * How far a domain reaches from a design.
   *
   * @param fd the largest distance from a point of the domain to its nearest design point
   * @param ymax a point of the domain that is so far
   */
  public record Fill(double fd, double[] ymax) {}

  /** The smallest distance between two rows, as {@code stk_mindist}. Infinite with no pair. */
  public static double minDist(double[][] x) {
    Arguments.requireFinitePoints("x", x, 0);
    return x.length < 2
        ? Double.POSITIVE_INFINITY
        : Math.sqrt(PointTree.forNearest(x).separation());
  }

  /** {@link #fillDist(double[][], Box)} in the unit cube. */
  public static Fill fillDist(double[][] x) {
    return fillDist(x, Box.unit(Arguments.requireFinitePoints("x", x, 1)));
  }

  /** The exact fill distance in a box of up to 10 dimensions, as {@code stk_filldist_exact}. */
  public static Fill fillDist(double[][] x, Box box) {
    requireNonNull("box", box);
    Arguments.requireFinitePoints("x", x, 1);
    Shapes.requireColumns("x", x, box.dim());
    return ExactFill.of(x, box);
  }

  /**
   * The fill distance over the rows of {@code y}, and the first of them that is so far, as {@code
   * stk_filldist_discretized}.
   */
  public static Fill fillDistDiscretized(double[][] x, double[][] y) {
    int dim = Arguments.requireFinitePoints("x", x, 1);
    Arguments.requirePoints("y", y, 1);
    Shapes.requireLength("y[0]", y[0], dim);
    PointTree tree = PointTree.forNearEnough(x, y.length);
    double largest = -1;
    int argmax = 0;
    for (int i = 0; i < y.length; i++) {
      double squared = tree.distanceTo(y[i], largest);
      if (!(squared <= largest)) {
        // Only here can a point be other than finite, which spares a pass over them all.
        if (!Arguments.allFinite(y[i])) {
          Arguments.requireFinite("y", y);
        }
        largest = squared;
        argmax = i;
      }
    }
    return new Fill(Math.sqrt(largest), y[argmax].clone());
  }

  /** {@link #phipCrit(double[][], double)} with p = 50. */
  public static double phipCrit(double[][] x) {
    return phipCrit(x, 50);
  }

  /**
   * The criterion of Morris and Mitchell, as {@code stk_phipcrit}: the p-norm of the inverse
   * distances of all pairs. Infinite if two rows are equal, and 0 with no pair.
   */
  public static double phipCrit(double[][] x, double p) {
    requireNonNullRows("x", x);
    if (!(p > 0)) {
      throw new StkException("InvalidArgument", "p is " + p + " but must be positive");
    }
    double separation = minDist(x);
    if (separation == 0 || x.length < 2 || Double.isInfinite(p)) {
      return 1 / separation;
    }
    // Relative to the closest pair no power overflows, and far pairs cannot change the sum.
    double closest = separation * separation;
    double negligible = closest * Math.pow(0x1p54 * x.length * x.length, 2 / p);
    PointColumns columns = new PointColumns(x, 0, x.length, x[0].length);
    double[] squared = new double[x.length];
    double sum = 0;
    for (int i = 1; i < x.length; i++) {
      columns.squaredDistances(x[i], 0, i, squared);
      double rowSum = 0;
      for (int k = 0; k < i; k++) {
        if (squared[k] <= negligible) {
          rowSum += power(closest / squared[k], p / 2);
        }
      }
      sum += rowSum;
    }
    return Math.pow(sum, 1 / p) / separation;
  }

  /** {@link Math#pow} takes several times longer than squaring for a small whole exponent. */
  private static double power(double base, double exponent) {
    int whole = (int) exponent;
    if (whole != exponent) {
      return Math.pow(base, exponent);
    }
    double result = 1;
    for (double square = base; whole > 0; whole >>= 1, square *= square) {
      result *= (whole & 1) == 1 ? square : 1;
    }
    return result;
  }

  /**
   * The largest absolute correlation between two columns, which {@code stk_maxabscorr} documents
   * but does not return. 0 for one column; otherwise NaN if a column is constant.
   */
  public static double maxAbsCorr(double[][] x) {
    Arguments.requireFinitePoints("x", x, 1);
    double[][] columns = Shapes.transpose(x);
    double[] norms = new double[columns.length];
    double largest = 0;
    for (int j = 0; j < columns.length; j++) {
      double[] column = columns[j];
      // Measuring from the first row keeps a constant column exactly 0.
      double first = column[0];
      double mean = Arrays.stream(column).map(value -> value - first).sum() / x.length;
      Arrays.setAll(column, i -> column[i] - first - mean);
      norms[j] = normAtSafeScale(column);
      for (int k = 0; k < j; k++) {
        double product = Products.dot(column, columns[k], x.length);
        largest = Math.max(largest, Math.abs(product) / (norms[j] * norms[k]));
      }
    }
    return Math.min(1, largest);
  }

  /** Returns a column's norm, after rescaling it if its squares would overflow or vanish. */
  private static double normAtSafeScale(double[] column) {
    double squares = Products.dot(column, column, column.length);
    if (squares < 1e-280 || squares > 1e280) {
      double largest = Arrays.stream(column).map(Math::abs).max().orElseThrow();
      Products.scale(column, Math.scalb(1.0, -Math.getExponent(largest)), 0, column.length);
      squares = Products.dot(column, column, column.length);
    }
    return Math.sqrt(squares);
  }
}
