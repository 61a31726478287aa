package org.stk4j.cli.process;

import java.util.List;
import java.util.OptionalDouble;
import org.stk4j.io.Numbers;
import org.stk4j.io.Problem;
import org.stk4j.optim.Outcome;

/** What a program that has ended printed, as the outcome of its run. */
record ProgramOutput(OutputTail output, OutputTail errors) {
  private static final int QUOTED_LINES = 3;
  private static final int QUOTED_CHARACTERS = 300;

  /** The values on the last line, or the failure that says what is wrong with it. */
  Outcome outcome(Problem problem) {
    List<String> printed = output.lines();
    if (printed.isEmpty()) {
      return failure("printed nothing");
    }
    String line = printed.get(printed.size() - 1);
    List<String> names = problem.outputs();
    String[] words = line.split("\\s*[,;]\\s*|\\s+", -1);
    double[] values = new double[names.size()];
    for (int i = 0; i < values.length; i++) {
      OptionalDouble value =
          words.length == values.length ? Numbers.tryParse(words[i]) : OptionalDouble.empty();
      if (value.isEmpty()) {
        String wanted =
            values.length == 1
                ? "one number"
                : values.length + " numbers (" + String.join(", ", names) + ")";
        String hint = line.matches(".*\\d,\\d.*") ? " with a decimal point" : "";
        return failure("the last line is not " + wanted + hint);
      }
      values[i] = value.getAsDouble();
      if (!Double.isFinite(values[i])) {
        return failure(names.get(i) + " is " + Numbers.format(values[i]));
      }
    }
    return problem.outcome(values);
  }

  /** A failure, with the end of both outputs. */
  Outcome failure(String reason) {
    List<String> printed = output.lines();
    List<String> complaints = errors.lines();
    return Outcome.failed(
        reason
            + (printed.isEmpty() ? "" : " | stdout: " + end(printed))
            + (complaints.isEmpty() ? "" : " | stderr: " + end(complaints)));
  }

  /** The last few lines, on one. */
  static String end(List<String> lines) {
    List<String> last = lines.subList(Math.max(0, lines.size() - QUOTED_LINES), lines.size());
    String text = String.join(" / ", last).replaceAll("\\p{Cc}", " ");
    int excess = text.length() - QUOTED_CHARACTERS;
    return excess > 0 ? "..." + text.substring(excess) : text;
  }
}
