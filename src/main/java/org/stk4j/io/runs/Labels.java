package org.stk4j.io.runs;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stk4j.io.Table;
import org.stk4j.numerics.kernels.PointKey;

/** The columns of the candidates that are not modelled, such as the name or the file of each. */
public final class Labels {
  /** Those of a problem without candidates. */
  public static final Labels NONE =
      new Labels(Table.parse("", "", List.of()), new int[0], row -> new double[0]);

  private final Table table;
  private final int[] columns;
  private final IntFunction<double[]> pointOfRow;

  Labels(Table table, int[] columns, IntFunction<double[]> pointOfRow) {
    this.table = table;
    this.columns = columns;
    this.pointOfRow = pointOfRow;
  }

  /** The columns' names. */
  public List<String> names() {
    return IntStream.of(columns).mapToObj(table.names()::get).toList();
  }

  /** Every cell of one column. */
  public Stream<String> cells(String name) {
    int column = table.find(name).orElseThrow();
    return table.rows().mapToObj(row -> table.text(row, column));
  }

  /** For each point, the cells of the first row that has it; empty ones if no row does. */
  public List<List<String>> at(List<double[]> points) {
    Map<PointKey, Integer> rows = new HashMap<>();
    points.forEach(x -> rows.put(new PointKey(x), -1));
    for (int row = table.rowCount() - 1; row >= 0 && columns.length > 0; row--) {
      rows.replace(new PointKey(pointOfRow.apply(row)), row);
    }
    return points.stream().map(x -> inRow(rows.getOrDefault(new PointKey(x), -1))).toList();
  }

  private List<String> inRow(int row) {
    return IntStream.of(columns)
        .mapToObj(column -> row < 0 ? "" : table.text(row, column))
        .toList();
  }
}
