package org.stk4j.bench;

import static org.stk4j.testing.Octave.quote;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.stk4j.testing.Octave;
import org.stk4j.testing.Programs;

/**
 * Times whole scripts, each in a fresh Octave, with STK alone and with the drop-in folder: those of
 * src/bench/matlab, and STK's examples. Arguments: a pattern for their names, and more script
 * files. It needs the jar of {@code mvn package}.
 */
public final class WholeScripts {
  private static final String TOOLS = quote(Path.of("src/test/matlab"));
  private static final int MOST_RUNS = 5;
  private static final double ENOUGH_SECONDS = 5;

  private WholeScripts() {}

  /** The script's own seconds, which include Java's start; and those with Octave's start too. */
  private record Times(double script, double process) {}

  public static void main(String[] args) throws IOException {
    Pattern wanted = Pattern.compile(args.length == 0 ? "" : args[0]);
    List<Path> scripts = new ArrayList<>();
    Stream.of(args).skip(1).map(Path::of).forEach(scripts::add);
    try (Stream<Path> ours = Files.list(Path.of("src/bench/matlab"))) {
      ours.sorted().forEach(scripts::add);
    }
    String listExamples = "addpath (%s); disp (strjoin (stk_examples (), \"\\n\"));";
    Octave.run(listExamples.formatted(TOOLS)).lines().map(Path::of).forEach(scripts::add);

    System.out.println("| Script | STK | Drop-ins | Ratio | With Octave's start |");
    System.out.println("|---|--:|--:|--:|--:|");
    for (Path script : scripts) {
      if (wanted.matcher(name(script)).find()) {
        Times theirs = median("pkg load stk", script);
        Times ours = median("addpath (%s)".formatted(quote(Path.of("src/main/matlab"))), script);
        System.out.printf(
            "| `%s` | %.2f s | %.2f s | %.1f× | %.1f× |%n",
            name(script),
            theirs.script,
            ours.script,
            theirs.script / ours.script,
            theirs.process / ours.process);
      }
    }
  }

  private static String name(Path script) {
    return script.getFileName().toString().replaceFirst("\\.m$", "");
  }

  private static Times median(String setUp, Path script) {
    String prepare =
        script.getParent() == null
            ? "undo = stub_plots ()"
            : "addpath (%s)".formatted(quote(script.getParent()));
    String code =
        "%s; addpath (%s); %s; start = tic; run_script ('%s'); printf ('%%f', toc (start));"
            .formatted(setUp, TOOLS, prepare, name(script));
    List<Times> runs = new ArrayList<>();
    for (double spent = 0; runs.size() < MOST_RUNS && spent < ENOUGH_SECONDS; ) {
      long start = System.nanoTime();
      double seconds = Double.parseDouble(Programs.output(Octave.command(code)));
      runs.add(new Times(seconds, (System.nanoTime() - start) / 1e9));
      spent += seconds;
    }
    runs.sort(Comparator.comparingDouble(Times::script));
    return runs.get((runs.size() - 1) / 2);
  }
}
