package org.stk4j.interop.matlab;

import java.util.Arrays;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.GaussianPrior;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Trend;

/** A model with its observations, as {@code private/pack_problem.m} sends them. */
final class Problem {
  // The packed form holds the length of each part, and then the parts in this order.
  private static final int DIM = 0;
  private static final int DEGREE = 1;
  private static final int PARAM = 2;
  private static final int NOISE = 3;
  private static final int PRIOR_MEAN = 4;
  private static final int PRIOR_INVCOV = 5;
  private static final int NOISE_PRIOR_MEAN = 6;
  private static final int NOISE_PRIOR_INVCOV = 7;
  private static final int XI = 8;
  private static final int ZI = 9;
  private static final int PARTS = 10;

  private final String covariance;
  private final double[] packed;

  Problem(String covariance, Object packed) {
    this.covariance = covariance;
    this.packed = Flat.vector(packed);
  }

  int dim() {
    return (int) part(DIM)[0];
  }

  Model model() {
    Model model =
        Model.of(Covariance.named(covariance), dim())
            .withTrend(Trend.polynomial((int) part(DEGREE)[0]))
            .withParam(part(PARAM));
    double[] lnv = part(NOISE);
    model = lnv.length == 1 ? model.withLogNoiseVariance(lnv[0]) : model.withLogNoiseVariance(lnv);
    if (part(PRIOR_MEAN).length > 0) {
      model = model.withPrior(prior(PRIOR_MEAN, PRIOR_INVCOV));
    }
    if (part(NOISE_PRIOR_MEAN).length > 0) {
      model = model.withNoisePrior(prior(NOISE_PRIOR_MEAN, NOISE_PRIOR_INVCOV));
    }
    return model;
  }

  double[][] xi() {
    return Flat.rows(part(XI), dim());
  }

  double[] zi() {
    return part(ZI);
  }

  boolean isSameAs(Problem other) {
    return covariance.equals(other.covariance) && Arrays.equals(packed, other.packed);
  }

  private GaussianPrior prior(int mean, int invcov) {
    double[] centre = part(mean);
    return GaussianPrior.ofInverseCovariance(centre, Flat.rows(part(invcov), centre.length));
  }

  private double[] part(int part) {
    int from = PARTS;
    for (int i = 0; i < part; i++) {
      from += (int) packed[i];
    }
    return Arrays.copyOfRange(packed, from, from + (int) packed[part]);
  }
}
