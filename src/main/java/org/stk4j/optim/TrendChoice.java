package org.stk4j.optim;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
 * A polynomial trend, with what makes its restricted likelihood comparable with a constant's.
 *
 * <p>That likelihood leaves out the part of the data that the trend can fit. The cost of that part
 * is its negative log density, were the coefficients independent normals of their own mean square.
 */
final class TrendChoice {
  static final TrendChoice CONSTANT = new TrendChoice(Trend.CONSTANT, latent -> 0);

  private static final double SINGULAR = 1e-8;
  private static final int SPARE_POINTS = 2;
  private static final int HIGHEST_DEGREE = 4;
  private static final double HANDICAP = 1;

  private final Trend trend;
  private final ToDoubleFunction<double[]> cost;

  private TrendChoice(Trend trend, ToDoubleFunction<double[]> cost) {
    this.trend = trend;
    this.cost = cost;
  }

  /** Those that the inputs determine, of: the quadratic, and sums of one polynomial an axis. */
  static List<TrendChoice> polynomials(double[][] inputs) {
    int dim = inputs[0].length;
    List<TrendChoice> choices = new ArrayList<>();
    if (inputs.length >= quadraticTerms(dim) + SPARE_POINTS) {
      of(Trend.polynomial(2), inputs).ifPresent(choices::add);
    }
    for (int degree = 2; degree <= HIGHEST_DEGREE && dim > 1; degree += 2) {
      if (inputs.length >= 1 + degree * dim + SPARE_POINTS + dim / 2.0) {
        of(additive(degree), inputs).ifPresent(choices::add);
      }
    }
    return choices;
  }

  static int quadraticTerms(int dim) {
    return (dim + 1) * (dim + 2) / 2;
  }

  /** Whether it spans the same functions after the axes are turned. */
  boolean suitsAnyAxes() {
    return trend.degree().isPresent();
  }

  Trend trend() {
    return trend;
  }

  double cost(double[] latent) {
    return cost.applyAsDouble(latent);
  }

  private static Trend additive(int degree) {
    return Trend.of(
        input -> {
          double[] terms = new double[1 + degree * input.length];
          terms[0] = 1;
          for (int k = 1; k < terms.length; k++) {
            int axis = (k - 1) / degree;
            terms[k] = ((k - 1) % degree == 0 ? 1 : terms[k - 1]) * input[axis];
          }
          return terms;
        });
  }

  private static Optional<TrendChoice> of(Trend trend, double[][] inputs) {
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
}
