package org.stk4j.cli.process;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Makes a new folder for each run, in which the user's files stand as they do around the working
 * folder. They are copies and never links, so that no run can write to the originals.
 */
final class RunFolders {
  private static final Pattern FILE_NAME = Pattern.compile("[^\\s\"'=,;<>(){}\\[\\]]++");
  private static final int MOST_NAMES = 100_000;

  private final Path here = Path.of("").toAbsolutePath();
  private final List<FileTemplate> templates;
  private final List<Path> copies;
  private final List<Path> sources = new ArrayList<>();

  /** Where a run starts within its folder: deep enough for every ../ to stay inside. */
  private final Path start;

  RunFolders(List<FileTemplate> templates, List<Path> copies) throws IOException {
    this.templates = templates;
    this.copies = copies;
    templates.forEach(template -> sources.add(template.path()));
    sources.addAll(copies);
    Path top = here;
    Set<Path> places = new HashSet<>();
    for (Path source : sources) {
      if (!Files.exists(source)) {
        throw new NoSuchFileException(source.toString());
      }
      if (!places.add(place(source))) {
        throw new IllegalArgumentException("a run's folder would get " + place(source) + " twice");
      }
      while (!here.resolve(place(source)).normalize().startsWith(top)) {
        top = Objects.requireNonNull(top.getParent());
      }
    }
    start = top.relativize(here);
  }

  /**
   * Makes the folder of the next run, and returns its number. A folder that exists may hold the
   * output of a killed run, or the user's own files, so its number is passed over.
   */
  static int claim(Path parent, IntSupplier numbers) throws IOException {
    if (!Files.isDirectory(parent)) {
      Files.createDirectories(parent);
    }
    while (true) {
      int number = numbers.getAsInt();
      try {
        Files.createDirectory(parent.resolve(Integer.toString(number)));
        return number;
      } catch (FileAlreadyExistsException ignored) {
        // Try the next number.
      }
    }
  }

  /** The working folder of a run. */
  Path start(Path parent, int number) throws IOException {
    return parent.resolve(Integer.toString(number)).toRealPath().resolve(start);
  }

  /**
   * Writes a run's files.
   *
   * @param outputs what the run is to write, of which no old version is copied
   * @param ours the run table and the runs' folders, which are not copied either
   */
  void fill(Path folder, Map<String, String> values, List<Path> outputs, List<Path> ours)
      throws IOException {
    Files.createDirectories(folder);
    for (FileTemplate template : templates) {
      Path file = folder.resolve(place(template.path())).normalize();
      Files.createDirectories(file.getParent());
      Files.write(file, template.filled(values), StandardOpenOption.CREATE_NEW);
      if (Files.isExecutable(template.path()) && !file.toFile().setExecutable(true)) {
        throw new IOException("cannot make " + file + " executable");
      }
    }
    for (Path source : copies) {
      copy(source, folder.resolve(place(source)), outputs, ours);
    }
  }

  /** A program that is not in the run's folder is found from ours. */
  String program(String word) {
    boolean isRelative = word.contains("/") && !word.startsWith("/");
    return isRelative && !isBrought(Path.of(word)) ? here.resolve(word).toString() : word;
  }

  /** Refuses a command that would read a template itself, and not its filled copy. */
  void requireNoOriginal(List<String> command) {
    for (FileTemplate template : templates) {
      String original = template.path().toAbsolutePath().normalize().toString();
      if (command.stream()
          .anyMatch(word -> word.equals(original) || word.endsWith("=" + original))) {
        throw new IllegalArgumentException(
            "the command would read the template itself; write " + place(template.path()));
      }
    }
  }

  /** The files that the arguments or a template name, and that a run's folder will lack. */
  List<String> leftBehind(List<String> arguments) {
    Stream<String> inArguments = arguments.stream().flatMap(RunFolders::names);
    Stream<String> inTemplates =
        templates.stream()
            .flatMap(
                template ->
                    names(template.text()).flatMap(name -> withSibling(template.path(), name)));
    return Stream.concat(inArguments, inTemplates).distinct().filter(this::isLeftBehind).toList();
  }

  private static Stream<String> names(String text) {
    return FILE_NAME.matcher(text).results().limit(MOST_NAMES).map(MatchResult::group);
  }

  /** Some programs look for an included file beside the one that includes it. */
  private static Stream<String> withSibling(Path template, String name) {
    Path folder = template.getParent();
    return folder == null ? Stream.of(name) : Stream.of(name, folder + "/" + name);
  }

  private boolean isLeftBehind(String name) {
    try {
      Path path = Path.of(name);
      return !path.isAbsolute() && Files.isRegularFile(path) && !isBrought(path);
    } catch (InvalidPathException e) {
      return false;
    }
  }

  private boolean isBrought(Path path) {
    Path file = here.resolve(path).normalize();
    return sources.stream()
        .anyMatch(source -> file.startsWith(here.resolve(place(source)).normalize()));
  }

  /** A file keeps its path from the working folder; one that has none keeps its name. */
  private Path place(Path source) {
    Path file = here.resolve(source).normalize();
    boolean isElsewhere = source.isAbsolute() && !file.startsWith(here);
    return isElsewhere
        ? Objects.requireNonNullElse(file.getFileName(), file)
        : here.relativize(file);
  }

  private static void copy(Path source, Path target, List<Path> outputs, List<Path> ours)
      throws IOException {
    Files.walkFileTree(
        source,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
              throws IOException {
            if (isAmong(folder, ours)) {
              return FileVisitResult.SKIP_SUBTREE;
            }
            Files.createDirectories(target.resolve(source.relativize(folder)).normalize());
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
              throws IOException {
            Path copy = target.resolve(source.relativize(file)).normalize();
            boolean isWanted = !outputs.contains(copy) && !Files.exists(copy);
            if (isWanted && attributes.isRegularFile() && !isAmong(file, ours)) {
              Files.createDirectories(copy.getParent());
              Files.copy(file, copy);
            }
            return FileVisitResult.CONTINUE;
          }
        });
  }

  private static boolean isAmong(Path path, List<Path> others) throws IOException {
    for (Path other : others) {
      if (Files.exists(other) && Files.isSameFile(path, other)) {
        return true;
      }
    }
    return false;
  }
}
