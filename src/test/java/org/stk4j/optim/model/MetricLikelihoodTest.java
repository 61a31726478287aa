package org.stk4j.optim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stk4j.kriging.Model;
import org.stk4j.numerics.kernels.Differences;

class MetricLikelihoodTest {
  @ParameterizedTest
  @CsvSource({"1, true, -Infinity", "3, true, -6", "4, false, -Infinity", "30, false, -3"})
  void itsGradientAgreesWithDifferences(int dim, boolean smooth, double lnv) {
    Random random = new Random(dim);
    double[][] offsets = new double[4 + 3 * dim][];
    Arrays.setAll(offsets, i -> random.doubles(dim, -1, 1).toArray());
    double[][] metric = Vectors.identity(dim);
    Arrays.stream(metric).forEach(row -> row[0] += random.nextDouble());
    Model model =
        Model.of(smooth ? Structure.SMOOTH_ROUND : Structure.ROUGH_ROUND, dim)
            .withParam(0.3, 0.8 - Math.log(dim))
            .withLogNoiseVariance(lnv);
    MetricLikelihood likelihood =
        new MetricLikelihood(metric, model, offsets, random.doubles(offsets.length).toArray(), 2);
    double[] change = random.doubles(likelihood.variables(), -1, 1).toArray();
    double[] gradient = new double[change.length];
    likelihood.evaluate(change, gradient);
    for (int k = 0; k < change.length; k++) {
      double difference =
          Differences.partial(x -> likelihood.evaluate(x, new double[x.length]), change, k, 1);
      assertThat(gradient[k]).isCloseTo(difference, within(1e-5 * (1 + Math.abs(difference))));
    }
  }
}
