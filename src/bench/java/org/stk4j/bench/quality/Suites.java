package org.stk4j.bench.quality;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stk4j.optim.Goal;
import org.stk4j.optim.Optimizer;
import org.stk4j.optim.OptimizerBuilder;
import org.stk4j.optim.Outcome;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.Result;
import org.stk4j.optim.Space;

/** The problems of other packages, which src/bench/peers/suites.py serves over a pipe. */
final class Suites implements AutoCloseable {
  private final Process process = Peer.python("suites.py").start();
  private final BufferedReader answers = process.inputReader(UTF_8);
  private final PrintWriter questions = new PrintWriter(process.outputWriter(UTF_8), true);

  Suites() throws IOException {}

  List<String> names(String suite) {
    return List.of(ask("list " + suite));
  }

  /** Runs the optimiser with its defaults, but for these changes. */
  double regret(String name, int seed, UnaryOperator<OptimizerBuilder> changes) {
    int[] header =
        Stream.of(ask("open " + name + " " + seed)).mapToInt(Integer::parseInt).toArray();
    int budget = header[0];
    int objectives = header[1];
    int[] steps = Arrays.copyOfRange(header, 3, header.length);
    List<Parameter> parameters =
        IntStream.range(0, steps.length)
            .mapToObj(
                j ->
                    steps[j] > 0
                        ? Parameter.integer("x" + j, 0, steps[j])
                        : Parameter.real("x" + j, 0, 1))
            .toList();
    OptimizerBuilder builder =
        Optimizer.builder(Space.of(parameters))
            .seed(seed)
            .budget(budget)
            .goals(Collections.nCopies(objectives, Goal.MINIMIZE).toArray(Goal[]::new));
    Optimizer optimizer = changes.apply(header[2] > 0 ? builder.noisy() : builder).build();
    for (int spent = 0; spent < budget; spent++) {
      double[] x = optimizer.ask(1)[0];
      double[] outputs =
          at(IntStream.range(0, x.length).mapToDouble(j -> x[j] / Math.max(1, steps[j])).toArray());
      optimizer.tell(
          x,
          Outcome.of(Arrays.copyOf(outputs, objectives))
              .withConstraints(Arrays.copyOfRange(outputs, objectives, outputs.length)));
    }
    Result result = optimizer.result();
    int best = header[2] > 0 ? result.history().indexOf(result.best().orElseThrow()) : 0;
    return Double.parseDouble(ask("regret " + best)[0]);
  }

  double[] at(double[] u) {
    String point = Arrays.stream(u).mapToObj(Double::toString).collect(Collectors.joining(" "));
    return Stream.of(ask("at " + point)).mapToDouble(Double::parseDouble).toArray();
  }

  String[] ask(String question) {
    questions.println(question);
    try {
      return Peer.nextLine(answers).split(" ");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }
}
