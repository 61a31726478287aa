package org.stk4j.report;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.stk4j.optim.Constraint;
import org.stk4j.optim.Evaluation;
import org.stk4j.optim.Goal;
import org.stk4j.optim.Origin;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.Result;
import org.stk4j.report.Layer.Style;

/** The runs of an optimisation by index, as charts and tables ask for them. */
final class History {
  private final Result result;
  private final List<Evaluation> runs;
  private final List<String> responses;
  private final List<Integer> numbers;
  private final IdentityHashMap<Evaluation, Integer> indices = new IdentityHashMap<>();
  private final double[][] points;
  private final int[] winners;
  private final BitSet isWinner = new BitSet();
  private final BitSet counts = new BitSet();
  private final int[] nearest;
  private final List<Constraint> constraints;

  History(Result result, List<String> responses, List<Integer> numbers) {
    this.numbers = numbers;
    this.result = result;
    this.runs = result.history();
    this.responses = responses;
    points = runs.stream().map(run -> result.space().resolve(run.x())).toArray(double[][]::new);
    // By identity, since a table may hold the same run twice.
    IntStream.range(0, runs.size()).forEach(i -> indices.putIfAbsent(runs.get(i), i));
    winners =
        indicesOf(responses.size() > 1 ? result.paretoFront() : result.best().stream().toList());
    nearest = indicesOf(result.nearest().stream().toList());
    Arrays.stream(winners).forEach(isWinner::set);
    // With noise the model judges the constraints, and may overrule an observation.
    counts.or(isWinner);
    IntStream.range(0, runs.size())
        .filter(i -> runs.get(i).outcome().isFeasible() && result.space().contains(runs.get(i).x()))
        .forEach(counts::set);
    constraints =
        runs.stream()
            .map(Evaluation::outcome)
            .filter(outcome -> !outcome.isFailed())
            .limit(1)
            .flatMap(outcome -> outcome.readings().stream())
            .map(Constraint.Reading::constraint)
            .toList();
  }

  /** As in {@code ≥ 26}. */
  static String bound(Constraint constraint) {
    return (constraint.isFloor() ? "≥ " : "≤ ") + Column.format(constraint.threshold(), 15);
  }

  int[] indicesOf(List<Evaluation> some) {
    return some.stream().mapToInt(run -> Objects.requireNonNull(indices.get(run))).toArray();
  }

  Result result() {
    return result;
  }

  List<Parameter> parameters() {
    return result.space().parameters();
  }

  List<String> responses() {
    return responses;
  }

  int size() {
    return runs.size();
  }

  Evaluation run(int index) {
    return runs.get(index);
  }

  /** The number by which the user knows a run. */
  int number(int index) {
    return numbers.get(index);
  }

  /** The best run, or with several objectives those of the Pareto front in its order. */
  int[] winners() {
    return winners;
  }

  boolean isWinner(int index) {
    return isWinner.get(index);
  }

  /** The run that came nearest to meeting the constraints, if there is one and no winner. */
  int[] nearest() {
    return nearest;
  }

  boolean isNearest(int index) {
    return nearest.length > 0 && nearest[0] == index;
  }

  /** An objective's name, with its direction. */
  String label(int objective) {
    return responses.get(objective) + (sign(objective) > 0 ? " (minimised)" : " (maximised)");
  }

  /** The names of the outputs that have bounds. */
  List<String> constrained() {
    return constraints.stream().map(Constraint::name).distinct().toList();
  }

  List<Constraint> boundsOf(String output) {
    return constraints.stream().filter(bound -> bound.name().equals(output)).toList();
  }

  /** An output's name, with its bounds. */
  String boundsLabel(String output) {
    return boundsOf(output).stream()
        .map(History::bound)
        .collect(Collectors.joining(", ", output + " (", ")"));
  }

  int indexOfConstraint(String output) {
    return constraints.indexOf(boundsOf(output).get(0));
  }

  /** In the output's own units; NaN for a failed run. */
  double reading(int index, int constraint) {
    return isFailed(index) ? Double.NaN : run(index).outcome().readings().get(constraint).value();
  }

  /** NaN if the parameter does not exist in that run. */
  double coordinate(int index, int axis) {
    return points[index][axis];
  }

  /** NaN for a failed run. */
  double value(int index, int objective) {
    return isFailed(index) ? Double.NaN : runs.get(index).outcome().values()[objective];
  }

  boolean isFailed(int index) {
    return runs.get(index).outcome().isFailed();
  }

  /** Whether a run succeeded, met the constraints and lay within the bounds. */
  boolean counts(int index) {
    return counts.get(index);
  }

  /** 1 for an objective to minimise, and -1 for one to maximise. */
  int sign(int objective) {
    return result.goals().get(objective) == Goal.MINIMIZE ? 1 : -1;
  }

  /** The best or nearest run, the other feasible ones by value, the infeasible, and the failed. */
  int[] bestFirst(int objective) {
    Comparator<Integer> order =
        Comparator.<Integer, Boolean>comparing(i -> !isWinner(i) && !isNearest(i))
            .thenComparing(i -> !counts(i))
            .thenComparingDouble(i -> sign(objective) * value(i, objective))
            .thenComparing(this::number);
    return IntStream.range(0, size()).boxed().sorted(order).mapToInt(i -> i).toArray();
  }

  /** After each run by number, the run with the best value so far; -1 while there is none. */
  int[] leaders(int objective) {
    int[] leaders = new int[size()];
    int leader = -1;
    List<Integer> byNumber =
        IntStream.range(0, size()).boxed().sorted(Comparator.comparing(numbers::get)).toList();
    for (int place = 0; place < leaders.length; place++) {
      int i = byNumber.get(place);
      if (counts(i)
          && (leader < 0
              || sign(objective) * (value(i, objective) - value(leader, objective)) < 0)) {
        leader = i;
      }
      leaders[place] = leader;
    }
    return leaders;
  }

  /** An axis that leaves out values so bad, such as penalties, that they would flatten the rest. */
  Axis valueAxis(int objective, double... alsoShown) {
    int sign = sign(objective);
    double[] inOrder =
        IntStream.range(0, size())
            .filter(i -> !isFailed(i))
            .mapToDouble(i -> sign * value(i, objective))
            .toArray();
    double[] costs = Arrays.stream(inOrder).sorted().toArray();
    Axis axis = Axis.of(label(objective));
    if (costs.length == 0) {
      return axis;
    }
    // Late runs crowd at the optimum, so the early ones also say what an ordinary value is.
    double[] early = Arrays.stream(inOrder).limit(5).sorted().toArray();
    int worst = Math.max(costs.length / 2, Arrays.binarySearch(costs, early[early.length / 2]));
    // Infeasible runs may be far better than the winners, which must still show.
    double winning =
        Arrays.stream(winners).mapToDouble(i -> sign * value(i, objective)).max().orElse(costs[0]);
    while (worst + 1 < costs.length
        && (costs[worst] == costs[0]
            || costs[worst] < winning
            || costs[worst + 1] - costs[0] < 100 * (costs[worst] - costs[0]))) {
      worst++;
    }
    double range = costs[worst] - costs[0];
    double low = costs[0];
    double high = costs[worst];
    for (double shown : alsoShown) {
      if (!Double.isNaN(shown)) {
        low = Math.min(low, Math.max(sign * shown, costs[0] - range));
        high = Math.max(high, Math.min(sign * shown, costs[worst] + range));
      }
    }
    return sign > 0 ? axis.between(low, high) : axis.between(-high, -low);
  }

  /** One dot for each run that has both coordinates, styled by how it came about and ended. */
  List<Layer> dots(IntToDoubleFunction x, IntToDoubleFunction y) {
    String best = responses.size() > 1 ? "Pareto front" : "best found";
    return List.of(
        Layer.dots(Style.INITIAL, "initial or given", those(i -> counts(i) && isInitial(i)), x, y),
        Layer.dots(Style.ADDED, "added", those(i -> counts(i) && !isInitial(i)), x, y),
        Layer.dots(Style.INFEASIBLE, "infeasible", those(i -> !counts(i) && !isFailed(i)), x, y),
        Layer.dots(Style.FAILED, "failed", those(this::isFailed), x, y),
        Layer.margin(
            Style.FAILED,
            "failed",
            those(
                i ->
                    isFailed(i)
                        && Double.isNaN(y.applyAsDouble(i))
                        && !Double.isNaN(x.applyAsDouble(i))),
            x),
        Layer.dots(Style.BEST, "nearest to feasible", nearest, x, y),
        Layer.dots(Style.BEST, best, winners, x, y));
  }

  private boolean isInitial(int index) {
    Origin origin = runs.get(index).origin();
    return origin == Origin.INITIAL || origin == Origin.GIVEN;
  }

  private int[] those(IntPredicate which) {
    return IntStream.range(0, size()).filter(which).toArray();
  }
}
