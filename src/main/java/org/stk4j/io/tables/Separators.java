package org.stk4j.io.tables;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds a table's separator: the one that yields the most numbers and wanted names. */
public final class Separators {
  // In order of preference: a comma may be a decimal mark, and the others may not.
  private static final char[] CANDIDATES = {'\t', ';', ','};
  private static final int SAMPLE_ROWS = 100;
  private static final int SAMPLE_CHARACTERS = 1 << 16;
  private static final Pattern DECIMAL_COMMA = Pattern.compile("[+-]?\\d+(,\\d+([eE][+-]?\\d+)?)?");
  private static final Pattern ZERO_AFTER_COMMA = Pattern.compile(".*,0\\d.*");

  private Separators() {}

  /** The separator of a text, which is {@link Grid#SPACES} for columns between spaces. */
  public static char detect(String source, String text, List<String> wanted) {
    String start = text.substring(0, Math.min(text.length(), SAMPLE_CHARACTERS));
    Set<String> names = wanted.stream().map(Cells::fold).collect(Collectors.toSet());
    char best = ',';
    long bestScore = -1;
    for (char separator : CANDIDATES) {
      long score = start.indexOf(separator) < 0 ? -1 : score(start, separator, names);
      if (score > bestScore) {
        best = separator;
        bestScore = score;
      }
    }
    long unsplit = score(start, '\0', names);
    if (Math.max(bestScore, unsplit) == 0 && score(start, Grid.SPACES, names) > 0) {
      return Grid.SPACES;
    }
    if (bestScore < 0) {
      return ',';
    }
    return best == ',' && isOneColumnWithDecimalCommas(source, start, names) ? ';' : best;
  }

  private static long score(String text, char separator, Set<String> names) {
    Grid grid = Grid.sample(text, separator, SAMPLE_ROWS);
    long score = 0;
    for (int row = 0; row < grid.rowCount(); row++) {
      boolean isComment = Layout.isComment(grid, row);
      for (String cell : Layout.names(grid, row)) {
        if (NumberStyle.isNumber(cell)) {
          score += isComment ? 0 : 1;
        } else if (names.contains(Cells.fold(cell))) {
          score += SAMPLE_CHARACTERS;
        }
      }
    }
    return score;
  }

  /** Rows such as 1,5 are two columns unless something shows that they are one. */
  private static boolean isOneColumnWithDecimalCommas(
      String source, String text, Set<String> names) {
    Grid lines = Grid.sample(text, ';', SAMPLE_ROWS);
    int first = 0;
    while (first < lines.rowCount() && !NumberStyle.isNumber(lines.cell(first, 0))) {
      first++;
    }
    int withComma = 0;
    boolean zeroAfterComma = false;
    for (int row = first; row < lines.rowCount(); row++) {
      String line = lines.cell(row, 0);
      if (lines.width(row) > 1 || !DECIMAL_COMMA.matcher(line).matches()) {
        return false;
      }
      withComma += line.contains(",") ? 1 : 0;
      zeroAfterComma |= ZERO_AFTER_COMMA.matcher(line).matches();
    }
    if (withComma == 0) {
      return false;
    }
    boolean hasLineAbove =
        first > 0
            && lines.rowNumber(first - 1) == lines.rowNumber(first) - 1
            && !Layout.isComment(lines, first - 1);
    if (!hasLineAbove) {
      return first == 0 && zeroAfterComma;
    }
    String above = lines.cell(first - 1, 0);
    if (above.contains(",")) {
      return false;
    }
    if (zeroAfterComma
        || withComma < lines.rowCount() - first
        || names.contains(Cells.fold(above))) {
      return true;
    }
    throw new IllegalArgumentException(
        source
            + ", row "
            + lines.rowNumber(first)
            + ": "
            + Cells.quote(lines.cell(first, 0))
            + " could be one number or two; use decimal points, or name both columns");
  }
}
