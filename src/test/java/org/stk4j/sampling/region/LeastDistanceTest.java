package org.stk4j.sampling.region;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.hipparchus.util.MathArrays;
import org.junit.jupiter.api.Test;

class LeastDistanceTest {
  /** The answer is made first: minus a positive sum of the normals that touch it. */
  @Test
  void findsAPlantedPointEvenWhereMorePlanesMeetThanThereAreAxes() {
    Random random = new Random(1);
    for (int trial = 0; trial < 300; trial++) {
      int dim = 1 + random.nextInt(12);
      double[][] normals = new double[3 * dim][];
      double[] answer = new double[dim];
      int touching = 1 + random.nextInt(2 * dim);
      for (int i = 0; i < normals.length; i++) {
        double[] normal = random.doubles(dim, -1, 1).toArray();
        normals[i] = MathArrays.scale(1 / MathArrays.safeNorm(normal), normal);
        answer =
            MathArrays.ebeSubtract(
                answer, MathArrays.scale(i < touching ? random.nextDouble() : 0, normals[i]));
      }
      double[] bounds = new double[normals.length];
      for (int i = 0; i < bounds.length; i++) {
        bounds[i] =
            MathArrays.linearCombination(normals[i], answer)
                + (i < touching ? 1e-14 : random.nextDouble());
      }
      assertThat(LeastDistance.solve(dim, normals, bounds).orElseThrow())
          .containsExactly(answer, within(1e-9));
    }
  }

  @Test
  void findsNoPointBetweenPlanesThatFaceAway() {
    double[][] normals = {{1, 0}, {0, 1}, {-0.6, -0.8}};
    assertThat(LeastDistance.solve(2, normals, new double[] {1, 1, -1.41})).isEmpty();
    assertThat(LeastDistance.solve(2, normals, new double[] {1, 1, -1.39})).isPresent();
  }
}
