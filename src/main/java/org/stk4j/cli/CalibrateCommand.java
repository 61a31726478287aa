package org.stk4j.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.hipparchus.util.Precision;
import org.jspecify.annotations.Nullable;
import org.stk4j.cli.options.Counts;
import org.stk4j.cli.options.MeasurementOptions;
import org.stk4j.cli.options.ReportOption;
import org.stk4j.cli.process.BatchOptions;
import org.stk4j.cli.process.Batches;
import org.stk4j.emulator.Calibration;
import org.stk4j.emulator.CalibrationResult;
import org.stk4j.emulator.Chain;
import org.stk4j.io.Purpose;
import org.stk4j.io.RowFormat;
import org.stk4j.optim.Evaluation;
import org.stk4j.optim.Goal;
import org.stk4j.optim.Origin;
import org.stk4j.report.CalibrationReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code stk4j calibrate}. */
@Command(
    description = {
      "Find which values of a program's parameters fit the data, and how surely.",
      "The program prints a log-likelihood or, with --data, its predictions. Each --param is a prior. Prints a summary of the posterior as CSV. With --runs, the same command again resumes."
    },
    customSynopsis = "stk4j calibrate --param NAME=LAW... [OPTIONS] -- COMMAND...",
    sortOptions = false,
    footer = {
      "%nOptions may come from a file, given as @FILE.%n%nExamples:",
      "  stk4j calibrate --param a=0:2 --runs c.csv --samples posterior.csv \\",
      "      -- ./loglik {a}",
      "  stk4j calibrate --param a=0:5 --param k=0.01:10:log --data lab.csv \\",
      "      --measured signal --error sd --runs c.csv -- ./decay {a} {k}"
    })
final class CalibrateCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Mixin private MeasurementOptions dataOptions;

  @Option(
      names = "--response",
      paramLabel = "NAME",
      description = "The name of the log-likelihood (default: loglik).")
  private @Nullable String response;

  @Option(
      names = "--samples",
      paramLabel = "FILE",
      description = "Write the draws from the posterior to this CSV file.")
  private @Nullable Path samples;

  @Option(
      names = "--budget",
      paramLabel = "N",
      description =
          "The most runs in all, counting those already in the table (default: 250 for each"
              + " parameter). It stops sooner once it is sure.")
  private @Nullable Integer budget;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The source of randomness (default: 0).")
  private long seed;

  @Mixin private ReportOption report;

  @Mixin private BatchOptions options;

  @Override
  public Integer call() throws IOException {
    List<String> names = options.names();
    Calibration calibration = Calibration.of(options.laws()).seed(seed);
    int most = budget == null ? Calibration.defaultBudget(names.size()) : budget;
    Counts.require("--budget", most, Calibration.MAX_RUNS);
    MeasurementOptions.Data data = dataOptions.read().orElse(null);
    List<String> outputs = List.of(response == null ? "loglik" : response);
    if (data != null) {
      if (response != null) {
        throw new IllegalArgumentException("with --data, name the column by --measured");
      }
      calibration.measurements(data.measurements());
      outputs = data.outputs();
    }
    PrintWriter err = spec.commandLine().getErr();
    try (Batches batches = options.open(outputs, Goal.MAXIMIZE, Purpose.CALIBRATION, most, err)) {
      prepareFiles(batches.path(), data);
      CalibrationResult result;
      try {
        result = run(calibration.budget(most).parallel(options.parallel()), batches);
      } catch (Calibration.TooFewValues e) {
        batches.conclude("the budget is spent");
        err.println("stk4j: " + e.getMessage());
        return Main.FAILED;
      }
      boolean isWell =
          batches.conclude(
              result.isComplete() ? "the emulator is sure" : "the budget is too small to finish");
      summarise(names, result.chain());
      explain(result, err);
      if (samples != null) {
        write(names, result.chain(), samples);
      }
      report.write(() -> html(batches.path(), names, result, data), err);
      return isWell && result.isComplete() && result.chain().hasMixed() ? 0 : Main.FAILED;
    }
  }

  /** Refuses a bad name before any run is made. */
  private void prepareFiles(Path runs, MeasurementOptions.@Nullable Data data) throws IOException {
    List<Path> files = new ArrayList<>(List.of(runs));
    if (data != null) {
      files.add(data.file());
    }
    if (samples != null) {
      files.add(ReportOption.writable("--samples", samples, files));
    }
    report.prepare(".calibrate.html", files);
  }

  /** If the runs are stopped, the result is the best that those made so far give. */
  private static CalibrationResult run(Calibration calibration, Batches batches) {
    try {
      return resumed(calibration, batches).runBatches(x -> batches.evaluate(x, Origin.GLOBAL));
    } catch (Batches.Stopped e) {
      return resumed(calibration, batches).result();
    }
  }

  private static Calibration resumed(Calibration calibration, Batches batches) {
    List<Evaluation> runs = batches.history();
    return calibration.earlier(
        runs.stream().map(Evaluation::x).toArray(double[][]::new),
        runs.stream().map(batches::outputs).toArray(double[][]::new));
  }

  private static String html(
      Path runs,
      List<String> names,
      CalibrationResult result,
      MeasurementOptions.@Nullable Data data) {
    String title = String.valueOf(runs.getFileName());
    return data == null
        ? CalibrationReport.html(title, names, result)
        : CalibrationReport.html(title, names, result, data.xName(), data.x(), data.name());
  }

  private void summarise(List<String> names, Chain chain) {
    PrintWriter out = spec.commandLine().getOut();
    out.println("parameter,mean,std,lower,median,upper,rhat,ess");
    for (int j = 0; j < names.size(); j++) {
      double[] draws = Arrays.stream(chain.coordinate(j)).sorted().toArray();
      double std = chain.std()[j];
      DoubleStream quantiles =
          DoubleStream.of(0.025, 0.5, 0.975).map(p -> draws[(int) (p * draws.length)]);
      // However narrow the posterior is, three digits of its deviation show.
      int places = 2 - (int) Math.floor(Math.log10(Math.max(std, Double.MIN_NORMAL)));
      List<Object> cells = new ArrayList<>(List.of(names.get(j)));
      DoubleStream.concat(DoubleStream.of(chain.mean()[j], std), quantiles)
          .forEach(figure -> cells.add(Precision.round(figure, places)));
      cells.add(Precision.round(chain.splitRHat()[j], 3));
      cells.add(Math.rint(chain.effectiveSampleSize()[j]));
      out.println(RowFormat.CSV.line(cells));
    }
    out.flush();
  }

  private static void explain(CalibrationResult result, PrintWriter err) {
    result.warnings().forEach(warning -> err.println("stk4j: " + warning));
    if (!result.isComplete()) {
      err.println("the same --runs go on from here, with a larger --budget if it is spent");
    }
  }

  private static void write(List<String> names, Chain chain, Path file) throws IOException {
    Stream<List<?>> draws =
        Arrays.stream(chain.samples()).map(x -> Arrays.stream(x).boxed().toList());
    Files.write(file, Stream.concat(Stream.of(names), draws).map(RowFormat.CSV::line).toList());
  }
}
