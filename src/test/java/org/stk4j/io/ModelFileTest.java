package org.stk4j.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.GaussianPrior;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Param;
import org.stk4j.kriging.Posterior;
import org.stk4j.kriging.Trend;

class ModelFileTest {
  private static final String VERSION_1 =
      """
      {
        "format": "stk4j model",
        "version": 1,
        "inputNames": ["x"],
        "responseName": "z",
        "covariance": "stk_materncov52_iso",
        "dim": 1,
        "param": [0.0, 0.0],
        "trendDegree": 1,
        "logNoiseVariance": "-Infinity",
        "nugget": 0.0,
        "xi": [[0.0], [0.4], [1.0]],
        "zi": [1.0, 2.0, 0.0]
      }""";

  private static final double[][] XI = {{0}, {1}, {3}, {4}};
  private static final double[] ZI = {0.1, 1.0 / 3, -7e-5, 2};
  private static final double[][] XT = {{2}, {1}};
  private static final Model MODEL = Model.of(Covariance.MATERN_ANISO, 1).withParam(0.3, 0.7, -1.1);

  private Path file = Path.of("");

  @BeforeEach
  void nameTheFile(@TempDir Path folder) {
    file = folder.resolve("model.json");
  }

  @Test
  void everyKindOfModelReloadsToIdenticalPredictions() throws IOException {
    List<Model> models =
        List.of(
            MODEL,
            Model.of(Covariance.named("(stk_expcov_iso + periodic(1e-1)[0]) * periodic"), 1)
                .withParam(0, -1, 1, 0, 0, -1, -2),
            MODEL.withLogNoiseVariance(new double[] {-1, -4, -2, -3}).withLogNoiseFactor(0.3),
            MODEL.withParam(0, Double.POSITIVE_INFINITY, 0).withTrend(Trend.NONE).withNugget(1e-9),
            MODEL.withLogNoiseVariance(new double[] {-1, Double.NEGATIVE_INFINITY, -2, -3}),
            MODEL
                .withLogNoiseVariance(-2)
                .withPrior(GaussianPrior.independent(new double[3], new double[] {1, 2, 3}))
                .withNoisePrior(GaussianPrior.of(-1, 2))
                .withNoiseRatioPrior(GaussianPrior.of(-4, 3)),
            MODEL
                .withTrend(Trend.polynomial(2))
                .discretize(new double[][] {{0}, {1}, {2.5}, {3}, {7}}));
    for (Model model : models) {
      Posterior before = Posterior.of(model, XI, ZI);
      ModelFile.write(file, new SavedModel(before));
      Posterior after = ModelFile.read(file).posterior();
      assertThat(after.predictMean(XT)).isEqualTo(before.predictMean(XT));
      assertThat(after.covariance(XT)).isDeepEqualTo(before.covariance(XT));
      assertThat(Param.relik(after.model(), XI, ZI)).isEqualTo(Param.relik(model, XI, ZI));
    }
    assertThat(file.toAbsolutePath().getParent().toFile().list()).containsExactly("model.json");
  }

  @ParameterizedTest
  @ValueSource(strings = {"µ", "é", "T (°C)", "温度", "a \"b\" <c>\n", "🌡"})
  void namesSurvive(String name) throws IOException {
    ModelFile.write(file, new SavedModel(Posterior.of(MODEL, XI, ZI), List.of(name), "z"));
    assertThat(ModelFile.read(file).inputNames()).containsExactly(name);
  }

  @Test
  void version1GivesStksPredictionHoweverAnEditorSavedIt() throws IOException {
    for (var charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE)) {
      Files.writeString(file, "\uFEFF" + VERSION_1.replace("\n", "\r\n"), charset);
      double mean = ModelFile.read(file).posterior().predictMean(new double[][] {{0.2}})[0];
      assertThat(mean).isBetween(1.63916495091, 1.63916495093);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"version\": 1|\"version\": 3|version 3",
        "\"dim\": 1|\"logInputs\": [1], \"dim\": 1|logInputs is [1]",
        "stk4j model|other|does not state",
        "\"dim\": 1|\"dim\": 2000000000|xi has 1 columns",
        "\"nugget\": 0.0,| |nugget is missing",
        "[0.4]|null|a row of xi is missing",
        "[0.4]|[\"abc\"]|not a number at $.xi[1][0]",
        "[0.4]|[\"NaN\"]|row 1",
        "[0.4]|{}|$.xi[1]",
        "[\"x\"]|[null]|inputNames is missing",
        "2.0, 0.0]|2.0]|zi has length 2",
        "materncov52|matern52|unknown covariance",
        "\"trendDegree\": 1|\"trendDegree\": 1.5|trendDegree",
        "[0.0, 0.0]|[0.0, 1e5]|param[1]"
      })
  void damageIsNamed(String right, String wrong, String reason) throws IOException {
    Files.writeString(file, VERSION_1.replace(right, wrong == null ? "" : wrong));
    assertRefused(reason);
  }

  @Test
  void truncatedDeepAndOversizedFilesAreRefused() throws IOException {
    for (int length = 0; length < VERSION_1.length(); length++) {
      Files.writeString(file, VERSION_1.substring(0, length));
      assertRefused("model");
    }
    Files.writeString(file, "{\"xi\":" + "[".repeat(100_000));
    assertRefused("damaged");
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength(1L << 31);
    }
    assertRefused("larger than the limit");
  }

  @Test
  void aModelThatIsCodeIsRefusedAndTheOldFileKept() throws IOException {
    Files.writeString(file, VERSION_1);
    Posterior own = Posterior.of(MODEL.withTrend(Trend.of(x -> x)), XI, ZI);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ModelFile.write(file, new SavedModel(own)))
        .withMessageContaining("of your own");
    Posterior believing = Posterior.of(MODEL.withLogPrior(p -> -p[0]), XI, ZI);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ModelFile.write(file, new SavedModel(believing)))
        .withMessageContaining("withoutPriors()");
    assertThat(file).hasContent(VERSION_1);
  }

  @Test
  void logScalesSurviveAndConvertInputs() throws IOException {
    ModelFile.write(
        file, new SavedModel(Posterior.of(MODEL, XI, ZI), List.of("rate"), "z", List.of(0)));
    assertThat(file).content().contains("\"version\": 2");
    SavedModel read = ModelFile.read(file);
    assertThat(read.fitted().predict(new double[][] {{1}}).mean()).containsExactly(ZI[0]);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read.fitted().predict(new double[][] {{0}}))
        .withMessageContaining("rate is 0.0");
  }

  private void assertRefused(String reason) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ModelFile.read(file))
        .withMessageContaining(file.toString())
        .withMessageContaining(reason);
  }
}
