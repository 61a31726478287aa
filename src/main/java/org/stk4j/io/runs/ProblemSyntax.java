package org.stk4j.io.runs;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.stk4j.io.Numbers;
import org.stk4j.io.ParameterSyntax;
import org.stk4j.io.Problem;
import org.stk4j.io.Purpose;
import org.stk4j.io.tables.Cells;
import org.stk4j.optim.Constraint;
import org.stk4j.optim.Goal;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.Space;

/** A problem as a run table records it. */
public final class ProblemSyntax {
  private static final String SEPARATOR = " | ";
  private static final Path HERE = Path.of("runs.csv");

  private static final Pattern BOUND = Pattern.compile("([^<>=]+)([<>]=?)([^<>=]+)");
  private static final Pattern ERROR_BARS = Pattern.compile("\\{(.+)}\\hof\\h(.+)");
  private static final Pattern FAILURE =
      Pattern.compile("failure\\hbeyond\\h(\\H+)\\hwithin\\h(\\H+)");

  /** A parameter's name may begin with any word, but its range has a colon or a comma. */
  private static final Pattern PARAMETER = Pattern.compile("[^={]*=.*[:,\"].*");

  private ProblemSyntax() {}

  /** Reads {@code gain>=26} or {@code power<=0.02}; a name alone must not exceed 0. */
  public static Constraint constraint(String text) {
    Matcher parts = BOUND.matcher(text);
    double threshold =
        parts.matches() ? Numbers.tryParse(parts.group(3)).orElse(Double.NaN) : Double.NaN;
    if (Double.isFinite(threshold)) {
      return new Constraint(parts.group(1).strip(), parts.group(2).startsWith(">"), threshold);
    } else if (text.matches(".*[<>=\u2264\u2265].*")) {
      throw new IllegalArgumentException(
          "constraint "
              + Cells.quote(text)
              + ": write NAME>=NUMBER or NAME<=NUMBER, once for each bound");
    }
    return Constraint.atMost(text.strip(), 0);
  }

  /** As in {@code gain>=26}. */
  public static String format(Constraint constraint) {
    return constraint.name() + constraint.relation() + Numbers.format(constraint.threshold());
  }

  private static double noiseStd(String text) {
    return text.strip().equals("estimated") ? Double.NaN : Numbers.parse(text);
  }

  /** As in {@code a=-3:3 | b=-2:4 | minimize value}, for a table in the working folder. */
  public static String format(Problem problem) {
    return format(problem, HERE);
  }

  /** Likewise for this table, from whose folder the candidates are found, so both can be moved. */
  public static String format(Problem problem, Path table) {
    return String.join(SEPARATOR, parts(problem, table));
  }

  /** Whether two problems differ in nothing but the order of their parts. */
  static boolean areEquivalent(Problem one, Problem other) {
    return Set.copyOf(parts(one, HERE)).equals(Set.copyOf(parts(other, HERE)));
  }

  private static List<String> parts(Problem problem, Path table) {
    List<String> parts = new ArrayList<>();
    problem.space().parameters().forEach(parameter -> parts.add(ParameterSyntax.format(parameter)));
    problem.space().requirements().forEach(relation -> parts.add("require {" + relation + "}"));
    Path candidates = problem.candidates();
    if (candidates != null) {
      Path folder = table.toAbsolutePath().normalize().resolveSibling("");
      Path path =
          Objects.equals(folder.getRoot(), candidates.getRoot())
              ? folder.relativize(candidates)
              : candidates;
      parts.add("candidates {" + path.toString().replace(File.separatorChar, '/') + "}");
    }
    for (int i = 0; i < problem.responses().size(); i++) {
      String verb = problem.goals().get(i) == Goal.MINIMIZE ? "minimize " : "maximize ";
      parts.add(verb + problem.responses().get(i));
    }
    problem.constraints().forEach(constraint -> parts.add("constraint " + format(constraint)));
    problem.noiseStd().ifPresent(std -> parts.add("noise " + formatNoise(std)));
    new TreeMap<>(problem.ownNoiseStd())
        .forEach((name, std) -> parts.add("noise " + formatNoise(std) + " of " + name));
    new TreeMap<>(problem.errorBars())
        .forEach((name, column) -> parts.add("errors {" + column + "} of " + name));
    if (problem.purpose() instanceof Purpose.Failure failure) {
      parts.add(
          "for failure beyond "
              + Numbers.format(failure.threshold())
              + " within "
              + Numbers.format(failure.precision()));
    } else if (problem.purpose() instanceof Purpose.Calibration) {
      parts.add("for calibration");
    }
    return parts;
  }

  private static String formatNoise(double std) {
    return Double.isNaN(std) ? "estimated" : Numbers.format(std);
  }

  /** Reads what {@link #format} wrote. */
  public static Problem parse(String text) {
    return parse(text, HERE);
  }

  static Problem parse(String text, Path table) {
    List<String> requirements = new ArrayList<>();
    Path candidates = null;
    List<Parameter> parameters = new ArrayList<>();
    List<String> responses = new ArrayList<>();
    List<Goal> goals = new ArrayList<>();
    List<Constraint> constraints = new ArrayList<>();
    Map<String, Double> ownNoiseStd = new HashMap<>();
    Map<String, String> errorBars = new HashMap<>();
    OptionalDouble noiseStd = OptionalDouble.empty();
    Purpose purpose = Purpose.OPTIMUM;
    for (String part : text.split("\\h*\\|\\h*", -1)) {
      if (PARAMETER.matcher(part).matches()) {
        parameters.add(ParameterSyntax.parse(part));
        continue;
      }
      String[] words = part.strip().split("\\h", 2);
      switch (words.length == 2 ? words[0] : "") {
        case "minimize", "maximize" -> {
          responses.add(words[1]);
          goals.add(words[0].equals("minimize") ? Goal.MINIMIZE : Goal.MAXIMIZE);
        }
        case "for" -> purpose = purpose(words[1]);
        case "require" -> requirements.add(unbraced(words[1]));
        case "candidates" -> candidates = table.resolveSibling(unbraced(words[1]));
        case "constraint" -> {
          // In the first version it was a name alone, whatever signs that held.
          int sign = words[1].indexOf('=') - 1;
          constraints.add(
              sign < 0
                  ? Constraint.atMost(words[1], 0)
                  : new Constraint(
                      words[1].substring(0, sign),
                      words[1].charAt(sign) == '>',
                      Numbers.parse(words[1].substring(sign + 2))));
        }
        case "noise" -> {
          String[] sizeAndName = words[1].split("\\hof\\h", 2);
          if (sizeAndName.length == 1) {
            noiseStd = OptionalDouble.of(noiseStd(words[1]));
          } else {
            ownNoiseStd.put(sizeAndName[1], noiseStd(sizeAndName[0]));
          }
        }
        case "errors" ->
            ERROR_BARS
                .matcher(words[1])
                .results()
                .forEach(found -> errorBars.put(found.group(2), found.group(1)));
        default -> throw new IllegalArgumentException(Cells.quote(part) + " is not understood");
      }
    }
    return new Problem(
        Space.of(parameters).requiring(requirements.toArray(String[]::new)),
        responses,
        goals,
        constraints,
        noiseStd,
        ownNoiseStd,
        errorBars,
        candidates,
        purpose);
  }

  private static Purpose purpose(String text) {
    Matcher failure = FAILURE.matcher(text);
    if (failure.matches()) {
      return new Purpose.Failure(Numbers.parse(failure.group(1)), Numbers.parse(failure.group(2)));
    } else if (text.equals("calibration")) {
      return Purpose.CALIBRATION;
    }
    throw new IllegalArgumentException(Cells.quote(text) + " is not understood");
  }

  private static String unbraced(String text) {
    return text.replaceAll("^\\{|}$", "");
  }
}
