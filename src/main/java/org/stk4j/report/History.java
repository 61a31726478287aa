package org.stk4j.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.stk4j.optim.Evaluation;
import org.stk4j.optim.Goal;
import org.stk4j.optim.Origin;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.Result;
import org.stk4j.report.Layer.Shape;
import org.stk4j.report.Layer.Style;

/** The runs of an optimisation by index, as charts and tables ask for them. */
final class History {
  private final Result result;
  private final List<Evaluation> runs;
  private final List<String> responses;
  private final List<Integer> numbers;
  private final int[] winners;

  History(Result result, List<String> responses, List<Integer> numbers) {
    this.numbers = numbers;
    this.result = result;
    this.runs = result.history();
    this.responses = responses;
    List<Evaluation> best =
        responses.size() > 1 ? result.paretoFront() : result.best().stream().toList();
    // By identity, since a table may hold the same run twice.
    Set<Evaluation> chosen = Collections.newSetFromMap(new IdentityHashMap<>());
    chosen.addAll(best);
    this.winners =
        IntStream.range(0, runs.size()).filter(i -> chosen.contains(runs.get(i))).toArray();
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

  /** The best run, or with several objectives those of the Pareto front. */
  int[] winners() {
    return winners;
  }

  boolean isWinner(int index) {
    return Arrays.binarySearch(winners, index) >= 0;
  }

  double coordinate(int index, int axis) {
    return runs.get(index).x()[axis];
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
    Evaluation run = runs.get(index);
    // With noise the model judges the constraints, and may overrule an observation.
    return isWinner(index) || (run.outcome().isFeasible() && result.space().contains(run.x()));
  }

  /** 1 for an objective to minimise, and -1 for one to maximise. */
  int sign(int objective) {
    return result.goals().get(objective) == Goal.MINIMIZE ? 1 : -1;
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
    Axis axis = Axis.of(responses.get(objective));
    if (costs.length == 0) {
      return axis;
    }
    // Late runs crowd at the optimum, so the early ones also say what an ordinary value is.
    double[] early = Arrays.stream(inOrder).limit(5).sorted().toArray();
    int worst = Math.max(costs.length / 2, Arrays.binarySearch(costs, early[early.length / 2]));
    while (worst + 1 < costs.length
        && (costs[worst] == costs[0]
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
    List<Layer> layers = new ArrayList<>();
    layers.add(dots(Style.INITIAL, "initial or given", i -> counts(i) && isInitial(i), x, y));
    layers.add(dots(Style.ADDED, "added", i -> counts(i) && !isInitial(i), x, y));
    layers.add(dots(Style.FAILED, "failed or infeasible", i -> !counts(i), x, y));
    layers.add(
        dots(
            Style.BEST,
            responses.size() > 1 ? "Pareto front" : "best found",
            this::isWinner,
            x,
            y));
    return layers;
  }

  static String shown(Parameter parameter, double value) {
    return parameter.levels().isEmpty() ? Reports.rounded(value, 7) : parameter.format(value);
  }

  private boolean isInitial(int index) {
    Origin origin = runs.get(index).origin();
    return origin == Origin.INITIAL || origin == Origin.GIVEN;
  }

  private Layer dots(
      Style style, String name, IntPredicate which, IntToDoubleFunction x, IntToDoubleFunction y) {
    int[] shown =
        IntStream.range(0, size())
            .filter(which)
            .filter(i -> !Double.isNaN(x.applyAsDouble(i) + y.applyAsDouble(i)))
            .toArray();
    return Layer.of(
            Shape.DOTS,
            style,
            name,
            Arrays.stream(shown).mapToDouble(x).toArray(),
            Arrays.stream(shown).mapToDouble(y).toArray())
        .labelled(Arrays.stream(shown).mapToObj(i -> "run " + number(i)).toList());
  }
}
