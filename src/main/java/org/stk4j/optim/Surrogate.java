package org.stk4j.optim;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import org.stk4j.kriging.LeaveOneOut;
import org.stk4j.kriging.Posterior;
import org.stk4j.kriging.Prediction;
import org.stk4j.kriging.Predictor;
import org.stk4j.optim.model.Encoding;
import org.stk4j.optim.model.Knowledge;
import org.stk4j.optim.model.Observation;
import org.stk4j.surrogate.Diagnostics;
import org.stk4j.surrogate.model.ResponseModel;

/** The optimiser's model of one objective over the whole space, in the user's units. */
public final class Surrogate {

  private final Encoding encoding;
  private final Goal goal;
  private final List<Evaluation> evaluations;
  private final ResponseModel model;

  /** Conditions the fitted model anew on the real values alone, in the order of the history. */
  Surrogate(Knowledge knowledge, int objective, ResponseModel fitted) {
    encoding = knowledge.settings().encoding();
    goal = knowledge.goals().get(objective);
    List<Observation> rows = knowledge.modelled(objective);
    List<Evaluation> history = knowledge.history();
    evaluations =
        rows.stream()
            .map(Observation::index)
            .filter(i -> i < history.size())
            .map(history::get)
            .toList();
    model = knowledge.rowByRow(objective, fitted);
  }

  /** Predicts at points, one a row. */
  public Forecast predict(double[][] x) {
    return forecast(model, goal, model.predict(encoding.sites(x)));
  }

  /** Predicts each of {@link #evaluations} from all the others. */
  public Forecast leaveOneOut() {
    LeaveOneOut left = model.predictor().leaveOneOut();
    int size = evaluations.size();
    return forecast(
        model,
        goal,
        new Prediction(Arrays.copyOf(left.mean(), size), Arrays.copyOf(left.var(), size)));
  }

  /**
   * How many of {@link #evaluations} lie in the 95% band that the others give for an observation,
   * which unlike a {@link Forecast}'s includes the noise.
   */
  public int withinBand() {
    Diagnostics all = model.diagnostics();
    double[] observed = Arrays.copyOf(all.observed(), evaluations.size());
    return new Diagnostics(observed, all.predicted(), all.lower(), all.upper()).covered();
  }

  /** The evaluations it is fitted to: the history without failures or penalties. */
  public List<Evaluation> evaluations() {
    return evaluations;
  }

  /**
   * The kriging posterior underneath. With the user's own model it is in the user's units, negated
   * if maximising; otherwise its inputs and responses are transformed.
   */
  public Posterior posterior() {
    Predictor predictor = model.predictor();
    return predictor instanceof Posterior dense
        ? dense
        : Posterior.of(predictor.model(), predictor.xi(), predictor.zi());
  }

  static Forecast forecast(ResponseModel model, Goal goal, Prediction latent) {
    DoubleFunction<double[]> quantile =
        deviations ->
            Arrays.stream(model.warp().quantile(latent, goal.loss(deviations)))
                .map(goal::loss)
                .toArray();
    return new Forecast(
        quantile.apply(0),
        quantile.apply(-ResponseModel.BAND_95),
        quantile.apply(ResponseModel.BAND_95));
  }
}
