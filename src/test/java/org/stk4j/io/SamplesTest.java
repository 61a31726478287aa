package org.stk4j.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SamplesTest {
  private final List<String> notices = new ArrayList<>();

  private Samples read(String name) throws IOException {
    return Samples.read(Path.of("src/test/resources/tables", name), List.of(), null, notices::add);
  }

  @Test
  void saysWhichInputsARunTablePutsOnALogScale() throws IOException {
    assertThat(read("log-rate.csv").logScaled()).containsExactly(true);
    assertThat(read("status-failed.csv").logScaled()).containsExactly(false, false);
    assertThat(read("rep-day1.csv").logScaled()).containsExactly(false);
  }
}
