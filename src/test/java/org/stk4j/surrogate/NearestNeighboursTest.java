package org.stk4j.surrogate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.PointPredictor;
import org.stk4j.kriging.Posterior;
import org.stk4j.kriging.Predictor;
import org.stk4j.kriging.Trend;
import org.stk4j.numerics.kernels.Rows;
import org.stk4j.surrogate.neighbours.NeighbourTree;

class NearestNeighboursTest {
  private static final Model MODEL =
      Model.of(Covariance.MATERN52_ANISO, 2).withParam(0, 1, -1).withLogNoiseVariance(-6);

  private final Random random = new Random(1);

  @Property(seed = "1", tries = 40)
  void theTreeFindsWhatAScanFinds(@ForAll long seed) {
    Random draws = new Random(seed);
    // The first coordinate has many ties.
    double[][] points =
        Stream.generate(
                () -> new double[] {draws.nextInt(3), draws.nextDouble(), draws.nextDouble()})
            .limit(1 + draws.nextInt(700))
            .toArray(double[][]::new);
    double[] scales = {0.3, 5, 1};
    double[] at = draws.doubles(3, -0.5, 2).toArray();
    int count = 1 + draws.nextInt(60);
    Comparator<Integer> byDistance =
        Comparator.comparingDouble(
            i ->
                IntStream.range(0, 3)
                    .mapToDouble(j -> Math.pow((points[i][j] - at[j]) * scales[j], 2))
                    .sum());
    int[] scanned =
        IntStream.range(1, points.length)
            .boxed()
            .sorted(byDistance)
            .limit(count)
            .mapToInt(i -> i)
            .sorted()
            .toArray();
    assertThat(new NeighbourTree(points, scales).nearest(at, count, 0)).isEqualTo(scanned);
  }

  @Test
  void withEveryRowAsANeighbourItIsTheDensePosterior() {
    double[][] x = points(60);
    double[] z = wave(x, 0.05);
    double[][] at = points(5);
    Posterior dense = Posterior.of(MODEL, x, z);
    Predictor local =
        NearestNeighbours.of(MODEL, Arrays.copyOf(x, 58), Arrays.copyOf(z, 58), 60)
            .update(Arrays.copyOfRange(x, 58, 60), Arrays.copyOfRange(z, 58, 60));
    assertThat(local.predictMean(at)).containsExactly(dense.predictMean(at), within(1e-10));
    assertThat(local.predict(at).var()).containsExactly(dense.predict(at).var(), within(1e-10));
    assertThat(local.leaveOneOut().normalizedResiduals())
        .containsExactly(dense.leaveOneOut().normalizedResiduals(), within(1e-7));
    assertThat(local.predictJoint(at, at).covariance()[1])
        .containsExactly(dense.covariance(at)[1], within(1e-10));
  }

  @Test
  void aTrendCarriesBeyondTheDataAndIntoTheGradient() {
    double[][] x = points(2000);
    double[] z = Arrays.stream(x).mapToDouble(p -> 3 * p[0] - p[1]).toArray();
    PointPredictor at =
        NearestNeighbours.of(MODEL.withTrend(Trend.polynomial(1)), x, z, 20).pointPredictor();
    double[] gradient = new double[2];
    at.predict(new double[] {10, 4}, gradient, new double[2]);
    assertThat(at.mean()).isCloseTo(26, within(1e-8));
    assertThat(gradient).containsExactly(new double[] {3, -1}, within(1e-6));
  }

  @Test
  void estimatesTheNoiseOrItsFactorOnManyRows() {
    double[][] x = points(5000);
    double[] z = wave(x, 0.1);
    Model model = NearestNeighbours.estim(MODEL.withLogNoiseVariance(Double.NaN), x, z);
    assertThat(Math.exp(model.logNoiseVariance() / 2)).isCloseTo(0.1, within(0.004));
    double[][] at = points(50);
    assertThat(NearestNeighbours.of(model, x, z).predictMean(at))
        .containsExactly(wave(at, 0), within(0.05));

    Model scaled = MODEL.withLogNoiseVariance(new double[x.length]).withLogNoiseFactor(Double.NaN);
    assertThat(Math.exp(NearestNeighbours.estim(scaled, x, z).logNoiseFactor() / 2))
        .isCloseTo(0.1, within(0.004));
  }

  @Test
  void refusesAModelThatIsNotEstimated() {
    double[][] x = points(5);
    assertThatThrownBy(
            () -> NearestNeighbours.of(Model.of(Covariance.MATERN52_ISO, 2), x, Rows.column(x, 0)))
        .hasMessageContaining("NearestNeighbours.estim");
  }

  private double[][] points(int count) {
    return Stream.generate(() -> random.doubles(2).toArray()).limit(count).toArray(double[][]::new);
  }

  private double[] wave(double[][] x, double noise) {
    return Arrays.stream(x)
        .mapToDouble(p -> Math.sin(9 * p[0]) + p[1] + noise * random.nextGaussian())
        .toArray();
  }
}
