package org.stk4j.interop.matlab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stk4j.sampling.DesignCriteria;

class MaximinTriesTest {
  @ParameterizedTest
  @CsvSource({"2, 1, 1", "7, 3, 40", "60, 2, 25"})
  void theWinnerIsThatOfFinishingEveryTry(int size, int dim, int tries) {
    double[] uniforms = new Random(size).doubles(2L * size * dim * tries).toArray();
    double[] expected =
        IntStream.range(0, tries)
            .mapToObj(k -> design(uniforms, 2 * size * dim * k, size, dim))
            .max(Comparator.comparingDouble(x -> DesignCriteria.minDist(Flat.rows(x, dim))))
            .orElseThrow();

    double[] best = new MaximinTries(uniforms, size, dim).best(-1);
    assertThat(Arrays.copyOfRange(best, 1, best.length)).containsExactly(expected);
    assertThat(new MaximinTries(uniforms, size, dim).best(best[0])).containsExactly(best[0]);
  }

  private static double[] design(double[] uniforms, int first, int size, int dim) {
    double[] design = new double[size * dim];
    for (int axis = 0; axis < dim; axis++) {
      int from = first + axis * size;
      Integer[] order = IntStream.range(0, size).boxed().toArray(Integer[]::new);
      Arrays.sort(order, Comparator.comparingDouble(i -> uniforms[from + i]));
      for (int i = 0; i < size; i++) {
        design[axis * size + i] = (order[i] + 1 - uniforms[from + size * dim + i]) / size;
      }
    }
    return design;
  }
}
