package org.stk4j.bench.quality;

import java.util.Random;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * A family of minimisation problems on the unit cube, one for each seed.
 *
 * @param draw makes a member, as its excess over the true minimum
 */
record Problem(
    String name,
    int dim,
    int initialPoints,
    int budget,
    Function<Random, ToDoubleFunction<double[]>> draw,
    double noiseStd,
    double basinGap)
    implements Benchmark {

  static Problem of(
      String name,
      int dim,
      int initialPoints,
      int budget,
      Function<Random, ToDoubleFunction<double[]>> draw) {
    return new Problem(name, dim, initialPoints, budget, draw, 0, Double.NaN);
  }

  Problem withNoise(double std) {
    return new Problem(name, dim, initialPoints, budget, draw, std, basinGap);
  }

  Problem withBasinGap(double gap) {
    return new Problem(name, dim, initialPoints, budget, draw, noiseStd, gap);
  }

  @Override
  public Task task(int seed) {
    Random random = Task.generator(name, seed);
    double[][] design = Task.latinHypercube(initialPoints, dim, random);
    ToDoubleFunction<double[]> excess = draw.apply(random);
    // Without an offset the minimum would be 0, which a logarithmic warp could exploit.
    double offset = 10 * random.nextGaussian();
    return new Task(
        seed,
        design,
        budget,
        1,
        noiseStd > 0,
        x -> new double[] {offset + excess.applyAsDouble(x) + noiseStd * random.nextGaussian()},
        (points, recommended) -> excess.applyAsDouble(points.get(recommended)));
  }
}
