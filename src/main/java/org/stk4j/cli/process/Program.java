package org.stk4j.cli.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.stk4j.io.Problem;
import org.stk4j.io.runs.Labels;
import org.stk4j.io.tables.Cells;

/** The user's program: how a point reaches it, where it runs, and where its values are found. */
public final class Program {
  private final Problem problem;
  private final CommandTemplate command;
  private final List<ValuePattern> patterns;
  private final @Nullable RunFolders folders;
  private final @Nullable Path chosenParent;
  private final Launcher launcher;
  private final @Nullable Duration timeout;

  /** Refuses what could never run, and writes nothing. */
  Program(Problem problem, Labels labels, ProgramOptions options, Consumer<String> notices)
      throws IOException {
    this.problem = problem;
    List<FileTemplate> templates = new ArrayList<>();
    for (Path path : options.templates) {
      templates.add(new FileTemplate(path, problem.space(), labels));
    }
    command = new CommandTemplate(options.words, problem.space(), labels, templates);
    patterns = ValuePattern.parse(options.reads, problem.outputs());
    launcher = options.slurm == null ? Launcher.LOCAL : new Slurm(options.slurm, System.getenv());
    command.requireStartable(launcher);
    timeout = options.timeout;
    chosenParent = options.folders;
    if (chosenParent != null && Files.exists(chosenParent) && !Files.isDirectory(chosenParent)) {
      throw new IOException(chosenParent + " is not a folder");
    }
    List<String> outputs = new ArrayList<>();
    for (ValuePattern pattern : patterns) {
      if (pattern.file() != null) {
        outputs.add(pattern.file());
      }
    }
    if (templates.isEmpty()
        && options.copies.isEmpty()
        && outputs.isEmpty()
        && chosenParent == null) {
      folders = null;
      return;
    }
    folders = new RunFolders(templates, options.copies);
    folders.requireNoOriginal(options.words);
    List<String> lacking =
        new ArrayList<>(folders.leftBehind(options.words.subList(1, options.words.size())));
    lacking.removeAll(outputs);
    if (!lacking.isEmpty()) {
      notices.accept(
          "a run's folder will not have "
              + Cells.list(lacking)
              + "; --copy what the program reads");
    }
  }

  /** What runs the program; close it when the last run has ended. */
  public CommandRunner runner() throws IOException {
    return new CommandRunner(problem, launcher, timeout);
  }

  /** Says where the runs of a table will have their folders, if they have any. */
  public void announce(Path table, Consumer<String> notices) {
    if (folders != null) {
      notices.accept("each run has a folder in " + parent(table));
    }
  }

  /** Numbers the next run of a table, and makes its folder if it needs one. */
  Invocation prepare(double[] x, Path table, IntSupplier numbers) throws IOException {
    Path parent = parent(table);
    try {
      int number = folders == null ? numbers.getAsInt() : RunFolders.claim(parent, numbers);
      Map<String, String> values = command.values(x, number);
      List<String> words = command.with(values);
      if (folders == null) {
        return new Invocation(number, words, null, patterns, Map.of());
      }
      Path folder = folders.start(parent, number);
      Map<String, Path> files = new HashMap<>();
      for (ValuePattern pattern : patterns) {
        if (pattern.file() != null) {
          String file = CommandTemplate.fill(pattern.file(), values);
          files.put(pattern.name(), folder.resolve(file).normalize());
        }
      }
      folders.fill(folder, values, List.copyOf(files.values()), List.of(table, parent));
      words.set(0, folders.program(words.get(0)));
      return new Invocation(number, words, folder, patterns, files);
    } catch (IOException e) {
      String reason = e.getClass().getSimpleName() + ", " + e.getMessage();
      throw new IOException("cannot make a run's folder in " + parent + ": " + reason, e);
    }
  }

  private Path parent(Path table) {
    String name = String.valueOf(table.getFileName()).replaceFirst("\\.[^.]*$", "");
    return chosenParent == null ? table.resolveSibling(name + "-folders") : chosenParent;
  }
}
