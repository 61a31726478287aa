package org.stk4j.io.workspaces;

import java.util.Objects;
import java.util.function.IntToDoubleFunction;

/** MATLAB's compressed sparse columns. */
final class Sparse {
  private Sparse() {}

  /** Returns the full matrix whose column j has the entries from starts[j] to starts[j + 1]. */
  static Value matrix(int[] size, double[] rows, double[] starts, IntToDoubleFunction entry) {
    double[] byColumn = new double[size[0] * size[1]];
    for (int j = 0; j < size[1]; j++) {
      Objects.checkFromToIndex((int) starts[j], (int) starts[j + 1], rows.length);
      for (int k = (int) starts[j]; k < starts[j + 1]; k++) {
        byColumn[j * size[0] + Objects.checkIndex((int) rows[k], size[0])] = entry.applyAsDouble(k);
      }
    }
    return Value.numbers(size, byColumn, false);
  }
}
