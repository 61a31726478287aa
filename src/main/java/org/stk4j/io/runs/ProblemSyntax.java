package org.stk4j.io.runs;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import org.stk4j.io.Numbers;
import org.stk4j.io.ParameterSyntax;
import org.stk4j.io.Problem;
import org.stk4j.io.tables.Cells;
import org.stk4j.optim.Goal;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.Space;

/** A problem as a run table records it. */
public final class ProblemSyntax {
  private static final String SEPARATOR = " | ";

  private ProblemSyntax() {}

  /** As in {@code a=-3:3 | b=-2:4 | minimize value}. */
  public static String format(Problem problem) {
    return String.join(SEPARATOR, parts(problem));
  }

  /** Whether two problems differ in nothing but the order of their parts. */
  static boolean areEquivalent(Problem one, Problem other) {
    return Set.copyOf(parts(one)).equals(Set.copyOf(parts(other)));
  }

  private static List<String> parts(Problem problem) {
    List<String> parts = new ArrayList<>();
    problem.space().parameters().forEach(parameter -> parts.add(ParameterSyntax.format(parameter)));
    for (int i = 0; i < problem.responses().size(); i++) {
      String verb = problem.goals().get(i) == Goal.MINIMIZE ? "minimize " : "maximize ";
      parts.add(verb + problem.responses().get(i));
    }
    problem.constraints().forEach(name -> parts.add("constraint " + name));
    problem
        .noiseStd()
        .ifPresent(
            std -> parts.add("noise " + (Double.isNaN(std) ? "estimated" : Numbers.format(std))));
    return parts;
  }

  /** Reads what {@link #format} wrote. */
  public static Problem parse(String text) {
    List<Parameter> parameters = new ArrayList<>();
    List<String> responses = new ArrayList<>();
    List<Goal> goals = new ArrayList<>();
    List<String> constraints = new ArrayList<>();
    OptionalDouble noiseStd = OptionalDouble.empty();
    for (String part : text.split("\\|", -1)) {
      if (part.contains("=")) {
        parameters.add(ParameterSyntax.parse(part));
        continue;
      }
      String[] words = part.strip().split(" ", 2);
      switch (words.length == 2 ? words[0] : "") {
        case "minimize", "maximize" -> {
          responses.add(words[1]);
          goals.add(words[0].equals("minimize") ? Goal.MINIMIZE : Goal.MAXIMIZE);
        }
        case "constraint" -> constraints.add(words[1]);
        case "noise" ->
            noiseStd =
                OptionalDouble.of(
                    words[1].equals("estimated") ? Double.NaN : Numbers.parse(words[1]));
        default -> throw new IllegalArgumentException(Cells.quote(part) + " is not understood");
      }
    }
    return new Problem(Space.of(parameters), responses, goals, constraints, noiseStd);
  }
}
