package org.stk4j.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.stk4j.io.ModelFile;
import org.stk4j.io.Numbers;
import org.stk4j.io.Samples;
import org.stk4j.io.SavedModel;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Estimate;
import org.stk4j.kriging.Estimator;
import org.stk4j.kriging.LeaveOneOut;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Posterior;
import org.stk4j.kriging.Trend;
import org.stk4j.numerics.StkException;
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
  /** Akaike's price for one more parameter, in units of log-likelihood. */
  private static final double PRICE_OF_NOISE = 1;

  private static final double BAND_95 = 1.959963984540054;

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

  private record Fit(Estimate estimate, Samples samples) {
    static Fit of(Model model, Samples samples) {
      return new Fit(Estimator.of(model).estimate(samples.x(), samples.z()), samples);
    }
  }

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
    Posterior posterior =
        Posterior.of(fit.estimate().model(), fit.samples().x(), fit.samples().z());
    LeaveOneOut leftOut = posterior.leaveOneOut();
    ModelFile.write(file, new SavedModel(posterior, samples.inputNames(), samples.responseName()));
    print(fit, leftOut, spec.commandLine().getOut());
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
    Model noisy = exact.withLogNoiseVariance(Double.NaN);
    // Repeats that agree to the last digit would pass for proof that there is no noise.
    Samples distinct = samples.distinct();
    // On data without noise, the last digits of this criterion would take most of the time.
    Estimator roughly = Estimator.of(noisy).withTolerance(PRICE_OF_NOISE / 100);
    Fit withNoise = new Fit(roughly.estimate(distinct.x(), distinct.z()), distinct);
    try {
      Fit without = Fit.of(exact, distinct);
      if (without.estimate().criterion() <= withNoise.estimate().criterion() + PRICE_OF_NOISE) {
        return without;
      }
    } catch (StkException e) {
      if (!List.of("DuplicatedRows", "SingularSystem").contains(e.mnemonic())) {
        throw e;
      }
    }
    return Fit.of(noisy, samples);
  }

  private static void print(Fit fit, LeaveOneOut leftOut, PrintWriter out) {
    Samples samples = fit.samples();
    double[] z = samples.z();
    double mean = Arrays.stream(z).average().orElseThrow();
    double spread = Arrays.stream(z).map(value -> (value - mean) * (value - mean)).sum();
    double error = Arrays.stream(leftOut.residuals()).map(value -> value * value).sum();
    long outside =
        Arrays.stream(leftOut.normalizedResiduals()).filter(u -> Math.abs(u) > BAND_95).count();
    if (!samples.inputNames().isEmpty()) {
      out.println("response: " + samples.responseName());
      out.println("inputs: " + String.join(", ", samples.inputNames()));
    }
    out.println("points: " + z.length);
    double noiseStd = Math.exp(fit.estimate().model().logNoiseVariance() / 2);
    out.println("noise std: " + Numbers.brief(noiseStd));
    out.println("leave-one-out RMSE: " + Numbers.brief(Math.sqrt(error / z.length)));
    out.println("leave-one-out Q2: " + Numbers.brief(spread == 0 ? 1 : 1 - error / spread));
    out.println("inside the 95% band: " + (z.length - outside) + " of " + z.length);
  }
}
