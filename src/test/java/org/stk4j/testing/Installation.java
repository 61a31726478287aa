package org.stk4j.testing;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.stk4j.cli.Main;

/** The distribution's layout, with a jar that points at the classes under test. */
public record Installation(Path root) {
  /** Lays it out in a new folder. */
  public static Installation in(Path root) throws IOException {
    return in(root, classPath().map(entry -> entry.toUri().toString()));
  }

  /** The same with the classes inside the jar, since Java archives none from a folder or a URL. */
  public static Installation packedIn(Path root) throws IOException {
    Path lib = root.resolve("lib");
    Installation installation =
        in(
            root,
            classPath()
                .filter(Files::isRegularFile)
                .map(jar -> lib.relativize(jar.toAbsolutePath()).toString()));
    String classes =
        Path.of(
                URI.create(
                    Main.class.getProtectionDomain().getCodeSource().getLocation().toString()))
            .toString();
    for (String part : List.of("org", "META-INF/resources")) {
      ToolProvider.findFirst("jar")
          .orElseThrow()
          .run(System.out, System.err, "-u0f", installation.jar().toString(), "-C", classes, part);
    }
    return installation;
  }

  private static Stream<Path> classPath() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator)).map(Path::of);
  }

  private static Installation in(Path root, Stream<String> classPath) throws IOException {
    Installation installation = new Installation(root);
    Files.createDirectories(installation.jar().getParent());
    Programs.output(
        new ProcessBuilder("cp", "-R", "src/main/bin", "src/main/matlab", root.toString()));

    Manifest manifest = new Manifest();
    Attributes attributes = manifest.getMainAttributes();
    attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    attributes.put(Attributes.Name.MAIN_CLASS, Main.class.getName());
    attributes.put(Attributes.Name.CLASS_PATH, classPath.collect(Collectors.joining(" ")));
    new JarOutputStream(Files.newOutputStream(installation.jar()), manifest).close();
    return installation;
  }

  public Path bin() {
    return root.resolve("bin");
  }

  public Path jar() {
    return root.resolve("lib/stk4j-cli.jar");
  }
}
