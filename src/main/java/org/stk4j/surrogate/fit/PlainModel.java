package org.stk4j.surrogate.fit;

import static org.stk4j.numerics.kernels.Arguments.require;
import static org.stk4j.surrogate.model.ResponseModel.BAND_95;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.stk4j.kriging.Posterior;
import org.stk4j.kriging.Prediction;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.numerics.kernels.Rows;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.surrogate.Estimates;
import org.stk4j.surrogate.FittedModel;
import org.stk4j.surrogate.Input;
import org.stk4j.surrogate.TrainingData;

/**
 * One STK model, asked as an automatic fit is. Its intervals take its parameters as known.
 *
 * @param posterior of the inputs, with the natural logarithm of a log-scaled one
 */
public record PlainModel(Posterior posterior, List<Input> inputs, String response)
    implements FittedModel {

  /** Returns the posterior's coordinates of some points. */
  static double[][] coordinates(List<Input> inputs, double[][] x) {
    TrainingData.requirePoints(inputs, x);
    for (int j = 0; j < inputs.size(); j++) {
      require(
          Arguments.allFinite(Rows.column(x, j)),
          inputs.get(j).name() + " has an empty cell, which only an automatic fit can take");
    }
    return rescaled(inputs, x, Math::log);
  }

  @Override
  public Estimates predict(double[][] x) {
    Prediction at = posterior.predict(coordinates(inputs, x));
    double[] std = at.std();
    double noise = noiseStd();
    double[] reach = Arrays.stream(std).map(own -> BAND_95 * Math.hypot(own, noise)).toArray();
    return new Estimates(
        at.mean(),
        std,
        IntStream.range(0, x.length).mapToDouble(i -> at.mean()[i] - reach[i]).toArray(),
        IntStream.range(0, x.length).mapToDouble(i -> at.mean()[i] + reach[i]).toArray());
  }

  @Override
  public double[][] samplePaths(double[][] x, int count, RandomGenerator random) {
    return posterior.samplePaths(coordinates(inputs, x), count, random);
  }

  @Override
  public double[][] samplePoints(int most) {
    return rescaled(
        inputs, Rows.of(posterior.xi(), Rows.scattered(posterior.size(), most)), Math::exp);
  }

  @Override
  public double noiseStd() {
    double[] each =
        posterior
            .model()
            .logNoiseVariances()
            .orElse(new double[] {posterior.model().logNoiseVariance()});
    return Math.sqrt(Arrays.stream(each).map(Math::exp).average().orElseThrow());
  }

  @Override
  public List<String> description() {
    return List.of(posterior.model().covariance().name());
  }

  private static double[][] rescaled(List<Input> inputs, double[][] x, DoubleUnaryOperator ofLogs) {
    double[][] points = Shapes.copy(x);
    for (double[] point : points) {
      Arrays.setAll(
          point, j -> inputs.get(j).logScaled() ? ofLogs.applyAsDouble(point[j]) : point[j]);
    }
    return points;
  }
}
