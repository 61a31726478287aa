package org.stk4j.bench.quality;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Scanner;
import org.stk4j.io.ParameterSyntax;
import org.stk4j.io.RowFormat;
import org.stk4j.io.runs.ProblemSyntax;

/**
 * Our side of stated_peers.py. For each line with a seed, a budget and a problem, it prints points
 * and reads their outputs, and at last prints an empty line.
 */
public final class StatedPipe {
  private StatedPipe() {}

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in, UTF_8);
    while (in.hasNextLine()) {
      String[] task = in.nextLine().split(" ", 3);
      var problem = ProblemSyntax.parse(task[2]);
      problem
          .optimizer()
          .seed(Long.parseLong(task[0]))
          .build()
          .run(
              x -> {
                System.out.println(RowFormat.CSV.line(ParameterSyntax.cells(problem.space(), x)));
                return problem.outcome(
                    Arrays.stream(in.nextLine().split(" "))
                        .mapToDouble(Double::parseDouble)
                        .toArray());
              },
              Integer.parseInt(task[1]));
      System.out.println();
    }
  }
}
