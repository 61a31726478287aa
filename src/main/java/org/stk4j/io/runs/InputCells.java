package org.stk4j.io.runs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Pattern;
import org.stk4j.io.Numbers;
import org.stk4j.io.Table;
import org.stk4j.io.tables.Cells;
import org.stk4j.surrogate.Input;

/** Reads a column as an input to a fit: as numbers or as levels, with gaps. */
public final class InputCells {
  /** Beside those that {@link Numbers} reads as NaN. */
  private static final Set<String> GAPS = Set.of("", "?", "-", ".", "null", "NULL");

  private static final Pattern FULL_STOP = Pattern.compile("(?<=\\p{L})\\.$");
  private static final int MOST_LEVELS = 5000;

  /** So few different cells are levels, in a short table or among numbers. */
  private static final int FEW = 8;

  private InputCells() {}

  /** Whether a cell holds something other than a number or a gap. */
  static boolean isText(Table table, int row, int column) {
    return !GAPS.contains(table.text(row, column)) && !table.isNumber(row, column);
  }

  /**
   * Returns the levels of a column that has text, in order of appearance; none if it holds names,
   * or numbers with a slip among them.
   */
  static List<String> levels(Table table, int column, boolean isAskedFor) {
    Map<String, Map<String, Integer>> spellings = new LinkedHashMap<>();
    int filled = 0;
    int texts = 0;
    for (int row = 0; row < table.rowCount() && spellings.size() <= MOST_LEVELS; row++) {
      String text = table.text(row, column);
      if (!isGap(text)) {
        spellings
            .computeIfAbsent(key(text), any -> new LinkedHashMap<>())
            .merge(text, 1, Integer::sum);
        filled++;
        texts += table.isNumber(row, column) ? 0 : 1;
      }
    }
    int count = spellings.size();
    boolean areLevels =
        2 * texts < filled
            ? texts > FEW && count <= FEW // Such as 2, 3, 4 and "more".
            : isAskedFor || (count < filled && count <= Math.max(FEW, filled / 2));
    return areLevels && count <= MOST_LEVELS
        ? spellings.values().stream().map(InputCells::commonest).toList()
        : List.of();
  }

  /** A program is given this spelling, so one slip must not decide it. */
  private static String commonest(Map<String, Integer> spellings) {
    return Collections.max(spellings.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  /** Reads some rows, with NaN for a gap and for a level that the input does not have. */
  public static double[][] points(
      Table table, int[] rows, int[] columns, List<Input> inputs, Consumer<String> notices) {
    double[][] x = new double[rows.length][columns.length];
    for (int j = 0; j < columns.length; j++) {
      Input input = inputs.get(j);
      int column = columns[j];
      List<String> unknown = new ArrayList<>();
      IntToDoubleFunction cell =
          input.isCategorical()
              ? levelReader(table, column, input.levels(), unknown)
              : row -> number(table, row, column, input);
      int gaps = 0;
      for (int i = 0; i < rows.length; i++) {
        x[i][j] = cell.applyAsDouble(rows[i]);
        gaps += Double.isNaN(x[i][j]) ? 1 : 0;
      }
      if (gaps > 0) {
        notices.accept(
            "cells of "
                + Cells.quote(input.name())
                + " taken as unknown: "
                + gaps
                + (unknown.isEmpty() ? "" : "; the model has not seen " + Cells.list(unknown)));
      }
    }
    return x;
  }

  private static IntToDoubleFunction levelReader(
      Table table, int column, List<String> levels, List<String> unknown) {
    // A run table's levels may differ in nothing but their case.
    Map<String, Integer> indices = new HashMap<>();
    levels.forEach(level -> indices.putIfAbsent(level, indices.size()));
    levels.forEach(level -> indices.putIfAbsent(key(level), indices.get(level)));
    return row -> {
      String text = table.text(row, column);
      int index =
          Optional.ofNullable(indices.get(text))
              .orElseGet(() -> indices.getOrDefault(key(text), -1));
      if (index < 0 && !isGap(text) && indices.putIfAbsent(key(text), -1) == null) {
        unknown.add(text);
      }
      return index < 0 ? Double.NaN : index;
    };
  }

  private static double number(Table table, int row, int column, Input input) {
    double value = GAPS.contains(table.text(row, column)) ? Double.NaN : table.number(row, column);
    if (Double.isInfinite(value)) {
      return table.finiteNumber(row, column);
    }
    if (input.logScaled() && value <= 0) {
      throw table.error(row, column, "a parameter on a log scale must be above 0");
    }
    return value;
  }

  private static boolean isGap(String text) {
    return GAPS.contains(text) || Double.isNaN(Numbers.tryParse(text).orElse(0));
  }

  /** A spreadsheet saves the level 0.50 as 0.5, or as 0,5. */
  static String key(String text) {
    var number = Numbers.tryParse(text.replace(',', '.'));
    return number.isPresent()
        ? Double.toString(number.getAsDouble())
        : FULL_STOP.matcher(Cells.fold(text)).replaceFirst("");
  }
}
