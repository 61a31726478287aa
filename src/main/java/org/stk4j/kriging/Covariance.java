package org.stk4j.kriging;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Heap;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Shapes;

/**
 * A family of covariance functions.
 *
 * <p>STK's twelve are {@code sigma² r(h)}, where h is the distance after dividing each coordinate
 * by its range rho. Their parameters are {@code log(sigma²)}, then {@code log(nu)} for the general
 * Matérn only, then {@code log(1/rho)} once (isotropic) or for each coordinate. The length-scale of
 * scikit-learn and GPML is {@code rho / sqrt(2)}.
 */
public final class Covariance {
  /** Exponential, exp(-sqrt(2) h); one range. */
  public static final Covariance EXPONENTIAL_ISO =
      new Covariance("stk_expcov_iso", new Stationary(ClosedForm.EXPONENTIAL, true));

  /** Exponential, exp(-sqrt(2) h); a range for each coordinate. */
  public static final Covariance EXPONENTIAL_ANISO =
      new Covariance("stk_expcov_aniso", new Stationary(ClosedForm.EXPONENTIAL, false));

  /** Matérn 3/2; one range. */
  public static final Covariance MATERN32_ISO =
      new Covariance("stk_materncov32_iso", new Stationary(ClosedForm.MATERN32, true));

  /** Matérn 3/2; a range for each coordinate. */
  public static final Covariance MATERN32_ANISO =
      new Covariance("stk_materncov32_aniso", new Stationary(ClosedForm.MATERN32, false));

  /** Matérn 5/2; one range. */
  public static final Covariance MATERN52_ISO =
      new Covariance("stk_materncov52_iso", new Stationary(ClosedForm.MATERN52, true));

  /** Matérn 5/2; a range for each coordinate. */
  public static final Covariance MATERN52_ANISO =
      new Covariance("stk_materncov52_aniso", new Stationary(ClosedForm.MATERN52, false));

  /** Matérn with log(nu) as the second parameter; one range. */
  public static final Covariance MATERN_ISO =
      new Covariance("stk_materncov_iso", new Stationary(null, true));

  /** Matérn with log(nu) as the second parameter; a range for each coordinate. */
  public static final Covariance MATERN_ANISO =
      new Covariance("stk_materncov_aniso", new Stationary(null, false));

  /** Gaussian, exp(-h²); one range. */
  public static final Covariance GAUSSIAN_ISO =
      new Covariance("stk_gausscov_iso", new Stationary(ClosedForm.GAUSSIAN, true));

  /** Gaussian, exp(-h²); a range for each coordinate. */
  public static final Covariance GAUSSIAN_ANISO =
      new Covariance("stk_gausscov_aniso", new Stationary(ClosedForm.GAUSSIAN, false));

  /** Spherical, valid up to 3 dimensions; one range. */
  public static final Covariance SPHERICAL_ISO =
      new Covariance("stk_sphcov_iso", new Stationary(ClosedForm.SPHERICAL, true));

  /** Spherical, valid up to 3 dimensions; a range for each coordinate. */
  public static final Covariance SPHERICAL_ANISO =
      new Covariance("stk_sphcov_aniso", new Stationary(ClosedForm.SPHERICAL, false));

  private static final List<Covariance> STANDARD =
      List.of(
          EXPONENTIAL_ISO,
          EXPONENTIAL_ANISO,
          MATERN32_ISO,
          MATERN32_ANISO,
          MATERN52_ISO,
          MATERN52_ANISO,
          MATERN_ISO,
          MATERN_ANISO,
          GAUSSIAN_ISO,
          GAUSSIAN_ANISO,
          SPHERICAL_ISO,
          SPHERICAL_ANISO);

  private interface Family {
    int paramCount(int dim);

    Kernel bind(double[] param, int dim);
  }

  /** Without a closed form it is the general Matérn. */
  private record Stationary(@Nullable ClosedForm closedForm, boolean isotropic) implements Family {
    int firstRange() {
      return closedForm == null ? 2 : 1;
    }

    @Override
    public int paramCount(int dim) {
      return firstRange() + (isotropic ? 1 : dim);
    }

    @Override
    public Kernel bind(double[] param, int dim) {
      Radial radial = closedForm != null ? closedForm : GeneralMatern.of(Math.exp(param[1]));
      return new StationaryKernel(radial, param, firstRange(), isotropic, dim);
    }
  }

  private record Custom(CovarianceFunction function, int count) implements Family {
    @Override
    public int paramCount(int dim) {
      return count;
    }

    @Override
    public Kernel bind(double[] param, int dim) {
      return new CustomKernel(function, param.clone());
    }
  }

  private final String name;
  private final Family family;

  private Covariance(String name, Family family) {
    this.name = name;
    this.family = family;
  }

  /** Returns STK's twelve covariances. */
  public static List<Covariance> standard() {
    return STANDARD;
  }

  /** Returns the covariance with STK's name, such as {@code stk_materncov52_aniso}. */
  public static Covariance named(String name) {
    return STANDARD.stream()
        .filter(covariance -> covariance.name.equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new StkException(
                    "InvalidArgument", "unknown covariance '" + name + "'; known are " + STANDARD));
  }

  /** Returns a covariance of your own, which takes {@code paramCount} parameters. */
  public static Covariance of(int paramCount, CovarianceFunction function) {
    require(paramCount >= 0, "paramCount is negative");
    return new Covariance("custom", new Custom(function, paramCount));
  }

  /**
   * Returns {@code stk_discretecov}: a point is an index, from 0, into a symmetric matrix. It has
   * no parameters.
   */
  public static Covariance discrete(double[][] matrix) {
    Arguments.requireSymmetric("matrix", matrix);
    return new Covariance("stk_discretecov", new Custom(new IndexedRows(Shapes.copy(matrix)), 0));
  }

  /** Returns STK's name for it, or {@code custom}. */
  public String name() {
    return name;
  }

  /** Returns how many parameters it takes in a space of that dimension. */
  public int paramCount(int dim) {
    return family.paramCount(dim);
  }

  /** Returns a copy of the matrix, if this is a discrete covariance. */
  public Optional<double[][]> matrix() {
    return family instanceof Custom custom && custom.function instanceof IndexedRows rows
        ? Optional.of(Shapes.copy(rows.matrix()))
        : Optional.empty();
  }

  /** Returns the matrix of k(x_i, y_j); an empty y stands for x, as in STK. */
  public double[][] eval(double[] param, double[][] x, double[][] y) {
    return evaluate(param, x, y, -1);
  }

  /** Returns the derivative of {@link #eval} in {@code param[index]}: STK's diff is index + 1. */
  public double[][] derivative(double[] param, double[][] x, double[][] y, int index) {
    requireIndex(param, index);
    return evaluate(param, x, y, index);
  }

  /** Returns k(x_i, y_i) for each row; an empty y stands for x. */
  public double[] evalPairwise(double[] param, double[][] x, double[][] y) {
    return evaluatePairwise(param, x, y, -1);
  }

  /** Returns the derivative of {@link #evalPairwise} in {@code param[index]}. */
  public double[] derivativePairwise(double[] param, double[][] x, double[][] y, int index) {
    requireIndex(param, index);
    return evaluatePairwise(param, x, y, index);
  }

  @Override
  public String toString() {
    return name;
  }

  /** Whether it is one of STK's twelve, whose first parameter scales it. */
  boolean isStationary() {
    return family instanceof Stationary;
  }

  boolean isIsotropic() {
    return family instanceof Stationary stationary && stationary.isotropic;
  }

  boolean hasSmoothness() {
    return family instanceof Stationary stationary && stationary.closedForm == null;
  }

  /** The parameters must have passed {@link #requireValid}, and hold no NaN. */
  Kernel bind(double[] param, int dim) {
    return family.bind(param, dim);
  }

  /** Checks the count and the values of parameters, letting NaN pass as unknown. */
  void requireValid(String argument, double[] param, int dim) {
    if (param.length != paramCount(dim)) {
      throw new StkException(
          "InvalidArgument",
          argument
              + " has length "
              + param.length
              + ", expected "
              + paramCount(dim)
              + " for "
              + name
              + " in dimension "
              + dim);
    }
    for (int i = 0; isStationary() && i < param.length; i++) {
      double value = Math.exp(param[i]);
      boolean smoothness = i == 1 && hasSmoothness();
      if ((value == 0 && (i == 0 || smoothness))
          || (value == Double.POSITIVE_INFINITY && !smoothness)) {
        throw new StkException(
            "InvalidArgument",
            argument + "[" + i + "] = " + param[i] + " is out of range: it is a logarithm");
      }
    }
  }

  private static void requireIndex(double[] param, int index) {
    require(
        index >= 0 && index < param.length,
        "there is no parameter of index " + index + " among " + param.length);
  }

  private Kernel checkAndBind(double[] param, double[][] x, double[][] y) {
    int dim = Shapes.columns("x", x);
    Shapes.requireColumns("y", y, dim);
    requireValid("param", param, dim);
    require(Arrays.stream(param).noneMatch(Double::isNaN), "param holds NaN");
    return bind(param, dim);
  }

  private double[][] evaluate(double[] param, double[][] x, double[][] y, int index) {
    if (x.length == 0) {
      return new double[0][];
    }
    Kernel kernel = checkAndBind(param, x, y);
    Points others = Points.of(y.length == 0 ? x : y, x[0].length);
    Heap.require((double) x.length * others.size(), "the covariance matrix");
    double[][] result = new double[x.length][others.size()];
    Kernel.Row row = kernel.against(others);
    for (int i = 0; i < x.length; i++) {
      fillRow(kernel, row, x[i], index, y.length == 0 ? i + 1 : y.length, result[i]);
    }
    if (y.length == 0) {
      Shapes.mirrorLower(result);
    }
    return result;
  }

  private double[] evaluatePairwise(double[] param, double[][] x, double[][] y, int index) {
    double[][] others = y.length == 0 ? x : y;
    Shapes.requireRows("y", others, x.length);
    double[] result = new double[x.length];
    if (x.length == 0) {
      return result;
    }
    Kernel kernel = checkAndBind(param, x, y);
    int dim = x[0].length;
    // A stationary covariance depends on the difference alone, so many pairs can share a row.
    int step = isStationary() ? Panel.WIDTH : 1;
    double[] values = new double[step];
    for (int from = 0; from < x.length; from += step) {
      int count = Math.min(step, x.length - from);
      Points ends = Points.slice(others, from, from + count, dim);
      for (int j = 0; isStationary() && j < count; j++) {
        for (int k = 0; k < dim; k++) {
          ends.columns()[k][j] -= x[from + j][k];
        }
      }
      double[] start = isStationary() ? new double[dim] : x[from];
      fillRow(kernel, kernel.against(ends), start, index, count, values);
      System.arraycopy(values, 0, result, from, count);
    }
    return result;
  }

  private static void fillRow(
      Kernel kernel, Kernel.Row row, double[] x, int index, int count, double[] out) {
    if (index < 0) {
      row.values(x, count, out);
    } else {
      row.derivatives(x, count, index, out);
    }
    Products.scale(out, Math.exp(kernel.logScale()), 0, count);
  }
}
