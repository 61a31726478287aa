package org.stk4j.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import org.stk4j.cli.options.Counts;
import org.stk4j.cli.options.ProblemOptions;
import org.stk4j.cli.options.SpaceOptions;
import org.stk4j.io.Numbers;
import org.stk4j.io.ParameterSyntax;
import org.stk4j.io.RowFormat;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.Space;
import org.stk4j.sampling.Sampling;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code stk4j design}. */
@Command(
    description = "Write a space-filling design as CSV.",
    customSynopsis = "stk4j design --param NAME=RANGE... --count N [OPTIONS]",
    sortOptions = false,
    footer = {
      "%nExample:",
      "  stk4j design --param temp=20:90 --param pressure=1:4.5 --count 8 \\",
      "      --response cost > runs.csv"
    })
final class DesignCommand implements Callable<Integer> {
  private static final int MAX_COUNT = 1_000_000;

  /** Beyond this, choosing the best of many Latin hypercubes takes minutes and gains little. */
  private static final int MAX_MAXIMIN_COUNT = 10_000;

  @Spec private CommandSpec spec;
  @Mixin private SpaceOptions spaceOptions;

  @Option(
      names = {"-n", "--count"},
      required = true,
      paramLabel = "N",
      description = "How many points.")
  private int count;

  @Option(
      names = "--method",
      paramLabel = "NAME",
      description = "maximin-lhs (default), lhs, uniform, sobol, halton or grid.")
  private String method = "maximin-lhs";

  @Option(
      names = "--response",
      paramLabel = "NAME",
      description = "Add an empty column of this name, to be filled in. May be repeated.")
  private List<String> responses = new ArrayList<>();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The source of randomness (default: 0).")
  private long seed;

  @Override
  public Integer call() {
    Counts.require("--count", count, MAX_COUNT);
    Space space = spaceOptions.space();
    double[][] unit = inUnitCube(space.dim());
    List<String> names = new ArrayList<>(space.parameters().stream().map(Parameter::name).toList());
    responses.forEach(response -> names.add(ProblemOptions.withoutGoal(response)));
    if (Set.copyOf(names).size() < names.size()) {
      throw new IllegalArgumentException("a name is used twice: " + String.join(", ", names));
    }
    PrintWriter out = spec.commandLine().getOut();
    out.println(RowFormat.CSV.line(names));
    String ending = ",".repeat(responses.size()) + System.lineSeparator();
    for (double[] point : unit) {
      out.print(RowFormat.CSV.line(ParameterSyntax.cells(space, space.fromUnit(point))) + ending);
    }
    return 0;
  }

  private double[][] inUnitCube(int dim) {
    return switch (method.toLowerCase(Locale.ROOT)) {
      case "maximin-lhs" -> {
        Counts.require("--count, unless another --method is given,", count, MAX_MAXIMIN_COUNT);
        yield Sampling.maximinLhs(count, dim, seed);
      }
      case "lhs" -> Sampling.randomLhs(count, dim, seed);
      case "uniform" -> Sampling.randUnif(count, dim, seed);
      case "sobol" -> Sampling.sobol(count, dim);
      case "halton" -> Sampling.haltonRr2(count, dim);
      case "grid" -> grid(dim);
      default ->
          throw new IllegalArgumentException(
              "--method " + method + " is none of maximin-lhs, lhs, uniform, sobol, halton, grid");
    };
  }

  private double[][] grid(int dim) {
    double levels = Math.max(2, Math.rint(Math.pow(count, 1.0 / dim)));
    if (count > 1 && Math.pow(levels, dim) != count) {
      throw new IllegalArgumentException(
          "--count %d is not the size of a grid in %d parameters, as %s is"
              .formatted(count, dim, Numbers.format(Math.pow(levels, dim))));
    }
    return Sampling.regularGrid(count, dim);
  }
}
