package org.stk4j.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stk4j.io.runs.ProblemSyntax;
import org.stk4j.optim.Evaluation;
import org.stk4j.optim.Origin;
import org.stk4j.optim.Outcome;

class RunTableTest {
  private static final Problem PROBLEM =
      ProblemSyntax.parse("a=-3:3 | m=iron,=zinc | minimize value");
  private static final List<Evaluation> RUNS =
      List.of(
          run(0.1, 0, Outcome.of(-1.25e-9)),
          run(-3, 1, Outcome.failed("=bad, \"very\" bad")),
          run(2.5, 0, Outcome.of(1234.5678)));

  /** The format of the first release, which must keep opening. */
  private static final String STORED =
      """
      run,a,m,value,seconds,origin,note,problem,status
      1,0.1,iron,-1.25e-9,0.5,initial,,"a=-3:3 | m=iron,=zinc | minimize value",ok
      2,-3,'=zinc,NaN,0.5,initial,"'=bad, ""very"" bad",,failed
      3,2.5,iron,1234.5678,0.5,initial,,,ok
      """;

  private final List<String> notices = new ArrayList<>();
  private Path file;

  @BeforeEach
  void chooseFile(@TempDir Path folder) {
    file = folder.resolve("runs.csv");
  }

  private static Evaluation run(double a, int level, Outcome outcome) {
    return new Evaluation(new double[] {a, level}, outcome.withSeconds(0.5), Origin.INITIAL);
  }

  private RunTable open() throws IOException {
    return RunTable.open(file, PROBLEM, false, notices::add);
  }

  /** Adds the runs that the table lacks, and returns how many it had. */
  private int complete() throws IOException {
    try (RunTable table = open()) {
      List<Evaluation> found = table.runs().evaluations();
      assertThat(found).isEqualTo(RUNS.subList(0, found.size()));
      for (Evaluation run : RUNS.subList(found.size(), RUNS.size())) {
        table.append(table.nextNumber(), run);
      }
      return found.size();
    }
  }

  @Test
  void writesAndReadsTheDocumentedFormat() throws IOException {
    assertThat(complete()).isZero();
    assertThat(Files.readString(file)).isEqualTo(STORED);
    assertThat(complete()).isEqualTo(3);
    assertThat(ProblemSyntax.format(Runs.recordedProblem(Table.read(file)).orElseThrow()))
        .isEqualTo(ProblemSyntax.format(PROBLEM));
    assertThat(notices).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 5})
  void resumesWhereverTheFileIsTorn(int zerosAfter) throws IOException {
    for (int length = 0; length <= STORED.length(); length++) {
      byte[] start = STORED.substring(0, length).getBytes(UTF_8);
      Files.write(file, Arrays.copyOf(start, length + zerosAfter));
      long wholeLines = STORED.substring(0, length).chars().filter(c -> c == '\n').count();
      assertThat(complete()).as("at %d", length).isGreaterThanOrEqualTo((int) wholeLines - 1);
      assertThat(Files.readString(file)).as("at %d", length).isEqualTo(STORED);
    }
  }

  @Test
  void addsRowsInTheFormThatSpreadsheetLeft() throws IOException {
    String saved =
        "My study\r\n\r\nStatus;Value;M;A;Run;Origin;Note;Seconds;mine\r\n"
            + "ok;-1,25E-09;IRON;0,1;1;initial;;0,5;7";
    Files.writeString(file, saved);
    assertThat(complete()).isEqualTo(1);
    assertThat(Files.readString(file))
        .startsWith(saved + "\r\n")
        .endsWith("\r\nok;1234,5678;iron;2,5;3;initial;;0,5;\r\n");
    assertThat(complete()).isEqualTo(3);
  }

  @Test
  void pointRoundedPastItsBoundIsPutBack() throws IOException {
    Problem problem = ProblemSyntax.parse("a=0:3.141592653589793 | minimize value");
    Table table = Table.parse("t", "a,value\n3.141593,1\n3.2,2\n", List.of());
    assertThat(Runs.of(table, problem).points()).isDeepEqualTo(new double[][] {{Math.PI}, {3.2}});
  }

  @Test
  void runsKeepTheTablesNumbers() throws IOException {
    Files.writeString(file, STORED.replace("\n2,", "\n7,") + ",1,iron,2,,,,,\n");
    try (RunTable table = open()) {
      assertThat(table.runs().numbers()).containsExactly(1, 7, 3, 8);
      assertThat(table.nextNumber()).isEqualTo(9);
    }
    Table lab = Table.parse("t", "a,m,value\n1,iron,2\n2,iron,\n3,iron,1\n", List.of());
    assertThat(Runs.of(lab, PROBLEM).numbers()).containsExactly(1, 3);
  }

  @ParameterizedTest
  @CsvSource({
    "0.123456789012, 5.123456789, 0.123457, 5.12346, 1",
    "0.5, 1234567890123, 0.5, 1.23457e12, 1",
    "0.5, NaN, 0.5, NaN, 1",
    "0.5, 1, 0.5, NaN, 2",
    "0.5, 1000000, 0.5, 1000003, 2",
    "0.5, 1.000001, 0.5, 1.000002, 2",
    "0.5000011, 1, 0.5000012, 1, 2"
  })
  void anExperimentIsKnownOnlyIfRoundingIsAllThatDiffers(
      double a, double value, double otherA, double otherValue, int rows) throws IOException {
    try (RunTable table = open()) {
      table.appendMissing(List.of(run(a, 0, Outcome.of(value))));
      table.appendMissing(List.of(run(otherA, 0, Outcome.of(otherValue))));
      assertThat(table.runs().evaluations()).hasSize(rows);
    }
  }

  @Test
  void sayingThatRunsAreExactNeedsNoAmendmentAndIsRecorded() throws IOException {
    Files.writeString(file, STORED);
    Problem exact = PROBLEM.withNoiseStd(OptionalDouble.of(0));
    try (RunTable table = RunTable.open(file, exact, false, notices::add)) {
      table.append(table.nextNumber(), RUNS.get(0));
    }
    assertThat(Runs.recordedProblem(Table.read(file)).orElseThrow().noiseStd()).hasValue(0);
  }

  @Test
  void rowsThatTheUserEditedSurviveResumingAndDeletion() throws IOException {
    Files.writeString(file, STORED + ",1,iron,2,,,,,\n4,2,iron,0,1,local,,,excluded");
    try (RunTable table = open()) {
      assertThat(table.runs().evaluations().get(4).outcome().failure()).isEqualTo("excluded");
      Files.writeString(file, Files.readString(file) + "\n");
      table.save();
      assertThat(Table.read(file).rowCount()).isEqualTo(5);
      Files.delete(file);
      table.save();
    }
    assertThat(Table.read(file).rowCount()).isEqualTo(5);
  }

  @Test
  void writesAgainWhatAnotherProgramDropsMeanwhile() throws IOException {
    try (RunTable table = open()) {
      table.append(table.nextNumber(), RUNS.get(0));
      Path stale = Files.copy(file, file.resolveSibling("stale"));
      table.append(table.nextNumber(), RUNS.get(1));
      Files.move(stale, file, StandardCopyOption.REPLACE_EXISTING);
      Thread.currentThread().interrupt();
      table.append(table.nextNumber(), RUNS.get(2));
      assertThat(Thread.interrupted()).isTrue();
      assertThat(Files.readString(file)).isEqualTo(STORED);
      Files.delete(file);
      table.save();
    }
    assertThat(Files.readString(file)).isEqualTo(STORED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a=-3:3 | minimize value",
        "a=-3:3 | m=iron,=zinc | b=0:1 | minimize value",
        "a=-3:4 | m=iron,=zinc | minimize value",
        "a=-3:3 | m=iron,=zinc | maximize value",
        "a=-3:3 | m=iron,=zinc | minimize cost"
      })
  void refusesAnotherProblemAndChangesNothing(String other) throws IOException {
    Files.writeString(file, STORED + "4,0.");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> RunTable.open(file, ProblemSyntax.parse(other), false, notices::add))
        .withMessageContaining("was made with other parameters");
    assertThat(Files.readString(file)).isEqualTo(STORED + "4,0.");
  }

  @Test
  void amendedProblemIsRecordedFromThenOn() throws IOException {
    Files.writeString(file, STORED);
    Problem wider = ProblemSyntax.parse("a=-9:9 | m=iron,=zinc | minimize value");
    try (RunTable table = RunTable.open(file, wider, true, notices::add)) {
      table.append(table.nextNumber(), run(8, 0, Outcome.of(1)));
    }
    try (RunTable table = RunTable.open(file, wider, false, notices::add)) {
      assertThat(table.runs().evaluations()).hasSize(4);
    }
    assertThatIllegalArgumentException().isThrownBy(this::open).withMessageContaining("a=-9:9");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a,m,value\n1,iron,2",
        "Dear diary",
        "run,a,m,value,origin,status\n1,x,iron,2,,ok\n"
      })
  void leavesOtherAndDamagedFilesAlone(String text) throws IOException {
    Files.writeString(file, text);
    assertThatIllegalArgumentException().isThrownBy(this::open).withMessageContaining("runs.csv");
    assertThat(Files.readString(file)).isEqualTo(text);
  }

  @Test
  void doesNotDropMoreThanOneRunCouldHaveWritten() throws IOException {
    Files.writeString(file, STORED + "x".repeat(200_000));
    assertThatIllegalArgumentException().isThrownBy(this::open).withMessageContaining("too long");
  }

  @Test
  void keepsNamesThatAreNotAscii() throws IOException {
    Problem problem = ProblemSyntax.parse("\u00B5=0:1 | m=\u00E9,b | minimize value");
    for (int i = 0; i < 2; i++) {
      try (RunTable table = RunTable.open(file, problem, false, notices::add)) {
        assertThat(table.runs().evaluations()).hasSize(i);
        table.append(table.nextNumber(), RUNS.get(0));
      }
    }
  }
}
