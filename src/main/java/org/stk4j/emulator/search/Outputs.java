package org.stk4j.emulator.search;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.surrogate.model.Warp;

/**
 * What is kriged in place of a log-density: its residuals if it has any, which are far smoother,
 * and otherwise its values. Either way the depths are compressed, so that none swamps the top.
 *
 * @param rows one for each output
 * @param value the log-density at a latent value: the one output, or minus the outputs' length
 */
record Outputs(double[][] rows, DoubleUnaryOperator value, double logJacobian) {
  /** No depth under this is compressed: there the log-density is nearly a quadratic. */
  private static final double LEAST_BEND = 5;

  static Outputs of(List<TrueValue> data, double logBend) {
    double[] values = TrueValue.values(data);
    double[] sorted = values.clone();
    Arrays.sort(sorted);
    double top = sorted[sorted.length - 1];
    double median = sorted[sorted.length / 2];
    if (data.get(0).residuals().length > 0) {
      return residuals(data, 1 + 1.5 * Math.sqrt(-2 * median));
    }
    Warp warp = Warp.ofDepth(top, LEAST_BEND + (top - median) * Math.exp(logBend), 0);
    double[] latent = warp.latent(values);
    // The log of this warp's slope is its latent value, less the log of its scale.
    double logJacobian = Arrays.stream(latent).sum() - (latent.length - 1) * warp.logRange();
    return new Outputs(new double[][] {latent}, warp::value, logJacobian);
  }

  /** Residuals keep their direction, and past a length they grow as a logarithm. */
  private static Outputs residuals(List<TrueValue> data, double bend) {
    double[][] shortened = new double[data.size()][];
    for (int i = 0; i < shortened.length; i++) {
      shortened[i] = data.get(i).residuals().clone();
      double excess = Math.max(1, Math.sqrt(-2 * data.get(i).value()) / bend);
      Products.scale(shortened[i], (1 + Math.log(excess)) / excess, 0, shortened[i].length);
    }
    return new Outputs(
        Shapes.transpose(shortened),
        latent -> {
          double length = -latent > bend ? bend * Math.exp(-latent / bend - 1) : -latent;
          return -length * Math.abs(length) / 2;
        },
        0);
  }
}
