package org.stk4j.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.stk4j.golden.GoldenCase;
import org.stk4j.golden.Verdict;
import org.stk4j.io.Variables;

/** Checks every case under a folder. */
final class CaseFolder {
  private CaseFolder() {}

  /** Prints each mismatch and note, the calls not saved and a summary; returns the exit code. */
  static int check(Path folder, UnaryOperator<Variables> adjust, PrintWriter out, PrintWriter err)
      throws IOException {
    List<Path> cases = GoldenCase.find(folder);
    Map<String, Integer> notSaved = GoldenCase.notSaved(folder);
    int failed = 0;
    int unreadable = 0;
    for (Path path : cases) {
      try {
        GoldenCase loaded = GoldenCase.load(path);
        Verdict verdict = loaded.withVariables(adjust.apply(loaded.variables())).verdict();
        verdict.mismatches().forEach(mismatch -> out.println(path + ": " + mismatch));
        verdict.notes().forEach(note -> out.println(path + ": note: " + note));
        failed += verdict.mismatches().isEmpty() ? 0 : 1;
      } catch (IOException | IllegalArgumentException e) {
        unreadable++;
        err.println("stk4j: cannot check " + path + ": " + e.getMessage());
      }
    }
    notSaved.forEach((reason, count) -> out.println(count + " not saved of " + reason));
    if (cases.isEmpty()) {
      throw new IllegalArgumentException(folder + " holds no .csv or .mat case");
    }
    int lost = notSaved.values().stream().mapToInt(count -> count).sum();
    out.println(
        (cases.size() - failed - unreadable)
            + " passed, "
            + failed
            + " failed"
            + (unreadable == 0 ? "" : ", " + unreadable + " unreadable")
            + (lost == 0 ? "" : ", " + lost + " not saved"));
    return unreadable > 0 ? Main.BAD_INPUT : failed > 0 ? Main.FAILED : 0;
  }
}
