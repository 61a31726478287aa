package org.stk4j.optim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
        Parameter.stepped("a", -0.3, 0.75, 0.1),
        Parameter.stepped("a", 1e-9, 2e-8, 5e-10),
        Parameter.integer("a", 10, 1000).onLogScale(),
        Parameter.listed("a", 470, 100, 220),
        Parameter.listed("a", -1, 0, 0.5),
        Parameter.categorical("a", "100", "220", "470"),
        Parameter.categorical("a", "1,2-diol", "5\"", "\"x\"", "p if q=r"),
        Parameter.categorical("a", "alone"),
        Parameter.integer("a", -3, 9).onlyIf("kind", "x,y", "z"),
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

  @Test
  void stepsAreTheNumbersThatPeopleWrite() {
    Parameter share = ParameterSyntax.parse("a=0:0.75:step=0.1");
    assertThat(LongStream.range(0, (long) share.count()).mapToDouble(share::value))
        .containsExactly(0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7);
    assertThat(share.format(0.3)).isEqualTo("0.3");
  }

  @Test
  void aListIsModelledByValueOnTheScaleThatSpreadsIt() {
    Parameter resistor = ParameterSyntax.parse("r=1e3,10,100.0");
    assertThat(resistor.toUnit(100)).isCloseTo(0.5, within(1e-12));
    assertThat(resistor.format(100)).isEqualTo("100.0");
    assertThat(ParameterSyntax.parse("t=10,20,30,40,60").toUnit(40))
        .isCloseTo(35 / 65.0, within(1e-12));
    assertThat(ParameterSyntax.parse("version=1.1,1.10").levels()).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "t=20:90:5|t=20:90:step=5",
        "t=20:5:90|t=20:90:step=5",
        "t=0:1:step=0|does not fit",
        "t=0:1:step=2|does not fit",
        "t=0:9:int:log|positive",
        "t=0:9:int:step=0.5|whole",
        "t=0:9:stride=2|:step=SIZE",
        "t=a,,b|empty",
        "t=,b|empty"
      })
  void slipsAreNamed(String text, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ParameterSyntax.parse(text))
        .withMessageContaining(cause);
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void readsBackFromItsTextAndEqualsNoOtherKind(Parameter parameter) {
    assertThat(kinds()).containsOnlyOnce(ParameterSyntax.parse(ParameterSyntax.format(parameter)));
  }
}
