package org.stk4j.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.stk4j.optim.Constraint;
import org.stk4j.optim.Outcome;
import org.stk4j.optim.Parameter;
import org.stk4j.report.Listing.Emphasis;

/** The runs of an optimisation as a table, with what they gave next to their numbers. */
final class RunListing {
  private final History history;
  private final List<Column> outputs = new ArrayList<>();
  private final List<Column> parameters = new ArrayList<>();
  private final Listing listing;

  RunListing(History history) {
    this.history = history;
    List<String> responses = history.responses();
    List<Column> errorBars = new ArrayList<>();
    for (int k = 0; k < responses.size(); k++) {
      int objective = k;
      outputs.add(Column.of(history.label(k), numbers(i -> history.value(i, objective))));
      errorBars.add(errorBars(responses.get(k), k));
    }
    for (String name : history.constrained()) {
      if (!responses.contains(name)) {
        int k = history.indexOfConstraint(name);
        outputs.add(Column.of(history.boundsLabel(name), numbers(i -> history.reading(i, k))));
        errorBars.add(errorBars(name, responses.size() + k));
      }
    }
    for (Parameter parameter : history.parameters()) {
      int axis = parameters.size();
      parameters.add(
          Column.of(
              parameter.name(), numbers(i -> history.coordinate(i, axis)), parameter.levels()));
    }
    List<Column> columns = new ArrayList<>(List.of(Column.of("run", numbers(history::number))));
    columns.addAll(outputs);
    columns.add(Column.of("status", each(this::status)));
    columns.addAll(parameters);
    List<Column> optional = new ArrayList<>(errorBars);
    optional.add(Column.of("seconds", numbers(i -> outcome(i).seconds())).withDigits(3));
    optional.add(Column.of("chosen by", each(i -> history.run(i).origin().label())));
    optional.add(Column.of("note", each(this::note)));
    optional.stream().filter(column -> !column.isEmpty()).forEach(columns::add);
    listing = new Listing(columns, each(this::emphasis));
  }

  Listing listing() {
    return listing;
  }

  /** The responses, then the other outputs that are constrained. */
  List<Column> outputs() {
    return outputs;
  }

  List<Column> parameters() {
    return parameters;
  }

  /** Why a run does not count; empty if it does. */
  String note(int run) {
    String failure = outcome(run).failure();
    if (failure != null) {
      return failure;
    }
    List<Constraint.Reading> missed =
        outcome(run).readings().stream().filter(reading -> !reading.isMet()).toList();
    if (history.counts(run)) {
      return "";
    }
    return missed.isEmpty()
        ? "the ranges, steps or requirements do not allow it"
        : missed.stream().map(RunListing::miss).collect(Collectors.joining(", ", "misses ", ""));
  }

  private static String miss(Constraint.Reading reading) {
    Constraint constraint = reading.constraint();
    return "%s %s by %s"
        .formatted(
            constraint.name(), History.bound(constraint), Column.format(reading.excess(), 3));
  }

  private String status(int run) {
    if (history.isWinner(run)) {
      return history.responses().size() > 1 ? "on the front" : "best";
    } else if (history.isFailed(run)) {
      return "failed";
    } else if (!outcome(run).isFeasible()) {
      return history.isNearest(run) ? "infeasible, nearest" : "infeasible";
    }
    return history.counts(run) ? "ok" : "not allowed";
  }

  private Emphasis emphasis(int run) {
    return history.isWinner(run)
        ? Emphasis.BEST
        : history.isFailed(run)
            ? Emphasis.FAILED
            : history.counts(run) ? Emphasis.PLAIN : Emphasis.INFEASIBLE;
  }

  private Column errorBars(String name, int output) {
    return Column.of(
        name + " std",
        numbers(
            i -> outcome(i).errorBars().length == 0 ? Double.NaN : outcome(i).errorBars()[output]));
  }

  private Outcome outcome(int run) {
    return history.run(run).outcome();
  }

  private double[] numbers(IntToDoubleFunction ofRun) {
    return IntStream.range(0, history.size()).mapToDouble(ofRun).toArray();
  }

  private <T> List<T> each(IntFunction<T> ofRun) {
    return IntStream.range(0, history.size()).mapToObj(ofRun).toList();
  }
}
