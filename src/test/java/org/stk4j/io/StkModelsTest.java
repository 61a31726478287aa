package org.stk4j.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.stk4j.kriging.Kriging;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.Prediction;

class StkModelsTest {
  private static final double[][] TARGET = {{0.2}};

  private Variables saved;

  @BeforeEach
  void read() throws IOException {
    saved = Workspaces.read(Path.of("src/test/resources/workspaces/kinds_text.txt"));
  }

  @Test
  void aSavedModelAndPosteriorPredictAsInStk() {
    Model model = StkModels.read(saved, "model");
    assertIsStks(
        Kriging.predict(model, new double[][] {{0}, {0.4}, {1}}, new double[] {1, 2, 0}, TARGET));
    assertIsStks(StkModels.posterior(saved, "posterior").predict(TARGET));
    assertThat(StkModels.read(saved, "posterior")).hasToString(model.toString());
  }

  @Test
  void whatRunsMatlabCodeIsRefusedByName() {
    for (String field : new String[] {"covariance_type", "lm", "prior", "lognoisevariance"}) {
      Variables plain = Variables.empty().with("m.dim", 1);
      plain =
          field.equals("covariance_type")
              ? plain
              : plain.with("m.covariance_type", "stk_expcov_iso");
      for (Variables own :
          List.of(plain.with("m." + field, "@(x) x"), plain.with("m." + field + ".scale", 2))) {
        assertThatThrownBy(() -> StkModels.read(own, "m")).hasMessageContaining("m." + field);
      }
    }
  }

  private static void assertIsStks(Prediction zp) {
    assertThat(zp.mean()[0]).isCloseTo(1.63916495092, within(1e-11));
    assertThat(zp.var()[0]).isCloseTo(0.0163444673015, within(1e-13));
  }
}
