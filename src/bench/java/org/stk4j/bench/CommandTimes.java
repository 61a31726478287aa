package org.stk4j.bench;

import static org.stk4j.bench.Figures.duration;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;
import org.stk4j.io.Variables;
import org.stk4j.sampling.Sampling;
import org.stk4j.testfun.TestFun;
import org.stk4j.testing.Programs;

/**
 * Times each command as a whole process, beside scripts that do its job with a peer. Argument: a
 * pattern for the commands. It needs the jar of {@code mvn package}.
 */
public final class CommandTimes {
  private static final String SPACE = " --param a=0:1 --param b=0:1 --param c=0:1 --response y";
  private static final String SIMULATOR =
      "awk -v a=$1 -v b=$2 'BEGIN { printf \"%.17g\\n\", (a - 0.3)^2 + sin(5 * b) }'";
  private static final String LOG_LIKELIHOOD =
      "awk -v a=$1 -v b=$2 'BEGIN { printf \"%.17g\\n\", -50 * (a - 0.5)^2 - 200 * (b - a^2)^2 }'";
  private static final int MOST_RUNS = 3;
  private static final double ENOUGH_SECONDS = 1;

  /** In the words of a command or a script, ~ is the scratch folder. */
  private record Job(String command, List<Script> peers) {
    Job(String command, Script... peers) {
      this(command, List.of(peers));
    }
  }

  private record Script(String peer, List<String> interpreter, String arguments) {}

  private final Path folder;

  private CommandTimes(Path folder) {
    this.folder = folder;
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    Pattern wanted = Pattern.compile(args.length > 0 ? args[0] : "");
    CommandTimes times = new CommandTimes(Files.createTempDirectory("stk4j-times"));
    times.writeInputs();
    Launcher launcher = Launcher.in(times.folder);
    System.out.println("| `stk4j` | Wall time | Fastest peer | Its wall time | Ratio |");
    System.out.println("|---|--:|---|--:|--:|");
    for (Job job : jobs()) {
      if (wanted.matcher(job.command()).find()) {
        times.print(job, launcher);
      }
    }
    PathUtils.deleteDirectory(times.folder);
  }

  private static List<Job> jobs() {
    List<Job> jobs = new ArrayList<>(List.of(new Job("--version")));
    for (String call :
        List.of(
            "ei ~/10.mat",
            "ei ~/100000.mat",
            "ei ~/1000000.mat",
            "akg ~/30x30.mat",
            "akg ~/300x300.mat")) {
      jobs.add(new Job("eval " + call, stk(call)));
    }
    for (int count : new int[] {10, 100, 1000}) {
      jobs.add(new Job("design --count " + count + SPACE, stk("design " + count)));
    }
    for (String table : List.of("~/10.csv", "~/100.csv", "~/1000.csv")) {
      jobs.add(new Job("suggest " + table + SPACE, python("Optuna", "suggest " + table)));
    }
    for (String table : List.of("~/10.csv", "~/1000.csv")) {
      jobs.add(new Job("suggest " + table + SPACE + " --require a+b+c<=2"));
    }
    for (String pool : List.of("~/1000.csv", "~/100000.csv")) {
      jobs.add(new Job("suggest ~/100.csv" + SPACE + " --candidates " + pool));
    }
    for (String fit : List.of("fit ~/10.csv", "fit ~/100.csv")) {
      jobs.add(new Job(fit));
      // The peers fit one model, and predict uses that one.
      jobs.add(new Job(fit + " --trend 0", stk(fit), python("scikit-learn", fit)));
    }
    // At this size STK is the slower peer by far.
    jobs.add(new Job("fit ~/1000.csv --trend 0", python("scikit-learn", "fit ~/1000.csv")));
    for (String table : List.of("~/10.csv", "~/10000.csv", "~/100000.csv")) {
      String predict = "predict ~/100.csv " + table;
      jobs.add(
          new Job(
              "predict ~/100.model.json " + table, stk(predict), python("scikit-learn", predict)));
    }
    for (int budget : new int[] {8, 24, 80}) {
      jobs.add(
          new Job(
              "optimize --param a=0:1 --param b=0:1 --budget "
                  + budget
                  + " --runs ~/runs.csv -- sh ~/sim",
              python("Optuna", "optimize " + budget + " sh ~/sim")));
    }
    jobs.add(new Job("sensitivity ~/100.csv"));
    jobs.add(new Job("sensitivity ~/10000.csv"));
    String study = " --param a=0:1 --param b=0:1 --runs ~/runs.csv -- sh ~/sim";
    jobs.add(new Job("failure --below -0.99 --budget 60" + study));
    jobs.add(new Job("calibrate" + study.replace("~/sim", "~/loglik")));
    jobs.add(new Job("report ~/100.csv" + SPACE));
    jobs.add(new Job("report ~/1000.csv" + SPACE));
    jobs.add(new Job("demo --out ~/demo.html"));
    jobs.add(new Job("demo emulator --out ~/demo.html"));
    return jobs;
  }

  private static Script stk(String arguments) {
    return new Script(
        "STK",
        List.of("octave-cli", "--norc", "--quiet", "--no-history", "src/bench/peers/commands.m"),
        arguments);
  }

  private static Script python(String peer, String arguments) {
    return new Script(peer, List.of(Peer.PYTHON, "src/bench/peers/commands.py"), arguments);
  }

  private void print(Job job, Launcher launcher) throws IOException {
    double cold = fastest(() -> Programs.output(launcher.command(words(job.command()))));
    String peer = "none | |";
    double best = Double.POSITIVE_INFINITY;
    for (Script script : job.peers()) {
      double theirs = seconds(script.interpreter(), script.arguments());
      if (theirs < best) {
        best = theirs;
        peer =
            "%s | %s | %s×"
                .formatted(script.peer(), duration(best), Figures.threeDigits(best / cold));
      }
    }
    String name = job.command().replaceAll(" --(param|response|runs|out) \\S+| -- .*|~/", "");
    System.out.printf("| `%s` | %s | %s |%n", name, duration(cold), peer);
  }

  private double seconds(List<String> program, String arguments) throws IOException {
    List<String> command = new ArrayList<>(program);
    command.addAll(List.of(words(arguments)));
    return fastest(() -> Programs.output(new ProcessBuilder(command)));
  }

  private double fastest(Runnable run) throws IOException {
    double best = Double.POSITIVE_INFINITY;
    for (int i = 0; i == 0 || (i < MOST_RUNS && i * best < ENOUGH_SECONDS); i++) {
      Files.deleteIfExists(folder.resolve("runs.csv"));
      long start = System.nanoTime();
      run.run();
      best = Math.min(best, (System.nanoTime() - start) * 1e-9);
    }
    return best;
  }

  private String[] words(String line) {
    return Arrays.stream(line.split(" "))
        .map(word -> word.replace("~", folder.toString()))
        .toArray(String[]::new);
  }

  private void writeInputs() throws IOException {
    Files.writeString(folder.resolve("sim"), SIMULATOR);
    Files.writeString(folder.resolve("loglik"), LOG_LIKELIHOOD);
    for (int rows : new int[] {10, 100, 1000, 10_000, 100_000}) {
      Files.writeString(
          folder.resolve(rows + ".csv"),
          Arrays.stream(Sampling.randomLhs(rows, 3, 1L))
              .map(x -> x[0] + "," + x[1] + "," + x[2] + "," + TestFun.hartman3(x))
              .collect(Collectors.joining("\n", "a,b,c,y\n", "\n")));
    }
    for (int points : new int[] {10, 100_000, 1_000_000}) {
      double[][] u = Sampling.randUnif(2, points, 1L);
      save(
          points + ".mat",
          Variables.empty().with("zp_mean", u[0]).with("zp_std", u[1]).with("zi", 0));
    }
    for (int n : new int[] {30, 300}) {
      double[][] u = Sampling.randUnif(2, n, 1L);
      double[] ones = new double[n];
      Arrays.fill(ones, 1);
      Variables means = Variables.empty().with("zc_mean", u[0]).with("zr_mean", u[1]);
      save(
          n + "x" + n + ".mat",
          means
              .with("zc_std", ones)
              .with("zr_std", ones)
              .with("zcr_cov", Sampling.randUnif(n, n, 2L)));
    }
  }

  private void save(String name, Variables inputs) throws IOException {
    Files.move(TemporaryWorkspace.save(inputs), folder.resolve(name));
  }
}
