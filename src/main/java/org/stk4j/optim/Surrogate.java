package org.stk4j.optim;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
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
            .filter(o -> knowledge.isValued(o) && !Double.isNaN(o.losses[objective]))
            .sorted(Observation.OLDEST_FIRST)
            .toList();
    evaluations =
        valued.stream()
            .filter(Observation::isComplete)
            .map(o -> knowledge.history().get(o.index))
            .toList();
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
    return forecast(model, goal, prediction.mean(), prediction.var());
  }

  /** Predicts each of {@link #evaluations} from all the others. */
  public Forecast leaveOneOut() {
    LeaveOneOut left = model.posterior().leaveOneOut();
    return forecast(model, goal, Arrays.copyOf(left.mean(), evaluations.size()), left.var());
  }

  /**
   * How many of {@link #evaluations} lie in the 95% band that the others give for an observation,
   * which unlike a {@link Forecast}'s includes the noise.
   */
  public int withinBand() {
    return org.stk4j.surrogate.model.ResponseModel.diagnostics(
            model.posterior(), org.stk4j.surrogate.model.Warp.NONE)
        .covered();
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

  static Forecast forecast(ResponseModel model, Goal goal, double[] mean, double[] var) {
    DoubleFunction<double[]> quantile =
        deviations ->
            IntStream.range(0, mean.length)
                .mapToDouble(
                    i ->
                        goal.loss(
                            model
                                .warp()
                                .value(mean[i] + goal.loss(deviations) * Math.sqrt(var[i]))))
                .toArray();
    return new Forecast(quantile.apply(0), quantile.apply(-BAND), quantile.apply(BAND));
  }
}
