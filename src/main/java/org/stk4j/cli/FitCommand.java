package org.stk4j.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.stk4j.io.ModelFile;
import org.stk4j.io.Samples;
import org.stk4j.io.SavedModel;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.LeaveOneOut;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Posterior;
import org.stk4j.kriging.Trend;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code stk4j fit}. */
@Command(
    description = {
      "Fit a kriging model to a table, save it, and print its leave-one-out quality.",
      "Unless told, it decides from the data whether there is noise."
    },
    customSynopsis = "stk4j fit TABLE [--response NAME] [--model FILE] [OPTIONS]",
    sortOptions = false,
    footer = {"%nExample:", "  stk4j fit runs.csv --response cost --model cost.json"})
final class FitCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "TABLE", description = "The observations, one a row.")
  private Path table;

  @Option(
      names = "--response",
      paramLabel = "NAME",
      description = "The column to predict (default: a run table's response, or the last column).")
  private @Nullable String response;

  @Option(
      names = "--input",
      paramLabel = "NAME",
      split = ",",
      description =
          "The columns to predict it from (default: a run table's parameters, or all other columns"
              + " of numbers).")
  private List<String> inputs = new ArrayList<>();

  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "Where to save the model (default: the table's name with .model.json).")
  private @Nullable Path modelFile;

  @Option(
      names = "--covariance",
      paramLabel = "NAME",
      description = "One of STK's covariances (default: stk_materncov52_aniso).")
  private String covariance = "stk_materncov52_aniso";

  @Option(
      names = "--trend",
      paramLabel = "DEGREE",
      description = "The polynomial trend: -1 none, 0 constant (default), up to 3.")
  private int trend;

  @Mixin private NoiseOptions noise;

  @Override
  public Integer call() throws IOException {
    Samples samples = Samples.read(table, inputs, response, spec.commandLine().getErr()::println);
    Path file =
        modelFile != null
            ? modelFile
            : Path.of(table.toString().replaceFirst("\\.\\w+$", "") + ".model.json");
    if (Files.exists(file) && Files.isSameFile(file, table)) {
      throw new IllegalArgumentException("--model would overwrite the table " + table);
    }
    if (samples.distinct().z().length < 3) {
      throw new IllegalArgumentException(
          table + " needs at least 3 different rows with a response");
    }
    Fit fit = fit(samples);
    Posterior posterior = fit.posterior();
    LeaveOneOut leftOut = posterior.leaveOneOut();
    ModelFile.write(file, new SavedModel(posterior, samples.inputNames(), samples.responseName()));
    fit.print(leftOut, spec.commandLine().getOut());
    spec.commandLine().getErr().println("saved the model in " + file);
    return 0;
  }

  private Fit fit(Samples samples) {
    String name = covariance.startsWith("stk_") ? covariance : "stk_" + covariance;
    Model exact =
        Model.of(Covariance.named(name), samples.x()[0].length).withTrend(Trend.polynomial(trend));
    if (noise.std().isPresent()) {
      double std = noise.std().getAsDouble();
      return Fit.of(
          exact.withLogNoiseVariance(2 * Math.log(std)), std == 0 ? samples.distinct() : samples);
    }
    return Fit.choosingNoise(exact, samples);
  }
}
