package org.stk4j.optim;

import java.util.List;

/** The logarithm of a site's utility. It may hold scratch space, so it serves one thread. */
interface Acquisition {
  double[] at(double[][] sites);

  /** Returns the value at one site and adds its gradient to {@code gradient}. */
  double at(double[] site, double[] gradient);

  /** The product of utilities. */
  static Acquisition sum(List<Acquisition> terms) {
    return new Acquisition() {
      @Override
      public double[] at(double[][] sites) {
        double[] total = new double[sites.length];
        for (Acquisition term : terms) {
          double[] values = term.at(sites);
          for (int i = 0; i < total.length; i++) {
            total[i] += values[i];
          }
        }
        return total;
      }

      @Override
      public double at(double[] site, double[] gradient) {
        double total = 0;
        for (Acquisition term : terms) {
          total += term.at(site, gradient);
        }
        return total;
      }
    };
  }
}
