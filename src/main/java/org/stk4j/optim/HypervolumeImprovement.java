package org.stk4j.optim;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.stk4j.kriging.Prediction;
import org.stk4j.pareto.Pareto;
import org.stk4j.sampcrit.Ehvi;

/** The expected growth of the volume that the incumbents dominate. */
final class HypervolumeImprovement implements Acquisition {
  private static final double MARGIN = 0.1;

  private final List<ResponseModel> models;
  private final List<Probe> probes;
  private final Ehvi ehvi;

  HypervolumeImprovement(Settings settings, Beliefs beliefs) {
    models = beliefs.objectives();
    probes = models.stream().map(Probe::new).toList();
    double[][] all =
        beliefs.incumbents().stream().map(known -> unbent(known.latent())).toArray(double[][]::new);
    double[][] front =
        Arrays.stream(Pareto.find(all).ndpos()).mapToObj(i -> all[i]).toArray(double[][]::new);
    double[] reference = new double[models.size()];
    List<Double> given = settings.referencePoint();
    Arrays.setAll(
        reference,
        k ->
            given.isEmpty()
                ? beyond(front, all, k)
                : models.get(k).warp().share(settings.goals().get(k).loss(given.get(k))));
    ehvi = Ehvi.of(front, reference);
  }

  private double[] unbent(double[] latent) {
    return IntStream.range(0, latent.length)
        .mapToDouble(k -> models.get(k).warp().unbent(latent[k]))
        .toArray();
  }

  /** A little worse than every point, so that extending the front always counts for something. */
  private static double beyond(double[][] front, double[][] all, int k) {
    var onFront = Arrays.stream(front).mapToDouble(row -> row[k]).summaryStatistics();
    double worst = Arrays.stream(all).mapToDouble(row -> row[k]).max().orElseThrow();
    double width = onFront.getMax() - onFront.getMin();
    return worst + MARGIN * (width > 0 ? width : 1);
  }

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
        Unbent normal = new Unbent(warp, mean[i], std[i]);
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
      normals.add(new Unbent(models.get(k).warp(), probe.mean(), probe.std()));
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

  /**
   * Volumes need the objectives unwarped. This is the normal law there that has the latent one's
   * median, and its quantile one deviation better: the side on which improvement lies.
   */
  private record Unbent(Warp warp, double latentMean, double latentStd) {
    double mean() {
      return warp.unbent(latentMean);
    }

    double std() {
      return Math.max(0, mean() - warp.unbent(latentMean - latentStd));
    }

    void addGradient(double byMean, double byStd, Probe probe, double[] gradient) {
      double atMedian = warp.unbentSlope(latentMean);
      double below = warp.unbentSlope(latentMean - latentStd);
      probe.addGradient(byMean * atMedian + byStd * (atMedian - below), byStd * below, gradient);
    }
  }
}
