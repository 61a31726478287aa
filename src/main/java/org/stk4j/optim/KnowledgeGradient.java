package org.stk4j.optim;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.stk4j.kriging.JointPrediction;
import org.stk4j.sampcrit.SampCrit;

/** The knowledge gradient on a reference grid, with its gradient by central differences. */
final class KnowledgeGradient implements Acquisition {
  private static final double STEP = 1e-6;
  private static final int BEST_SITES = 40;
  private static final int LEADERS = 3;
  private static final int CLOUD = 60;

  private final ResponseModel model;
  private final double[][] reference;
  private final double noiseVariance;

  /** With a noise variance of 0, this is STK's AKG. */
  KnowledgeGradient(ResponseModel model, double[][] referenceSites, double noiseVariance) {
    this.model = model;
    this.noiseVariance = noiseVariance;
    reference = model.chart().inputs(referenceSites);
  }

  /** Where the optimum may turn out to be: the best sites so far, and a cloud about the leaders. */
  static double[][] contenders(Encoding encoding, Beliefs beliefs) {
    List<double[]> best =
        beliefs.incumbents().stream()
            .sorted(Comparator.comparingDouble(known -> known.latent()[0]))
            .limit(BEST_SITES)
            .map(Beliefs.Incumbent::site)
            .toList();
    List<double[]> sites = new ArrayList<>(best);
    RandomGenerator fixed = new SplittableRandom(0);
    for (int i = 0; i < CLOUD; i++) {
      double scale = 0.2 * Math.pow(20, -fixed.nextDouble());
      double[] leader = best.get(i % Math.min(LEADERS, best.size()));
      sites.add(
          encoding.round(
              Arrays.stream(leader)
                  .map(u -> Vectors.clampToUnit(u + scale * fixed.nextGaussian()))
                  .toArray()));
    }
    return sites.toArray(double[][]::new);
  }

  @Override
  public double[] at(double[][] sites) {
    JointPrediction joint = model.posterior().predictJoint(model.chart().inputs(sites), reference);
    return SampCrit.logNoisyKgEval(
        joint.candidates().mean(),
        joint.candidates().std(),
        joint.reference().mean(),
        joint.reference().std(),
        joint.covariance(),
        noiseVariance);
  }

  @Override
  public double at(double[] site, double[] gradient) {
    int dim = site.length;
    double[][] stencil = new double[2 * dim + 1][];
    for (int i = 0; i < stencil.length; i++) {
      stencil[i] = site.clone();
      if (i < 2 * dim) {
        stencil[i][i / 2] += i % 2 == 0 ? STEP : -STEP;
      }
    }
    double[] values = at(stencil);
    for (int j = 0; j < dim; j++) {
      gradient[j] += (values[2 * j] - values[2 * j + 1]) / (2 * STEP);
    }
    return values[2 * dim];
  }
}
