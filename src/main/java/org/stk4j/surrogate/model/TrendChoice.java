package org.stk4j.surrogate.model;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.DecompositionSolver;
import org.hipparchus.linear.QRDecomposition;
import org.hipparchus.linear.RealMatrix;
import org.stk4j.kriging.Trend;

/**
 * A trend, with what makes its restricted likelihood comparable with a constant's.
 *
 * <p>That likelihood leaves out the part of the data that the trend can fit. The cost of that part
 * is its negative log density, were the coefficients independent normals of their own mean square.
 *
 * @param cost of a set of latent responses, to be added to the estimation's criterion
 */
public record TrendChoice(Trend trend, ToDoubleFunction<double[]> cost) {
  /** The trend that the others are compared with. */
  public static final TrendChoice CONSTANT = new TrendChoice(Trend.CONSTANT, latent -> 0);

  private static final double SINGULAR = 1e-8;
  private static final double HANDICAP = 1;

  /** Prices a trend whose first function is 1; empty if the inputs do not determine it. */
  public static Optional<TrendChoice> of(Trend trend, double[][] inputs) {
    QRDecomposition qr =
        new QRDecomposition(new Array2DRowRealMatrix(trend.eval(inputs), false), SINGULAR);
    DecompositionSolver solver = qr.getSolver();
    if (!solver.isNonSingular()) {
      return Optional.empty();
    }
    RealMatrix r = qr.getR();
    int terms = r.getColumnDimension() - 1;
    double logVolume =
        IntStream.rangeClosed(1, terms)
            .mapToDouble(k -> Math.log(Math.abs(r.getEntry(k, k))))
            .sum();
    return Optional.of(
        new TrendChoice(
            trend,
            latent -> {
              double[] beta = solver.solve(new ArrayRealVector(latent, false)).toArray();
              double meanSquare = Arrays.stream(beta, 1, beta.length).map(b -> b * b).sum() / terms;
              return HANDICAP
                  + logVolume
                  + terms * Math.log(2 * Math.PI * Math.E * (meanSquare + 1e-12)) / 2;
            }));
  }

  /** The number of functions in a full quadratic trend. */
  public static int quadraticTerms(int dim) {
    return (dim + 1) * (dim + 2) / 2;
  }
}
