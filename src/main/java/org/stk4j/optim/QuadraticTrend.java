package org.stk4j.optim;

import java.util.Arrays;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.DecompositionSolver;
import org.hipparchus.linear.QRDecomposition;
import org.hipparchus.linear.RealMatrix;
import org.stk4j.kriging.Trend;

/**
 * Makes the restricted likelihood under a quadratic trend comparable with that under a constant.
 *
 * <p>The former leaves out the part of the data that the trend can fit. The cost of that part is
 * its negative log density if the coefficients were independent normals of their own mean square.
 */
final class QuadraticTrend {
  private static final double SINGULAR = 1e-8;

  private QuadraticTrend() {}

  /** One cost for each row of responses; none if the inputs do not determine a quadratic. */
  static double[] costs(double[][] inputs, double[][] responses) {
    QRDecomposition qr =
        new QRDecomposition(
            new Array2DRowRealMatrix(Trend.polynomial(2).eval(inputs), false), SINGULAR);
    DecompositionSolver solver = qr.getSolver();
    if (!solver.isNonSingular()) {
      return new double[0];
    }
    RealMatrix r = qr.getR();
    int terms = r.getColumnDimension() - 1;
    double logVolume = 0;
    for (int k = 1; k <= terms; k++) {
      logVolume += Math.log(Math.abs(r.getEntry(k, k)));
    }
    double[] costs = new double[responses.length];
    for (int i = 0; i < costs.length; i++) {
      double[] beta = solver.solve(new ArrayRealVector(responses[i], false)).toArray();
      double meanSquare = Arrays.stream(beta, 1, beta.length).map(b -> b * b).sum() / terms;
      costs[i] = logVolume + terms * Math.log(2 * Math.PI * Math.E * (meanSquare + 1e-12)) / 2;
    }
    return costs;
  }
}
