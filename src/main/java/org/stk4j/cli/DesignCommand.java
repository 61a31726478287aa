package org.stk4j.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.stk4j.cli.options.Counts;
import org.stk4j.cli.options.ProblemOptions;
import org.stk4j.cli.options.RegionOptions;
import org.stk4j.io.Numbers;
import org.stk4j.io.RowFormat;
import org.stk4j.io.runs.ProblemSyntax;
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
  private static final String MAXIMIN = "maximin-lhs";
  private static final int MAX_COUNT = 1_000_000;

  /** Beyond this, choosing the best of many Latin hypercubes takes minutes and gains little. */
  private static final int MAX_MAXIMIN_COUNT = 10_000;

  @Spec private CommandSpec spec;
  @Mixin private RegionOptions region;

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
  private String method = MAXIMIN;

  @Option(
      names = "--response",
      paramLabel = "NAME",
      description = "Add an empty column of this name, to be filled in. May be repeated.")
  private List<String> responses = new ArrayList<>();

  @Option(
      names = "--constraint",
      paramLabel = "NAME>=VALUE",
      description = "Likewise for a constrained output.")
  private List<String> constraints = new ArrayList<>();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The source of randomness (default: 0).")
  private long seed;

  @Override
  public Integer call() throws IOException {
    Counts.require("--count", count, MAX_COUNT);
    PrintWriter err = spec.commandLine().getErr();
    List<String> outputs =
        Stream.concat(
                responses.stream().map(ProblemOptions::withoutGoal),
                constraints.stream().map(text -> ProblemSyntax.constraint(text).name()))
            .distinct()
            .toList();
    Space space = region.space(null, outputs, err::println);
    List<double[]> points =
        space.isRestricted()
            ? filling(space)
            : Arrays.stream(inUnitCube(space)).map(space::fromUnit).toList();
    List<Object> names = region.rows(space, outputs, List.of()).get(0);
    names.addAll(outputs);
    if (Set.copyOf(names).size() < names.size()) {
      throw new IllegalArgumentException("a name is used twice: " + names);
    }
    PrintWriter out = spec.commandLine().getOut();
    out.println(RowFormat.CSV.line(names));
    String ending = ",".repeat(outputs.size()) + System.lineSeparator();
    // In parts, since a million rows of boxed numbers would fill the heap.
    for (int from = 0; from < points.size(); from += MAX_MAXIMIN_COUNT) {
      List<double[]> part = points.subList(from, Math.min(points.size(), from + MAX_MAXIMIN_COUNT));
      region.rows(space, outputs, part).stream()
          .skip(1)
          .forEach(row -> out.print(RowFormat.CSV.line(row) + ending));
    }
    if (points.size() < count) {
      err.println("only " + points.size() + " different points were found");
    }
    return 0;
  }

  private List<double[]> filling(Space space) {
    if (!method.equalsIgnoreCase(MAXIMIN)) {
      throw new IllegalArgumentException(
          "--method " + method + " fills a box, and cannot keep to --require or --candidates");
    }
    Counts.require("--count, with --require or --candidates,", count, MAX_MAXIMIN_COUNT);
    return List.of(space.design(count, seed));
  }

  private double[][] inUnitCube(Space space) {
    int dim = space.dim();
    return switch (method.toLowerCase(Locale.ROOT)) {
      case MAXIMIN -> {
        Counts.require("--count, unless another --method is given,", count, MAX_MAXIMIN_COUNT);
        yield Sampling.maximinLhs(count, dim, seed);
      }
      case "lhs" -> Sampling.randomLhs(count, dim, seed);
      case "uniform" -> Sampling.randUnif(count, dim, seed);
      case "sobol" -> Sampling.sobol(count, dim);
      case "halton" -> Sampling.haltonRr2(count, dim);
      case "grid" -> grid(space);
      default ->
          throw new IllegalArgumentException(
              "--method " + method + " is none of maximin-lhs, lhs, uniform, sobol, halton, grid");
    };
  }

  private double[][] grid(Space space) {
    for (Parameter parameter : space.parameters()) {
      if (parameter.law().filter(law -> Double.isInfinite(law.upper() - law.lower())).isPresent()) {
        throw new IllegalArgumentException(
            "--method grid runs from bound to bound; add :LOW:HIGH to the law of "
                + parameter.name());
      }
    }
    int dim = space.dim();
    double levels = Math.max(2, Math.rint(Math.pow(count, 1.0 / dim)));
    if (count > 1 && Math.pow(levels, dim) != count) {
      throw new IllegalArgumentException(
          "--count %d is not the size of a grid in %d parameters, as %s is"
              .formatted(count, dim, Numbers.format(Math.pow(levels, dim))));
    }
    return Sampling.regularGrid(count, dim);
  }
}
