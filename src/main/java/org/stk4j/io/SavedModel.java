package org.stk4j.io;

import java.util.List;
import java.util.stream.IntStream;
import org.stk4j.kriging.Posterior;
import org.stk4j.surrogate.FittedModel;
import org.stk4j.surrogate.Input;
import org.stk4j.surrogate.fit.PlainModel;

/**
 * What a model file holds.
 *
 * @param posterior the fitted model with its observations
 * @param inputNames a name for each coordinate, or none
 * @param responseName the name of the response, or the empty text
 * @param logInputs the coordinates, from 0, that the posterior holds as natural logarithms of the
 *     inputs; {@link #fitted} converts
 */
public record SavedModel(
    Posterior posterior, List<String> inputNames, String responseName, List<Integer> logInputs) {
  /** Checks that the names, if there are any, and the log inputs match the coordinates. */
  public SavedModel {
    inputNames = List.copyOf(inputNames);
    logInputs = logInputs.stream().distinct().sorted().toList();
    int dim = posterior.model().dim();
    if (!inputNames.isEmpty() && inputNames.size() != dim) {
      throw new IllegalArgumentException(
          "inputNames has length " + inputNames.size() + ", expected " + dim);
    }
    if (logInputs.stream().anyMatch(k -> k < 0 || k >= dim)) {
      throw new IllegalArgumentException(
          "logInputs is " + logInputs + ", but the coordinates are 0 to " + (dim - 1));
    }
  }

  /** A model of the inputs as they are. */
  public SavedModel(Posterior posterior, List<String> inputNames, String responseName) {
    this(posterior, inputNames, responseName, List.of());
  }

  /** A model without names. */
  public SavedModel(Posterior posterior) {
    this(posterior, List.of(), "");
  }

  /** A model of inputs with these names and scales. */
  public static SavedModel of(Posterior posterior, List<Input> inputs, String response) {
    return new SavedModel(
        posterior,
        inputs.stream().map(Input::name).toList(),
        response,
        IntStream.range(0, inputs.size()).filter(j -> inputs.get(j).logScaled()).boxed().toList());
  }

  /** Returns the model as one that takes inputs in their own units, and gives intervals. */
  public FittedModel fitted() {
    List<Input> inputs =
        IntStream.range(0, posterior.model().dim())
            .mapToObj(
                j ->
                    new Input(
                        inputNames.isEmpty() ? "x" + (j + 1) : inputNames.get(j),
                        List.of(),
                        logInputs.contains(j)))
            .toList();
    return new PlainModel(
        posterior, inputs, responseName.isEmpty() ? Samples.RESPONSE : responseName);
  }
}
