package org.stk4j.reliability;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.stk4j.kriging.Predictor;
import org.stk4j.reliability.ImportanceSampler.Draws;
import org.stk4j.reliability.SubsetSimulation.Particles;

/** What one model says of failure: its probability, and where to run next. */
final class Analysis {
  /** How many particles and draws are spent. */
  enum Effort {
    /** Enough to choose a run, and to tell how wide the interval is. */
    ROUGH(500, 3000),
    FULL(4000, 20_000);

    private final int particles;
    private final int draws;

    Effort(int particles, int draws) {
      this.particles = particles;
      this.draws = draws;
    }
  }

  /** The sampled band holds about this share of the particles. */
  private static final double BAND_SHARE = 0.2;

  /** The sampling error is small, so allowing three deviations for it costs little. */
  private static final double SAMPLING_WIDENING = 1.5;

  private static final int MOST_BLOCKS = 100;

  private final Inputs inputs;
  private final MarginModel model;
  private final Effort effort;
  private final RandomGenerator random;
  private final ImportanceSampler sampler;
  private final Boundary boundary;
  private final boolean isNegligible;
  private double sum;
  private double squares;
  private int blocks;

  Analysis(Inputs inputs, MarginModel model, Effort effort, RandomGenerator random) {
    this.inputs = inputs;
    this.model = model;
    this.effort = effort;
    this.random = random;
    Particles particles =
        SubsetSimulation.run(
            u -> model.at(inputs.sitesOfNormals(u)), inputs.dim(), effort.particles, random);
    double level = particles.level();
    isNegligible = level > 0;
    sampler = new ImportanceSampler(particles.normals());
    Draws draws = sampler.draw(effort.draws, random);
    double[][] sites = inputs.sitesOfNormals(draws.normals());
    MarginModel.Margins margins = model.at(sites);
    add(draws.weights(), margins.mean());
    double[] depths =
        Arrays.stream(particles.margins())
            .map(m -> level - m)
            .filter(d -> d > 0)
            .sorted()
            .toArray();
    // While many particles are there for the model's doubt alone, the band is thick enough.
    boolean isThin = depths.length > (1 - BAND_SHARE) * effort.particles;
    double thickness = isThin ? depths[(int) (BAND_SHARE * depths.length)] : 0;
    boundary = Boundary.of(sites, draws.weights(), margins, level, thickness, random);
  }

  /** Whether the probability is too small to estimate. */
  boolean isNegligible() {
    return isNegligible;
  }

  /** The probability, as if its integral were exact. */
  Interval roughProbability() {
    return interval(0);
  }

  /** The probability, with more draws until their own deviation is this share of it. */
  Interval probability(double samplingShare) {
    while (!isNegligible && samplingStd() > samplingShare * sum / blocks && blocks < MOST_BLOCKS) {
      Draws draws = sampler.draw(effort.draws, random);
      add(draws.weights(), model.posterior().predictMean(inputs.sitesOfNormals(draws.normals())));
    }
    return interval(SAMPLING_WIDENING * samplingStd());
  }

  /** The next sites, each chosen as if the earlier ones and those to avoid had been run. */
  double[][] nextSites(int count, double[][] avoided) {
    Predictor predictor = model.posterior();
    double[][] sites = new double[count][];
    for (int k = 0; k < count; k++) {
      double[][] taken = k == 0 ? avoided : new double[][] {sites[k - 1]};
      if (taken.length > 0) {
        predictor = predictor.update(taken, predictor.predictMean(taken));
      }
      sites[k] = boundary.mostInformative(predictor);
    }
    return sites;
  }

  private Interval interval(double samplingStd) {
    if (isNegligible) {
      return new Interval(0, 0, SubsetSimulation.NEGLIGIBLE);
    }
    double ofMean = sum / blocks;
    double[] draws =
        Arrays.stream(boundary.excesses(model.posterior(), random))
            .map(excess -> ofMean + excess)
            .toArray();
    return Interval.ofShare(ofMean, draws, samplingStd);
  }

  private double samplingStd() {
    return Math.sqrt(Math.max(0, squares - sum * sum / blocks / effort.draws)) / blocks;
  }

  private void add(double[] weights, double[] margins) {
    blocks++;
    for (int i = 0; i < weights.length; i++) {
      sum += margins[i] < 0 ? weights[i] : 0;
      squares += margins[i] < 0 ? weights[i] * weights[i] : 0;
    }
  }
}
