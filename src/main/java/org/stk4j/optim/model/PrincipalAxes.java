package org.stk4j.optim.model;

import java.util.Arrays;
import org.hipparchus.exception.MathRuntimeException;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.EigenDecompositionSymmetric;
import org.stk4j.kriging.PointPredictor;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Arguments;
import org.stk4j.surrogate.model.InputMap;
import org.stk4j.surrogate.model.ResponseModel;

/**
 * A map along the principal directions of a model's gradients at its own points, so that a slanting
 * valley lies along an axis: Constantine's active subspace (2015).
 *
 * @param logSteepness the log root-mean-square slope along each new axis, less the mean of these
 */
record PrincipalAxes(InputMap map, double[] logSteepness) {
  private static final double LEAST_SHARE = 1e-8;

  static PrincipalAxes of(ResponseModel model) {
    InputMap map = model.map();
    int dim = map.linearDim();
    PointPredictor predictor = model.predictor().pointPredictor();
    double[][] moments = new double[dim][dim];
    double[] byInput = new double[map.dim()];
    double[] ofVariance = new double[map.dim()];
    for (double[] input : model.predictor().xi()) {
      predictor.predict(input, byInput, ofVariance);
      double[] gradient = map.linearGradient(input, byInput);
      for (int a = 0; a < dim; a++) {
        for (int b = 0; b < dim; b++) {
          moments[a][b] += gradient[a] * gradient[b];
        }
      }
    }
    EigenDecompositionSymmetric eigen;
    try {
      eigen = new EigenDecompositionSymmetric(new Array2DRowRealMatrix(moments, false));
    } catch (MathRuntimeException e) {
      throw new StkException("AlgorithmFailure", "no principal axes: " + e.getMessage());
    }
    double[] values = eigen.getEigenvalues();
    double floor = LEAST_SHARE * Arrays.stream(values).max().orElseThrow() + Double.MIN_NORMAL;
    double[] logs = Arrays.stream(values).map(v -> Math.log(Math.max(v, floor)) / 2).toArray();
    double mean = Arrays.stream(logs).average().orElseThrow();
    Arrays.setAll(logs, k -> logs[k] - mean);
    double[][] directions = eigen.getVT().getData();
    if (!Double.isFinite(mean) || !Arrays.stream(directions).allMatch(Arguments::allFinite)) {
      throw new StkException("AlgorithmFailure", "no principal axes: the gradients are not finite");
    }
    InputMap turned = map.turned(directions);
    return new PrincipalAxes(
        map.hasBowl() ? turned.withBowl(Arrays.stream(logs).map(Math::exp).toArray()) : turned,
        logs);
  }
}
