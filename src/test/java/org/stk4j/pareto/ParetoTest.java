package org.stk4j.pareto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ParetoTest {
  /** Whole numbers near a plane, so that fronts are large, ties common and volumes exact. */
  private static double[][] rows(int n, int dim, int levels, RandomGenerator random) {
    int thickness = random.nextInt(1, levels);
    double[][] x = new double[n][dim];
    for (double[] row : x) {
      Arrays.setAll(row, k -> random.nextInt(levels) * (random.nextBoolean() ? 1.0 : -1.0));
      row[0] = 0;
      row[0] = random.nextInt(thickness) - Arrays.stream(row).sum();
    }
    return x;
  }

  private static boolean covers(double[] a, double[] b) {
    return IntStream.range(0, a.length).allMatch(k -> a[k] <= b[k]);
  }

  private static int firstDominating(int[] among, double[][] x, double[] row) {
    for (int i = 0; i < among.length; i++) {
      if (covers(x[among[i]], row) && !covers(row, x[among[i]])) {
        return i;
      }
    }
    return -1;
  }

  @Test
  void equalRowsAllStayOnTheFrontAndTheFirstOfThemDominates() {
    double[][] x = {{1, 0, 0}, {0, 1, 1}, {-0.0, 1, 1}, {1, 0, 0}, {2, 0, 0}};
    Pareto.Front front = Pareto.find(x);
    assertThat(front.ndpos()).containsExactly(1, 2, 0, 3);
    assertThat(front.drank()).containsExactly(-1, -1, -1, -1, 2);
  }

  @Test
  void aLongSortedFrontUnderAnInfiniteReferenceDoesNotOverflowTheStack() {
    double[][] y = new double[50_000][];
    Arrays.setAll(y, i -> new double[] {i, -i});
    double[] yRef = {Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY};
    assertThat(Pareto.dominatedHv(y, yRef)).isInfinite();
    assertThat(Pareto.dominatedHvDecomposition(y, yRef).sign()).hasSize(y.length);
  }

  @Property(tries = 80, seed = "1")
  void dominanceFollowsItsDefinition(@ForAll long seed) {
    RandomGenerator random = new SplittableRandom(seed);
    int dim = random.nextInt(1, 6);
    int levels = random.nextInt(2, 60);
    double[][] x = rows(random.nextInt(250), dim, levels, random);
    int[] all = IntStream.range(0, x.length).toArray();
    int[] ndpos =
        Arrays.stream(all)
            .filter(i -> firstDominating(all, x, x[i]) < 0)
            .boxed()
            .sorted(
                Comparator.comparing(
                    i -> Arrays.stream(x[i]).map(v -> v + 0.0).toArray(), Arrays::compare))
            .mapToInt(i -> i)
            .toArray();
    Pareto.Front front = Pareto.find(x);
    assertThat(front.ndpos()).isEqualTo(ndpos);
    assertThat(front.drank())
        .isEqualTo(Arrays.stream(x).mapToInt(row -> firstDominating(ndpos, x, row)).toArray());

    double[][] a = rows(30, dim, levels, random);
    Pareto.Dominance dominance = Pareto.isDominated(a, x);
    for (int i = 0; i < a.length; i++) {
      int position = firstDominating(ndpos, x, a[i]);
      assertThat(dominance.isdom()[i]).isEqualTo(position >= 0);
      assertThat(dominance.dpos()[i]).isEqualTo(position < 0 ? -1 : ndpos[position]);
    }
  }

  @Property(tries = 100, seed = "2")
  void eachDominatedUnitCellIsCountedAndInExactlyOneBox(@ForAll long seed) {
    RandomGenerator random = new SplittableRandom(seed);
    int dim = random.nextInt(1, 6);
    int side = new int[] {9, 20, 8, 5, 4}[dim - 1];
    double[][] y = new double[random.nextInt(40)][dim];
    for (double[] row : y) {
      Arrays.setAll(row, k -> random.nextInt(side + 2));
    }
    double[] ref = new double[dim];
    Arrays.fill(ref, side);
    Pareto.Decomposition boxes = Pareto.dominatedHvDecomposition(y, ref);
    int volume = 0;
    for (int cell = 0; cell < Math.pow(side, dim); cell++) {
      double[] centre = new double[dim];
      for (int k = 0, rest = cell; k < dim; k++, rest /= side) {
        centre[k] = rest % side + 0.5;
      }
      int dominated = Arrays.stream(y).anyMatch(row -> covers(row, centre)) ? 1 : 0;
      volume += dominated;
      assertThat(
              IntStream.range(0, boxes.sign().length)
                  .filter(i -> covers(boxes.xmin()[i], centre) && covers(centre, boxes.xmax()[i]))
                  .count())
          .isEqualTo(dominated);
    }
    assertThat(Pareto.dominatedHv(y, ref)).isEqualTo(volume);
  }

  @Test
  void aLongStaircaseHasItsTriangularArea() {
    int n = 100_000;
    double[][] y = new double[n][];
    Arrays.setAll(y, i -> new double[] {-1 - i, i - n});
    assertThat(Pareto.dominatedHv(y)).isEqualTo(n * (n + 1.0) / 2);
    assertThat(Pareto.find(y).ndpos()).hasSize(n);
  }

  @Test
  void infinitiesAreOrderedAndNaNIsNot() {
    double infinity = Double.POSITIVE_INFINITY;
    double[][] y = {{-infinity, 1}, {0, 0}, {infinity, -1}, {infinity, infinity}};
    assertThat(Pareto.find(y).drank()).containsExactly(-1, -1, -1, 0);
    assertThat(Pareto.dominatedHv(y, new double[] {2, 2})).isEqualTo(infinity);
    assertThat(Pareto.dominatedHv(y, new double[] {2, 1})).isEqualTo(2);
    double[][] failed = {{0, 0}, {1, Double.NaN}};
    assertThat(Pareto.dominatedHv(failed, new double[] {2, 2})).isNaN();
    assertThat(Pareto.dominates(failed[0], failed[1])).isFalse();
    assertThatThrownBy(() -> Pareto.find(failed)).hasMessageContaining("row 1 of x holds NaN");
    assertThatThrownBy(() -> Pareto.dominatedHv(y, new double[3])).hasMessageContaining("yRef");
  }

  @Test
  void nullIsNamedWithNoRowToGoBy() {
    assertThat(Pareto.dominatedHv(new double[0][])).isZero();
    assertThatThrownBy(() -> Pareto.dominatedHv(new double[1][]))
        .hasMessageStartingWith("y[0] is null");
  }
}
