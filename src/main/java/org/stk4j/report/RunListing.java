package org.stk4j.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.stk4j.io.Numbers;
import org.stk4j.optim.Evaluation;
import org.stk4j.optim.Outcome;
import org.stk4j.optim.Parameter;

/** Lays runs out as a table, at full precision so that a row can be copied and run again. */
final class RunListing {
  private RunListing() {}

  static void addTo(Page page, String heading, History history, IntStream runs) {
    List<String> header = new ArrayList<>(List.of("run"));
    history.parameters().stream().map(Parameter::name).forEach(header::add);
    header.addAll(history.responses());
    header.addAll(List.of("seconds", "chosen by", "status"));
    page.table(heading, header, runs.mapToObj(index -> row(history, index)).toList());
  }

  private static Page.Row row(History history, int index) {
    Evaluation run = history.run(index);
    List<String> cells = new ArrayList<>(List.of(Integer.toString(history.number(index))));
    for (int axis = 0; axis < history.parameters().size(); axis++) {
      cells.add(history.parameters().get(axis).format(history.coordinate(index, axis)));
    }
    for (int k = 0; k < history.responses().size(); k++) {
      cells.add(history.isFailed(index) ? "" : Numbers.format(history.value(index, k)));
    }
    double seconds = run.outcome().seconds();
    cells.add(Double.isNaN(seconds) ? "" : Reports.rounded(seconds, 3));
    cells.add(run.origin().label());
    cells.add(status(history, index));
    Page.Emphasis usual = history.counts(index) ? Page.Emphasis.PLAIN : Page.Emphasis.FAILED;
    return new Page.Row(history.isWinner(index) ? Page.Emphasis.BEST : usual, cells);
  }

  private static String status(History history, int index) {
    Outcome outcome = history.run(index).outcome();
    if (outcome.isFailed()) {
      return "failed: " + outcome.failure();
    }
    if (!outcome.isFeasible() && !history.isWinner(index)) {
      return "infeasible: constraints " + Arrays.toString(outcome.constraints());
    }
    if (history.isWinner(index)) {
      return history.responses().size() > 1 ? "on the front" : "best";
    }
    return history.counts(index) ? "ok" : "outside the bounds";
  }
}
