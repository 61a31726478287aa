package org.stk4j.optim;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.stk4j.kriging.Prediction;
import org.stk4j.numerics.Shapes;
import org.stk4j.pareto.Pareto;
import org.stk4j.sampcrit.Ehvi;

/** The expected growth of the volume that the incumbents dominate. */
final class HypervolumeImprovement implements Acquisition {
  private final List<ResponseModel> models;
  private final List<Probe> probes;
  private final Ehvi ehvi;

  HypervolumeImprovement(Settings settings, Beliefs beliefs) {
    models = beliefs.objectives();
    probes = models.stream().map(Probe::new).toList();
    double[][] all =
        beliefs.incumbents().stream().map(Beliefs.Incumbent::latent).toArray(double[][]::new);
    double[][] front =
        Arrays.stream(Pareto.find(all).ndpos()).mapToObj(i -> all[i]).toArray(double[][]::new);
    double[] reference = new double[models.size()];
    List<Double> given = settings.referencePoint();
    Arrays.setAll(
        reference,
        k ->
            given.isEmpty()
                ? beyond(front, all, k)
                : models.get(k).warp().latent(settings.goals().get(k).loss(given.get(k))));
    ehvi = Ehvi.of(front, reference);
  }

  /** A little worse than the whole front, so that extending it always counts for something. */
  private static double beyond(double[][] front, double[][] all, int k) {
    var onFront = Arrays.stream(front).mapToDouble(row -> row[k]).summaryStatistics();
    double worst = Arrays.stream(all).mapToDouble(row -> row[k]).max().orElseThrow();
    double width = onFront.getMax() - onFront.getMin();
    double slack = worst - onFront.getMax();
    double margin = Tune.d("refW", 0.1) * width + Tune.d("refS", 0.1) * slack;
    return onFront.getMax() + (margin > 0 ? margin : 0.1);
  }

  @Override
  public double[] at(double[][] sites) {
    List<Prediction> predictions = models.stream().map(model -> model.predict(sites)).toList();
    return ehvi.logValues(
        Shapes.transpose(predictions.stream().map(Prediction::mean).toArray(double[][]::new)),
        Shapes.transpose(predictions.stream().map(Prediction::std).toArray(double[][]::new)));
  }

  @Override
  public double at(double[] site, double[] gradient) {
    probes.forEach(probe -> probe.moveTo(site));
    Ehvi.Gradient criterion =
        ehvi.logGradient(
            probes.stream().mapToDouble(Probe::mean).toArray(),
            probes.stream().mapToDouble(Probe::std).toArray());
    IntStream.range(0, probes.size())
        .forEach(
            k -> probes.get(k).addGradient(criterion.byMean()[k], criterion.byStd()[k], gradient));
    return criterion.value();
  }
}
