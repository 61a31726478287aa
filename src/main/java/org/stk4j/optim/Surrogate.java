package org.stk4j.optim;

import java.util.Arrays;
import java.util.List;
import org.stk4j.kriging.LeaveOneOut;
import org.stk4j.kriging.Posterior;
import org.stk4j.kriging.Prediction;

/** The optimiser's model of one objective over the whole space, in the user's units. */
public final class Surrogate {
  private static final double BAND = 1.959963984540054;

  private final Knowledge knowledge;
  private final Goal goal;
  private final List<Evaluation> evaluations;
  private final ResponseModel model;

  /** Conditions the fitted model anew on the real values alone, in the order of the history. */
  Surrogate(Knowledge knowledge, int objective, ResponseModel fitted) {
    this.knowledge = knowledge;
    goal = knowledge.settings().goals().get(objective);
    List<Observation> valued =
        knowledge.conditioning().stream()
            .filter(knowledge::isValued)
            .sorted(Observation.OLDEST_FIRST)
            .toList();
    evaluations = valued.stream().map(o -> o.evaluation).toList();
    model =
        ResponseModel.of(
            fitted.chart(),
            fitted.warp(),
            fitted.posterior().model(),
            Observation.sites(valued),
            valued.stream().mapToDouble(o -> o.losses[objective]).toArray());
  }

  /** Predicts at points, one a row. */
  public Forecast predict(double[][] x) {
    Prediction prediction = model.predict(knowledge.sites(x));
    return forecast(prediction.mean(), prediction.var());
  }

  /** Predicts each of {@link #evaluations} from all the others. */
  public Forecast leaveOneOut() {
    LeaveOneOut left = model.posterior().leaveOneOut();
    return forecast(left.mean(), left.var());
  }

  /**
   * The evaluations it is fitted to: the history, thinned if long, without failures or penalties.
   */
  public List<Evaluation> evaluations() {
    return evaluations;
  }

  /**
   * The kriging posterior underneath. With the user's own model it is in the user's units, negated
   * if maximising; otherwise its inputs and responses are transformed.
   */
  public Posterior posterior() {
    return model.posterior();
  }

  private Forecast forecast(double[] mean, double[] var) {
    return new Forecast(
        quantile(mean, var, 0), quantile(mean, var, -BAND), quantile(mean, var, BAND));
  }

  private double[] quantile(double[] mean, double[] var, double deviations) {
    double[] values = new double[mean.length];
    Arrays.setAll(
        values,
        i -> goal.loss(model.warp().value(mean[i] + goal.loss(deviations) * Math.sqrt(var[i]))));
    return values;
  }
}
