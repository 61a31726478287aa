package org.stk4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stk4j.io.runs.ProblemSyntax;

/** Steps, conditions, requirements and candidates, through each command. */
class RegionTest {
  private static final String MIXTURE =
      " --param a=0:1:step=0.1 --param b=0:1:step=0.1 --param c=0:1:step=0.1 --require a+b+c=1";
  private static final String POOL =
      "name,size,metal\nA-1,1.23456789,iron\nA-2,2,zinc\nA-3,3,iron.\nA-4,4,zinc\nA-5,5,iron\n";

  private final Terminal terminal;

  RegionTest(@TempDir Path folder) {
    terminal = new Terminal(folder);
  }

  @Test
  void aMixtureIsWrittenInTenthsAndResumesFromItsTable() throws IOException {
    terminal.script("sim", "echo $1");
    terminal.run("optimize --budget 4 --runs ~/r.csv" + MIXTURE + " -- ~/sim").table();
    terminal.run("optimize --budget 6 --runs ~/r.csv -- ~/sim").table();
    for (String command : new String[] {"suggest ~/r.csv -n 5", "design -n 5" + MIXTURE}) {
      Terminal.Reply reply = terminal.run(command);
      assertThat(reply.out().lines().skip(1))
          .hasSize(5)
          .allMatch(line -> line.matches("((0|1|0\\.\\d),?){3}"));
      assertThat(reply.table().matrix())
          .matches(
              rows ->
                  Arrays.stream(rows).allMatch(x -> Math.round(10 * (x[0] + x[1] + x[2])) == 10));
    }
    assertThat(terminal.run("optimize --budget 7 --runs ~/r.csv --require a+b+c<=1 -- ~/sim").err())
        .contains("--amend");
  }

  /** Its solvent is the formula 1 - resin - pigment, whose values are off in their last digits. */
  @Test
  void aMixtureGoesOnFromAWorkbook() {
    Terminal.Reply reply =
        terminal.run(
            "suggest src/test/resources/workbooks/mixture.xlsx --response gloss:max -n 3"
                + " --param resin=0.2:0.7:step=0.05 --param pigment=0:0.5:step=0.05"
                + " --param solvent=0:0.6:step=0.05 --require resin+pigment+solvent=1");
    assertThat(reply.err())
        .isEqualToIgnoringNewLines("best so far: resin=0.45 pigment=0.15 solvent=0.4 gloss=78.4");
    assertThat(
            Arrays.stream(reply.table().matrix()).map(x -> Math.round(20 * (x[0] + x[1] + x[2]))))
        .containsExactly(20L, 20L, 20L);
    assertThat(reply.out()).doesNotContain("0.55,0.15,0.3");
  }

  @Test
  void aLevelThatATableCouldNotRecordIsRefusedBeforeAnyRun() throws IOException {
    terminal.write("pool.csv", POOL.replace("zinc", "zinc|tin"));
    assertThat(
            terminal
                .run("optimize --candidates ~/pool.csv --budget 2 --runs ~/r.csv -- echo")
                .err())
        .contains("cannot record 'zinc|tin'");
    assertThat(terminal.path("r.csv")).doesNotExist();
  }

  @Test
  void whatDoesNotExistIsEmptyAndAListKeepsItsSpelling() throws IOException {
    terminal.script("sim", "echo \"$1/$2\" >>seen; echo 1");
    terminal
        .run(
            "optimize --budget 9 --runs ~/r.csv --param",
            "solvent=none,\"1,2-diol\"",
            "--param",
            "share=0.50,1e1 if solvent=\"1,2-diol\"",
            "--",
            terminal.path("sim").toString())
        .table();
    assertThat(terminal.read("seen").lines())
        .containsExactlyInAnyOrder("none/", "1,2-diol/0.50", "1,2-diol/1e1");
    assertThat(terminal.column("r.csv", "share")).containsExactlyInAnyOrder("", "0.5", "10");
    assertThat(terminal.run("suggest ~/r.csv").err()).contains("no other point is left");
    assertThat(terminal.run("report ~/r.csv").code()).isZero();
  }

  @Test
  void candidatesAreNamedAndARoundedCopyIsNotProposedAgain() throws IOException {
    terminal.write("pool.csv", POOL);
    terminal.write("lab.csv", "size,metal,value\n1.23457,iron,5\n3,Iron,4\n4,zinc,\n2.5,zinc,1\n");
    Terminal.Reply reply = terminal.run("suggest ~/lab.csv --candidates ~/pool.csv -n 4");
    assertThat(reply.out().lines())
        .containsExactlyInAnyOrder("size,metal,name", "2,zinc,A-2", "5,iron,A-5");
    assertThat(reply.err()).contains("best so far: size=2.5");
    assertThat(terminal.run("design --candidates ~/pool.csv --require size>=4 -n 3").out().lines())
        .containsExactlyInAnyOrder("size,metal,name", "4,zinc,A-4", "5,iron,A-5");
  }

  @Test
  void aCandidatesLabelReachesTheProgramAndTheAnswer() throws IOException {
    terminal.write("pool.csv", POOL.replace("89,iron", "89,IRON") + "A-0,6,iron\n");
    terminal.script("sim", "echo ${1#A-}");
    Terminal.Reply reply =
        terminal.run(
            "optimize --candidates ~/pool.csv --budget 6 --maximize --runs ~/r.csv -- ~/sim {name}");
    assertThat(reply.out().lines()).containsExactly("size,metal,value,name", "5,iron,5,A-5");
  }

  @Test
  void aCandidatesLabelMayNameTheProgram() throws IOException {
    terminal.write("pool.csv", "name,p,q\nA,0.1,3\nB,0.5,1\n");
    terminal.script("A", "echo 2");
    terminal.script("B", "echo 1");
    Terminal.Reply reply =
        terminal.run("optimize --candidates ~/pool.csv --budget 2 --runs ~/r.csv -- ~/{name}");
    assertThat(reply.out().lines()).containsExactly("p,q,value,name", "0.5,1,1,B");
  }

  @Test
  void aGridNeedsALawWithBounds() {
    terminal.run("design --param a=normal(0,1) -n 3 --method grid").isRefusal("the law of a");
    Terminal.Reply reply = terminal.run("design --param a=normal(0,1):-2:2 -n 2 --method grid");
    assertThat(reply.table().numbers("a")).containsExactly(-2, 2);
  }

  @Test
  void aRecordedProblemMayHaveSpacesThatDoNotBreak() {
    String text = "k=a,b | n=2:5:int if k=a | minimize y | noise 0.5 of y | for calibration";
    assertThat(ProblemSyntax.format(ProblemSyntax.parse(text.replace(' ', '\u00A0'))))
        .isEqualTo(text);
  }

  @Test
  void aTableAndItsCandidatesMoveTogether() throws IOException {
    Files.createDirectory(terminal.path("one"));
    terminal.write("one/pool.csv", POOL);
    terminal.script("sim", "echo $1");
    terminal
        .run("optimize --candidates ~/one/pool.csv --budget 2 --runs ~/one/r.csv -- ~/sim")
        .table();
    Files.move(terminal.path("one"), terminal.path("two"));
    assertThat(terminal.run("optimize --budget 9 --runs ~/two/r.csv -- ~/sim").err())
        .contains("every point has been tried");
    assertThat(terminal.column("two/r.csv", "size"))
        .containsExactlyInAnyOrder("1.23456789", "2", "3", "4", "5");
  }

  @Test
  void anEarlierRunBetweenTheStepsIsKeptAndNamed() throws IOException {
    terminal.write("lab.csv", "t,value\n53,1\n60.000000001,2\n-5e-17,3\n");
    assertThat(terminal.run("suggest ~/lab.csv --param t=0:90:step=5").err())
        .contains("row 2 is outside", "best so far: t=60 ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "design -n 3 --method sobol" + MIXTURE + "|fills a box",
        "design -n 3"
            + MIXTURE
            + " --require a>=0.6 --require b>=0.5|meets a+b+c=1 and a>=0.6 and b>=0.5",
        "optimize --budget 3 --runs ~/r.csv --param a=normal(0,1) -- echo|give a range",
        "design -n 3 --candidates ~/pool.csv --param size=7:9|None of the 5 candidates"
      })
  void slipsAreNamed(String line, String cause) throws IOException {
    terminal.write("pool.csv", POOL);
    terminal.run(line).isRefusal(cause);
  }
}
