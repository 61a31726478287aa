package org.stk4j.cli.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class WordsTest {
  @Test
  void splitsOptionsAsTheyAreTyped() {
    String text =
        """
        # Bob's options
        --slurm="-p short --mem=4G" \\\r
        --param language=C#,F# # two levels
        --runs "C:\\new table.csv" --start C:\\t.csv ''
        """;
    assertThat(Words.split("@options", text))
        .containsExactly(
            "--slurm=-p short --mem=4G",
            "--param",
            "language=C#,F#",
            "--runs",
            "C:\\new table.csv",
            "--start",
            "C:\\t.csv",
            "");
  }

  @Test
  void anOpenQuoteIsNamed() {
    assertThatThrownBy(() -> Words.split("@options", "--runs Bob's.csv\n--seed '1'"))
        .hasMessage("@options: a quotation mark is never closed: 's.csv");
  }
}
