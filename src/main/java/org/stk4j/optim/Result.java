package org.stk4j.optim;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.Stream;
import org.stk4j.kriging.Prediction;
import org.stk4j.optim.model.Knowledge;
import org.stk4j.optim.model.Observation;
import org.stk4j.optim.model.Observations;
import org.stk4j.optim.model.Vectors;
import org.stk4j.optim.policy.Proposer;
import org.stk4j.surrogate.model.ResponseModel;

/**
 * What an optimiser has found. It never changes; models are fitted when first asked for.
 *
 * <p>Only feasible points of the space can be the best. If the history {@link #isNoisy}, they are
 * compared by the model's estimates, and a noisy constraint counts as met only where the model
 * gives that a probability of 99.5%.
 */
public final class Result {
  private final Knowledge knowledge;
  private final Proposer proposer;
  private final StopReason stopReason;

  private final List<String> earlierFailures;

  Result(
      Knowledge knowledge, Proposer proposer, StopReason stopReason, List<String> earlierFailures) {
    this.earlierFailures = earlierFailures;
    this.knowledge = knowledge;
    this.proposer = proposer;
    this.stopReason = stopReason;
  }

  /** The space searched. */
  public Space space() {
    return knowledge.settings().encoding().space();
  }

  /** The direction of each objective. */
  public List<Goal> goals() {
    return knowledge.goals();
  }

  /** Every evaluation, failures included, in the order they ended. */
  public List<Evaluation> history() {
    return knowledge.history();
  }

  /** Why the run ended. */
  public StopReason stopReason() {
    return stopReason;
  }

  /**
   * Whether an objective or a constraint counts as noisy: it is declared so, its repeats differ, or
   * the model clearly sees noise that neither a declaration nor a repeat denies.
   */
  public boolean isNoisy() {
    return knowledge.noise().any();
  }

  /** The reason for each time that no model could be fitted, oldest first; usually none. */
  public List<String> modelFailures() {
    // A fit that succeeds now has no reason to give.
    List<String> now = knowledge.global().isPresent() ? List.of() : knowledge.failures();
    return Stream.concat(earlierFailures.stream(), now.stream()).distinct().toList();
  }

  /** The best evaluation for the first objective; empty if none is feasible. */
  public Optional<Evaluation> best() {
    return leader().map(this::evaluation);
  }

  /**
   * The evaluation that came nearest to meeting the constraints; empty if there is a {@link #best},
   * or none succeeded within the space. Its outcome's readings say what blocked it.
   *
   * <p>Each miss counts as a share of that constraint's median distance from its threshold, so that
   * units do not matter.
   */
  public Optional<Evaluation> nearest() {
    return best().isPresent()
        ? Optional.empty()
        : knowledge.leader().map(leader -> history().get(leader.index()));
  }

  /**
   * The point of {@link #best}.
   *
   * @throws NoSuchElementException if no evaluation is feasible
   */
  public double[] bestPoint() {
    return best().orElseThrow(this::nothingFeasible).x();
  }

  /**
   * The value at {@link #bestPoint}: the model's estimate with noise, otherwise as observed.
   *
   * @throws NoSuchElementException if no evaluation is feasible
   */
  public double bestValue() {
    return goals().get(0).loss(leader().orElseThrow(this::nothingFeasible).losses()[0]);
  }

  /**
   * The {@link #bestValue} with its 95% interval.
   *
   * @throws NoSuchElementException if no evaluation is feasible
   */
  public ValueEstimate bestEstimate() {
    return estimate(best().orElseThrow(this::nothingFeasible), 0);
  }

  /** An objective, counted from 0, at an evaluation that succeeded: as observed unless noisy. */
  public ValueEstimate estimate(Evaluation evaluation, int objective) {
    requireObjective(objective);
    require(!evaluation.outcome().isFailed(), "A failed evaluation has no value");
    if (!knowledge.noise().outputs().get(objective) || knowledge.global().isEmpty()) {
      double observed = evaluation.outcome().values()[objective];
      return new ValueEstimate(observed, observed, observed);
    }
    ResponseModel model = knowledge.global().get().objectives().get(objective);
    double[][] site = knowledge.settings().encoding().sites(evaluation.x());
    Forecast at =
        Surrogate.forecast(
            model,
            goals().get(objective),
            new Prediction(model.mean(site), model.predict(site).var()));
    return new ValueEstimate(at.median()[0], at.lower()[0], at.upper()[0]);
  }

  /** The feasible evaluations that no other beats on every objective, best first on the first. */
  public List<Evaluation> paretoFront() {
    return Observations.front(knowledge.contenders()).stream().map(this::evaluation).toList();
  }

  /** The model of the first objective; empty while the data support none. */
  public Optional<Surrogate> model() {
    return model(0);
  }

  /** The model of an objective, counted from 0; empty while the data support none. */
  public Optional<Surrogate> model(int objective) {
    requireObjective(objective);
    return knowledge
        .global()
        .map(models -> new Surrogate(knowledge, objective, models.objectives().get(objective)));
  }

  /**
   * The log of the criterion at points, one a row, under the model of the whole space. It is in the
   * objective's units, as they are near the best value, and NaN while there is no model.
   */
  public double[] logCriterion(double[][] x) {
    double[][] sites = knowledge.settings().encoding().sites(x);
    return knowledge
        .global()
        .filter(models -> x.length > 0)
        .map(models -> proposer.logCriterion(knowledge, models, sites))
        .orElseGet(() -> Vectors.filled(x.length, Double.NaN));
  }

  @Override
  public String toString() {
    return history().size()
        + " evaluations, "
        + stopReason
        + best().map(best -> ", best " + best).orElse(", none feasible");
  }

  private Optional<Observation> leader() {
    return knowledge.contenders().stream().findFirst();
  }

  private Evaluation evaluation(Observation contender) {
    return history().get(contender.index());
  }

  private void requireObjective(int objective) {
    require(
        objective >= 0 && objective < goals().size(),
        "There is no objective " + objective + " among " + goals().size());
  }

  private NoSuchElementException nothingFeasible() {
    String firstFailure =
        history().stream()
            .filter(evaluation -> evaluation.outcome().isFailed())
            .findFirst()
            .map(evaluation -> "; the first failure: " + evaluation.outcome().failure())
            .orElse("");
    return new NoSuchElementException(
        "None of the "
            + history().size()
            + " evaluations is feasible"
            + (isNoisy() ? " with high probability" : "")
            + nearest().map(run -> "; the nearest: " + run).orElse(firstFailure));
  }
}
