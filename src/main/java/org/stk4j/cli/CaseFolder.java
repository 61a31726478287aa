package org.stk4j.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.stk4j.golden.GoldenCase;

/** Checks every case under a folder. */
final class CaseFolder {
  private CaseFolder() {}

  /** Prints each mismatch and a summary, and returns the exit code. */
  static int check(Path folder, UnaryOperator<GoldenCase> adjust, PrintWriter out, PrintWriter err)
      throws IOException {
    List<Path> cases = GoldenCase.find(folder);
    if (cases.isEmpty()) {
      throw new IllegalArgumentException(folder + " holds no .csv or .mat case");
    }
    int failed = 0;
    int unreadable = 0;
    for (Path path : cases) {
      try {
        List<String> mismatches = adjust.apply(GoldenCase.load(path)).mismatches();
        mismatches.forEach(mismatch -> out.println(path + ": " + mismatch));
        failed += mismatches.isEmpty() ? 0 : 1;
      } catch (IOException | IllegalArgumentException e) {
        unreadable++;
        err.println("stk4j: cannot check " + path + ": " + e.getMessage());
      }
    }
    out.println(
        (cases.size() - failed - unreadable)
            + " passed, "
            + failed
            + " failed"
            + (unreadable == 0 ? "" : ", " + unreadable + " unreadable"));
    return unreadable > 0 ? Main.BAD_INPUT : failed > 0 ? Main.FAILED : 0;
  }
}
