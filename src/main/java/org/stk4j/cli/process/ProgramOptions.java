package org.stk4j.cli.process;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stk4j.cli.options.Durations;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that say what is run and how, for every command that runs a program. */
final class ProgramOptions {
  @Option(
      names = "--template",
      paramLabel = "FILE",
      description =
          "An input file, written to a new folder for each run with each {NAME} filled in. The"
              + " program runs there. May be repeated.")
  List<Path> templates = new ArrayList<>();

  @Option(
      names = "--copy",
      paramLabel = "PATH",
      description = "A file or folder to copy to each run's folder as it is. May be repeated.")
  List<Path> copies = new ArrayList<>();

  @Option(
      names = "--folders",
      paramLabel = "FOLDER",
      description = "Where the runs' folders go (default: runs-folders, for runs.csv).")
  @Nullable Path folders;

  @Option(
      names = "--read",
      paramLabel = "NAME[@FILE][=LABEL]",
      description =
          "Take NAME from the last number after LABEL (default: NAME), or from the group of"
              + " /REGEX/, in what the program prints or in its FILE. Give one for each response"
              + " and constraint.")
  List<String> reads = new ArrayList<>();

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      converter = Durations.class,
      description = "End a run, as failed, after this long: 90s, 10m, 2h.")
  @Nullable Duration timeout;

  @Option(
      names = "--slurm",
      arity = "0..1",
      paramLabel = "OPTIONS",
      description = "Run through srun, with these options: --slurm=\"-p short --mem=4G\".")
  @Nullable String slurm;

  @Parameters(
      paramLabel = "COMMAND",
      description =
          "The program and its arguments, run without a shell. {NAME} becomes a parameter's value"
              + " and {run} the run's number. With no {NAME} and no template, the values are added"
              + " at the end.")
  List<String> words = new ArrayList<>();
}
