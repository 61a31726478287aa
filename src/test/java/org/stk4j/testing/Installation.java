package org.stk4j.testing;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import org.stk4j.cli.Main;

/** The distribution's layout, with a jar that points at the classes under test. */
public record Installation(Path root) {
  /** Lays it out in a new folder. */
  public static Installation in(Path root) throws IOException {
    Installation installation = new Installation(root);
    Files.createDirectories(installation.jar().getParent());
    Programs.output(
        new ProcessBuilder("cp", "-R", "src/main/bin", "src/main/matlab", root.toString()));

    Manifest manifest = new Manifest();
    Attributes attributes = manifest.getMainAttributes();
    attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    attributes.put(Attributes.Name.MAIN_CLASS, Main.class.getName());
    attributes.put(
        Attributes.Name.CLASS_PATH,
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(entry -> Path.of(entry).toUri().toString())
            .collect(Collectors.joining(" ")));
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
