package org.stk4j.optim;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.IntStream;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.pareto.Pareto;

/**
 * What an optimiser has found. It never changes; models are fitted when first asked for.
 *
 * <p>Only feasible points of the space can be the best. If the objective is declared noisy, they
 * are compared by posterior mean.
 */
public final class Result {
  private final Knowledge knowledge;
  private final StopReason stopReason;

  Result(Knowledge knowledge, StopReason stopReason) {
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

  /** The best evaluation for the first objective; empty if none is feasible. */
  public Optional<Evaluation> best() {
    return leader().map(Contender::evaluation);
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
   * The value at {@link #bestPoint}: the model's estimate if declared noisy, otherwise as observed.
   *
   * @throws NoSuchElementException if no evaluation is feasible
   */
  public double bestValue() {
    return goals().get(0).loss(leader().orElseThrow(this::nothingFeasible).losses[0]);
  }

  /** The feasible evaluations that no other beats on every objective, best first on the first. */
  public List<Evaluation> paretoFront() {
    List<Contender> all = contenders();
    double[][] losses = all.stream().map(Contender::losses).toArray(double[][]::new);
    return Arrays.stream(Pareto.find(losses).ndpos()).mapToObj(i -> all.get(i).evaluation).toList();
  }

  /** The model of the first objective; empty while the data support none. */
  public Optional<Surrogate> model() {
    return model(0);
  }

  /** The model of an objective, counted from 0; empty while the data support none. */
  public Optional<Surrogate> model(int objective) {
    require(
        objective >= 0 && objective < goals().size(),
        "There is no objective " + objective + " among " + goals().size());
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
    Settings settings = knowledge.settings();
    double logUnit = Acquisitions.logUnit(settings, beliefs.get());
    Acquisition criterion = Acquisitions.criterion(settings, knowledge.encoding(), beliefs.get());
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
    return leader().filter(best -> best.losses[0] <= goals().get(0).loss(target)).isPresent();
  }

  private record Contender(Evaluation evaluation, double[] losses) {}

  private Optional<Contender> leader() {
    return contenders().stream().min(Comparator.comparingDouble(contender -> contender.losses[0]));
  }

  private List<Contender> contenders() {
    List<Observation> eligible = knowledge.ranked().stream().filter(o -> o.eligible).toList();
    List<Observation> valued = knowledge.valued().stream().filter(o -> o.eligible).toList();
    if (!knowledge.settings().noisy() || valued.isEmpty() || knowledge.global().isEmpty()) {
      return eligible.stream().map(o -> new Contender(o.evaluation, o.losses)).toList();
    }
    double[][] sites = Observation.sites(valued);
    double[][] losses =
        Shapes.transpose(
            knowledge.global().get().objectives().stream()
                .map(model -> Arrays.stream(model.mean(sites)).map(model.warp()::value).toArray())
                .toArray(double[][]::new));
    return IntStream.range(0, sites.length)
        .mapToObj(i -> new Contender(valued.get(i).evaluation, losses[i]))
        .toList();
  }

  private NoSuchElementException nothingFeasible() {
    String firstFailure =
        history().stream()
            .filter(evaluation -> evaluation.outcome().isFailed())
            .findFirst()
            .map(evaluation -> "; the first failure: " + evaluation.outcome().failure())
            .orElse("");
    return new NoSuchElementException(
        "None of the " + history().size() + " evaluations is feasible" + firstFailure);
  }
}
