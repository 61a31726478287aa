package org.stk4j.optim;

import java.util.Locale;

/** How a point was chosen. It is for people to read: no proposal depends on it. */
public enum Origin {
  /** Part of the initial design. */
  INITIAL,
  /** Told to the optimiser, which had not proposed it. */
  GIVEN,
  /**
   * From a search of the whole space. With expected improvement and no noise it is an exploring
   * step, which counts only worthwhile gains and shuns the bounds. Every fifth step with several
   * objectives explores too; otherwise it is the criterion's maximum.
   */
  GLOBAL,
  /**
   * A bolder step near the best point, while the step to its predicted minimum is pending or a long
   * run has stopped gaining.
   */
  LOCAL,
  /** Where a model predicts about the best value that meets the constraints. */
  EXPLOIT,
  /** A lesser peak of the criterion, taken by {@link BatchRule#localOptima}. */
  LOCAL_OPTIMUM,
  /** A random neighbour of a peak, taken by {@link BatchRule#localOptima} to fill a batch. */
  NEIGHBOUR,
  /** Far from all other points, because the best values are a plateau or no model fits yet. */
  SPACE_FILLING,
  /** The best point once more, to learn whether what looks like noise is noise. */
  REPEAT;

  /** The name in lower case with hyphens, such as {@code local-optimum}. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
