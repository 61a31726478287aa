package org.stk4j.optim.acquisition;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.stk4j.kriging.JointPrediction;
import org.stk4j.optim.model.Knowledge;
import org.stk4j.optim.model.Models;
import org.stk4j.optim.model.Tuning;
import org.stk4j.optim.model.Vectors;
import org.stk4j.sampcrit.SampCrit;
import org.stk4j.surrogate.model.ResponseModel;

/** The expected fall of the least mean on a reference grid (Scott, Frazier and Powell 2011). */
public final class KnowledgeGradient {
  /** On a grid near the best points, allowing for the next observation's noise. */
  public static final Gain NEAR_THE_BEST =
      (knowledge, models) ->
          on(models, nearTheBest(knowledge, models), models.objective().noiseVariance());

  private KnowledgeGradient() {}

  /** STK's AKG, on these points or, if there are none, on the observed ones. */
  public static Gain approximate(double[][] grid) {
    return (knowledge, models) ->
        on(
            models,
            grid.length == 0
                ? models.incumbentSites()
                : knowledge.settings().encoding().sites(grid),
            0);
  }

  private static Acquisition on(Models models, double[][] referenceSites, double noiseVariance) {
    ResponseModel model = models.objective();
    double[][] reference = model.map().inputs(referenceSites);
    return sites -> {
      JointPrediction joint = model.predictor().predictJoint(model.map().inputs(sites), reference);
      return SampCrit.logNoisyKgEval(
          joint.candidates().mean(),
          joint.candidates().std(),
          joint.reference().mean(),
          joint.reference().std(),
          joint.covariance(),
          noiseVariance);
    };
  }

  /** Where the optimum may turn out to be: the best sites so far, and a cloud about the leaders. */
  private static double[][] nearTheBest(Knowledge knowledge, Models models) {
    List<double[]> best =
        models.incumbents().stream()
            .sorted(Comparator.comparingDouble(known -> known.latent()[0]))
            .limit(Tuning.KG_BEST_SITES)
            .map(Models.Incumbent::site)
            .toList();
    List<double[]> sites = new ArrayList<>(best);
    RandomGenerator fixed = new SplittableRandom(0);
    for (int i = 0; i < Tuning.KG_CLOUD; i++) {
      double scale = 0.2 * Math.pow(20, -fixed.nextDouble());
      double[] site = best.get(i % Math.min(Tuning.KG_LEADERS, best.size())).clone();
      Arrays.setAll(site, j -> Vectors.clampToUnit(site[j] + scale * fixed.nextGaussian()));
      sites.add(knowledge.settings().encoding().round(site));
    }
    return sites.toArray(double[][]::new);
  }
}
