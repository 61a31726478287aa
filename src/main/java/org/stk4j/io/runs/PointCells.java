package org.stk4j.io.runs;

import java.util.List;
import org.stk4j.io.Numbers;
import org.stk4j.io.ParameterSyntax;
import org.stk4j.io.Table;
import org.stk4j.io.tables.Cells;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.Space;

/** Reads a row's cells as a point, which may lie beyond the bounds or between the steps. */
final class PointCells {
  /** A spreadsheet that keeps six digits can round a value this far from an allowed one. */
  static final double ROUNDING = 1e-5;

  private PointCells() {}

  /** The cell of a parameter that does not exist in this row is not looked at. */
  static double[] read(Table table, int row, int[] columns, Space space) {
    double[] x = new double[space.dim()];
    for (int j = 0; j < x.length; j++) {
      x[j] =
          space.isActive(x, j)
              ? value(table, row, columns[j], space.parameters().get(j))
              : Double.NaN;
    }
    return x;
  }

  private static double value(Table table, int row, int column, Parameter parameter) {
    int label = parameter.labels().indexOf(table.text(row, column));
    if (label >= 0) {
      return parameter.value(label);
    } else if (!parameter.levels().isEmpty()) {
      return level(table, row, column, parameter.levels());
    }
    double value = table.finiteNumber(row, column);
    boolean isWhole = parameter.step() == 1 && parameter.lower() == Math.rint(parameter.lower());
    if (parameter.isLogScaled() && value <= 0) {
      throw table.error(row, column, "a parameter on a log scale must be above 0");
    } else if (isWhole && value != Math.rint(value)) {
      throw table.error(row, column, value + " is not a whole number");
    }
    double allowed =
        parameter.isDiscrete()
            ? parameter.value(parameter.index(value))
            : Math.max(parameter.lower(), Math.min(parameter.upper(), value));
    double gap =
        (parameter.upper() - parameter.lower()) / (parameter.isDiscrete() ? parameter.count() : 1);
    // A formula such as 1 - 0.7 - 0.3 misses 0 by more than any share of 0.
    double slack =
        ROUNDING * Math.min(Math.abs(allowed), gap) + (parameter.isLogScaled() ? 0 : 1e-14 * gap);
    return Math.abs(allowed - value) <= slack ? allowed : value;
  }

  private static int level(Table table, int row, int column, List<String> levels) {
    String text = table.text(row, column);
    // In the first version of the run table, quotes were part of a level.
    List<Integer> matches = Cells.matches(levels, ParameterSyntax.unquoted(text));
    if (matches.size() == 1) {
      return matches.get(0);
    }
    for (int i = 0; i < levels.size(); i++) {
      boolean isSameNumber =
          table.isNumber(row, column)
              && Numbers.tryParse(levels.get(i)).orElse(Double.NaN) == table.number(row, column);
      if (isSameNumber
          || (matches.isEmpty() && InputCells.key(levels.get(i)).equals(InputCells.key(text)))) {
        return i;
      }
    }
    throw table.error(row, column, Cells.quote(text) + " is not one of " + Cells.list(levels));
  }
}
