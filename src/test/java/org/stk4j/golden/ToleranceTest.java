package org.stk4j.golden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stk4j.io.Matrix;

class ToleranceTest {
  @ParameterizedTest
  @CsvSource({
    "100, 100.09, 1e-3, 0, true",
    "100, 100.11, 1e-3, 0, false",
    "100, 100.11, 1e-3, 0.02, true",
    "0, 1e-300, 1, 0, false",
    "0, -0.0, 0, 0, true",
    "NaN, NaN, 0, 0, true",
    "NaN, 1, 1, 1, false",
    "1, NaN, 1, 1, false",
    "Infinity, Infinity, 0, 0, true",
    "Infinity, 1e308, 1, 1, false",
    "Infinity, -Infinity, 1, 1, false",
    "1e308, -1e308, 1e-9, 0, false"
  })
  void comparesOneEntry(double expected, double actual, double rtol, double atol, boolean matches) {
    assertThat(
            new Tolerance(rtol, atol)
                .mismatch("x", Matrix.column(expected), Matrix.column(actual))
                .isEmpty())
        .isEqualTo(matches);
  }

  @Test
  void namesTheEntryFurthestOutOfTolerance() {
    double[][] expected = {{1000, 1}, {1, 1}};
    double[][] actual = {{1001, 1}, {1.5, 1}};
    assertThatThrownBy(() -> new Tolerance(1e-9, 0).assertMatches("K", expected, actual))
        .isInstanceOf(AssertionError.class)
        .hasMessageStartingWith("K(2,1) is 1.5, expected 1.0")
        .hasMessageEndingWith("2 of 4 entries differ");
  }

  @Test
  void rowsMatchColumnsButMatricesKeepTheirShape() {
    Tolerance exact = new Tolerance(0, 0);
    assertThat(exact.mismatch("x", Matrix.row(1, 2), Matrix.column(1, 2))).isEmpty();
    assertThat(exact.mismatch("x", Matrix.column(1, 2), Matrix.column(1)))
        .contains("x is 1x1, expected 2x1");
    assertThat(exact.mismatch("x", Matrix.of(new double[2][3]), Matrix.of(new double[3][2])))
        .contains("x is 3x2, expected 2x3");
  }

  @Test
  void refusesAToleranceThatCannotFail() {
    assertThatThrownBy(() -> new Tolerance(Double.NaN, 0)).hasMessageContaining("rtol NaN");
    assertThatThrownBy(() -> new Tolerance(0, 1 / 0.0)).hasMessageContaining("atol Infinity");
  }
}
