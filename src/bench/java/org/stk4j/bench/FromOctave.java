package org.stk4j.bench;

import static org.stk4j.bench.Figures.duration;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.stk4j.testing.Octave;

/**
 * Times Octave statements with STK's functions and with our drop-in ones. Argument: a pattern for
 * the jobs. It needs the jar of {@code mvn package}.
 */
public final class FromOctave {
  private static final String SEED = "rand ('state', 1); randn ('state', 1);";
  private static final int WARM_UP_SECONDS = 1;

  private FromOctave() {}

  private record Job(String name, String setup, String timed) {}

  private static Job ei(int points) {
    return new Job(
        "EI, %,d × 1".formatted(points),
        "m = randn (%d, 1); s = rand (size (m)); zi = randn (20, 1)".formatted(points),
        "y = stk_sampcrit_ei_eval (m, s, zi)");
  }

  private static Job akg(int candidates, int references) {
    return new Job(
        "AKG, %,d × %,d".formatted(candidates, references),
        """
        mc = randn (%d, 1); sc = rand (size (mc)); mr = randn (%d, 1); sr = rand (size (mr));
        C = (2 * rand (numel (mc), numel (mr)) - 1) .* (sc * sr')"""
            .formatted(candidates, references),
        "y = stk_sampcrit_akg_eval (mc, sc, mr, sr, C)");
  }

  private static Job akgObject(int candidates, int references) {
    return new Job(
        "STK's AKG object, %,d × %,d".formatted(candidates, references),
        """
        model = stk_model ('stk_materncov52_iso', 2); model.param = [0; 1]; xi = rand (20, 2);
        crit = stk_sampcrit_akg (stk_model_gpposterior (model, xi, sin (5 * sum (xi, 2))), rand (%d, 2));
        xc = rand (%d, 2)"""
            .formatted(references, candidates),
        "y = feval (crit, xc)");
  }

  private static Job ehvi(int candidates, int front, int objectives) {
    return new Job(
        "EHVI, %,d × front of %d, %d objectives".formatted(candidates, front, objectives),
        """
        m = rand (%d, %d); s = rand (size (m)) / 3; zr = 1.1 * ones (1, columns (m));
        zi = rand (%d, columns (m)); zi = zi ./ sqrt (sum (zi .^ 2, 2))"""
            .formatted(candidates, objectives, front),
        "y = stk_sampcrit_ehvi_eval (m, s, zi, zr)");
  }

  private static Job envelope(int lines) {
    return new Job(
        "halfpintl, %,d lines".formatted(lines),
        "a = randn (%d, 1); b = randn (size (a))".formatted(lines),
        "[x, y, z] = stk_halfpintl (a, b)");
  }

  public static void main(String[] args) {
    Pattern wanted = Pattern.compile(args.length == 0 ? "" : args[0]);
    String dropIn = "addpath (%s)".formatted(Octave.quote(Path.of("src/main/matlab")));
    System.out.println(
        "| Job | STK | Drop-in | Ratio | STK, first call | Drop-in, first call |\n|---|--:|--:|--:|--:|--:|");
    for (Job job :
        List.of(
            ei(1),
            ei(10_000),
            ei(100_000),
            ei(1_000_000),
            akg(1, 20),
            akg(100, 100),
            akg(300, 300),
            akgObject(500, 400),
            ehvi(1, 5, 2),
            ehvi(10_000, 30, 2),
            ehvi(10_000, 30, 3),
            envelope(10),
            envelope(10_000))) {
      if (wanted.matcher(job.name()).find()) {
        Stopwatch.Times theirs = Peer.timeInOctave(SEED + job.setup(), job.timed());
        String setup = dropIn + ";" + SEED + job.setup();
        String warmUp = "; tic; while toc < %s, %s; end".formatted(WARM_UP_SECONDS, job.timed());
        double ours = Peer.timeInOctave(setup + warmUp, job.timed()).best();
        System.out.printf(
            "| %s | %s | %s | %s× | %s | %s |%n",
            job.name(),
            duration(theirs.best()),
            duration(ours),
            Figures.threeDigits(theirs.best() / ours),
            duration(theirs.first()),
            duration(firstSeconds(setup, job.timed())));
      }
    }
  }

  private static double firstSeconds(String setup, String timed) {
    return Double.parseDouble(
        Octave.run("%s;\ntic; %s;\nprintf ('%%e', toc);".formatted(setup, timed)));
  }
}
