package org.stk4j.pareto;

import static org.stk4j.numerics.kernels.Arguments.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Entries;
import org.stk4j.numerics.kernels.Heap;
import org.stk4j.numerics.kernels.Shapes;

/**
 * Dominance and hypervolume for rows of objectives, of which smaller is better.
 *
 * <p>A row dominates another if it is nowhere larger and somewhere smaller, so equal rows do not
 * dominate each other. Indices start at 0, and -1 stands where STK has 0 for "none".
 */
public final class Pareto {
  private Pareto() {}

  /**
   * The non-dominated rows of a matrix.
   *
   * @param ndpos their indices, in lexicographic order of the rows; equal rows keep their order
   * @param drank for every row, the position in {@code ndpos} of the first row that dominates it,
   *     or -1
   */
  public record Front(int[] ndpos, int[] drank) {}

  /**
   * Which rows of a matrix are dominated by those of another.
   *
   * @param isdom for every row, whether it is dominated
   * @param dpos for every row, the index of the lexicographically first row that dominates it, or
   *     -1
   */
  public record Dominance(boolean[] isdom, int[] dpos) {}

  /**
   * A dominated region as disjoint boxes, one a row.
   *
   * @param sign all 1; STK's boxes overlap and need signs, and sums written for them still hold
   * @param xmin the lower corners
   * @param xmax the upper corners
   */
  public record Decomposition(double[] sign, double[][] xmin, double[][] xmax) {}

  /** Whether {@code a} dominates {@code b}. False if either holds a NaN. */
  public static boolean dominates(double[] a, double[] b) {
    requireNonNull("a", a);
    Shapes.requireLength("b", b, a.length);
    return FrontIndex.dominates(a, b);
  }

  /** The Pareto front of the rows of {@code x}, as {@code stk_paretofind}. NaN is refused. */
  public static Front find(double[][] x) {
    requireComparable("x", x);
    FrontIndex front = FrontIndex.of(x);
    int[] drank = new int[x.length];
    int[] ndpos = front.rows();
    for (int row : ndpos) {
      drank[row] = -1;
    }
    for (int i = 0; i < x.length; i++) {
      if (drank[i] == 0) {
        drank[i] = front.firstDominating(x[i]);
      }
    }
    return new Front(ndpos, drank);
  }

  /** Which rows of {@code a} a row of {@code b} dominates, as {@code stk_isdominated}. */
  public static Dominance isDominated(double[][] a, double[][] b) {
    requireComparable("a", a);
    requireComparable("b", b);
    if (b.length > 0) {
      Shapes.requireColumns("a", a, b[0].length);
    }
    FrontIndex front = FrontIndex.of(b);
    int[] rows = front.rows();
    boolean[] isdom = new boolean[a.length];
    int[] dpos = new int[a.length];
    for (int i = 0; i < a.length; i++) {
      int position = front.firstDominating(a[i]);
      isdom[i] = position >= 0;
      dpos[i] = isdom[i] ? rows[position] : -1;
    }
    return new Dominance(isdom, dpos);
  }

  /** {@link #dominatedHv(double[][], double[])} with the origin as reference. */
  public static double dominatedHv(double[][] y) {
    return dominatedHv(y, new double[objectives("y", y)]);
  }

  /**
   * The volume of the union of the boxes from each row to {@code yRef}, as {@code stk_dominatedhv}.
   *
   * <p>Rows that are not below the reference everywhere add nothing. Any NaN gives NaN.
   */
  public static double dominatedHv(double[][] y, double[] yRef) {
    requireReference(y, yRef);
    if (Entries.hasNaN(yRef) || Entries.hasNaN(y)) {
      return Double.NaN;
    }
    return Hypervolume.of(y, yRef);
  }

  /**
   * The region that {@link #dominatedHv(double[][], double[])} measures, as {@code stk_dominatedhv
   * (y, y_ref, true)}. NaN is refused.
   */
  public static Decomposition dominatedHvDecomposition(double[][] y, double[] yRef) {
    requireReference(y, yRef);
    requireComparable("y", y);
    requireComparable("yRef", new double[][] {yRef});
    List<double[]> xmin = new ArrayList<>();
    List<double[]> xmax = new ArrayList<>();
    DominatedRegion.visit(
        y,
        yRef,
        (lower, upper) -> {
          if (Integer.bitCount(xmin.size()) == 1) {
            // The number of boxes is not known ahead, so each doubling checks for the next.
            Heap.require(xmin.size() * (2.0 * lower.length + 8), "the rest of the decomposition");
          }
          xmin.add(lower.clone());
          xmax.add(upper.clone());
        });
    double[] sign = new double[xmin.size()];
    Arrays.fill(sign, 1);
    return new Decomposition(sign, xmin.toArray(double[][]::new), xmax.toArray(double[][]::new));
  }

  private static void requireReference(double[][] y, double[] yRef) {
    requireNonNull("y, yRef", y, yRef);
    if (y.length > 0) {
      Shapes.requireLength("yRef", yRef, objectives("y", y));
    }
  }

  /** STK lets NaN tie with everything, which makes the front depend on the order of the rows. */
  private static void requireComparable(String name, double[][] x) {
    objectives(name, x);
    for (int i = 0; i < x.length; i++) {
      if (Entries.hasNaN(x[i])) {
        throw new StkException(
            "InvalidArgument", "row " + i + " of " + name + " holds NaN, which has no order");
      }
    }
  }

  private static int objectives(String name, double[][] x) {
    int columns = Shapes.columns(name, x);
    if (columns == 0 && x.length > 0) {
      throw new StkException("IncorrectSize", name + " has 0 columns but needs at least 1");
    }
    return columns;
  }
}
