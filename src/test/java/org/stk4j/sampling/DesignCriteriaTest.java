package org.stk4j.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.hipparchus.linear.DecompositionSolver;
import org.hipparchus.linear.LUDecomposition;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.util.Combinations;
import org.hipparchus.util.MathArrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DesignCriteriaTest {
  /** Scattered points, points on a coarse grid with many ties, or ties broken by a tiny jitter. */
  private static double[][] points(int n, int dim, RandomGenerator random) {
    int kind = random.nextInt(3);
    double jitter = kind == 2 ? Math.pow(10, -random.nextInt(9, 17)) : 0;
    double[][] x = new double[n][dim];
    for (double[] point : x) {
      Arrays.setAll(
          point,
          j ->
              kind == 0
                  ? random.nextDouble(-0.2, 1.2)
                  : random.nextInt(5) / 4.0 + jitter * random.nextGaussian());
    }
    return x;
  }

  private static double nearest(double[][] x, double[] y) {
    return Arrays.stream(x).mapToDouble(p -> MathArrays.distance(p, y)).min().orElseThrow();
  }

  /** Tries every point where d planes meet, of the cube's sides and one site's bisectors. */
  private static double fillByEnumeration(double[][] x) {
    int dim = x[0].length;
    double largest = 0;
    for (double[] site : x) {
      List<double[]> normals = new ArrayList<>();
      List<Double> offsets = new ArrayList<>();
      for (int side = 0; side < 2 * dim; side++) {
        normals.add(MatrixUtils.createRealIdentityMatrix(dim).getRow(side / 2));
        offsets.add(side % 2.0);
      }
      for (double[] other : x) {
        double[] normal = MathArrays.ebeSubtract(other, site);
        normals.add(normal);
        offsets.add(MathArrays.linearCombination(normal, MathArrays.ebeAdd(other, site)) / 2);
      }
      for (int[] chosen : new Combinations(normals.size(), dim)) {
        double[][] rows = Arrays.stream(chosen).mapToObj(normals::get).toArray(double[][]::new);
        double[] right = Arrays.stream(chosen).mapToDouble(offsets::get).toArray();
        DecompositionSolver solver =
            new LUDecomposition(MatrixUtils.createRealMatrix(rows), 1e-30).getSolver();
        if (solver.isNonSingular()) {
          double[] vertex = solver.solve(MatrixUtils.createRealVector(right)).toArray();
          largest = Math.max(largest, nearest(x, Box.unit(dim).clamp(vertex)));
        }
      }
    }
    return largest;
  }

  @Property(tries = 150, seed = "1")
  void exactFillDistanceIsThatOfTheBestVertex(@ForAll long seed) {
    RandomGenerator random = new SplittableRandom(seed);
    double[][] x = points(random.nextInt(1, 9), random.nextInt(1, 4), random);
    DesignCriteria.Fill fill = DesignCriteria.fillDist(x);
    assertThat(fill.fd()).isCloseTo(fillByEnumeration(x), within(1e-12));
    assertThat(nearest(x, fill.ymax())).isCloseTo(fill.fd(), within(1e-13));
  }

  @Property(tries = 60, seed = "2")
  void exactFillDistanceIsReachedAndNotExceeded(@ForAll long seed) {
    RandomGenerator random = new SplittableRandom(seed);
    int dim = random.nextInt(2, 6);
    double[][] x = points(random.nextInt(1, 200), dim, random);
    DesignCriteria.Fill fill = DesignCriteria.fillDist(x);
    assertThat(nearest(x, fill.ymax())).isCloseTo(fill.fd(), within(1e-13));
    double[][] testSet = Sampling.regularGrid((int) Math.pow(5, dim), dim);
    assertThat(DesignCriteria.fillDistDiscretized(x, testSet).fd()).isLessThan(fill.fd() + 1e-12);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void aGridFarFromTheOriginLeavesHalfACellDiagonal(int dim) {
    Box box = Box.cube(dim, 1e9, 1e9 + 4);
    assertThat(DesignCriteria.fillDist(Sampling.regularGrid((int) Math.pow(3, dim), box), box).fd())
        .isCloseTo(Math.sqrt(dim), within(1e-12));
  }

  @Property(tries = 60, seed = "3")
  void searchesAgreeWithEveryPair(@ForAll long seed) {
    RandomGenerator random = new SplittableRandom(seed);
    int dim = random.nextInt(1, 8);
    double[][] x = points(random.nextInt(2, 300), dim, random);
    double[][] y = points(50, dim, random);
    double[][] dist = Distances.dist(x);
    double p = new double[] {1, 2, 7.5, 16}[random.nextInt(4)];
    double smallest = Double.POSITIVE_INFINITY;
    double sum = 0;
    for (int i = 0; i < x.length; i++) {
      for (int k = 0; k < i; k++) {
        smallest = Math.min(smallest, dist[i][k]);
        sum += Math.pow(dist[i][k], -p);
      }
    }
    assertThat(dist[0][1]).isCloseTo(MathArrays.distance(x[0], x[1]), within(1e-15));
    assertThat(DesignCriteria.minDist(x)).isEqualTo(smallest);
    if (smallest > 1e-18) {
      assertThat(DesignCriteria.phipCrit(x, p))
          .isCloseTo(Math.pow(sum, 1 / p), withinPercentage(1e-10));
    }
    List<Double> reach = Arrays.stream(y).map(point -> nearest(x, point)).toList();
    double fd = reach.stream().max(Double::compare).orElseThrow();
    DesignCriteria.Fill fill = DesignCriteria.fillDistDiscretized(x, y);
    assertThat(fill.fd()).isEqualTo(fd);
    assertThat(fill.ymax()).isEqualTo(y[reach.indexOf(fd)]);
  }

  @Property(tries = 50, seed = "4")
  void maxAbsCorrIsPearsons(@ForAll long seed) {
    double[][] x = Sampling.randUnif(12, BoxTest.awkward(2, new SplittableRandom(seed)), seed);
    double pearson = new PearsonsCorrelation(x).getCorrelationMatrix().getEntry(0, 1);
    assertThat(DesignCriteria.maxAbsCorr(x)).isCloseTo(Math.abs(pearson), within(1e-12));
  }

  @Test
  void maxAbsCorrIsPearsonsOnManySortedRowsFarFromTheOrigin() {
    RandomGenerator random = new SplittableRandom(1);
    double[][] x = new double[3000][];
    Arrays.setAll(x, i -> new double[] {1e6 + i, -1e6 + i * random.nextDouble()});
    // This shift is exact, and spares the reference its own rounding.
    double[][] shifted =
        Arrays.stream(x).map(p -> new double[] {p[0] - 1e6, p[1] + 1e6}).toArray(double[][]::new);
    double pearson = new PearsonsCorrelation(shifted).getCorrelationMatrix().getEntry(0, 1);
    assertThat(DesignCriteria.maxAbsCorr(x)).isCloseTo(pearson, within(1e-13));
  }

  @ParameterizedTest
  @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY})
  void oneBadValueAmongManyIsNamed(double bad) {
    double[][] y = Sampling.randUnif(1000, 2, 1);
    y[701][1] = bad;
    String cause = "[701][1] is " + bad;
    assertThatThrownBy(() -> DesignCriteria.fillDistDiscretized(Sampling.sobol(50, 2), y))
        .hasMessageContaining("y" + cause);
    assertThatThrownBy(() -> DesignCriteria.maxAbsCorr(y)).hasMessageContaining(cause);
    assertThatThrownBy(() -> Box.bounding(y)).hasMessageContaining(cause);
  }

  @Test
  void degenerateDesigns() {
    assertThat(DesignCriteria.minDist(new double[1][2])).isInfinite();
    assertThat(DesignCriteria.minDist(new double[100_000][2])).isZero();
    assertThat(DesignCriteria.phipCrit(new double[][] {{0}, {1e-30}, {1}}))
        .isCloseTo(1e30, withinPercentage(1e-12));
    assertThat(DesignCriteria.maxAbsCorr(new double[][] {{0.1, 1}, {0.1, 2}, {0.1, 4}})).isNaN();
    Box flat = Box.of(new double[] {0, 3}, new double[] {4, 3});
    assertThat(DesignCriteria.fillDist(new double[1][2], flat).fd()).isEqualTo(5);
  }

  @Test
  void badPointsAreNamed() {
    assertThatThrownBy(() -> DesignCriteria.minDist(new double[][] {{0}, {Double.NaN}}))
        .hasMessageContaining("x[1][0] is NaN");
    assertThatThrownBy(() -> DesignCriteria.fillDist(new double[0][]))
        .hasMessageContaining("0 rows");
    assertThatThrownBy(() -> DesignCriteria.fillDist(new double[3][11]))
        .hasMessageContaining("fillDistDiscretized");
    assertThatThrownBy(() -> Distances.dist(new double[2][2], new double[2][3]))
        .hasMessageContaining("expected 3");
  }

  @Test
  void maxAbsCorrDoesNotDependOnTheUnits() {
    for (double unit : new double[] {1e-200, 1, 1e200}) {
      double[][] x = {{0, 0}, {unit, 2}, {2 * unit, 1}};
      assertThat(DesignCriteria.maxAbsCorr(x)).isCloseTo(0.5, within(1e-15));
    }
  }
}
