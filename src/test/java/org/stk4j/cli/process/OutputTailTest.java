package org.stk4j.cli.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class OutputTailTest {
  @Test
  void anInterruptDoesNotLoseWhatAProgramPrinted() throws IOException {
    try (PipedOutputStream heldOpen = new PipedOutputStream()) {
      PipedInputStream printed = new PipedInputStream(heldOpen);
      heldOpen.write("1.5\n".getBytes(StandardCharsets.UTF_8));
      OutputTail tail =
          new OutputTail(
              printed, Launcher.announcement("run"), new CompletableFuture<>(), List.of());
      Thread.currentThread().interrupt();
      assertThat(tail.lines()).containsExactly("1.5");
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }
}
