package org.stk4j.kriging.covariance;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.stk4j.kriging.Bounds;
import org.stk4j.numerics.kernels.Products;

/**
 * The product of families. The first factor with a sigma² scales it; those of the others add
 * nothing new, so the default bounds hold them where they start.
 */
public final class Product extends Combination {
  private final int leader;
  private final int[] scaleIndices;

  /** Multiplies two families of one dimension. */
  public Product(Family first, Family second) {
    super(first, second, Product.class);
    leader = each().filter(m -> members.get(m).hasScale()).findFirst().orElse(0);
    scaleIndices = scaleIndicesOf(leader).toArray();
  }

  @Override
  public int[] scaleIndices() {
    return scaleIndices;
  }

  @Override
  public double logScale(double[] param) {
    return each().mapToDouble(m -> logScaleOf(m, param)).sum();
  }

  @Override
  public double[] logScaleGradient(double[] param) {
    return logScaleGradients(param, m -> 1);
  }

  @Override
  public double[] start(Survey survey, double share) {
    return startOfEach(survey, m -> share);
  }

  @Override
  public Bounds bounds(double[] start, double logVariance) {
    double others = logScale(start) - logScaleOf(leader, start);
    Bounds bounds = boundsOfEach(start, m -> m == leader ? logVariance - others : Double.NaN);
    for (int m = leader + 1; m < members.size(); m++) {
      for (int i : scaleIndicesOf(m).limit(1).toArray()) {
        bounds.lower()[i] = start[i];
        bounds.upper()[i] = start[i];
      }
    }
    return bounds;
  }

  @Override
  public Kernel bind(double[] param) {
    return new Bound(logScale(param), bindEach(param));
  }

  private static void multiply(double[] target, double[] factors, int count) {
    for (int j = 0; j < count; j++) {
      target[j] *= factors[j];
    }
  }

  private final class Bound implements Kernel {
    private final double logScale;
    private final Kernel[] factors;

    Bound(double logScale, Kernel[] factors) {
      this.logScale = logScale;
      this.factors = factors;
    }

    @Override
    public double logScale() {
      return logScale;
    }

    @Override
    public double variance(double[] x) {
      double product = 1;
      for (Kernel factor : factors) {
        product *= factor.variance(x);
      }
      return product;
    }

    @Override
    public void varianceGradient(double[] x, IntToDoubleFunction scales, double[] gradient) {
      Arrays.fill(gradient, 0);
      double[] own = new double[x.length];
      double product = 1;
      for (Kernel factor : factors) {
        double variance = factor.variance(x);
        factor.varianceGradient(x, scales, own);
        Products.scale(gradient, variance, 0, x.length);
        Products.addMultiple(gradient, product, own, 0, x.length);
        product *= variance;
      }
    }

    @Override
    public Row against(Points y) {
      return new CombinedRow(factors, y) {
        private final double[][] prepared = new double[factors.length][];

        @Override
        public void values(double[] x, int count, double[] out) {
          rows[0].values(x, count, out);
          for (int m = 1; m < rows.length; m++) {
            rows[m].values(x, count, scratch);
            multiply(out, scratch, count);
          }
        }

        @Override
        public double[] prepare(double[] x, int count) {
          Arrays.fill(value, 0, count, 1);
          for (int m = 0; m < rows.length; m++) {
            prepared[m] = rows[m].prepare(x, count);
            multiply(value, prepared[m], count);
          }
          return value;
        }

        @Override
        void weigh(int member, int count, double[] values) {
          for (int m = 0; m < rows.length; m++) {
            if (m != member) {
              multiply(values, prepared[m], count);
            }
          }
        }
      };
    }
  }
}
