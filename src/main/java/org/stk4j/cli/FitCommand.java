package org.stk4j.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stk4j.cli.options.NoiseOptions;
import org.stk4j.io.ModelFile;
import org.stk4j.io.Numbers;
import org.stk4j.io.Samples;
import org.stk4j.io.SavedModel;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Param;
import org.stk4j.kriging.Posterior;
import org.stk4j.kriging.Trend;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.surrogate.Diagnostics;
import org.stk4j.surrogate.model.PlainFit;
import org.stk4j.surrogate.model.ResponseModel;
import org.stk4j.surrogate.model.Warp;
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
    PrintWriter err = spec.commandLine().getErr();
    // With a known noise, equal repeats are measurements; otherwise they would hide the noise.
    Samples rows = noise.std().orElse(0) > 0 ? samples : samples.distinct();
    if (samples.distinct().z().length < 3) {
      throw new IllegalArgumentException(
          table + " needs at least 3 different rows with a response");
    }
    if (rows.z().length < samples.z().length) {
      err.println(
          "rows left out, as they are copies of others: " + (samples.z().length - rows.z().length));
    }
    List<Integer> logInputs =
        IntStream.range(0, rows.x()[0].length).filter(j -> rows.logScaled()[j]).boxed().toList();
    double[][] x = Shapes.copy(rows.x());
    Arrays.stream(x).forEach(point -> logInputs.forEach(j -> point[j] = Math.log(point[j])));
    Posterior posterior = fit(x, rows.z());
    Diagnostics leftOut = ResponseModel.diagnostics(posterior, Warp.NONE);
    ModelFile.write(
        file, new SavedModel(posterior, rows.inputNames(), rows.responseName(), logInputs));
    PrintWriter out = spec.commandLine().getOut();
    if (!rows.inputNames().isEmpty()) {
      out.println("response: " + rows.responseName());
      out.println("inputs: " + String.join(", ", rows.inputNames()));
    }
    out.println("points: " + leftOut.size());
    out.println("noise std: " + Numbers.brief(Math.exp(posterior.model().logNoiseVariance() / 2)));
    out.println("leave-one-out RMSE: " + Numbers.brief(leftOut.rmse()));
    out.println("leave-one-out Q2: " + Numbers.brief(leftOut.q2()));
    out.println("inside the 95% band: " + leftOut.covered() + " of " + leftOut.size());
    err.println("saved the model in " + file);
    return 0;
  }

  private Posterior fit(double[][] x, double[] z) {
    String name = covariance.startsWith("stk_") ? covariance : "stk_" + covariance;
    Model exact = Model.of(Covariance.named(name), x[0].length).withTrend(Trend.polynomial(trend));
    if (noise.std().isEmpty()) {
      return PlainFit.choosingNoise(exact, x, z);
    }
    Model declared = exact.withLogNoiseVariance(2 * Math.log(noise.std().getAsDouble()));
    return Posterior.of(Param.estim(declared, x, z), x, z);
  }
}
