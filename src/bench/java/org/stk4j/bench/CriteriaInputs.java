package org.stk4j.bench;

import java.util.Arrays;
import java.util.Random;
import org.hipparchus.util.MathArrays;
import org.stk4j.io.Matrix;
import org.stk4j.io.Variables;

/** Seeded inputs for timing the criteria. */
final class CriteriaInputs {
  private final Random random = new Random(1);

  double[] normal(int count) {
    double[] values = new double[count];
    Arrays.setAll(values, i -> random.nextGaussian());
    return values;
  }

  double[] uniform(int count, double low, double high) {
    return random.doubles(count, low, high).toArray();
  }

  double[][] uniform(int rows, int columns, double low, double high) {
    return Matrix.ofRowMajor(rows, columns, uniform(rows * columns, low, high)).toRows();
  }

  Variables predictions(int count) {
    return Variables.empty()
        .with("m", normal(count))
        .with("s", uniform(count, 0.05, 1))
        .with("zi", normal(20));
  }

  /** A Gaussian process in four dimensions with a Matérn 3/2 covariance. */
  Variables joint(int candidates, int references) {
    double[][] xc = uniform(candidates, 4, 0, 3);
    double[][] xr = uniform(references, 4, 0, 3);
    double[] sc = uniform(candidates, 0.5, 1);
    double[] sr = uniform(references, 0.5, 1);
    double[][] covariance = new double[candidates][references];
    for (int i = 0; i < candidates; i++) {
      for (int j = 0; j < references; j++) {
        double distance = MathArrays.distance(xc[i], xr[j]);
        covariance[i][j] = sc[i] * sr[j] * (1 + distance) * Math.exp(-distance);
      }
    }
    return joint(normal(candidates), sc, normal(references), sr, covariance);
  }

  /** AKG's worst case: intercepts that are a convex function of the slopes. */
  Variables fullEnvelope(int candidates, int references) {
    double[] slope = uniform(references, -0.9, 0.9);
    double[] sc = uniform(candidates, 0.5, 1);
    double[][] covariance = new double[candidates][references];
    for (int i = 0; i < candidates; i++) {
      double variance = sc[i] * sc[i];
      Arrays.setAll(covariance[i], j -> variance * slope[j]);
    }
    double[] mr = Arrays.stream(slope).map(a -> a * a).toArray();
    return joint(uniform(candidates, 1, 2), sc, mr, uniform(references, 1, 2), covariance);
  }

  private static Variables joint(
      double[] mc, double[] sc, double[] mr, double[] sr, double[][] covariance) {
    return Variables.empty()
        .with("mc", mc)
        .with("sc", sc)
        .with("mr", mr)
        .with("sr", sr)
        .with("C", covariance);
  }

  /** Predictions, and observations on the unit sphere, so that none is dominated. */
  Variables objectives(int candidates, int observations, int objectives) {
    double[][] zi = uniform(observations, objectives, 0, 1);
    for (double[] point : zi) {
      MathArrays.scaleInPlace(1 / MathArrays.safeNorm(point), point);
    }
    return Variables.empty()
        .with("m", uniform(candidates, objectives, 0, 1))
        .with("s", uniform(candidates, objectives, 0.05, 0.5))
        .with("zi", zi)
        .with("zr", Matrix.row(uniform(objectives, 1, 1.2)));
  }
}
