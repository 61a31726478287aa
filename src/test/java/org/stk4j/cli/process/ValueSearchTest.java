package org.stk4j.cli.process;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValueSearchTest {
  private static double read(String option, byte[] log, int chunk) {
    List<ValuePattern> patterns = ValuePattern.parse(List.of(option), List.of("gain"));
    ValueSearch search = new ValueSearch(patterns);
    for (int from = 0; from < log.length; from += chunk) {
      search.write(log, from, Math.min(chunk, log.length - from));
    }
    search.close();
    return search.value(patterns.get(0), "the log");
  }

  /** In a log, ~ ends a line. */
  private static double read(String option, String log) {
    return read(option, log.replace('~', '\n').getBytes(UTF_8), 4096);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          gain                  | gain                =  2.5e+01 at= 1e3     | 25
          gain                  | gain: 1~gain: -2~gain is computed~done     | -2
          gain                  | gain 3 dB~max_gain = 9~gain2 = 8~gains 7   | 3
          gain                  | {"loss": 1, "gain": 0.5,"n": 3}            | 0.5
          gain                  | gain,4                                     | 4
          gain                  | step 1 gain=1.5D+03, step 2 gain=1.25D+03. | 1250
          gain                  | gain = -0.15-103                           | -0.15e-103
          gain                  | Final gain = 2~gain = 2                    | 2
          gain=Peak v(out)      | Peak   v(out)-7.5                          | -7.5
          gain=a.b*             | a.b* = 1~axbb = 2                          | 1
          gain=gain =           | gain = 1~gain 2                            | 1
          gain=^loss            | loss 1~test loss 2                         | 1
          gain=/took (\\S+)ms/  | took 12ms~took 13.5ms                      | 13.5
          gain=/(\\S+)\\s*$/    | t cl~1 0.25~2 0.75 ~ ~                     | 0.75
          """)
  void findsTheLastValue(String option, String log, double value) {
    assertThat(read(option, log)).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          gain          | again = 3~Gain = 2           | gain was not found in the log
          gain          | gain = 1~gain = failed       | gain is 'failed' in the log
          gain          | gain 1~gain ******           | gain is '******'
          gain          | gain = 1~gain =              | gain is ''
          gain          | gain = 4.7k                  | '4.7k' in the log, which is not a plain number
          gain          | gain = 1,5                   | gain is '1,5'
          gain          | gain = 2026-101              | gain is '2026-101'
          gain=loss     | train loss 1~test loss 2     | '1' after 'train' or '2' after 'test'
          loss          | loss 1                       | the responses and constraints are 'gain'
          gain=/\\d+/   | 1                            | one pair of parentheses
          gain=/(\\d+/  | 1                            | Unclosed group
          gain= =       | 1                            | the text that stands before the number
          gain@../out   | 1                            | inside the run's folder
          """)
  void namesWhatItCannotTrust(String option, String log, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read(option, log))
        .withMessageContaining(message);
  }

  @Test
  void readsColouredAndWideAndLongLines() {
    assertThat(read("gain", "gain 1\rgain \033[1m2\033[0m\r\n")).isEqualTo(2);
    assertThat(read("gain", "gain 1~gain NaN")).isNaN();
    assertThat(read("gain", "\uFEFFgain=3\r\n".getBytes(UTF_16LE), 3)).isEqualTo(3);
    assertThat(read("gain", "gain=1~" + "1,".repeat(3_000_000) + "gain=4")).isEqualTo(4);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read("gain=/(?:a|bc)*=(.)/", "=1~" + "abc".repeat(300_000) + "=2"))
        .withMessageContaining("too long for the expression");
  }

  @Property(tries = 200, seed = "1")
  void aValueSurvivesHoweverTheLogArrives(
      @ForAll long bits, @ForAll @IntRange(min = 1, max = 40) int chunk) {
    double value = Double.longBitsToDouble(bits);
    byte[] log = ("gain = 1\r\n\u00B5 gain2 = 3\ngain = " + value + "\r\nend").getBytes(UTF_8);
    assertThat(Double.valueOf(read("gain", log, chunk))).isEqualTo(Double.valueOf(value));
  }
}
