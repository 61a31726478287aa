package org.stk4j.emulator.search;

import java.util.List;
import org.stk4j.emulator.Belief;
import org.stk4j.emulator.data.TrueValue;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.surrogate.model.MetricKriging;

/** A model of a log-density about some of its observations, in a metric of its own. Immutable. */
public final class HillModel {
  private final Shape shape;
  private final Outputs outputs;
  private final MetricKriging kriging;
  private final boolean hasResiduals;

  /** Conditions a known shape on two observations or more. */
  public HillModel(List<TrueValue> data, Shape shape) {
    this.shape = shape;
    outputs = Outputs.of(data, shape.logBend());
    hasResiduals = data.get(0).residuals().length > 0;
    kriging =
        new MetricKriging(
            Shape::correlation,
            shape.sites(TrueValue.units(data)),
            outputs.rows(),
            Math.exp(shape.logNugget()));
  }

  /**
   * Estimates the shape too.
   *
   * @param stride by about what share the metric may differ from the old one
   * @param noisy whether to estimate a noise, or else to interpolate
   */
  public static HillModel fit(List<TrueValue> data, Shape old, double stride, boolean noisy) {
    return new HillModel(data, ShapeEstimation.of(data, old, stride, noisy));
  }

  /** The parameters. */
  public Shape shape() {
    return shape;
  }

  /** The belief on a scale where it is about normal, and which {@link #value} undoes. */
  public Belief latent(double[] unit) {
    double[] means = new double[outputs.rows().length];
    double share = kriging.predict(shape.site(unit), means);
    double spread = share * kriging.variance();
    if (!hasResiduals) {
      return new Belief(means[0], Math.sqrt(spread));
    }
    // The first two moments of a squared length, as if the errors lay along one line.
    double squared = Products.dot(means, means, means.length) + spread;
    double variance = share * kriging.variance(means) + spread * spread / 2;
    return new Belief(-Math.sqrt(squared), Math.sqrt(variance / squared));
  }

  /** The means of the residuals, where those are not compressed. */
  public double[] residuals(double[] unit) {
    double[] means = new double[outputs.rows().length];
    kriging.predict(shape.site(unit), means);
    return means;
  }

  double criterion() {
    return kriging.criterion() - outputs.logJacobian();
  }

  /** The log-density at a latent value. */
  public double value(double latent) {
    return outputs.value().applyAsDouble(latent);
  }

  /** The log-density that lies so many deviations above the median belief. */
  public double quantile(double[] unit, double deviations) {
    Belief belief = latent(unit);
    return value(belief.mean() + deviations * belief.std());
  }

  /** The deviation of an observation's noise, on the latent scale. */
  public double noise() {
    return Math.sqrt(Math.exp(shape.logNugget()) * kriging.variance());
  }
}
