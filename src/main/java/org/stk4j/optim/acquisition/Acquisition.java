package org.stk4j.optim.acquisition;

import java.util.Arrays;
import org.hipparchus.util.MathArrays;

/** The logarithm of a site's utility. It may hold scratch space, so it serves one thread. */
public interface Acquisition {
  /** The values at sites, one a row. */
  double[] at(double[][] sites);

  /**
   * Returns the value at one site and adds its gradient to {@code gradient}: by default from
   * central differences, all in one batch, since most of the cost is for each batch.
   */
  default double at(double[] site, double[] gradient) {
    double step = 1e-6;
    double[][] stencil = new double[2 * site.length + 1][];
    Arrays.setAll(stencil, i -> site.clone());
    for (int j = 0; j < site.length; j++) {
      stencil[2 * j][j] += step;
      stencil[2 * j + 1][j] -= step;
    }
    double[] values = at(stencil);
    for (int j = 0; j < site.length; j++) {
      gradient[j] += (values[2 * j] - values[2 * j + 1]) / (2 * step);
    }
    return values[2 * site.length];
  }

  /** The product of the two utilities. */
  default Acquisition times(Acquisition other) {
    Acquisition first = this;
    return new Acquisition() {
      @Override
      public double[] at(double[][] sites) {
        return MathArrays.ebeAdd(first.at(sites), other.at(sites));
      }

      @Override
      public double at(double[] site, double[] gradient) {
        return first.at(site, gradient) + other.at(site, gradient);
      }
    };
  }
}
