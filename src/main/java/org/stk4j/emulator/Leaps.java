package org.stk4j.emulator;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.SingularValueDecomposition;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.sampling.Box;

/**
 * Proposals that ignore where a walker is: a mixture of normal densities, one at each observation
 * in the bulk. They carry walkers between modes, which stretch moves seldom do. Immutable.
 */
final class Leaps {
  private static final int MAX_KERNELS = 100;
  private static final int MAX_HALVINGS = 10;

  /** A normal density in the unit cube: {@code centre + spread z}, for a standard normal z. */
  private record Kernel(double[] centre, double[][] spread, double[][] inverse, double logVolume) {
    double logDensity(double[] unit) {
      double[] offset = new double[unit.length];
      Arrays.setAll(offset, j -> unit[j] - centre[j]);
      double squares = 0;
      for (double[] row : inverse) {
        double z = Products.dot(row, offset, offset.length);
        squares += z * z;
      }
      return -squares / 2 - logVolume;
    }
  }

  private final FunctionModel model;
  private final Box box;
  private final List<Kernel> kernels;

  private Leaps(FunctionModel model, Box box, List<Kernel> kernels) {
    this.model = model;
    this.box = box;
    this.kernels = kernels;
  }

  /** Empty if there is no model, or no observation in its bulk. */
  static Optional<Leaps> of(FunctionModel model, Box box) {
    ValueModel values = model.valueModel();
    if (values == null) {
      return Optional.empty();
    }
    List<TrueValue> bulk =
        values.high().stream().filter(o -> o.value() >= values.allowance().bulk()).toList();
    List<Kernel> kernels =
        Points.thinned(bulk, MAX_KERNELS).stream().map(centre -> kernel(centre, values)).toList();
    return kernels.isEmpty() ? Optional.empty() : Optional.of(new Leaps(model, box, kernels));
  }

  /** A point that may lie outside the box. */
  double[] draw(RandomGenerator random) {
    Kernel kernel = kernels.get(random.nextInt(kernels.size()));
    double[] z = new double[box.dim()];
    Arrays.setAll(z, j -> random.nextGaussian());
    double[] x = new double[z.length];
    for (int j = 0; j < x.length; j++) {
      double unit = kernel.centre[j] + Products.dot(kernel.spread[j], z, z.length);
      x[j] = box.lower(j) + unit * box.width(j);
    }
    return x;
  }

  /**
   * Whether a leap may start or end at a point: only where the model is sure of a finite value, so
   * that leaps cost no true calls. The same test at both ends keeps the move reversible.
   */
  boolean allow(double[] x) {
    if (!box.contains(x)) {
      return false;
    }
    Answer answer = model.at(box.toUnit(x));
    return answer.isSure() && Double.isFinite(answer.belief().mean());
  }

  /** The log of the density of {@link #draw}, up to a constant. */
  double logDensity(double[] x) {
    double[] unit = box.toUnit(x);
    return DensityGrid.logSumExp(kernels.stream().mapToDouble(k -> k.logDensity(unit)).toArray());
  }

  /** It takes the slant of the nearest observations, and no more than the mode's own width. */
  private static Kernel kernel(TrueValue centre, ValueModel values) {
    double[] unit = centre.unit();
    List<TrueValue> neighbours = TrueValue.nearest(values.high(), unit, 3 * unit.length + 2);
    RealMatrix spread = WhitenedFrame.principal(TrueValue.units(neighbours)).unitVectors();
    for (int k = 0; k < unit.length; k++) {
      double[] step = spread.getColumn(k);
      for (int i = 0; i < MAX_HALVINGS && bend(u -> values.at(u).mean(), unit, step) > 1; i++) {
        Products.scale(step, 0.5, 0, step.length);
      }
      spread.setColumn(k, step);
    }
    SingularValueDecomposition svd = new SingularValueDecomposition(spread);
    return new Kernel(
        unit,
        spread.getData(),
        svd.getSolver().getInverse().getData(),
        Arrays.stream(svd.getSingularValues()).map(Math::log).sum());
  }

  /** The second difference, which is 1 for a step of one deviation of a normal density. */
  private static double bend(ToDoubleFunction<double[]> logDensity, double[] at, double[] step) {
    double[] ahead = at.clone();
    Products.addMultiple(ahead, 1, step, 0, step.length);
    return Math.abs(
        logDensity.applyAsDouble(ahead)
            + logDensity.applyAsDouble(Points.between(at, ahead, -1))
            - 2 * logDensity.applyAsDouble(at));
  }
}
