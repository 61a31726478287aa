package org.stk4j.cli.process;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.stk4j.io.ParameterSyntax;
import org.stk4j.io.runs.Labels;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.Space;

/** The user's command, with a place for each parameter's value. */
final class CommandTemplate {
  private static final String RUN = "run";
  // ${a} belongs to a shell.
  private static final Pattern PLACEHOLDER = Pattern.compile("(?<!\\$)\\{([^{}]+)}");
  private static final Pattern ONLY_A_NAME = Pattern.compile("\\{(\\w+)}");

  private final List<String> words;
  private final Space space;
  private final List<String> names;
  private final Labels labels;
  private final List<String> usedLabels;
  private final boolean appendsValues;

  /**
   * Refuses a command that has an unknown name, or from which the program cannot tell the point.
   */
  CommandTemplate(List<String> words, Space space, Labels labels, List<FileTemplate> files) {
    if (words.isEmpty()) {
      throw new IllegalArgumentException("give the command to run after --, as in -- ./sim {a}");
    }
    this.words = List.copyOf(words);
    this.space = space;
    names = space.parameters().stream().map(Parameter::name).toList();
    this.labels = labels;
    List<String> known = Stream.concat(names.stream(), labels.names().stream()).toList();
    Set<String> used = new HashSet<>();
    for (String word : words) {
      PLACEHOLDER.matcher(word).results().forEach(found -> used.add(found.group(1)));
      Matcher alone = ONLY_A_NAME.matcher(word);
      if (alone.matches() && !known.contains(alone.group(1)) && !alone.group(1).equals(RUN)) {
        throw new IllegalArgumentException(
            "the command has " + word + ", but the parameters are " + String.join(", ", known));
      }
    }
    known.stream()
        .filter(name -> files.stream().anyMatch(file -> file.uses(name)))
        .forEach(used::add);
    usedLabels =
        labels.names().stream().filter(name -> used.contains(name) && !name.equals(RUN)).toList();
    // A label stands for its whole row.
    List<String> unused =
        names.stream().filter(name -> usedLabels.isEmpty() && !used.contains(name)).toList();
    appendsValues = files.isEmpty() && unused.size() == names.size();
    if (!appendsValues && !unused.isEmpty()) {
      throw new IllegalArgumentException(
          (files.isEmpty() ? "the command has no {" : "neither the command nor a template has {")
              + unused.get(0)
              + "}, so it would never see that parameter");
    }
  }

  /** Refuses a program that is missing, and text that the locale would turn to question marks. */
  void requireStartable(Launcher launcher) throws IOException {
    double[] point =
        space.candidates().isEmpty()
            ? space.fromUnit(new double[space.dim()])
            : space.candidates().get(0);
    List<String> texts = new ArrayList<>(launcher.wrap(with(values(point, 1)), RUN));
    space.parameters().forEach(parameter -> texts.addAll(parameter.levels()));
    usedLabels.stream().flatMap(labels::cells).forEach(texts::add);
    // Java 17 encodes a program's arguments by the first, and later ones by the second.
    Charset ofFiles = Charset.defaultCharset();
    Charset ofSystem = Charset.forName(System.getProperty("sun.jnu.encoding", ofFiles.name()));
    for (String text : texts) {
      if (Executables.IS_POSIX
          && !(ofFiles.newEncoder().canEncode(text) && ofSystem.newEncoder().canEncode(text))) {
        throw new IllegalArgumentException(
            "'" + text + "' cannot reach the program in this locale; set LC_ALL=C.UTF-8");
      }
    }
    Executables.require(texts.get(0));
  }

  /** The text for each name in one run. */
  Map<String, String> values(double[] x, int run) {
    Map<String, String> values = new LinkedHashMap<>();
    for (int i = 0; i < x.length; i++) {
      values.put(names.get(i), ParameterSyntax.text(space.parameters().get(i), x[i]));
    }
    if (!usedLabels.isEmpty()) {
      List<String> cells = labels.at(List.of(x)).get(0);
      usedLabels.forEach(name -> values.put(name, cells.get(labels.names().indexOf(name))));
    }
    values.put(RUN, Integer.toString(run));
    return values;
  }

  /** The command of one run. */
  List<String> with(Map<String, String> values) {
    List<String> command = new ArrayList<>();
    words.forEach(word -> command.add(fill(word, values)));
    if (appendsValues) {
      names.forEach(name -> command.add(values.get(name)));
    }
    return command;
  }

  /** A value is put in as it is, and never split or read again. */
  static String fill(String word, Map<String, String> values) {
    return PLACEHOLDER
        .matcher(word)
        .replaceAll(
            found -> Matcher.quoteReplacement(values.getOrDefault(found.group(1), found.group())));
  }
}
