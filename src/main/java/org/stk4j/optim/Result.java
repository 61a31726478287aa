package org.stk4j.optim;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.Stream;
import org.stk4j.optim.Knowledge.Contender;
import org.stk4j.pareto.Pareto;

/**
 * What an optimiser has found. It never changes; models are fitted when first asked for.
 *
 * <p>Only feasible points of the space can be the best. If the history {@link #isNoisy}, they are
 * compared by the model's estimates, and a noisy constraint counts as met only where the model
 * gives that a probability of 99.5%.
 */
public final class Result {
  private final Knowledge knowledge;
  private final StopReason stopReason;

  private final List<String> earlierFailures;

  Result(Knowledge knowledge, StopReason stopReason, List<String> earlierFailures) {
    this.earlierFailures = earlierFailures;
    this.knowledge = knowledge;
    this.stopReason = stopReason;
  }

  /** The space searched. */
  public Space space() {
    return knowledge.settings().space();
  }

  /** The direction of each objective. */
  public List<Goal> goals() {
    return knowledge.settings().goals();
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
    Optional<Beliefs> unused = knowledge.global();
    return Stream.concat(earlierFailures.stream(), knowledge.failures().stream())
        .distinct()
        .toList();
  }

  /** The best evaluation for the first objective; empty if none is feasible. */
  public Optional<Evaluation> best() {
    return leader().map(this::evaluation);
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
    if (!knowledge.noise().has(objective) || knowledge.global().isEmpty()) {
      double observed = evaluation.outcome().values()[objective];
      return new ValueEstimate(observed, observed, observed);
    }
    ResponseModel model = knowledge.global().get().objectives().get(objective);
    double[][] site = knowledge.sites(new double[][] {evaluation.x()});
    Forecast at =
        Surrogate.forecast(
            model, goals().get(objective), model.mean(site), model.predict(site).var());
    return new ValueEstimate(at.median()[0], at.lower()[0], at.upper()[0]);
  }

  /** The feasible evaluations that no other beats on every objective, best first on the first. */
  public List<Evaluation> paretoFront() {
    List<Contender> all = knowledge.contenders();
    double[][] losses = all.stream().map(Contender::losses).toArray(double[][]::new);
    return Arrays.stream(Pareto.find(losses).ndpos())
        .mapToObj(i -> evaluation(all.get(i)))
        .toList();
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
        .map(beliefs -> new Surrogate(knowledge, objective, beliefs.objectives().get(objective)));
  }

  /**
   * The log of the criterion at points, one a row, under the model of the whole space. It is in the
   * objective's units, as they are near the best value, and NaN while there is no model.
   */
  public double[] logCriterion(double[][] x) {
    double[][] sites = knowledge.sites(x);
    Optional<Beliefs> beliefs = knowledge.global();
    if (beliefs.isEmpty() || x.length == 0) {
      return Arrays.stream(x).mapToDouble(point -> Double.NaN).toArray();
    }

    double logUnit = Acquisitions.logUnit(knowledge, beliefs.get());
    Acquisition criterion = Acquisitions.criterion(knowledge, beliefs.get());
    return Arrays.stream(criterion.at(sites)).map(value -> value + logUnit).toArray();
  }

  @Override
  public String toString() {
    return history().size()
        + " evaluations, "
        + stopReason
        + best().map(best -> ", best " + best).orElse(", none feasible");
  }

  boolean reaches(double target) {
    return leader().filter(best -> best.losses()[0] <= goals().get(0).loss(target)).isPresent();
  }

  private Optional<Contender> leader() {
    return knowledge.contenders().stream().findFirst();
  }

  private Evaluation evaluation(Contender contender) {
    return history().get(contender.observation().index);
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
            + firstFailure);
  }
}
