package org.stk4j.optim.acquisition;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.stk4j.kriging.Prediction;
import org.stk4j.optim.model.Knowledge;
import org.stk4j.optim.model.Models;
import org.stk4j.optim.model.Tuning;
import org.stk4j.pareto.Pareto;
import org.stk4j.sampcrit.Ehvi;
import org.stk4j.surrogate.model.Probe;
import org.stk4j.surrogate.model.ResponseModel;
import org.stk4j.surrogate.model.Warp;

/**
 * The expected growth of the volume that the incumbents dominate (Emmerich, Giannakoglou and
 * Naujoks 2006).
 *
 * @param worst the reference point in the user's units; empty to follow the front
 */
public record HypervolumeImprovement(double[] worst) implements Gain {
  @Override
  public Acquisition under(Knowledge knowledge, Models models) {
    return doubting(knowledge, models, 1);
  }

  /** The same with every latent deviation multiplied by {@code doubt}. */
  public Acquisition doubting(Knowledge knowledge, Models models, double doubt) {
    List<Warp> warps = models.objectives().stream().map(ResponseModel::warp).toList();
    double[][] all = new double[models.incumbents().size()][warps.size()];
    for (int i = 0; i < all.length; i++) {
      double[] latent = models.incumbents().get(i).latent();
      Arrays.setAll(all[i], k -> warps.get(k).unbent(latent[k]));
    }
    double[][] front =
        Arrays.stream(Pareto.find(all).ndpos()).mapToObj(i -> all[i]).toArray(double[][]::new);
    double[] reference = new double[warps.size()];
    Arrays.setAll(
        reference,
        k ->
            worst.length == 0
                ? beyond(front, all, k)
                : warps.get(k).share(knowledge.goals().get(k).loss(worst[k])));
    return new Volume(
        models.objectives(),
        models.objectives().stream().map(Probe::new).toList(),
        Ehvi.of(front, reference),
        doubt);
  }

  @Override
  public double logUnit(Models models) {
    return models.objectives().stream().mapToDouble(model -> model.warp().logRange()).sum();
  }

  /** A little worse than every point, so that extending the front always counts for something. */
  private static double beyond(double[][] front, double[][] all, int k) {
    var onFront = Arrays.stream(front).mapToDouble(row -> row[k]).summaryStatistics();
    double worst = Arrays.stream(all).mapToDouble(row -> row[k]).max().orElseThrow();
    double width = onFront.getMax() - onFront.getMin();
    return worst + Tuning.HYPERVOLUME_MARGIN * (width > 0 ? width : 1);
  }

  private record Volume(List<ResponseModel> models, List<Probe> probes, Ehvi ehvi, double doubt)
      implements Acquisition {
    @Override
    public double[] at(double[][] sites) {
      double[][] means = new double[sites.length][models.size()];
      double[][] stds = new double[sites.length][models.size()];
      for (int k = 0; k < models.size(); k++) {
        Warp warp = models.get(k).warp();
        Prediction prediction = models.get(k).predict(sites);
        double[] mean = prediction.mean();
        double[] std = prediction.std();
        for (int i = 0; i < sites.length; i++) {
          Unbent normal = new Unbent(warp, mean[i], std[i], doubt);
          means[i][k] = normal.mean();
          stds[i][k] = normal.std();
        }
      }
      return ehvi.logValues(means, stds);
    }

    @Override
    public double at(double[] site, double[] gradient) {
      List<Unbent> normals = new ArrayList<>();
      for (int k = 0; k < probes.size(); k++) {
        Probe probe = probes.get(k);
        probe.moveTo(site);
        normals.add(new Unbent(models.get(k).warp(), probe.mean(), probe.std(), doubt));
      }
      Ehvi.Gradient criterion =
          ehvi.logGradient(
              normals.stream().mapToDouble(Unbent::mean).toArray(),
              normals.stream().mapToDouble(Unbent::std).toArray());
      for (int k = 0; k < probes.size(); k++) {
        normals
            .get(k)
            .addGradient(criterion.byMean()[k], criterion.byStd()[k], probes.get(k), gradient);
      }
      return criterion.value();
    }
  }

  /**
   * Volumes need the objectives unwarped. This is the normal law there that has the latent one's
   * median, and its quantile one deviation better: the side on which improvement lies.
   */
  private record Unbent(Warp warp, double latentMean, double latentStd, double doubt) {
    double mean() {
      return warp.unbent(latentMean);
    }

    double std() {
      return Math.max(0, mean() - warp.unbent(latentMean - doubt * latentStd));
    }

    void addGradient(double byMean, double byStd, Probe probe, double[] gradient) {
      double atMedian = warp.unbentSlope(latentMean);
      double below = warp.unbentSlope(latentMean - doubt * latentStd);
      probe.addGradient(
          byMean * atMedian + byStd * (atMedian - below), doubt * byStd * below, gradient);
    }
  }
}
