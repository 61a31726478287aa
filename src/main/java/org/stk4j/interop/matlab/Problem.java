package org.stk4j.interop.matlab;

import java.util.Arrays;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.GaussianPrior;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Trend;

/** A model with its observations, as {@code private/pack_problem.m} sends them. */
final class Problem {
  /** The packed form holds the length of each part, and then the parts in this order. */
  private enum Part {
    DIM,
    DEGREE,
    PARAM,
    NOISE,
    PRIOR_MEAN,
    PRIOR_INVCOV,
    NOISE_PRIOR_MEAN,
    NOISE_PRIOR_INVCOV,
    XI,
    ZI
  }

  private final String covariance;
  private final double[] packed;

  Problem(String covariance, Object packed) {
    this.covariance = covariance;
    this.packed = Flat.vector(packed);
  }

  int dim() {
    return (int) part(Part.DIM)[0];
  }

  Model model() {
    Model model =
        Model.of(Covariance.named(covariance), dim())
            .withTrend(Trend.polynomial((int) part(Part.DEGREE)[0]))
            .withParam(part(Part.PARAM));
    double[] lnv = part(Part.NOISE);
    model = lnv.length == 1 ? model.withLogNoiseVariance(lnv[0]) : model.withLogNoiseVariance(lnv);
    if (part(Part.PRIOR_MEAN).length > 0) {
      model = model.withPrior(prior(Part.PRIOR_MEAN, Part.PRIOR_INVCOV));
    }
    if (part(Part.NOISE_PRIOR_MEAN).length > 0) {
      model = model.withNoisePrior(prior(Part.NOISE_PRIOR_MEAN, Part.NOISE_PRIOR_INVCOV));
    }
    return model;
  }

  double[][] xi() {
    return Flat.rows(part(Part.XI), dim());
  }

  double[] zi() {
    return part(Part.ZI);
  }

  boolean isSameAs(Problem other) {
    return covariance.equals(other.covariance) && Arrays.equals(packed, other.packed);
  }

  private GaussianPrior prior(Part mean, Part invcov) {
    double[] centre = part(mean);
    return GaussianPrior.ofInverseCovariance(centre, Flat.rows(part(invcov), centre.length));
  }

  private double[] part(Part part) {
    int from = Part.values().length;
    for (int i = 0; i < part.ordinal(); i++) {
      from += (int) packed[i];
    }
    return Arrays.copyOfRange(packed, from, from + (int) packed[part.ordinal()]);
  }
}
