package org.stk4j.sampling;

import static org.stk4j.numerics.kernels.Arguments.requireNonNull;
import static org.stk4j.numerics.kernels.Arguments.requireNonNullRows;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.stk4j.numerics.kernels.Arguments;

/**
 * Designs of experiments, as STK's {@code stk_sampling_*} functions.
 *
 * <p>A design has one point a row, each inside its box; a dimension in place of a box means the
 * unit cube. A seed stands for {@code new SplittableRandom(seed)}. Deterministic designs equal
 * STK's point for point; random ones have STK's distribution.
 */
public final class Sampling {
  /** How many random designs a maximin design is chosen from, unless told otherwise. */
  public static final int DEFAULT_NITER = 1000;

  private Sampling() {}

  /** {@link #randUnif(int, Box, RandomGenerator)} in the unit cube, from a seed. */
  public static double[][] randUnif(int n, int dim, long seed) {
    return randUnif(n, Box.unit(dim), seed);
  }

  /** {@link #randUnif(int, Box, RandomGenerator)} from a seed. */
  public static double[][] randUnif(int n, Box box, long seed) {
    return randUnif(n, box, new SplittableRandom(seed));
  }

  /** Independent uniform points, as {@code stk_sampling_randunif}. */
  public static double[][] randUnif(int n, Box box, RandomGenerator random) {
    requireNonNull("box, random", box, random);
    Arguments.requireResultSize(n, box.dim());
    double[][] x = new double[n][];
    for (int i = 0; i < n; i++) {
      double[] point = new double[box.dim()];
      for (int j = 0; j < point.length; j++) {
        point[j] = box.interpolate(j, random.nextDouble());
      }
      x[i] = point;
    }
    return x;
  }

  /** {@link #randomLhs(int, Box, RandomGenerator)} in the unit cube, from a seed. */
  public static double[][] randomLhs(int n, int dim, long seed) {
    return randomLhs(n, Box.unit(dim), seed);
  }

  /** {@link #randomLhs(int, Box, RandomGenerator)} from a seed. */
  public static double[][] randomLhs(int n, Box box, long seed) {
    return randomLhs(n, box, new SplittableRandom(seed));
  }

  /** A Latin hypercube with each point uniform in its cell, as {@code stk_sampling_randomlhs}. */
  public static double[][] randomLhs(int n, Box box, RandomGenerator random) {
    requireNonNull("box, random", box, random);
    return LatinHypercubes.draw(n, box, random, random::nextDouble);
  }

  /** {@link #centredLhs(int, Box, RandomGenerator)} in the unit cube, from a seed. */
  public static double[][] centredLhs(int n, int dim, long seed) {
    return centredLhs(n, Box.unit(dim), seed);
  }

  /** {@link #centredLhs(int, Box, RandomGenerator)} from a seed. */
  public static double[][] centredLhs(int n, Box box, long seed) {
    return centredLhs(n, box, new SplittableRandom(seed));
  }

  /** A random Latin hypercube with each point at the centre of its cell. */
  public static double[][] centredLhs(int n, Box box, RandomGenerator random) {
    requireNonNull("box, random", box, random);
    return LatinHypercubes.draw(n, box, random, () -> 0.5);
  }

  /** {@link #maximinLhs(int, Box, RandomGenerator)} in the unit cube, from a seed. */
  public static double[][] maximinLhs(int n, int dim, long seed) {
    return maximinLhs(n, Box.unit(dim), seed);
  }

  /** {@link #maximinLhs(int, Box, RandomGenerator)} from a seed. */
  public static double[][] maximinLhs(int n, Box box, long seed) {
    return maximinLhs(n, box, new SplittableRandom(seed));
  }

  /** {@link #maximinLhs(int, Box, int, RandomGenerator)} of {@value #DEFAULT_NITER} tries. */
  public static double[][] maximinLhs(int n, Box box, RandomGenerator random) {
    return maximinLhs(n, box, DEFAULT_NITER, random);
  }

  /**
   * The best of {@code niter} random Latin hypercubes, as {@code stk_sampling_maximinlhs}. The best
   * one has the largest minimum distance in the unit cube, so the units of the axes do not matter.
   */
  public static double[][] maximinLhs(int n, Box box, int niter, RandomGenerator random) {
    requireNonNull("box, random", box, random);
    Arguments.requireResultSize(n, box.dim());
    return box.fromUnit(MaximinSearch.complete(new double[0][], n, box.dim(), niter, random));
  }

  /** Whether each of the n slices of each axis holds one of the n points, as {@code stk_is_lhs}. */
  public static boolean isLhs(double[][] x, Box box) {
    requireNonNull("box", box);
    return LatinHypercubes.isLatin(x, box);
  }

  /** {@link #regularGrid(int, Box)} in the unit cube. */
  public static double[][] regularGrid(int n, int dim) {
    return regularGrid(n, Box.unit(dim));
  }

  /** {@link #regularGrid(int[], Box)} of {@code n} points in all, as many on every axis. */
  public static double[][] regularGrid(int n, Box box) {
    requireNonNull("box", box);
    return regularGrid(Grids.equalCounts(n, box.dim()), box);
  }

  /**
   * A grid with {@code n[j]} equally spaced levels on axis j, as {@code stk_sampling_regulargrid}.
   *
   * <p>Both bounds are levels, and an axis with one level has it at the upper bound. The first
   * coordinate varies fastest.
   */
  public static double[][] regularGrid(int[] n, Box box) {
    requireNonNull("n, box", n, box);
    return Grids.regular(n, box);
  }

  /**
   * Every combination of one level from each axis, as {@code stk_factorialdesign}. The first
   * coordinate varies fastest.
   */
  public static double[][] factorialDesign(double[]... levels) {
    requireNonNullRows("levels", levels);
    return Grids.factorial(levels);
  }

  /** {@link #sobol(int, Box, boolean)} in the unit cube, from the first point. */
  public static double[][] sobol(int n, int dim) {
    return sobol(n, Box.unit(dim));
  }

  /** {@link #sobol(int, Box, boolean)} from the first point. */
  public static double[][] sobol(int n, Box box) {
    return sobol(n, box, false);
  }

  /**
   * The unscrambled Sobol sequence in up to 1111 dimensions, as {@code stk_sampling_sobol}. The
   * lower corner is left out, so the first point is the centre of the box.
   *
   * @param doSkip whether to drop as many leading points as the largest power of two below {@code
   *     n}, and at least one
   */
  public static double[][] sobol(int n, Box box, boolean doSkip) {
    requireNonNull("box", box);
    return Sobol.points(n, box, doSkip ? Math.max(1, Integer.highestOneBit(n - 1)) : 0);
  }

  /** {@link #haltonRr2(int, Box)} in the unit cube. */
  public static double[][] haltonRr2(int n, int dim) {
    return haltonRr2(n, Box.unit(dim));
  }

  /**
   * The RR2-scrambled Halton sequence in up to 10000 dimensions, as {@code
   * stk_sampling_halton_rr2}. The first point is the lower corner.
   */
  public static double[][] haltonRr2(int n, Box box) {
    requireNonNull("box", box);
    return VanDerCorput.halton(n, box);
  }

  /**
   * The first {@code n} terms of an RR2-scrambled van der Corput sequence, as {@code
   * stk_sampling_vdc_rr2}.
   *
   * @param j the rank of the base among the primes, as in STK: 1 for base 2, up to 10000
   */
  public static double[] vdcRr2(int n, int j) {
    return VanDerCorput.terms(n, j);
  }

  /** {@link #olhs(int, Box, RandomGenerator)} in [-1, 1] on each of its 2r axes, from a seed. */
  public static double[][] olhs(int n, long seed) {
    Box box = Box.cube(olhsDim(n, false), -1, 1);
    return olhs(n, box, new SplittableRandom(seed));
  }

  /** {@link #olhs(int, Box, int[], boolean)} from a random permutation, not extended. */
  public static double[][] olhs(int n, Box box, RandomGenerator random) {
    requireNonNull("box, random", box, random);
    Arguments.requireResultSize(n, box.dim());
    return olhs(n, box, LatinHypercubes.permutation(n / 2, random), false);
  }

  /**
   * Ye's centred Latin hypercube with uncorrelated columns, as {@code stk_sampling_olhs}.
   *
   * @param n the number of points, 2^(r + 1) + 1 for some r of 1 or more
   * @param box of dimension 2r, or r + 1 + r(r - 1)/2 if extended
   * @param permut a permutation of 0 to 2^r - 1
   * @param extended whether to use the further columns of Cioppa and Lucas, which are uncorrelated
   *     for the identity permutation but not for all others
   */
  public static double[][] olhs(int n, Box box, int[] permut, boolean extended) {
    requireNonNull("box, permut", box, permut);
    return OrthogonalLhs.points(n, box, permut, extended);
  }

  /** The dimension of the orthogonal Latin hypercube of {@code n} points. */
  public static int olhsDim(int n, boolean extended) {
    return OrthogonalLhs.dim(n, extended);
  }

  /** {@link #nestedLhs(int[], Box, int, RandomGenerator)} with the default tries, from a seed. */
  public static NestedDesign nestedLhs(int[] n, Box box, long seed) {
    return nestedLhs(n, box, DEFAULT_NITER, new SplittableRandom(seed));
  }

  /**
   * Nested Latin hypercubes, as {@code stk_sampling_nestedlhs}.
   *
   * @param n the size of each level; each one divides the one before
   * @param niter each level is the maximin one of this many random completions of the next
   */
  public static NestedDesign nestedLhs(int[] n, Box box, int niter, RandomGenerator random) {
    requireNonNull("n, box, random", n, box, random);
    return Nesting.latin(n, box, niter, random);
  }

  /**
   * {@link #nestedDesign(int[], Box, int, RandomGenerator)} with the default tries, from a seed.
   */
  public static NestedDesign nestedDesign(int[] n, Box box, long seed) {
    return nestedDesign(n, box, DEFAULT_NITER, new SplittableRandom(seed));
  }

  /**
   * Nested designs of any sizes, as {@code stk_sampling_nesteddesign}. Each level is a maximin
   * Latin hypercube in which the points of the next level replace those nearest to them.
   *
   * @param n the size of each level; none is above the one before
   * @param niter the number of tries for each Latin hypercube
   */
  public static NestedDesign nestedDesign(int[] n, Box box, int niter, RandomGenerator random) {
    requireNonNull("n, box, random", n, box, random);
    return Nesting.byReplacement(n, box, niter, random);
  }
}
