package org.stk4j.interop;

import static java.lang.Double.NaN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

/** The expected values are Octave's, less 1 for an index. */
class MatlabTest {
  @Test
  void tiesAndNaNAreTreatedAsInMatlab() {
    double[] values = {NaN, 2, 0.0, 2, -0.0, NaN};
    assertThat(Matlab.argmax(values)).isEqualTo(1);
    assertThat(Matlab.argmin(values)).isEqualTo(2);
    assertThat(Matlab.max(values)).isEqualTo(2);
    assertThat(Matlab.argmax(new double[] {NaN, NaN})).isZero();
    assertThat(Matlab.sortOrder(values)).containsExactly(2, 4, 1, 3, 0, 5);
  }

  @Test
  void uniqueRowsAreSortedAndLeadBack() {
    double[][] a = {{2, 1}, {0.0, 5}, {1, NaN}, {2, 1}, {-0.0, 5}, {1, NaN}, {2, 0}};
    Matlab.UniqueRows unique = Matlab.uniqueRows(a);
    assertThat(unique.ia()).containsExactly(1, 2, 5, 6, 0);
    assertThat(unique.ic()).containsExactly(4, 0, 1, 4, 0, 2, 3);
    assertThat(Matlab.column(unique.rows(), 0)).containsExactly(0, 1, 1, 2, 2);
  }

  @Test
  void resultsAreCopies() {
    double[] row = {1, 2};
    double[][] one = Matlab.append(new double[0][], row);
    double[][] two = Matlab.append(one, row);
    row[0] = 9;
    one[0][0] = 9;
    assertThat(two).isDeepEqualTo(new double[][] {{1, 2}, {1, 2}});
    assertThat(Matlab.points(Matlab.select(Matlab.append(row, 3), 2, 0)))
        .isDeepEqualTo(new double[][] {{3}, {9}});
  }

  @Test
  void misfitsAreNamed() {
    double[][] a = {{1, 2}};
    assertThatThrownBy(() -> Matlab.append(a, new double[3]))
        .hasMessageContaining("row has length 3, expected 2");
    assertThatThrownBy(() -> Matlab.column(a, 2))
        .hasMessageContaining("index 2 is not among 2 columns");
    assertThatThrownBy(() -> Matlab.argmax(new double[0])).hasMessageContaining("values is empty");
  }
}
