package org.stk4j.optim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.stk4j.io.ParameterSyntax;

/** What every kind of parameter owes the search and the tables. */
class ParameterTest {
  static List<Parameter> kinds() {
    return List.of(
        Parameter.real("a", -0.1, 0.3),
        Parameter.logScaled("a", 3e-7, 0.7),
        Parameter.integer("a", -3, 9),
        Parameter.categorical("a", "x", "y", "z"),
        Parameter.real("a", 2, 2));
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void mapsPositionsToAllowedValuesAndBack(Parameter parameter) {
    Random random = new Random(1);
    assertThat(parameter.fromUnit(0)).isEqualTo(parameter.lower());
    assertThat(parameter.fromUnit(1)).isEqualTo(parameter.upper());
    for (double value : random.doubles(50).map(parameter::fromUnit).toArray()) {
      assertThat(parameter.contains(value)).isTrue();
      assertThat(parameter.contains(parameter.neighbour(value, random))).isTrue();
      assertThat(parameter.fromUnit(parameter.toUnit(value))).isCloseTo(value, within(1e-14));
    }
    if (Double.isFinite(parameter.count())) {
      assertThat(LongStream.range(0, (long) parameter.count()).mapToDouble(parameter::value))
          .doesNotHaveDuplicates()
          .allMatch(parameter::contains);
    }
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void readsBackFromItsTextAndEqualsNoOtherKind(Parameter parameter) {
    assertThat(kinds()).containsOnlyOnce(ParameterSyntax.parse(ParameterSyntax.format(parameter)));
  }
}
