package org.stk4j.surrogate.neighbours;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stk4j.kriging.Bounds;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Param;
import org.stk4j.kriging.Param.Relik;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.QuasiNewton;
import org.stk4j.numerics.kernels.Rows;

/**
 * Estimates a model on many rows by a composite likelihood: the sum of the restricted likelihoods
 * of some neighbourhoods, which are what a nearest-neighbour prediction sees, and of one sample of
 * all the rows, which shows the long ranges.
 */
public final class BlockLikelihood implements QuasiNewton.Objective {
  private static final int BLOCKS = 64;
  private static final int BLOCK_SIZE = 80;
  private static final int SAMPLE_SIZE = 250;
  private static final int ITERATIONS = 25;
  private static final double TOLERANCE = 0.005;

  /** Who is a neighbour depends on the ranges, so they are found again once those have moved. */
  private static final int ROUNDS = 2;

  private record Block(Model model, double[][] xi, double[] zi) {}

  private final List<Block> blocks;

  private BlockLikelihood(Model start, double[][] xi, double[] zi) {

    Neighbourhoods all = new Neighbourhoods(start, xi, zi);
    int[] sample = Rows.scattered(xi.length, SAMPLE_SIZE);
    Stream<Block> local =
        IntStream.of(Rows.scattered(xi.length, BLOCKS))
            .mapToObj(centre -> all.nearest(xi[centre], BLOCK_SIZE, -1))
            .map(
                rows ->
                    new Block(
                        all.model(rows).withoutPriors(), Rows.of(xi, rows), all.residuals(rows)));
    // Only this one holds the priors, which must count once.
    Block global = new Block(all.model(sample), Rows.of(xi, sample), all.residuals(sample));
    blocks = Stream.concat(Stream.of(global), local).toList();
  }

  /**
   * Descends from a model whose parameters and noise are set.
   *
   * @param bounds on the covariance's parameters
   * @param fitsNoise whether all the noise variances move too, by one factor
   */
  public static Model estimate(
      Model start, Bounds bounds, boolean fitsNoise, double[][] xi, double[] zi) {
    int last = bounds.lower().length;
    double[] lower = Arrays.copyOf(bounds.lower(), last + 1);
    double[] upper = Arrays.copyOf(bounds.upper(), last + 1);
    upper[last] = fitsNoise ? Double.POSITIVE_INFINITY : 0;
    lower[last] = -upper[last];
    Model model = start;
    for (int round = 0; round < ROUNDS; round++) {
      var objective = new BlockLikelihood(model, xi, zi);
      double[] from = Arrays.copyOf(model.param(), last + 1);
      double[] to =
          QuasiNewton.minimize(objective, from, lower, upper, ITERATIONS, TOLERANCE).point();
      model = moved(model, to);
    }
    return model;
  }

  /** The model with these parameters, and then this log factor on its noise. */
  private static Model moved(Model model, double[] variables) {
    double shift = variables[variables.length - 1];
    Model moved = model.withParam(Arrays.copyOf(variables, variables.length - 1));
    return moved
            .logNoiseVariances()
            .filter(each -> Arrays.stream(each).anyMatch(Double::isFinite))
            .isPresent()
        ? moved.withLogNoiseFactor(moved.logNoiseFactor() + shift)
        : shift == 0 ? moved : moved.withLogNoiseVariance(moved.logNoiseVariance() + shift);
  }

  @Override
  public double evaluate(double[] variables, double[] gradient) {
    List<Relik> terms;
    try {
      terms = blocks.parallelStream().map(block -> term(block, variables)).toList();
    } catch (StkException e) {
      if (e.isNumericalFailure()) {
        return Double.NaN; // The search steps back.
      }
      throw e;
    }
    Arrays.fill(gradient, 0);
    double value = 0;
    for (Relik term : terms) {
      value += term.value() / terms.size();
      double[] byParam = term.gradient();
      for (int k = 0; k < gradient.length; k++) {
        gradient[k] += (k < byParam.length ? byParam[k] : term.noiseDerivative()) / terms.size();
      }
    }
    return value;
  }

  private Relik term(Block block, double[] variables) {
    return Param.relikWithGradient(moved(block.model, variables), block.xi, block.zi);
  }
}
