package org.stk4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stk4j.testing.Installation;
import org.stk4j.testing.Programs;

class LauncherTest {
  private static final String VERSION = "stk4j (unpackaged)\n";

  @TempDir private Path folder;
  private Installation installation;
  private Path cache;

  @BeforeEach
  void install() throws IOException {
    installation = Installation.packedIn(folder.resolve("stk4j"));
    cache = folder.resolve("my cache");
  }

  @Test
  void commandsThatStartTogetherMakeOneArchiveThatLaterOnesUse() throws Exception {
    Files.createDirectories(cache);
    for (String name : "notes.txt 1.jsa 2.jsa 3.jsa 4.jsa 5.jsa".split(" ", -1)) {
      Path old = Files.createFile(cache.resolve(name));
      assertThat(old.toFile().setLastModified(name.equals("5.jsa") ? 1000 : 2000)).isTrue();
    }
    assertThat(IntStream.range(0, 2).parallel().mapToObj(i -> version("")))
        .containsExactly(VERSION, VERSION);
    List<File> work = entries().filter(File::isDirectory).toList();
    assertThat(work).hasSize(1);
    Path archive = Path.of(work.get(0).toString().replaceAll("\\.[-\\d]+$", ""));
    for (int i = 0; i < 3000 && !(Files.exists(archive) && work.get(0).list().length == 0); i++) {
      Thread.sleep(100);
    }
    assertThat(version("-Xlog:class+load"))
        .contains("org.stk4j.cli.Main source: shared", "picocli.CommandLine source: shared");
    assertThat(entries().map(File::getName)).contains("notes.txt").doesNotContain("5.jsa");

    Files.delete(archive);
    Files.writeString(archive, "as if from another Java");
    assertThat(version("")).isEqualTo(VERSION);
  }

  @Test
  void aCacheThatCannotBeWrittenChangesNothing() throws IOException {
    cache = Files.createFile(cache).resolve("stk4j");
    assertThat(version("")).isEqualTo(VERSION);
  }

  @Test
  void anotherJavaOrAnotherJarOfTheSameSizeAndDateGetsAnotherArchive() throws IOException {
    String first = optionsGivenTo("one");
    assertThat(optionsGivenTo("one")).isEqualTo(first).contains("-Dstk4j.archive=" + cache);
    assertThat(optionsGivenTo("two")).isNotEqualTo(first);
    Path copy =
        Files.copy(installation.jar(), folder.resolve("copy"), StandardCopyOption.COPY_ATTRIBUTES);
    Files.move(copy, installation.jar(), StandardCopyOption.REPLACE_EXISTING);
    assertThat(optionsGivenTo("one")).isNotEqualTo(first);
  }

  private Stream<File> entries() {
    return Stream.of(cache.toFile().listFiles());
  }

  private String optionsGivenTo(String home) throws IOException {
    Path java = Files.createDirectories(folder.resolve(home).resolve("bin")).resolve("java");
    if (!Files.exists(java)) {
      Files.writeString(java, "#!/bin/sh\necho \"$@\"\n");
      assertThat(java.toFile().setExecutable(true)).isTrue();
    }
    return launch(folder.resolve(home).toString(), "");
  }

  private String version(String options) {
    return launch(System.getProperty("java.home"), options);
  }

  private String launch(String javaHome, String options) {
    ProcessBuilder launcher =
        new ProcessBuilder(installation.bin().resolve("stk4j").toString(), "--version");
    launcher.environment().put("JAVA_HOME", javaHome);
    launcher.environment().put("STK4J_CACHE", cache.toString());
    launcher.environment().put("STK4J_OPTS", options);
    return Programs.output(launcher);
  }
}
