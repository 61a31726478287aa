package org.stk4j.optim;

import java.util.Arrays;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.EigenDecompositionSymmetric;
import org.stk4j.kriging.PointPredictor;
import org.stk4j.kriging.Posterior;

/**
 * A chart along the principal directions of a model's gradients at its own points, so that a
 * slanting valley lies along an axis.
 *
 * @param logSteepness the log root-mean-square slope along each new axis, less the mean of these
 */
record PrincipalAxes(Chart chart, double[] logSteepness) {
  private static final double LEAST_SHARE = 1e-8;

  static PrincipalAxes of(Chart chart, Posterior posterior) {
    int dim = chart.linearInputs();
    PointPredictor predictor = posterior.pointPredictor();
    double[][] moments = new double[dim][dim];
    double[] byInput = new double[chart.inputs()];
    double[] ofVariance = new double[chart.inputs()];
    for (double[] input : posterior.xi()) {
      predictor.predict(input, byInput, ofVariance);
      double[] gradient = chart.linearGradient(input, byInput);
      for (int a = 0; a < dim; a++) {
        for (int b = 0; b < dim; b++) {
          moments[a][b] += gradient[a] * gradient[b];
        }
      }
    }
    var eigen = new EigenDecompositionSymmetric(new Array2DRowRealMatrix(moments, false));
    double[] values = eigen.getEigenvalues();
    double floor = LEAST_SHARE * Arrays.stream(values).max().orElseThrow() + Double.MIN_NORMAL;
    double[] logs = Arrays.stream(values).map(v -> Math.log(Math.max(v, floor)) / 2).toArray();
    double mean = Arrays.stream(logs).average().orElseThrow();
    Arrays.setAll(logs, k -> logs[k] - mean);
    Chart turned = chart.turned(eigen.getVT().getData());
    return new PrincipalAxes(
        chart.hasBowl() ? turned.withBowl(Arrays.stream(logs).map(Math::exp).toArray()) : turned,
        logs);
  }
}
