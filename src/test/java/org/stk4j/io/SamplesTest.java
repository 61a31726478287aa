package org.stk4j.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stk4j.surrogate.Input;
import org.stk4j.surrogate.TrainingData;

class SamplesTest {
  private final List<String> notices = new ArrayList<>();
  @TempDir private Path folder;

  private TrainingData read(String name) throws IOException {
    return Samples.read(Path.of("src/test/resources/tables", name), notices::add).data();
  }

  private TrainingData parse(String rows) throws IOException {
    Path file = Files.writeString(folder.resolve("t.csv"), rows.replace('/', '\n'));
    return Samples.read(file, notices::add).data();
  }

  @Test
  void aColumnOfMeasurementsIsNoLabel() throws IOException {
    TrainingData mosfet = read("mosfet.csv");
    assertThat(mosfet.inputs()).map(Input::name).containsExactly("Vg", "Vd");
    assertThat(mosfet.z()).containsExactly(1.1, 3.4, 2.5, 9.6, 7.7);
    assertThat(parse("NO,t,y/0.5,1,2/7,3,1/2,2,8").inputs())
        .map(Input::name)
        .containsExactly("NO", "t");
    assertThat(notices).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,x,y/1001,0.5,1/1200,0.1,3/1900,0.9,2",
        "sample,x,y/2,0.5,1/1,0.1,3/2,0.9,2",
        "x,y,run/0.5,1,3/0.1,3,1/0.9,2,2",
        "x,y,notes/0.5,1,/0.1,3,/0.9,2,",
        "x,who,y/0.5,me,1/0.1,NA,3/0.9,you,2",
        "x,state,y/0.5,solid,1/0.1,liquid,3/0.9,gas,2",
        "who,x,y/Ann,0.5,1/Max,0.1,3/Bob,0.9,2"
      })
  void labelsAreLeftOutWithAWord(String rows) throws IOException {
    TrainingData samples = parse(rows);
    assertThat(samples.inputs()).map(Input::name).containsExactly("x");
    assertThat(samples.z()).containsExactly(1, 3, 2);
    assertThat(notices).singleElement().asString().startsWith("columns left out");
  }

  @Test
  void rowsThatFailedOrHaveNotEndedAreLeftOutWithAWord() throws IOException {
    assertThat(read("status-failed.csv").z()).containsExactly(4.50917, 15.8672, 11.0071);
    assertThat(parse("x,y,Trial_Status/1,2,COMPLETED/2,0,RUNNING/3,-,TrialState.FAIL/4,5,").z())
        .containsExactly(2, 5);
    assertThat(notices)
        .contains(
            "rows left out, as they failed or have no response: 1",
            "rows left out, as they failed or have no response: 2");
  }

  @Test
  void summariesAndNumberedHeadersAreNoData() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read("summary-rows.csv"))
        .withMessageContaining("row 17, column 'name': 'Average' marks a summary");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read("pandas-header.csv"))
        .withMessageContaining("row 1 numbers the columns");
  }

  @Test
  void pandasHeaderAboveAnIndexIsAHeader() throws IOException {
    assertThat(parse(",0,1/0,0.5,1.5/1,0.1,3.5/2,0.9,2.5").z()).containsExactly(1.5, 3.5, 2.5);
  }

  @Test
  void runTableThatLostItsFirstRowStillModelsItsResponse() throws IOException {
    TrainingData samples =
        parse("run,a,y,seconds,origin,note,problem,status/2,0.5,7,0.1,initial,,,OK.");
    assertThat(samples.inputs()).map(Input::name).containsExactly("a");
    assertThat(samples.z()).containsExactly(7);
  }

  @Test
  void textThatRepeatsIsLevelsInAnyLetterCase() throws IOException {
    TrainingData data =
        parse("pool,status,x,y/sum,single,0.5,1/mean,married,,3/Mean ,,?,2/sum,single.,NA,4");
    assertThat(data.inputs())
        .containsExactly(
            Input.categorical("pool", "sum", "mean"),
            Input.categorical("status", "single", "married"),
            Input.number("x"));
    assertThat(data.x()[2]).containsExactly(1, Double.NaN, Double.NaN);
    assertThat(notices).contains("cells of 'x' taken as unknown: 3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"t,yield,yield_sd/1,5,0.5/3,6,0.25", "SD Yield,t,yield/0.5,1,5/0.25,3,6"})
  void errorBarsAreNeitherInputNorResponse(String rows) throws IOException {
    TrainingData data = parse(rows);
    assertThat(data.inputs()).map(Input::name).containsExactly("t");
    assertThat(data.z()).containsExactly(5, 6);
    assertThat(data.noiseStd()).containsExactly(0.5, 0.25);
  }

  @Test
  void centrePointIsNoMean() throws IOException {
    assertThat(parse("a,b,y/0,0,1/0,2,2/2,0,3/2,2,10//1,1,4").z()).hasSize(5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "x,y/1,2/2,7/6,3/9,12                          # row 5 holds the sums or means",
        "n,x,y/a,1,2/b,2,7/c,6,3//Keskiarvo,3,4/KH,2,2 # row 6 holds the sums or means",
        "x,y,n/1,2,a/2,7,b/6,3,c/2.6,2.6,Std. Dev.     # column 'n': 'Std. Dev.' marks a summary",
        "n,x,y/Mean,3,4/a,1,2/b,2,7/c,6,3              # row 2, column 'n': 'Mean' marks",
        "n,x,y/a,1,2/b,2,7/c,6,3/A Total,9,12/d,4,4    # row 5, column 'n': 'A Total' marks",
        "0,1/0.5,2/0.7,3                               # row 1 numbers the columns",
        "Vg,Id/0.5,11/0.7,34/0.9,25                    # column 'Id': it may hold labels or",
        "a,b,cost/1,5,/3,2,/2,7,                       # column 'cost': the column has no value",
        "x,y/1,5/3,2/2O,7/4,1                          # row 4, column 'x': '2O' is not a number",
        "x,y,y_sd/1,5,1/3,2,/2,7,1                     # row 3, column 'y_sd': the cell is empty",
        "x,x,y/1,5,1/3,2,2/2,7,4                       # are both named 'x'",
        "x,y,status/1,5,ok/3,2,redo/2,7,ok             # row 3, column 'status': 'redo' does not"
      })
  void namesWhatIsInDoubt(String rows, String cause) {
    assertThatIllegalArgumentException().isThrownBy(() -> parse(rows)).withMessageContaining(cause);
  }

  @Test
  void saysWhichInputsARunTablePutsOnALogScale() throws IOException {
    assertThat(read("log-rate.csv").inputs()).map(Input::logScaled).containsExactly(true);
    assertThat(read("status-failed.csv").inputs())
        .map(Input::logScaled)
        .containsExactly(false, false);
    assertThat(read("rep-day1.csv").inputs()).map(Input::logScaled).containsExactly(false);
  }
}
