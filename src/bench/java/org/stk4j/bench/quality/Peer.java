package org.stk4j.bench.quality;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Another optimiser, in a process of its own that calls our problems over a pipe.
 *
 * <p>It reads big-endian doubles: a task's dimension, objectives, noisiness, initial points, budget
 * and seed, the initial design, and then the values at each point it asks for. It writes lines: its
 * version once, a point for each evaluation, and at last the index of the point it recommends.
 */
final class Peer implements AutoCloseable {
  private static final String SCRIPTS = "src/bench/peers/";

  private final Process process;
  private final BufferedReader lines;
  private final DataOutputStream numbers;
  private final String version;

  Peer(String name) throws IOException {
    process =
        (name.equals("stk")
                ? onOneThread("octave", "--no-gui", "-q", SCRIPTS + "quality_stk.m")
                : python("quality_peers.py", name))
            .start();
    lines = process.inputReader(UTF_8);
    numbers = new DataOutputStream(process.getOutputStream());
    version = nextLine(lines);
  }

  static ProcessBuilder python(String script, String... arguments) {
    ProcessBuilder command =
        onOneThread(
            System.getenv().getOrDefault("PEERS_PYTHON", "python3"), "-B", SCRIPTS + script);
    command.command().addAll(List.of(arguments));
    return command;
  }

  private static ProcessBuilder onOneThread(String... words) {
    ProcessBuilder command = new ProcessBuilder(words);
    command.environment().put("OMP_NUM_THREADS", "1");
    command.environment().put("OPENBLAS_NUM_THREADS", "1");
    return command.redirectError(ProcessBuilder.Redirect.INHERIT);
  }

  String version() {
    return version;
  }

  double regret(Task task) throws IOException {
    int noisy = task.noisy() ? 1 : 0;
    send(task.dim(), task.objectives(), noisy, task.design().length, task.budget(), task.seed());
    for (double[] point : task.design()) {
      send(point);
    }
    List<double[]> points = new ArrayList<>();
    while (points.size() < task.budget()) {
      double[] point =
          Arrays.stream(nextLine(lines).split(" ")).mapToDouble(Double::parseDouble).toArray();
      points.add(point);
      send(task.function().apply(point));
    }
    return task.score().regret(points, Integer.parseInt(nextLine(lines)));
  }

  private void send(double... values) throws IOException {
    for (double value : values) {
      numbers.writeDouble(value);
    }
    numbers.flush();
  }

  static String nextLine(BufferedReader lines) throws IOException {
    String line = lines.readLine();
    if (line == null) {
      throw new IOException("The peer ended early; see its messages above");
    }
    return line.strip();
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }
}
