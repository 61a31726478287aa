package org.stk4j.kriging;

import static org.stk4j.numerics.kernels.Arguments.require;
import static org.stk4j.numerics.kernels.Arguments.requireNonNull;
import static org.stk4j.numerics.kernels.Arguments.requireNonNullRows;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stk4j.kriging.covariance.ClosedForm;
import org.stk4j.kriging.covariance.CustomFamily;
import org.stk4j.kriging.covariance.ExponentialProduct;
import org.stk4j.kriging.covariance.Expression;
import org.stk4j.kriging.covariance.Family;
import org.stk4j.kriging.covariance.IndexedRows;
import org.stk4j.kriging.covariance.Matrices;
import org.stk4j.kriging.covariance.PeriodicFamily;
import org.stk4j.kriging.covariance.Product;
import org.stk4j.kriging.covariance.Projection;
import org.stk4j.kriging.covariance.RadialFamily;
import org.stk4j.kriging.covariance.Sum;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Entries;
import org.stk4j.numerics.kernels.Shapes;

/**
 * A family of covariance functions.
 *
 * <p>STK's twelve are {@code sigma² r(h)}, where h is the distance after dividing each coordinate
 * by its range rho. Their parameters are {@code log(sigma²)}, then {@code log(nu)} for the general
 * Matérn only, then {@code log(1/rho)} once (isotropic) or for each coordinate. The length-scale of
 * scikit-learn and GPML is {@code rho / sqrt(2)}.
 *
 * <p>Covariances {@linkplain #plus add}, {@linkplain #times multiply} and act {@linkplain #on on}
 * chosen columns. {@link #parameters} tells what each parameter of the result does.
 */
public final class Covariance {
  /** Exponential, exp(-sqrt(2) h); one range. */
  public static final Covariance EXPONENTIAL_ISO =
      radial("stk_expcov_iso", ClosedForm.EXPONENTIAL, true);

  /** Exponential, exp(-sqrt(2) h); a range for each coordinate. */
  public static final Covariance EXPONENTIAL_ANISO =
      radial("stk_expcov_aniso", ClosedForm.EXPONENTIAL, false);

  /** Matérn 3/2; one range. */
  public static final Covariance MATERN32_ISO =
      radial("stk_materncov32_iso", ClosedForm.MATERN32, true);

  /** Matérn 3/2; a range for each coordinate. */
  public static final Covariance MATERN32_ANISO =
      radial("stk_materncov32_aniso", ClosedForm.MATERN32, false);

  /** Matérn 5/2; one range. */
  public static final Covariance MATERN52_ISO =
      radial("stk_materncov52_iso", ClosedForm.MATERN52, true);

  /** Matérn 5/2; a range for each coordinate. */
  public static final Covariance MATERN52_ANISO =
      radial("stk_materncov52_aniso", ClosedForm.MATERN52, false);

  /** Matérn with log(nu) as the second parameter; one range. */
  public static final Covariance MATERN_ISO = radial("stk_materncov_iso", null, true);

  /** Matérn with log(nu) as the second parameter; a range for each coordinate. */
  public static final Covariance MATERN_ANISO = radial("stk_materncov_aniso", null, false);

  /** Gaussian, exp(-h²); one range. */
  public static final Covariance GAUSSIAN_ISO =
      radial("stk_gausscov_iso", ClosedForm.GAUSSIAN, true);

  /** Gaussian, exp(-h²); a range for each coordinate. */
  public static final Covariance GAUSSIAN_ANISO =
      radial("stk_gausscov_aniso", ClosedForm.GAUSSIAN, false);

  /** Spherical, valid up to 3 dimensions; one range. */
  public static final Covariance SPHERICAL_ISO =
      radial("stk_sphcov_iso", ClosedForm.SPHERICAL, true);

  /** Spherical, valid up to 3 dimensions; a range for each coordinate. */
  public static final Covariance SPHERICAL_ANISO =
      radial("stk_sphcov_aniso", ClosedForm.SPHERICAL, false);

  /**
   * The product of one exponential correlation for each coordinate, exp(-sqrt(2) sum |h_k|), with
   * the parameters of {@link #EXPONENTIAL_ANISO}.
   */
  public static final Covariance EXPONENTIAL_PRODUCT =
      new Covariance("exponential_product", Form.FACTOR, true, ExponentialProduct::new);

  /**
   * Periodic, exp(-sum (2 sin(pi (x_k - y_k) / p_k) / rho_k)²). Its parameters are {@code
   * log(sigma²)}, {@code log(1/rho)} for each coordinate, and {@code log(1/p)} for each.
   */
  public static final Covariance PERIODIC =
      new Covariance("periodic", Form.FACTOR, true, dim -> new PeriodicFamily(Double.NaN, dim));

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

  private static final List<Covariance> NAMED =
      Stream.concat(STANDARD.stream(), Stream.of(EXPONENTIAL_PRODUCT, PERIODIC)).toList();

  /** What a parameter does. All but {@link #OTHER} are logarithms. */
  public enum Role {
    /** {@code log(sigma²)}, of the whole or of a term or factor. */
    VARIANCE,
    /** {@code log(nu)}. */
    SMOOTHNESS,
    /** {@code log(1/rho)}. */
    INVERSE_RANGE,
    /** {@code log(1/period)}. */
    FREQUENCY,
    /** A parameter of a covariance of your own. */
    OTHER
  }

  /**
   * One entry of a model's {@code param}.
   *
   * @param role what it does
   * @param columns the coordinates, from 0, that it concerns
   */
  public record Parameter(Role role, List<Integer> columns) {}

  /** How tightly a name binds, the loosest first. */
  private enum Form {
    SUM,
    PRODUCT,
    FACTOR
  }

  private final String name;
  private final Form form;
  private final boolean builtIn;
  private final IntFunction<Family> families;

  private Covariance(String name, Form form, boolean builtIn, IntFunction<Family> families) {
    this.name = name;
    this.form = form;
    this.builtIn = builtIn;
    this.families = families;
  }

  private static Covariance radial(String name, @Nullable ClosedForm form, boolean isotropic) {
    return new Covariance(name, Form.FACTOR, true, dim -> new RadialFamily(form, isotropic, dim));
  }

  private static Covariance custom(String name, int paramCount, CovarianceFunction function) {
    return new Covariance(
        name, Form.FACTOR, false, dim -> new CustomFamily(function, paramCount, dim));
  }

  /** Returns STK's twelve covariances. */
  public static List<Covariance> standard() {
    return STANDARD;
  }

  /**
   * Returns the covariance of a {@link #name}: STK's, such as {@code stk_materncov52_aniso}, or one
   * such as {@code stk_materncov52_iso[1, 2] + periodic(24)[0] * stk_expcov_iso[0]}.
   */
  public static Covariance named(String name) {
    requireNonNull("name", name);
    for (Covariance covariance : NAMED) {
      if (covariance.name.equals(name)) {
        return covariance;
      }
    }
    return Expression.parse(name, NAMED);
  }

  /** Returns {@link #PERIODIC} with a known period, which is then not among its parameters. */
  public static Covariance periodic(double period) {
    require(period > 0 && Double.isFinite(period), "period must be positive and finite");
    return new Covariance(
        "periodic(" + period + ")", Form.FACTOR, true, dim -> new PeriodicFamily(period, dim));
  }

  /** Returns a covariance of your own, which takes {@code paramCount} parameters. */
  public static Covariance of(int paramCount, CovarianceFunction function) {
    requireNonNull("function", function);
    require(paramCount >= 0, "paramCount is negative");
    return custom("custom", paramCount, function);
  }

  /**
   * Returns {@code stk_discretecov}: a point is an index, from 0, into a symmetric matrix. It has
   * no parameters.
   */
  public static Covariance discrete(double[][] matrix) {
    Arguments.requireSymmetric("matrix", matrix);
    return custom("stk_discretecov", 0, new IndexedRows(Shapes.copy(matrix)));
  }

  /** Returns the sum, whose parameters are this one's followed by the other's. */
  public Covariance plus(Covariance other) {
    requireNonNull("other", other);
    return new Covariance(
        name + " + " + other.name,
        Form.SUM,
        builtIn && other.builtIn,
        dim -> new Sum(family(dim), other.family(dim)));
  }

  /**
   * Returns the product, whose parameters are this one's followed by the other's. One variance is
   * enough, so estimation leaves the other's where it starts: at 0 by default.
   */
  public Covariance times(Covariance other) {
    requireNonNull("other", other);
    return new Covariance(
        nameWithin(Form.PRODUCT) + " * " + other.nameWithin(Form.PRODUCT),
        Form.PRODUCT,
        builtIn && other.builtIn,
        dim -> new Product(family(dim), other.family(dim)));
  }

  /** Returns this covariance of some coordinates alone, counted from 0. */
  public Covariance on(int... columns) {
    requireNonNull("columns", columns);
    int[] kept = columns.clone();
    require(
        kept.length > 0
            && Arrays.stream(kept).filter(k -> k >= 0).distinct().count() == kept.length,
        "columns is " + Arrays.toString(kept) + ", but needs different numbers from 0 on");
    String projected = nameWithin(Form.FACTOR) + Arrays.toString(kept);
    int last = Arrays.stream(kept).max().orElseThrow();
    return new Covariance(
        projected,
        Form.FACTOR,
        builtIn,
        dim -> {
          require(
              last < dim, projected + " needs column " + last + ", but they are 0 to " + (dim - 1));
          return new Projection(family(kept.length), kept);
        });
  }

  private String nameWithin(Form outer) {
    return form.compareTo(outer) < 0 ? "(" + name + ")" : name;
  }

  /** Returns STK's name for it, {@code custom}, or an expression such as {@link #named} reads. */
  public String name() {
    return name;
  }

  /** Whether no part of it is your own function or matrix, so that its name tells all. */
  public boolean isBuiltIn() {
    return builtIn;
  }

  /** Returns how many parameters it takes in a space of that dimension. */
  public int paramCount(int dim) {
    return family(dim).paramCount();
  }

  /** Describes each of its parameters in a space of that dimension. */
  public List<Parameter> parameters(int dim) {
    Family family = family(dim);
    return IntStream.range(0, family.paramCount())
        .mapToObj(i -> new Parameter(family.role(i), family.columns(i).boxed().toList()))
        .toList();
  }

  /** Returns the positions of the parameters that have a role. */
  public int[] indices(Role role, int dim) {
    requireNonNull("role", role);
    return family(dim).indices(role);
  }

  /** Returns a copy of the matrix, if this is a discrete covariance. */
  public Optional<double[][]> matrix() {
    return name.equals("stk_discretecov")
            && family(1) instanceof CustomFamily custom
            && custom.function() instanceof IndexedRows rows
        ? Optional.of(Shapes.copy(rows.matrix()))
        : Optional.empty();
  }

  /** Returns the matrix of k(x_i, y_j); an empty y stands for x, as in STK. */
  public double[][] eval(double[] param, double[][] x, double[][] y) {
    requireNonNull("param, x", param, x);
    return evaluate(param, x, y, -1);
  }

  /** Returns the derivative of {@link #eval} in {@code param[index]}: STK's diff is index + 1. */
  public double[][] derivative(double[] param, double[][] x, double[][] y, int index) {
    requireNonNull("param", param);
    requireNonNullRows("x", x);
    requireNonNullRows("y", y);
    requireIndex(param, index);
    return evaluate(param, x, y, index);
  }

  /** Returns k(x_i, y_i) for each row; an empty y stands for x. */
  public double[] evalPairwise(double[] param, double[][] x, double[][] y) {
    requireNonNull("param, x", param, x);
    requireNonNullRows("y", y);
    return evaluatePairwise(param, x, y, -1);
  }

  /** Returns the derivative of {@link #evalPairwise} in {@code param[index]}. */
  public double[] derivativePairwise(double[] param, double[][] x, double[][] y, int index) {
    requireNonNull("param", param);
    requireNonNullRows("x", x);
    requireNonNullRows("y", y);
    requireIndex(param, index);
    return evaluatePairwise(param, x, y, index);
  }

  /** Built-in covariances are equal if their names are; any other equals only itself. */
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (builtIn && other instanceof Covariance same && name.equals(same.name));
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }

  Family family(int dim) {
    if (dim < 1) {
      throw new StkException("InvalidArgument", "dim is " + dim + ", but must be positive");
    }
    return families.apply(dim);
  }

  /** Checks the count and the values of parameters, letting NaN pass as unknown. */
  void requireValid(String argument, double[] param, Family family, int dim) {
    if (param.length != family.paramCount()) {
      throw new StkException(
          "InvalidArgument",
          "%s has length %d, expected %d for %s in dimension %d"
              .formatted(argument, param.length, family.paramCount(), name, dim));
    }
    for (int i = 0; i < param.length; i++) {
      double value = Math.exp(param[i]);
      boolean outOfRange =
          switch (family.role(i)) {
            case VARIANCE, FREQUENCY -> value == 0 || value == Double.POSITIVE_INFINITY;
            case SMOOTHNESS -> value == 0;
            case INVERSE_RANGE -> value == Double.POSITIVE_INFINITY;
            case OTHER -> false;
          };
      if (outOfRange) {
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

  private Family checkedFamily(double[] param, double[][] x, double[][] y) {
    int dim = Shapes.columns("x", x);
    Shapes.requireColumns("y", y, dim);
    Family family = family(dim);
    requireValid("param", param, family, dim);
    require(!Entries.hasNaN(param), "param holds NaN");
    return family;
  }

  private double[][] evaluate(double[] param, double[][] x, double[][] y, int index) {
    return x.length == 0
        ? new double[0][]
        : Matrices.between(checkedFamily(param, x, y).bind(param), x, y, index);
  }

  private double[] evaluatePairwise(double[] param, double[][] x, double[][] y, int index) {
    double[][] others = y.length == 0 ? x : y;
    Shapes.requireRows("y", others, x.length);
    if (x.length == 0) {
      return new double[0];
    }
    Family family = checkedFamily(param, x, y);
    return Matrices.pairwise(family.bind(param), family.isStationary(), x, others, index);
  }
}
