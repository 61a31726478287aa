package org.stk4j.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stk4j.kriging.Prediction;
import org.stk4j.optim.Constraint;
import org.stk4j.optim.Evaluation;
import org.stk4j.optim.Goal;
import org.stk4j.optim.Origin;
import org.stk4j.surrogate.FittedModel;

/** Files that a release wrote must open whole in every later one. Never edit or remake them. */
class StoredFilesTest {
  private static final Path STORED = Path.of("src/test/resources/stored/0.1.0");

  @TempDir Path folder;

  /** The means and variances are stk_predict's. */
  @ParameterizedTest
  @CsvSource({
    "priors.json, 0.0812052032805439, 0.209625176917341",
    "noise-of-each.json, 0.128846418596471, 0.15794021955889",
    "discrete.json, -0.172701356975744, 0.0984035150598175"
  })
  void modelPredictsAndKeepsEveryField(String name, double mean, double variance)
      throws IOException {
    SavedModel model = ModelFile.read(STORED.resolve(name));
    Prediction prediction = model.posterior().predict(new double[][] {{2}});
    assertThat(prediction.mean()[0]).isCloseTo(mean, within(1e-11));
    assertThat(prediction.var()[0]).isCloseTo(variance, within(1e-11));

    ModelFile.write(folder.resolve(name), model);
    assertThat(json(folder.resolve(name)).asMap())
        .containsAllEntriesOf(json(STORED.resolve(name)).asMap());
  }

  /** It was fitted to exp(t / 6 + metal), with t from 1 to 18. */
  @Test
  void automaticFitPredictsAndKeepsEveryField() throws IOException {
    Path stored = STORED.resolveSibling("0.2.0/automatic.json");
    List<FittedModel> models = ModelFile.readFitted(stored);
    assertThat(models.get(0).predict(new double[][] {{0, 4.5}, {1, 12.5}}).mean())
        .containsExactly(new double[] {Math.exp(0.75), Math.exp(1 + 12.5 / 6)}, within(1e-3));
    ModelFile.write(folder.resolve("again.json"), models);
    assertThat(json(folder.resolve("again.json"))).isEqualTo(json(stored));
  }

  /** It was fitted to sin(6 a) + cos(9 b). */
  @Test
  void aSumOfTwoGaussiansOpens() throws IOException {
    FittedModel model =
        ModelFile.readFitted(STORED.resolveSibling("0.2.0/two-gaussians.json")).get(0);
    assertThat(model.predict(new double[][] {{0.4, 0.6}}).mean()[0])
        .isCloseTo(Math.sin(2.4) + Math.cos(5.4), within(1e-2));
  }

  @Test
  void runTablesKeepTheirLawsAndPurposes() throws IOException {
    Runs failure = Runs.of(Table.read(STORED.resolveSibling("0.2.0/failure.csv")));
    assertThat(failure.problem().purpose()).isEqualTo(new Purpose.Failure(0, 0.05));
    assertThat(failure.problem().space().parameters())
        .map(ParameterSyntax::format)
        .containsExactly("load=gumbel(10,2)", "strength=lognormal(3,0.1)");
    assertThat(failure.evaluations()).hasSize(8);

    Runs calibration = Runs.of(Table.read(STORED.resolveSibling("0.2.0/calibrate.csv")));
    assertThat(calibration.problem().purpose()).isEqualTo(Purpose.CALIBRATION);
    assertThat(calibration.evaluations().get(2).outcome().values())
        .containsExactly(2.3406349917786438, 4.68127, 7.0219);
  }

  /** It was fitted to (4 + log10 rate)², with a sum of covariances. */
  @Test
  void logScalesAndSumsOpen() throws IOException {
    Path stored = STORED.resolveSibling("0.2.0/log-sum.json");
    SavedModel model = ModelFile.read(stored);
    assertThat(model.fitted().predict(new double[][] {{0.01}}).mean()[0])
        .isCloseTo(4, within(1e-3));
    ModelFile.write(folder.resolve("again.json"), model);
    assertThat(json(folder.resolve("again.json"))).isEqualTo(json(stored));
  }

  @Test
  void runTableOpensWholeAndGoesOn() throws IOException {
    Path file = Files.copy(STORED.resolve("runs.csv"), folder.resolve("runs.csv"));
    String stored = Files.readString(file);
    Problem problem = Runs.of(Table.read(file)).problem();
    assertThat(problem.space().parameters())
        .map(ParameterSyntax::format)
        .containsExactly("a=-4:4", "rate=0.00001:1:log", "n=1:9:int", "m\u00E9tal=iron,=zinc");
    assertThat(problem.outputs()).containsExactly("mass", "strength", "excess");
    assertThat(problem.goals()).containsExactly(Goal.MINIMIZE, Goal.MAXIMIZE);
    assertThat(problem.noiseStd()).hasValue(0.5);

    try (RunTable table = RunTable.open(file, problem, false, Assertions::fail)) {
      List<Evaluation> runs = table.runs().evaluations();
      assertThat(runs).hasSize(5);
      Evaluation first = runs.get(0);
      assertThat(first.x()).containsExactly(-0.17283470762745834, 0.000012862221142048719, 1, 1);
      assertThat(first.outcome().values()).containsExactly(0.0298718, 1);
      assertThat(first.outcome().constraints()).containsExactly(-1.17283);
      assertThat(first.outcome().seconds()).isEqualTo(0.0297);
      assertThat(runs.get(1).outcome().failure())
          .isEqualTo("exit code 3 | stderr: no \"convergence\", sorry");
      assertThat(runs).map(Evaluation::origin).endsWith(Origin.INITIAL, Origin.GLOBAL);
      table.append(table.nextNumber(), first);
    }
    assertThat(Files.readString(file)).startsWith(stored + "6,-0.17283470762745834,");
  }

  @Test
  void theSecondRunTableKeepsItsWholeProblem() throws IOException {
    Path stored = STORED.resolveSibling("0.2.0/runs.csv");
    Runs runs = Runs.of(Table.read(stored));
    Problem problem = runs.problem();
    assertThat(problem.space().parameters())
        .map(ParameterSyntax::format)
        .containsExactly(
            "a=0:1:step=0.1",
            "n=1:100:int:log",
            "m=none,\"1,2-diol\"",
            "r=100,2.2e2 if m=\"1,2-diol\"");
    assertThat(problem.space().requirements()).containsExactly("10*a<=n");
    assertThat(problem.candidates()).isEqualTo(stored.resolveSibling("pool.csv").toAbsolutePath());
    assertThat(problem.constraints()).containsExactly(Constraint.atLeast("gain", 26));
    assertThat(problem.ownNoiseStd()).isEqualTo(Map.of("gain", 0.5));
    assertThat(runs.evaluations())
        .map(run -> Arrays.toString(run.x()))
        .containsExactlyInAnyOrder("[0.3, 5.0, 0.0, NaN]", "[0.7, 40.0, 1.0, 220.0]");
    assertThat(runs.evaluations().get(0).outcome().constraints()).containsExactly(-1);
    assertThat(runs.evaluations().get(0).outcome().errorBars()).containsExactly(0.25, Double.NaN);
  }

  /**
   * The first version had no ordered lists, quoting or bounds, and took these signs as they were.
   */
  @Test
  void whatNowHasAMeaningStillOpens() {
    Runs runs =
        Runs.of(
            Table.parse(
                "old.csv",
                "run,noise level,r,m,value,g>1,seconds,origin,note,problem,status\n"
                    + "1,0.5,0.50,\"\"\"x\"\"\",3,-1,1,initial,,\"noise level=0:1 | r=2,0.50 | m=y,\"\"x\"\""
                    + " | minimize value | constraint g>1\",ok\n",
                List.of()));
    assertThat(runs.evaluations().get(0).x()).containsExactly(0.5, 0.5, 1);
    assertThat(runs.evaluations().get(0).outcome().isFeasible()).isTrue();
  }

  private static JsonObject json(Path file) throws IOException {
    return JsonParser.parseString(Files.readString(file)).getAsJsonObject();
  }
}
