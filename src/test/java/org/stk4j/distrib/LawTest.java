package org.stk4j.distrib;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stk4j.io.ParameterSyntax;
import org.stk4j.optim.Parameter;

/** Expected values are mpmath's, at 40 digits. */
class LawTest {
  private static Law law(String text) {
    return ParameterSyntax.parse("a=" + text).law().orElseThrow();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          lognormal(1,0.5)   | 0.082084998623898795  | 3.4903429574618414 | 148.4131591025766
          gumbel(3,2)        | -3.6199402606126932   | 4.9942077230127567 | 73.026874319829099
          weibull(1.5,4)     | 4.7150999108706675e-8 | 4.4563211458231312 | 42.810452878274312
          normal(0,1):10:inf | 10.000000000000127    | 10.115791247854416 | 13.019487060235545
          """)
  void quantilesAreRightFarIntoBothTails(String text, double low, double middle, double high) {
    Law law = law(text);
    assertThat(law.fromNormal(-7)).isCloseTo(low, withinPercentage(1e-10));
    assertThat(law.fromNormal(0.5)).isCloseTo(middle, withinPercentage(1e-10));
    assertThat(law.fromNormal(8)).isCloseTo(high, withinPercentage(1e-10));
    assertThat(law.toNormal(middle)).isCloseTo(0.5, within(1e-10));
    assertThat(law.toNormal(high)).isCloseTo(8, within(1e-10));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          weibull(mean=10,sd=2)         | 5.7974000657428023 | 10.799753114149142
          Gumbel( sd = 2, mean = 10 )   | 9.0998935849086107 | 1.5593936024673522
          log-normal(mean=10,std=2)     | 2.282974736417405  | 0.19804220043536511
          weibull(scale=4,shape=1.5)    | 1.5                | 4
          """)
  void argumentsMayBeNamedOrMoments(String text, double first, double second) {
    assertThat(law(text).arguments().get(0)).isCloseTo(first, withinPercentage(1e-10));
    assertThat(law(text).arguments().get(1)).isCloseTo(second, withinPercentage(1e-10));
  }

  @Test
  void aTruncatedDensityHasMassOne() {
    Law law = Law.normal(0, 1).truncated(0, 2);
    assertThat(law.logDensity(1)).isCloseTo(-0.67922344035233727, within(1e-14));
    assertThat(law.logDensity(2.1)).isEqualTo(Double.NEGATIVE_INFINITY);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "uniform(-1,2)",
        "loguniform(0.001,1)",
        "normal(1,2):0:Inf",
        "lognormal(0,1):-Inf:3",
        "gumbel(mean=1,sd=3):0:4",
        "weibull(2,1)"
      })
  void aLawIsWrittenAsItIsReadAndInvertsItself(String text) {
    Parameter parameter = ParameterSyntax.parse("a=" + text);
    assertThat(ParameterSyntax.parse(ParameterSyntax.format(parameter))).isEqualTo(parameter);
    Law law = law(text);
    for (double u = -5; u <= 5; u += 0.5) {
      assertThat(law.toNormal(law.fromNormal(u))).isCloseTo(u, within(1e-7));
      assertThat(parameter.contains(law.fromNormal(u))).isTrue();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          normal(0,0)              | the sd must be above 0
          normal(nan,1)            | the mean must be finite
          normal(0)                | write normal(mean=...,sd=...)
          normal(0,5,1,2)          | with decimal points
          normal(0,x)              | is not a number
          gauss(0,1)               | is not one of the laws uniform, loguniform, normal
          lognormal(mean=1,sigma=1)| or lognormal(mean=...,sd=...)
          lognormal(200000,10000)  | too large
          lognormal(mean=-1,sd=1)  | the mean must be above 0
          uniform(2,1)             | must be below the upper one
          weibull(2,1):-3:-1       | no probability
          normal(0,1):50:60        | no probability
          normal(0,1):0            | two bounds
          normal(1e20,1)           | too narrow
          """)
  void badLawsAreRefusedByCause(String text, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> law(text))
        .withMessageContainingAll("parameter", cause);
  }
}
