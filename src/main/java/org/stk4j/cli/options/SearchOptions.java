package org.stk4j.cli.options;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.stk4j.io.Numbers;
import org.stk4j.io.Problem;
import org.stk4j.io.Runs;
import org.stk4j.optim.BatchRule;
import org.stk4j.optim.Criterion;
import org.stk4j.optim.OptimizerBuilder;
import picocli.CommandLine.Option;

/** The options that say how the next points are chosen. */
public final class SearchOptions {
  private static final double DEFAULT_KAPPA = 2;
  private static final double DEFAULT_QUANTILE = 0.9;
  private static final double DEFAULT_ACQ_THRESH = 0.9;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The source of randomness (default: 0).")
  private long seed;

  @Option(
      names = "--initial",
      paramLabel = "N",
      description = "How many space-filling points come before the first model.")
  private @Nullable Integer initialPoints;

  @Option(
      names = "--criterion",
      paramLabel = "NAME",
      description =
          "ei (default), ei-per-second, pi, bound[:KAPPA], akg[:GRID.csv], kg (default with noise),"
              + " eqi[:QUANTILE], or ehvi, which several responses always use.")
  private @Nullable String criterion;

  @Option(
      names = "--batch",
      paramLabel = "RULE",
      description = "How several points are chosen at once: conditioning or local-optima[:SHARE].")
  private @Nullable String batch;

  @Option(
      names = "--reference",
      paramLabel = "WORST",
      split = ",",
      description = "With several responses, the worst value of interest of each.")
  private double @Nullable [] reference;

  /** A name with an optional argument after a colon. */
  private record Choice(String option, String name, String argument) {
    static Choice of(String option, String text) {
      String[] parts = text.split(":", 2);
      return new Choice(
          option, parts[0].toLowerCase(Locale.ROOT), parts.length > 1 ? parts[1] : "");
    }

    double number(double fallback) {
      return argument.isEmpty()
          ? fallback
          : Numbers.tryParse(argument).orElseThrow(() -> invalid("needs a number after the colon"));
    }

    <T> T plain(T value) {
      if (!argument.isEmpty()) {
        throw invalid("takes nothing after a colon");
      }
      return value;
    }

    IllegalArgumentException invalid(String problem) {
      return new IllegalArgumentException(option + " " + name + " " + problem);
    }
  }

  /** The source of randomness. */
  public long seed() {
    return seed;
  }

  /** An optimiser's builder for a problem, with these options set. */
  public OptimizerBuilder optimizer(Problem problem) throws IOException {
    OptimizerBuilder builder = problem.optimizer().seed(seed);
    if (initialPoints != null) {
      builder.initialPoints(initialPoints);
    }
    if (criterion != null) {
      builder.criterion(criterion(Choice.of("--criterion", criterion), problem));
    }
    if (batch != null) {
      builder.batchRule(batchRule(Choice.of("--batch", batch)));
    }
    return reference == null ? builder : builder.referencePoint(reference);
  }

  private static Criterion criterion(Choice choice, Problem problem) throws IOException {
    return switch (choice.name()) {
      case "ei" -> choice.plain(Criterion.expectedImprovement());
      case "ei-per-second" -> choice.plain(Criterion.expectedImprovementPerSecond());
      case "pi" -> choice.plain(Criterion.probabilityOfImprovement());
      case "bound" -> Criterion.confidenceBound(choice.number(DEFAULT_KAPPA));
      case "akg" -> choice.argument().isEmpty() ? Criterion.akg() : akg(choice.argument(), problem);
      case "kg" -> choice.plain(Criterion.knowledgeGradient());
      case "eqi" -> Criterion.expectedQuantileImprovement(choice.number(DEFAULT_QUANTILE));
      case "ehvi" -> {
        if (problem.responses().size() == 1) {
          throw choice.invalid("needs --response two or more times");
        }
        yield choice.plain(Criterion.expectedImprovement());
      }
      default ->
          throw choice.invalid("is none of ei, ei-per-second, pi, bound, akg, kg, eqi, ehvi");
    };
  }

  private static Criterion akg(String grid, Problem problem) throws IOException {
    return Criterion.akg(Runs.readDesign(Path.of(grid), problem).points());
  }

  private static BatchRule batchRule(Choice choice) {
    return switch (choice.name()) {
      case "conditioning" -> choice.plain(BatchRule.conditioning());
      case "local-optima" -> BatchRule.localOptima(choice.number(DEFAULT_ACQ_THRESH));
      default -> throw choice.invalid("is neither conditioning nor local-optima");
    };
  }
}
