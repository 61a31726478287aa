package org.stk4j.cli;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.stk4j.cli.options.ReportOption;
import org.stk4j.io.ModelFile;
import org.stk4j.io.Numbers;
import org.stk4j.io.ParameterSyntax;
import org.stk4j.io.Problem;
import org.stk4j.io.RowFormat;
import org.stk4j.io.Runs;
import org.stk4j.io.Samples;
import org.stk4j.io.Table;
import org.stk4j.io.tables.Cells;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.Space;
import org.stk4j.reliability.Interval;
import org.stk4j.reliability.Sensitivity;
import org.stk4j.reliability.SobolIndices;
import org.stk4j.report.SensitivityReport;
import org.stk4j.surrogate.AutoFit;
import org.stk4j.surrogate.FittedModel;
import org.stk4j.surrogate.Input;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code stk4j sensitivity}. */
@Command(
    description = {
      "Tell which inputs matter, from a saved model or a table of runs.",
      "Prints each input's first-order and total Sobol index, with 95%% intervals, as CSV."
    },
    customSynopsis = "stk4j sensitivity MODEL|TABLE [--param NAME=LAW]... [OPTIONS]",
    sortOptions = false,
    footer = {"%nExample:", "  stk4j sensitivity runs.csv --param 'load=normal(10,2)'"})
final class SensitivityCommand implements Callable<Integer> {
  private static final List<String> COLUMNS =
      List.of(
          "input", "first", "total", "first_lower", "first_upper", "total_lower", "total_upper");

  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "MODEL|TABLE", description = "A model saved by fit, or a table to fit.")
  private Path file;

  @Option(
      names = "--param",
      paramLabel = "NAME=LAW",
      description =
          "How an input varies: a=0:2, 'a=normal(0,1)' or metal=iron,zinc (default: as a run table"
              + " records it, or else as in the data). May be repeated.")
  private List<String> parameters = new ArrayList<>();

  @Option(
      names = "--response",
      paramLabel = "NAME",
      description = "The response to study (default: as fit chooses, or all of a model's).")
  private List<String> responses = new ArrayList<>();

  @Option(
      names = "--input",
      paramLabel = "NAME",
      split = ",",
      description = "A table's columns of inputs (default: as fit chooses).")
  private List<String> inputs = new ArrayList<>();

  @Mixin private ReportOption report;

  @Override
  public Integer call() throws IOException {
    PrintWriter err = spec.commandLine().getErr();
    report.prepare(".sensitivity.html", List.of(file));
    List<Parameter> given = parameters.stream().map(ParameterSyntax::parse).toList();
    Map<String, Parameter> laws = new LinkedHashMap<>();
    List<FittedModel> models;
    if (isModel()) {
      models = saved();
    } else {
      Samples.Columns columns = new Samples.Columns(inputs, responses, List.of());
      List<Samples> samples = Samples.read(file, columns, err::println);
      recorded(Table.read(file, columns.names()), err).forEach(law -> laws.put(law.name(), law));
      models = samples.stream().map(each -> AutoFit.fit(each.data()).model()).toList();
    }
    List<String> names = models.get(0).inputs().stream().map(Input::name).toList();
    given.forEach(law -> laws.put(names.get(indexOf("input", law.name(), names)), law));
    describe(Sensitivity.of(models.get(0)), names, laws, err);
    List<SobolIndices> results = models.stream().map(model -> indices(model, laws)).toList();
    print(results);
    report.write(() -> SensitivityReport.html(String.valueOf(file.getFileName()), results), err);
    for (SobolIndices result : results) {
      if (!result.isReliable()) {
        err.printf(
            "stk4j: the model of %s is too poor to tell: it is unsure of %.0f%% of the variance,"
                + " or finds none; add runs%n",
            result.response(), 100 * result.doubt());
      }
    }
    return results.stream().allMatch(SobolIndices::isReliable) ? 0 : Main.FAILED;
  }

  private static List<Parameter> recorded(Table table, PrintWriter err) {
    Optional<Space> space = Runs.recordedProblem(table).map(Problem::space);
    if (space.isPresent() && space.get().isRestricted()) {
      err.println("the indices are of the whole ranges, whatever the requirements and candidates");
    }
    return space.map(Space::parameters).orElse(List.of());
  }

  private boolean isModel() throws IOException {
    if (file.toString().endsWith(".json") || !Files.isRegularFile(file)) {
      return file.toString().endsWith(".json");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return in.read() == '{';
    }
  }

  private List<FittedModel> saved() throws IOException {
    if (!inputs.isEmpty()) {
      throw new IllegalArgumentException("--input suits a table, but " + file + " is a model");
    }
    List<FittedModel> all = ModelFile.readFitted(file);
    List<String> names = all.stream().map(FittedModel::response).toList();
    return responses.isEmpty()
        ? all
        : responses.stream().map(name -> all.get(indexOf("response", name, names))).toList();
  }

  private static SobolIndices indices(FittedModel model, Map<String, Parameter> laws) {
    Sensitivity sensitivity = Sensitivity.of(model);
    List<String> names = model.inputs().stream().map(Input::name).toList();
    for (Input input : model.inputs()) {
      Parameter law = laws.get(input.name());
      if (law != null) {
        sensitivity = sensitivity.with(input.name(), quantile(input, law));
      }
      if (law != null && law.condition().isPresent()) {
        Parameter.Condition condition = law.condition().get();
        Input other = model.inputs().get(indexOf("input", condition.parameter(), names));
        Set<Double> values =
            condition.levels().stream().map(level -> value(other, level)).collect(toSet());
        sensitivity = sensitivity.withCondition(input.name(), other.name(), values::contains);
      }
    }
    return sensitivity.indices();
  }

  private static DoubleUnaryOperator quantile(Input input, Parameter law) {
    if (input.isCategorical()) {
      return p -> value(input, law.format(law.fromUnit(p)));
    } else if (!law.levels().isEmpty()) {
      throw new IllegalArgumentException(input.name() + " is a number, and has no levels");
    }
    return law::fromUnit;
  }

  private static double value(Input input, String text) {
    return input.isCategorical()
        ? indexOf("level of " + input.name(), text, input.levels())
        : Numbers.parse(text);
  }

  private static void describe(
      Sensitivity data, List<String> names, Map<String, Parameter> laws, PrintWriter err) {
    for (String name : names) {
      double[] range = data.uniformRange(name);
      if (!laws.containsKey(name)) {
        String how =
            range.length == 0
                ? "over its values in the data"
                : "evenly from " + Numbers.brief(range[0]) + " to " + Numbers.brief(range[1]);
        err.println(name + " is taken to vary " + how);
      }
    }
    data.dependentInputs()
        .forEach(
            pair ->
                err.println(
                    String.join(" and ", pair)
                        + " go together in the data, but the indices take them as independent"));
  }

  private void print(List<SobolIndices> results) {
    PrintWriter out = spec.commandLine().getOut();
    boolean areSeveral = results.size() > 1;
    out.println((areSeveral ? "response," : "") + String.join(",", COLUMNS));
    for (SobolIndices result : results) {
      for (SobolIndices.Index index : result.inputs()) {
        Interval first = index.first();
        Interval total = index.total();
        List<Object> cells = new ArrayList<>(areSeveral ? List.of(result.response()) : List.of());
        cells.add(index.input());
        DoubleStream.of(
                first.value(),
                total.value(),
                first.lower(),
                first.upper(),
                total.lower(),
                total.upper())
            .forEach(share -> cells.add(Math.rint(1e4 * share) / 1e4));
        out.println(RowFormat.CSV.line(cells));
      }
    }
  }

  private static int indexOf(String kind, String name, List<String> names) {
    List<Integer> matches = Cells.matches(names, name);
    if (matches.size() != 1) {
      throw new IllegalArgumentException(
          Cells.quote(name) + " is no " + kind + " in the model, which has " + Cells.list(names));
    }
    return matches.get(0);
  }
}
