package org.stk4j.report;

import java.util.List;

/**
 * Rows that a page shows as a table, and as the tooltips of the dots that stand for them.
 *
 * @param columns of which the first names the row
 * @param emphasis one for each row, or none
 */
record Listing(List<Column> columns, List<Emphasis> emphasis) {
  static final Listing NONE = new Listing(List.of(), List.of());

  /** How a row stands out. */
  enum Emphasis {
    PLAIN,
    BEST,
    INFEASIBLE,
    FAILED
  }
}
