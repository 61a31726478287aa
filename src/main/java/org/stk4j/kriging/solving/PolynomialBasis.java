package org.stk4j.kriging.solving;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.stk4j.kriging.covariance.Points;

/**
 * Monomials in centred and scaled coordinates, in STK's order. They span what STK's plain monomials
 * do, but stay independent on axes that are tiny, huge or far from the origin.
 */
final class PolynomialBasis implements TrendBasis {
  /** Each monomial as its coordinates, in increasing order with repeats. */
  private final int[][] monomials;

  private final double[] centre;
  private final double[] scale;

  private PolynomialBasis(int degree, double[] centre, double[] scale) {
    this.centre = centre;
    this.scale = scale;
    List<int[]> all = new ArrayList<>(degree < 0 ? List.of() : List.of(new int[0]));
    for (int i = 0; i < all.size() && all.get(i).length < degree; i++) {
      int[] shorter = all.get(i);
      for (int k = shorter.length == 0 ? 0 : shorter[shorter.length - 1]; k < centre.length; k++) {
        int[] longer = Arrays.copyOf(shorter, shorter.length + 1);
        longer[shorter.length] = k;
        all.add(longer);
      }
    }
    monomials = all.toArray(new int[0][]);
  }

  /** Returns how many monomials there are, without listing them. */
  static double count(int degree, int dim) {
    double count = degree < 0 ? 0 : 1;
    for (int k = 1; k <= degree; k++) {
      count = count * ((double) dim + k) / k;
    }
    return count;
  }

  static PolynomialBasis plain(int degree, int dim) {
    double[] ones = new double[dim];
    Arrays.fill(ones, 1);
    return new PolynomialBasis(degree, new double[dim], ones);
  }

  static PolynomialBasis centredOn(int degree, Points points) {
    double[] centre = new double[points.dim()];
    double[] scale = new double[points.dim()];
    for (int k = 0; k < centre.length && degree > 0; k++) {
      double[] range = points.range(k);
      centre[k] = range[0] / 2 + range[1] / 2;
      scale[k] = range[1] > range[0] ? 2 / (range[1] - range[0]) : 1;
    }
    return new PolynomialBasis(degree, centre, scale);
  }

  @Override
  public int size() {
    return monomials.length;
  }

  @Override
  public boolean startsWithConstant() {
    return monomials.length > 0;
  }

  @Override
  public void values(double[] x, double[] out) {
    for (int i = 0; i < monomials.length; i++) {
      out[i] = productWithout(monomials[i], -1, x);
    }
  }

  @Override
  public void addGradient(double[] x, double[] coefficients, double[] gradient) {
    for (int i = 1; i < monomials.length; i++) {
      int[] monomial = monomials[i];
      for (int factor = 0; factor < monomial.length; factor++) {
        int k = monomial[factor];
        gradient[k] += coefficients[i] * scale[k] * productWithout(monomial, factor, x);
      }
    }
  }

  private double productWithout(int[] monomial, int skipped, double[] x) {
    double product = 1;
    for (int factor = 0; factor < monomial.length; factor++) {
      int k = monomial[factor];
      if (factor != skipped) {
        product *= (x[k] - centre[k]) * scale[k];
      }
    }
    return product;
  }

  /** Expands each product of (x - centre) * scale, taking x or the centre from every factor. */
  @Override
  public double[] toTrendCoefficients(double[] coefficients) {
    double[] plain = new double[monomials.length];
    for (int i = 0; i < monomials.length; i++) {
      int[] monomial = monomials[i];
      for (int choice = 0; choice < 1 << monomial.length; choice++) {
        double term = coefficients[i];
        int[] kept = new int[Integer.bitCount(choice)];
        int count = 0;
        for (int factor = 0; factor < monomial.length; factor++) {
          int k = monomial[factor];
          term *= scale[k];
          if ((choice >> factor & 1) == 1) {
            kept[count++] = k;
          } else {
            term *= -centre[k];
          }
        }
        plain[Arrays.binarySearch(monomials, kept, PolynomialBasis::byDegreeThenOrder)] += term;
      }
    }
    return plain;
  }

  private static int byDegreeThenOrder(int[] a, int[] b) {
    return a.length == b.length ? Arrays.compare(a, b) : Integer.compare(a.length, b.length);
  }
}
