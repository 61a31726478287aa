package org.stk4j.reliability;

import java.util.List;

/**
 * How much of the variance of a response each input causes.
 *
 * @param response the response's name
 * @param inputs one for each input of the model, in its order
 * @param doubt the share of the response's variance that the model is unsure of, from 0 to 1
 */
public record SobolIndices(String response, List<Index> inputs, double doubt) {
  /** Beyond this doubt, what the model does not know can reorder the inputs. */
  private static final double MOST_DOUBT = 0.25;

  /**
   * The indices of one input.
   *
   * @param input its name
   * @param first the share of the variance that it causes alone
   * @param total the share in which it plays any part, interactions included
   */
  public record Index(String input, Interval first, Interval total) {}

  /** Copies the list. */
  public SobolIndices {
    inputs = List.copyOf(inputs);
  }

  /** Whether the model is good enough for the indices to mean something. */
  public boolean isReliable() {
    return doubt <= MOST_DOUBT;
  }
}
