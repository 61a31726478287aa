package org.stk4j.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.stk4j.cli.options.NoiseOptions;
import org.stk4j.cli.options.ReportOption;
import org.stk4j.io.ModelFile;
import org.stk4j.io.Samples;
import org.stk4j.io.SavedModel;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Trend;
import org.stk4j.report.FitReport;
import org.stk4j.surrogate.AutoFit;
import org.stk4j.surrogate.Fit;
import org.stk4j.surrogate.TrainingData;
import org.stk4j.surrogate.fit.PlainFit;
import org.stk4j.surrogate.fit.PlainModel;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code stk4j fit}. */
@Command(
    description = {
      "Fit a model to a table, save it, and print how well it predicts.",
      "It chooses the model by itself, unless --covariance or --trend names one of STK's."
    },
    customSynopsis = "stk4j fit TABLE [--response NAME] [--model FILE] [OPTIONS]",
    sortOptions = false,
    footer = {"%nExample:", "  stk4j fit runs.csv --response cost --model cost.json"})
final class FitCommand implements Callable<Integer> {
  /** Progress is shown no sooner, and no more often, than this. */
  private static final Duration PATIENCE = Duration.ofSeconds(3);

  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "TABLE", description = "The observations, one a row.")
  private Path table;

  @Option(
      names = "--response",
      paramLabel = "NAME",
      description =
          "The column to predict (default: a run table's response, or the last column). Repeat it"
              + " for several.")
  private List<String> responses = new ArrayList<>();

  @Option(
      names = "--input",
      paramLabel = "NAME",
      split = ",",
      description =
          "The columns to predict it from (default: a run table's parameters, or all other columns"
              + " but labels).")
  private List<String> inputs = new ArrayList<>();

  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "Where to save the model (default: the table's name with .model.json).")
  private @Nullable Path modelFile;

  @Option(names = "--test", paramLabel = "FILE", description = "Other rows, to score the model on.")
  private @Nullable Path test;

  @Mixin private ReportOption report;

  @Option(
      names = "--noise-column",
      paramLabel = "NAME",
      description = "The standard deviation of each row's noise; one column for each response.")
  private List<String> noiseColumns = new ArrayList<>();

  @Mixin private NoiseOptions noise;

  @Option(
      names = "--covariance",
      paramLabel = "NAME",
      description = "Fit one STK model, with this covariance (default: stk_materncov52_aniso).")
  private @Nullable String covariance;

  @Option(
      names = "--trend",
      paramLabel = "DEGREE",
      description = "Fit one STK model, with this trend: -1 none, 0 constant (default), up to 3.")
  private @Nullable Integer trend;

  private long lastShown = System.nanoTime();

  @Override
  public Integer call() throws IOException {
    PrintWriter err = spec.commandLine().getErr();
    Set<String> said = new HashSet<>();
    Consumer<String> notices =
        notice -> Optional.of(notice).filter(said::add).ifPresent(err::println);
    if (noise.std().isPresent() && !noiseColumns.isEmpty()) {
      throw new IllegalArgumentException("--noise-column cannot go with --noise-std or --noisy");
    }
    if ((covariance != null || trend != null) && responses.size() > 1) {
      throw new IllegalArgumentException("--covariance and --trend take one --response");
    }
    List<Samples> samples =
        Samples.read(
            table, new Samples.Columns(inputs, responses, noiseColumns, noise.std()), notices);
    Path file = destination();
    report.prepare(".fit.html", test == null ? List.of(table, file) : List.of(table, file, test));
    // A bad test table must not wait for the fit to be found out.
    List<TrainingData> tests = new ArrayList<>();
    for (int k = 0; test != null && k < samples.size(); k++) {
      TrainingData data = samples.get(k).data();
      tests.add(Samples.readLike(test, data.inputs(), data.response(), notices).data());
    }

    List<Fit> fits = samples.stream().map(each -> fit(each.data(), notices)).toList();
    if (fits.get(0).model() instanceof PlainModel plain) {
      ModelFile.write(file, SavedModel.of(plain.posterior(), plain.inputs(), plain.response()));
    } else {
      ModelFile.write(file, fits.stream().map(Fit::model).toList());
    }
    FitSummary summary = new FitSummary(spec.commandLine().getOut());
    for (int k = 0; k < fits.size(); k++) {
      summary.print(fits.get(k), samples.get(k));
      if (!tests.isEmpty()) {
        summary.printTest(fits.get(k).model(), tests.get(k));
      }
    }
    err.println("saved the model in " + file);
    report.write(() -> FitReport.html(String.valueOf(table.getFileName()), fits, samples), err);
    return 0;
  }

  private Fit fit(TrainingData data, Consumer<String> notices) {
    if (covariance == null && trend == null) {
      return AutoFit.fit(data, this::show);
    }
    String name = covariance == null ? "stk_materncov52_aniso" : covariance;
    return PlainFit.fit(
        Covariance.named(name.startsWith("stk_") ? name : "stk_" + name),
        Trend.polynomial(trend == null ? 0 : trend),
        data,
        notices);
  }

  private void show(String step) {
    if (System.nanoTime() - lastShown > PATIENCE.toNanos()) {
      lastShown = System.nanoTime();
      spec.commandLine().getErr().println(step + "...");
    }
  }

  private Path destination() throws IOException {
    Path file =
        modelFile != null
            ? modelFile
            : Path.of(table.toString().replaceFirst("\\.\\w+$", "") + ".model.json");
    return ReportOption.writable(
        "--model", file, test == null ? List.of(table) : List.of(table, test));
  }
}
