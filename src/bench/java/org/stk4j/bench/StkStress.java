package org.stk4j.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.stk4j.golden.GoldenCase;
import org.stk4j.testing.RandomCases;

/**
 * Compares every function with STK on random inputs. Arguments: the number of cases (100,000) and
 * the first seed. The cases that disagree are kept, to be settled against high-precision values.
 */
public final class StkStress {
  private static final int BATCH = 1000;

  private StkStress() {}

  public static void main(String[] args) throws IOException {
    int wanted = args.length > 0 ? Integer.parseInt(args[0]) : 100_000;
    long seed = args.length > 1 ? Long.parseLong(args[1]) : 1000;
    Path kept = Files.createDirectories(Path.of("target", "stk-stress"));
    Map<String, Integer> counts = new TreeMap<>();
    int done = 0;
    int disagreements = 0;
    for (; done < wanted; seed++) {
      for (String generator : RandomCases.generators()) {
        Path batch = Files.createTempDirectory(kept, generator + "-" + seed + "-");
        RandomCases.draw(generator, batch, BATCH, seed);
        for (Path file : GoldenCase.find(batch)) {
          GoldenCase drawn = GoldenCase.load(file);
          counts.merge(drawn.function(), 1, Integer::sum);
          done++;
          List<String> mismatches = RandomCases.disagreements(drawn);
          if (mismatches.isEmpty()) {
            Files.delete(file);
          } else {
            disagreements++;
            System.out.println(file + ": " + mismatches);
          }
        }
      }
      System.out.printf("%,d cases so far%n", done);
    }
    System.out.printf(
        "%,d cases of %d functions, %d disagreements: %s%n",
        done, counts.size(), disagreements, counts);
    System.exit(disagreements == 0 ? 0 : 1);
  }
}
