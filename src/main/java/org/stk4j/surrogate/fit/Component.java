package org.stk4j.surrogate.fit;

import static org.stk4j.surrogate.model.ResponseModel.BAND_95;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.hipparchus.analysis.integration.gauss.GaussIntegrator;
import org.hipparchus.analysis.integration.gauss.GaussIntegratorFactory;
import org.stk4j.kriging.LeaveOneOut;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Posterior;
import org.stk4j.kriging.Prediction;
import org.stk4j.kriging.Predictor;
import org.stk4j.numerics.kernels.Rows;
import org.stk4j.surrogate.NearestNeighbours;
import org.stk4j.surrogate.model.Warp;

/** A member conditioned on some sites, which answers in the response's units. */
final class Component {
  private static final GaussIntegrator HERMITE = new GaussIntegratorFactory().hermite(15);
  private static final int NEIGHBOURS = 150;

  private final Member member;
  private final Sites sites;
  private final Warp warp;
  private final Predictor predictor;

  Component(Member member, Sites sites) {
    this(member, sites, NEIGHBOURS);
  }

  Component(Member member, Sites sites, int neighbours) {
    this.member = member;
    this.sites = sites;
    warp = member.transform().warp();
    Model model = member.model(sites);
    double[][] inputs = Feature.apply(member.features(), sites.x());
    double[] latent = warp.latent(sites.z());
    predictor =
        sites.size() <= MemberFitter.DENSE
            ? Posterior.of(model, inputs, latent)
            : NearestNeighbours.of(model, inputs, latent, neighbours);
  }

  /** Predicts new observations, whose noise has these variances if it is known. */
  Bands predict(double[][] x, double[] knownNoise) {
    return bands(predictor.predict(Feature.apply(member.features(), x)), knownNoise);
  }

  /** Draws the errors of the predictions, each in its own deviations: a row for each point. */
  double[][] standardErrors(double[][] x, int count, RandomGenerator random) {
    if (!(predictor instanceof Posterior posterior)) {
      return new Component(member, sites.sample(MemberFitter.SAMPLE))
          .standardErrors(x, count, random);
    }
    double[][] inputs = Feature.apply(member.features(), x);
    Prediction at = posterior.predict(inputs);
    double[] std = at.std();
    double[][] errors = posterior.samplePaths(inputs, count, random);
    for (int i = 0; i < x.length; i++) {
      for (int k = 0; k < count; k++) {
        errors[i][k] = std[i] > 0 ? (errors[i][k] - at.mean()[i]) / std[i] : 0;
      }
    }
    return errors;
  }

  /** Predicts one measurement at each of some sites from the other sites. */
  Bands leftOut(int[] rows) {
    LeaveOneOut left = leaveOneOut(rows);
    double[] known = new double[sites.hasKnownNoise() ? rows.length : 0];
    Arrays.setAll(known, k -> sites.noiseOfOne(rows[k]));
    return bands(new Prediction(left.mean(), left.var()), known);
  }

  /** On the latent scale. */
  LeaveOneOut leaveOneOut(int[] rows) {
    if (predictor instanceof NearestNeighbours local) {
      return local.leaveOneOut(rows);
    }
    LeaveOneOut all = predictor.leaveOneOut();
    return new LeaveOneOut(
        Rows.of(all.mean(), rows),
        Rows.of(all.var(), rows),
        Rows.of(all.residuals(), rows),
        Rows.of(all.normalizedResiduals(), rows));
  }

  private Bands bands(Prediction latent, double[] knownNoise) {
    Bands bands = Bands.zeros(latent.mean().length);
    for (int i = 0; i < bands.size(); i++) {
      double noise =
          sites.hasKnownNoise()
              ? knownNoise[i] * Math.exp(-2 * warp.logRange())
              : Math.exp(member.logNoise());
      double centre = latent.mean()[i];
      double own = Math.sqrt(latent.var()[i]);
      double spread = Math.sqrt(latent.var()[i] + noise);
      bands.median()[i] = warp.value(centre);
      bands.mean()[i] =
          warp.isBent()
              ? HERMITE.integrate(t -> warp.value(centre + Math.sqrt(2) * spread * t))
                  / Math.sqrt(Math.PI)
              : warp.value(centre);
      bands.std()[i] = warp.value(centre + own) / 2 - warp.value(centre - own) / 2;
      bands.below()[i] = warp.value(centre) - warp.value(centre - BAND_95 * spread);
      bands.above()[i] = warp.value(centre + BAND_95 * spread) - warp.value(centre);
    }
    return bands;
  }
}
