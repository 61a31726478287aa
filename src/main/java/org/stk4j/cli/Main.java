package org.stk4j.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.stk4j.cli.options.OptionFiles;
import org.stk4j.io.runs.ChoiceException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The {@code stk4j} command: dispatch, and the mapping of failures to exit codes. */
@Command(
    name = "stk4j",
    description = "Kriging and Bayesian optimisation, with STK's numbers.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT,
    footer = {"%nExample:", "  stk4j optimize --param a=-3:3 --budget 20 -- ./sim {a}"})
public final class Main {
  /** Exit code of a mismatch or a failed run. */
  static final int FAILED = 1;

  /** Exit code of bad usage or input. */
  static final int BAD_INPUT = 2;

  private Main() {}

  /** Runs a command and exits with its code. */
  public static void main(String[] args) {
    PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
    PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
    int code = run(out, err, args);
    ClassArchive.startIfNeeded();
    System.exit(code);
  }

  /** Runs a command, with data to {@code out} and messages to {@code err}; returns its code. */
  public static int run(PrintWriter out, PrintWriter err, String... args) {
    int code;
    try {
      code = execute(out, err, OptionFiles.expand(withHelpOption(args)));
    } catch (IOException | IllegalArgumentException e) {
      code = refuse(err, e);
    } catch (OutOfMemoryError e) {
      code = refuse(err, new IOException("the input does not fit in Java's heap, which -Xmx sets"));
    }
    if (out.checkError()) {
      code = refuse(err, new IOException("the output could not be written in full"));
    }
    err.flush();
    return code;
  }

  /** No words, or {@code help COMMAND}, ask for help too. */
  private static String[] withHelpOption(String... args) {
    if (args.length > 0 && !args[0].equals("help")) {
      return args;
    }
    return Stream.concat(Arrays.stream(args).skip(1), Stream.of("--help")).toArray(String[]::new);
  }

  private static int execute(PrintWriter out, PrintWriter err, String... args) {
    return commandLine(args)
        .setOut(out)
        .setErr(err)
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler((e, ignored) -> refuse(err, withListOfCommands(e)))
        .setExecutionExceptionHandler(
            (e, command, parsed) -> {
              if (e instanceof IllegalArgumentException
                  || e instanceof IOException
                  || e instanceof UncheckedIOException) {
                return refuse(err, e);
              }
              throw e;
            })
        .execute(args);
  }

  private static Map<String, Supplier<Object>> commands() {
    Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
    commands.put("optimize", OptimizeCommand::new);
    commands.put("suggest", SuggestCommand::new);
    commands.put("design", DesignCommand::new);
    commands.put("fit", FitCommand::new);
    commands.put("predict", PredictCommand::new);
    commands.put("sensitivity", SensitivityCommand::new);
    commands.put("failure", FailureCommand::new);
    commands.put("calibrate", CalibrateCommand::new);
    commands.put("report", ReportCommand::new);
    commands.put("demo", DemoCommand::new);
    commands.put("eval", EvalCommand::new);
    return commands;
  }

  /**
   * Reading a command's annotations is most of the start-up time, so only the one named is read.
   */
  private static CommandLine commandLine(String... args) {
    Map<String, Supplier<Object>> commands = commands();
    // No option has these types, whose classes picocli would load at every start.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    CommandLine root = new CommandLine(new Main());
    String first = args.length == 0 ? "" : args[0];
    if (commands.containsKey(first)) {
      root.addSubcommand(first, commands.get(first).get());
    } else if (!first.equals("--version") && !first.equals("-V")) {
      commands.forEach((name, command) -> root.addSubcommand(name, command.get()));
      root.addSubcommand(new CompletionCommand());
    }
    return root;
  }

  private static Exception withListOfCommands(CommandLine.ParameterException e) {
    if (e.getCommandLine().getParent() != null) {
      return e;
    }
    String commands = String.join(", ", commands().keySet());
    return new IllegalArgumentException(e.getMessage() + "; the commands are " + commands, e);
  }

  private static int refuse(PrintWriter err, Exception e) {
    err.println("stk4j: " + describe(e).replaceAll("\\s*\\R\\s*", " "));
    return BAD_INPUT;
  }

  private static String describe(Throwable e) {
    if (e instanceof UncheckedIOException unchecked && unchecked.getCause() != null) {
      return describe(unchecked.getCause());
    }
    String message = Objects.requireNonNullElse(e.getMessage(), e.getClass().getSimpleName());
    if (e instanceof ChoiceException open) {
      return message
          + switch (open.choice()) {
            case COLUMNS -> " (see --input and --response)";
            case AMEND -> " with --amend";
            case START -> " with --start";
          };
    }
    if (e instanceof NoSuchFileException) {
      return message + ": no such file or folder";
    }
    return e instanceof AccessDeniedException ? message + ": permission denied" : message;
  }

  /** The version that the build writes into the jar's manifest. */
  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"stk4j " + Objects.requireNonNullElse(version, "(unpackaged)")};
    }
  }
}
