package org.stk4j.bench;

import static org.stk4j.testing.Octave.quote;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.file.PathUtils;
import org.stk4j.golden.GoldenCase;
import org.stk4j.golden.Verdict;
import org.stk4j.testing.Octave;

/**
 * Records every call of each of STK's examples, with plotting stubbed, and replays it. It prints a
 * row for each example and why any call was not saved, and fails on a mismatch. An argument picks
 * examples by a regular expression; a second one names a folder in which the cases are kept.
 */
public final class RecordedExamples {
  private RecordedExamples() {}

  public static void main(String[] args) throws IOException {
    Path folder = args.length > 1 ? Path.of(args[1]) : Files.createTempDirectory("examples");
    String code =
        """
        addpath (%s); undo = stub_plots (); warning ('off', 'all');
        for name = stk_examples ()
          if regexp (name{1}, '%s')
            stk4j_record (fullfile (%s, name{1}), Inf); run_script (name{1}); stk4j_record off
          end
        end
        """;
    String only = args.length > 0 ? args[0] : ".";
    Octave.run(code.formatted(quote(Path.of("src/test/matlab")), only, quote(folder)));

    List<String> mismatches = new ArrayList<>();
    Map<String, Integer> notSaved = new TreeMap<>();
    System.out.println("| Example | Cases | Failed | With a note | Calls not saved |");
    System.out.println("|---|---|---|---|---|");
    try (var examples = Files.list(folder)) {
      for (Path example : examples.sorted().toList()) {
        replay(example, mismatches);
        GoldenCase.notSaved(example).forEach((why, n) -> notSaved.merge(why, n, Integer::sum));
      }
    }
    notSaved.forEach((why, count) -> System.out.println(count + " not saved of " + why));
    mismatches.forEach(System.out::println);
    if (args.length < 2) {
      PathUtils.deleteDirectory(folder);
    }
    System.exit(mismatches.isEmpty() ? 0 : 1);
  }

  private static void replay(Path example, List<String> mismatches) throws IOException {
    List<Path> cases = GoldenCase.find(example);
    int failed = 0;
    int noted = 0;
    for (Path file : cases) {
      Verdict verdict = GoldenCase.load(file).verdict();
      Path name = example.getParent().relativize(file);
      verdict.mismatches().forEach(mismatch -> mismatches.add(name + ": " + mismatch));
      failed += verdict.mismatches().isEmpty() ? 0 : 1;
      noted += verdict.notes().isEmpty() ? 0 : 1;
    }
    int notSaved = GoldenCase.notSaved(example).values().stream().mapToInt(n -> n).sum();
    System.out.printf(
        "| %s | %d | %d | %d | %d |%n",
        example.getFileName(), cases.size(), failed, noted, notSaved);
  }
}
