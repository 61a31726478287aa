package org.stk4j.bench;

import java.util.Arrays;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.stk4j.emulator.Chain;
import org.stk4j.emulator.EnsembleSampler;
import org.stk4j.emulator.data.Mechanism;
import org.stk4j.sampling.Box;

/**
 * Six slanted normal modes of equal mass in the 6-d unit cube, with deviations from 0.2% to 12% of
 * a side, so that a narrow one may stand above the others on under a thousandth of the cube.
 */
public final class SixModes implements ToDoubleFunction<double[]> {
  private static final int SIX = 6;

  private final double[][] centres = new double[SIX][SIX];
  private final double[][] deviations = new double[SIX][SIX];
  private final double[] heights = new double[SIX];
  private long calls;

  /** One member of the family; in the odd ones, the modes differ more in size. */
  public SixModes(int member) {
    Random random = new Random(member * 7919L + 5);
    for (int k = 0; k < SIX; k++) {
      double size = 0.005 * Math.exp((1 + member % 2) * 1.1 * random.nextDouble());
      for (int j = 0; j < SIX; j++) {
        centres[k][j] = 0.15 + 0.7 * random.nextDouble();
        deviations[k][j] = size * Math.exp(2 * (random.nextDouble() - 0.5));
        heights[k] -= Math.log(deviations[k][j]);
      }
    }
  }

  /** Arguments: the first member, their number, and a {@link Mechanism} to switch off or "none". */
  public static void main(String[] args) {
    System.setProperty("stk4j.emulator.without", args[2]);
    int first = Integer.parseInt(args[0]);
    int wrong = 0;
    int unwarned = 0;
    int warned = 0;
    long[] calls = new long[Integer.parseInt(args[1])];
    for (int i = 0; i < calls.length; i++) {
      SixModes density = new SixModes(first + i);
      Chain chain = EnsembleSampler.of(density, Box.unit(SIX)).withSeed(first + i).run(200, 1000);
      calls[i] = density.calls;
      warned += chain.hasMixed() ? 0 : 1;
      if (density.errorOf(chain) > 0.03) {
        wrong++;
        unwarned += chain.hasMixed() ? 1 : 0;
        System.err.println("member " + (first + i) + " is wrong: " + chain);
      }
    }
    Arrays.sort(calls);
    System.out.printf(
        "%d wrong, of which %d said that they had mixed; %d in all did not; %d (%d) calls%n",
        wrong, unwarned, warned, calls[calls.length / 2], calls[calls.length - 1]);
  }

  /** The largest error of a mode's weight. */
  public double errorOf(Chain chain) {
    double[][] samples = chain.samples();
    return IntStream.range(0, SIX)
        .mapToLong(k -> Arrays.stream(samples).filter(x -> at(k, x) == applyAsDouble(x)).count())
        .mapToDouble(count -> Math.abs(count / (double) samples.length - 1.0 / SIX))
        .max()
        .orElseThrow();
  }

  @Override
  public double applyAsDouble(double[] x) {
    calls++;
    double highest = Double.NEGATIVE_INFINITY;
    for (int k = 0; k < SIX; k++) {
      highest = Math.max(highest, at(k, x));
    }
    return highest;
  }

  private double at(int k, double[] x) {
    double squares = 0;
    double previous = 0;
    for (int j = 0; j < SIX; j++) {
      double offset = x[j] - centres[k][j];
      double score = (offset - (k % 2 == 0 ? 0.8 : -0.8) * previous) / deviations[k][j];
      squares += score * score;
      previous = offset;
    }
    return heights[k] - squares / 2;
  }
}
