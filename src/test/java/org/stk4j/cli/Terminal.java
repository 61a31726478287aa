package org.stk4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.stk4j.io.Table;
import org.stk4j.testing.Programs;

/** A folder in which a test uses the command line. In a line of options, ~ is that folder. */
record Terminal(Path folder) {
  private static final int POLLS = 6000;

  record Reply(int code, String out, String err) {
    Table table() {
      assertThat(code).as(err).isZero();
      return Table.parse("output", out, List.of());
    }

    void isRefusal(String cause) {
      assertThat(err).contains(cause).hasLineCount(1);
      assertThat(code).isEqualTo(2);
      assertThat(out).isEmpty();
    }
  }

  /** Runs in this JVM; the words of {@code line} come first, then the others as they are. */
  Reply run(String line, String... more) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int code = Main.run(new PrintWriter(out), new PrintWriter(err), arguments(line, more));
    return new Reply(code, out.toString(), err.toString());
  }

  /** A JVM of its own, which writes to the files out and err. */
  ProcessBuilder process(String line, String... more) {
    List<String> words = new ArrayList<>(List.of("-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"));
    words.add(Main.class.getName());
    words.addAll(List.of(arguments(line, more)));
    return Programs.java(words.toArray(String[]::new))
        .directory(folder.toFile())
        .redirectOutput(path("out").toFile())
        .redirectError(path("err").toFile());
  }

  Path path(String name) {
    return folder.resolve(name);
  }

  Path write(String name, String text) throws IOException {
    return Files.writeString(path(name), text);
  }

  /** Writes a shell script that starts in this folder. */
  void script(String name, String body) throws IOException {
    Path file = write(name, "#!/bin/sh\ncd '" + folder + "'\n" + body + "\n");
    assertThat(file.toFile().setExecutable(true)).isTrue();
  }

  String read(String name) throws IOException {
    return Files.exists(path(name)) ? Files.readString(path(name)) : "";
  }

  List<String> column(String file, String name) throws IOException {
    Table table = Table.read(path(file), List.of(name));
    int column = table.find(name).orElseThrow();
    return IntStream.range(0, table.rowCount()).mapToObj(row -> table.text(row, column)).toList();
  }

  /** Waits until the processes whose ids a file lists have ended. */
  void awaitEnded(String file) throws Exception {
    List<Long> ids = read(file).lines().map(Long::valueOf).toList();
    assertThat(ids).isNotEmpty();
    // An orphan that nothing reaps stays listed, but without a command.
    await(
        () ->
            ids.stream()
                .allMatch(id -> ProcessHandle.of(id).flatMap(p -> p.info().command()).isEmpty()));
  }

  void awaitLines(String file, int count) throws Exception {
    await(() -> read(file).lines().count() >= count);
  }

  static void await(Callable<Boolean> condition) throws Exception {
    for (int i = 0; !condition.call(); i++) {
      assertThat(i).as("polls of a condition").isLessThan(POLLS);
      Thread.sleep(10);
    }
  }

  private String[] arguments(String line, String... more) {
    List<String> words = new ArrayList<>();
    for (String word : line.split(" ")) {
      words.add(word.replace("~", folder.toString()));
    }
    words.addAll(List.of(more));
    return words.toArray(String[]::new);
  }
}
