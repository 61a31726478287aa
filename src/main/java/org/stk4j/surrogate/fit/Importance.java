package org.stk4j.surrogate.fit;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.surrogate.FittedModel;

/** Permutation importance: how far predictions move when one input is taken from another row. */
final class Importance {
  private static final int PREDICTIONS = 1200;
  private static final int FEWEST_ROWS = 30;

  private Importance() {}

  static double[] of(FittedModel model) {
    int dim = model.inputs().size();
    double[][] x = model.samplePoints(Math.max(FEWEST_ROWS, PREDICTIONS / (dim + 1)));
    List<double[]> others = Arrays.asList(x.clone());
    Collections.shuffle(others, new Random(1));
    double[] usual = model.predict(x).mean();
    double[] changes = new double[dim];
    for (int j = 0; j < dim; j++) {
      double[][] mixed = Shapes.copy(x);
      for (int i = 0; i < x.length; i++) {
        mixed[i][j] = others.get(i)[j];
      }
      double[] moved = model.predict(mixed).mean();
      for (int i = 0; i < x.length; i++) {
        changes[j] = Math.hypot(changes[j], moved[i] - usual[i]);
      }
    }
    double total = Arrays.stream(changes).reduce(0, Math::hypot);
    return Arrays.stream(changes)
        .map(change -> total > 0 ? Math.pow(change / total, 2) : 0)
        .toArray();
  }
}
