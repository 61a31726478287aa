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
    String python = System.getenv().getOrDefault("PEERS_PYTHON", "python3");
    ProcessBuilder command =
        name.equals("stk")
            ? new ProcessBuilder("octave", "--no-gui", "-q", SCRIPTS + "quality_stk.m")
            : new ProcessBuilder(python, SCRIPTS + "quality_peers.py", name);
    command.environment().put("OMP_NUM_THREADS", "1");
    command.environment().put("OPENBLAS_NUM_THREADS", "1");
    process = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    lines = process.inputReader(UTF_8);
    numbers = new DataOutputStream(process.getOutputStream());
    version = nextLine();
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
          Arrays.stream(nextLine().split(" ")).mapToDouble(Double::parseDouble).toArray();
      points.add(point);
      send(task.function().apply(point));
    }
    return task.score().regret(points, Integer.parseInt(nextLine()));
  }

  private void send(double... values) throws IOException {
    for (double value : values) {
      numbers.writeDouble(value);
    }
    numbers.flush();
  }

  private String nextLine() throws IOException {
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
