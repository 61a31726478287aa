package org.stk4j.io;

import java.util.List;
import org.stk4j.kriging.Posterior;

/**
 * What a model file holds.
 *
 * @param posterior the fitted model with its observations
 * @param inputNames a name for each coordinate, or none
 * @param responseName the name of the response, or the empty text
 */
public record SavedModel(Posterior posterior, List<String> inputNames, String responseName) {
  /** Checks that the names, if there are any, match the coordinates. */
  public SavedModel {
    inputNames = List.copyOf(inputNames);
    int dim = posterior.model().dim();
    if (!inputNames.isEmpty() && inputNames.size() != dim) {
      throw new IllegalArgumentException(
          "inputNames has length " + inputNames.size() + ", expected " + dim);
    }
  }

  /** A model without names. */
  public SavedModel(Posterior posterior) {
    this(posterior, List.of(), "");
  }
}
