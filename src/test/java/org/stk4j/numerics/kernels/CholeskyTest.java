package org.stk4j.numerics.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinPool;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.SingularValueDecomposition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stk4j.golden.Tolerance;

class CholeskyTest {
  private static final Tolerance CLOSE = new Tolerance(1e-11, 1e-12);

  private static Optional<Cholesky> factorise(double[][] a) {
    int n = a.length;
    return Cholesky.of(
        new double[n][n],
        lower -> {
          for (int i = 0; i < n; i++) {
            System.arraycopy(a[i], 0, lower[i], 0, i + 1);
          }
        },
        0);
  }

  private static RealMatrix random(int rows, int columns) {
    SplittableRandom random = new SplittableRandom(rows);
    double[][] entries = new double[rows][];
    Arrays.setAll(entries, i -> random.doubles(columns, -1, 1).toArray());
    return MatrixUtils.createRealMatrix(entries);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 5, 11, 12, 13, 24, 26, 49, 131, 301})
  void agreesWithHipparchus(int n) {
    RealMatrix root = random(n, 2 * n);
    RealMatrix a = root.multiplyTransposed(root);
    CholeskyDecomposition expected = new CholeskyDecomposition(a, 1e-10, 0);
    Cholesky factor = factorise(a.getData()).orElseThrow();
    CLOSE.assertMatches("L", expected.getL().getData(), factor.lower());

    RealMatrix b = random(n, 7);
    double[][] solved = b.getData();
    factor.solveLower(solved, 7);
    factor.solveUpper(solved, 7);
    CLOSE.assertMatches("block", expected.getSolver().solve(b).getData(), solved);
    double[] column = b.getColumn(0);
    factor.solveLower(column);
    factor.solveUpper(column);
    CLOSE.assertMatches("vector", expected.getSolver().solve(b).getColumn(0), column);

    double[][] inverse = Cholesky.allocateInverse(n);
    factor.invertInto(inverse);
    factor.invertInto(inverse);
    RealMatrix expectedInverse = expected.getSolver().getInverse();
    for (int i = 0; i < n; i++) {
      CLOSE.assertMatches(
          "inverse",
          Arrays.copyOf(expectedInverse.getRow(i), i + 1),
          Arrays.copyOf(inverse[i], i + 1));
    }

    Cholesky extended =
        factorise(Arrays.copyOf(a.getData(), n / 2))
            .flatMap(half -> half.extend(Arrays.copyOfRange(a.getData(), n / 2, n)))
            .orElseThrow();
    assertThat(extended.lower()).isDeepEqualTo(factor.lower());
    CLOSE.assertMatches("L'", expected.getLT().getData(), factor.intoUpper());
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 5})
  void threadsShareALargeFactorAndItsFailure(int threads) {
    int n = 801;
    double[][] a = random(n, n).getData();
    for (int i = 0; i < n; i++) {
      a[i][i] += n;
    }
    double[][] rowByRow = factorise(new double[0][]).orElseThrow().extend(a).orElseThrow().lower();
    ForkJoinPool pool = new ForkJoinPool(threads);
    assertThat(
            Arrays.deepEquals(
                pool.submit(() -> factorise(a)).join().orElseThrow().lower(), rowByRow))
        .isTrue();
    a[100][100] = -1;
    assertThat(pool.submit(() -> factorise(a)).join()).isEmpty();
    pool.shutdown();
  }

  @Test
  void jitterMendsRoundingButNotAnIndefiniteMatrix() {
    assertThat(factorise(new double[][] {{1, 1}, {1, 1}}).orElseThrow().jitter())
        .isCloseTo(10 * Math.ulp(1.0), within(1e-30));
    assertThat(factorise(new double[][] {{1, 2}, {2, 1}})).isEmpty();
    assertThat(factorise(new double[][] {{1, Double.NaN}, {Double.NaN, 1}})).isEmpty();
  }

  @Test
  void findsASmallEigenvalueThatNoPivotShows() {
    int n = 16;
    double[][] lower = new double[n][n];
    for (int i = 0; i < n; i++) {
      Arrays.fill(lower[i], 0, i, -1 / Math.sqrt(i + 1));
      lower[i][i] = 1 / Math.sqrt(i + 1);
    }
    RealMatrix root = MatrixUtils.createRealMatrix(lower);
    double exact = Math.pow(new SingularValueDecomposition(root).getSingularValues()[n - 1], 2);
    assertThat(exact).isLessThan(1e-8);
    assertThat(Cholesky.ofLowerFactor(lower).smallestEigenvalue() / exact)
        .isCloseTo(1, within(0.01));
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "20, 4", "30, 24", "30, 25", "49, 49", "130, 61", "100, 100"})
  void aSemidefiniteMatrixHasARootOfItsRank(int n, int rank) {
    RealMatrix thin = random(n, rank);
    RealMatrix a = thin.multiplyTransposed(thin);
    double[] scales = new double[n];
    Arrays.fill(scales, 100 * rank);
    SemidefiniteRoot factor = SemidefiniteRoot.of(a.getData(), scales, 1e-6);
    assertThat(factor.rank()).isEqualTo(rank);
    double[][] identity = MatrixUtils.createRealIdentityMatrix(rank).getData();
    RealMatrix root = MatrixUtils.createRealMatrix(factor.negatedProduct(identity, rank));
    CLOSE.assertMatches("A", a.getData(), root.multiplyTransposed(root).getData());
  }

  @Test
  void anIndefiniteMatrixHasNoRoot() {
    assertThatThrownBy(
            () -> SemidefiniteRoot.of(new double[][] {{1, 2}, {2, 1}}, new double[] {1, 1}, 1e-6))
        .hasMessageContaining("not positive semi-definite");
  }
}
