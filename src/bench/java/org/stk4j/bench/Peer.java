package org.stk4j.bench;

import java.nio.file.Path;
import java.util.List;
import org.stk4j.testing.Octave;
import org.stk4j.testing.Programs;

/** Another program's way of doing a race's job, timed on one thread in a process of its own. */
record Peer(String name, Language language, double target, String setup, String timed) {
  /** The interpreter that has the Python peers. */
  static final String PYTHON = System.getenv().getOrDefault("PEERS_PYTHON", "python3");

  enum Language {
    OCTAVE,
    PYTHON
  }

  /** Times the calls that fit in {@link Stopwatch#SECONDS}. */
  Stopwatch.Times time(Path workspace) {
    return timesOf(
        switch (language) {
          case OCTAVE -> octave("load (" + Octave.quote(workspace) + ");\n" + setup, timed);
          case PYTHON ->
              new ProcessBuilder(
                  PYTHON,
                  "src/bench/peers/stopwatch.py",
                  workspace.toString(),
                  setup,
                  timed,
                  Double.toString(Stopwatch.SECONDS));
        });
  }

  static Stopwatch.Times timeInOctave(String setup, String timed) {
    return timesOf(octave(setup, timed));
  }

  private static Stopwatch.Times timesOf(ProcessBuilder program) {
    for (String library : List.of("OMP", "OPENBLAS", "MKL")) {
      program.environment().put(library + "_NUM_THREADS", "1");
    }
    // glibc's settings once a process has freed a large array. Before, each one costs page faults.
    program.environment().put("MALLOC_MMAP_THRESHOLD_", Integer.toString(32 << 20));
    program.environment().put("MALLOC_TRIM_THRESHOLD_", Integer.toString(64 << 20));
    List<String> lines = Programs.output(program).lines().toList();
    return new Stopwatch.Times(
        Double.parseDouble(lines.get(lines.size() - 2)),
        Double.parseDouble(lines.get(lines.size() - 1)));
  }

  /** Rounds grow to a millisecond, which the clock resolves. A slow first call is the only one. */
  private static ProcessBuilder octave(String setup, String timed) {
    String code =
        """
        %s;
        best_ = Inf; calls_ = 1; rounds_ = 0; spent_ = 0;
        while spent_ < %s || (rounds_ < 3 && spent_ < %s)
          start_ = tic;
          for call_ = 1:calls_
            %s;
          end
          took_ = toc (start_);
          if rounds_ == 0, first_ = took_; end
          best_ = min (best_, took_ / calls_); spent_ += took_; rounds_++;
          if took_ < 1e-3, calls_ *= 2; end
        end
        printf ('\\n%%.6e', first_, best_);
        """
            .formatted(setup, Stopwatch.SECONDS, 5 * Stopwatch.SECONDS, timed);
    return Octave.command(Octave.withStk(code));
  }
}
