package org.stk4j.bench.quality;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One run, as every optimiser is given it. Its noise is a stream, so use it once. */
record Task(
    int seed,
    double[][] design,
    int budget,
    int objectives,
    boolean noisy,
    UnaryOperator<double[]> function,
    Score score) {

  /** The regret of a run that evaluated these points and recommends one of them. */
  interface Score {
    double regret(List<double[]> points, int recommended);
  }

  int dim() {
    return design[0].length;
  }

  static Random generator(String problem, int seed) {
    return new Random(new SplittableRandom(1_000_003L * problem.hashCode() + seed).nextLong());
  }

  /** Not the library's sampler: the peers' stored regrets hold for these very points. */
  static double[][] latinHypercube(int count, int dim, Random random) {
    double[][] points = new double[count][dim];
    for (int j = 0; j < dim; j++) {
      List<Integer> cells = IntStream.range(0, count).boxed().collect(Collectors.toList());
      Collections.shuffle(cells, random);
      for (int i = 0; i < count; i++) {
        points[i][j] = (cells.get(i) + random.nextDouble()) / count;
      }
    }
    return points;
  }
}
