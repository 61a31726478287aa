package org.stk4j.interop.matlab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.stk4j.testing.Octave.quote;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stk4j.testing.Installation;
import org.stk4j.testing.LiveOctave;
import org.stk4j.testing.Octave;
import org.stk4j.testing.Programs;

@LiveOctave
class DropInsTest {
  private static final String EI = "printf ('%.11f ', stk_sampcrit_ei_eval (-1, 1, 0));";
  private static final String EI_VALUE = "1.08331547059";
  private static final String PRINT_ANSWERERS =
      "calls = stk4j_dropins ().stk_sampcrit_ei_eval; printf ('java %d stk %d', calls.java, calls.stk);";

  @TempDir Path scratch;
  private Installation installation;
  private String setUp;

  @BeforeEach
  void install() throws IOException {
    installation = Installation.in(scratch.resolve("a folder"));
    setUp = "addpath (%s);".formatted(quote(installation.root().resolve("matlab")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"criteria", "kriging", "estimation", "random", "examples"})
  void keepStksOutputsAndErrors(String subject) {
    String code = "addpath (%s); check_%s; disp ('agreed');";
    assertThat(run(setUp + code.formatted(quote(Path.of("src/test/matlab")), subject)))
        .endsWith("agreed");
  }

  @Test
  void criteriaWorkWithoutStk() {
    String code =
        """
        pkg unload stk; assert (~ exist ('stk_model'));
        printf ('%.11f ', stk_sampcrit_ei_eval (single (-1), 1, 0), ...
          stk_sampcrit_akg_eval (0.5, 1, [0; 0.25], [1; 1], [0.25 -0.5]), ...
          stk_sampcrit_ehvi_eval ([0 0], [0 1], [.5 .5], [1 1]), stk_halfpintl ([1; 0; -1], [0; 0; 0]));
        try, stk_sampcrit_akg_eval ([1; 2], 1, 0, 1, 0); catch e, disp (e.identifier); end
        """;
    assertThat(run(setUp + code))
        .isEqualTo(
            "1.08331547059 0.30401682109 0.89055601399 1.00000000000 -1.00000000000"
                + " STK:stk_sampcrit_akg_eval:IncorrectSize");
  }

  @Test
  void serveStksOwnObjectsAndTellSo() {
    String code =
        """
        rand ('state', 2);
        model = stk_model ('stk_materncov52_iso', 2); model.param = [0; 1];
        xi = stk_sampling_randomlhs (8, 2); xc = stk_sampling_randomlhs (15, 2);
        posterior = stk_model_gpposterior (model, xi, sum (double (xi), 2));
        crit = stk_sampcrit_akg (posterior, stk_sampling_randomlhs (25, 2));
        was_on = stk4j_dropins ('off'); theirs = feval (crit, xc); stk4j_dropins (was_on);
        assert (feval (crit, xc), theirs, 1e-12);
        model.lm = @(x) x; stk_predict (model, xi, (1:8)', xc);
        clear all; stk4j_dropins
        """;
    assertThat(run(setUp + code))
        .containsPattern("stk_sampcrit_akg_eval +1 +0")
        .containsPattern("stk_predict +[1-9] +1  the trend is not one of STK's polynomials");
  }

  @Test
  void leaveThePathTheOptionsAndTheEnvironmentAlone() {
    String code =
        """
        stk_options_set ('stk_dataframe', 'disp_format', 'verbose');
        before = {path(), getenv('JAVA_HOME'), warning()};
        stk_param_estim (stk_model (), (1:5)', [1; 3; 2; 5; 4]);
        assert ({path(), getenv('JAVA_HOME'), warning()}, before);
        printf ('%d %s', stk4j_dropins ().stk_param_estim.java, stk_options_get ('stk_dataframe', 'disp_format'));
        """;
    ProcessBuilder octave = Octave.command(setUp + code);
    String java = octave.environment().remove("JAVA_HOME") + "/bin:";
    octave.environment().merge("PATH", java, (path, first) -> first + path);
    assertThat(Programs.output(octave)).isEqualTo("1 verbose");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "addpath (ours); pkg load stk                         | 1",
        "pkg load stk; addpath (ours); pkg load stk           | 1",
        "cd (ours); addpath (pwd); pkg load stk               | 1",
        "addpath (ours); pkg load stk; rmpath (ours)          | 0",
        "cd (ours); cd ..; addpath matlab; pkg load stk       | 1",
        "cd (ours); cd ..; addpath matlab; rmpath matlab      | 0",
        "cd (ours); cd ..; addpath matlab -end; pkg load stk  | 0",
        "addpath (ours, '-end'); pkg load stk                 | 0"
      })
  void stayInFrontOfStkUntilAskedToStepAside(String setup, String inFront) {
    String code =
        """
        ours = %s; %s; stk_materncov52_iso ([0 0], 0, 1);
        profile on; stk_sampcrit_ei_eval (0, 1, 0); profile off;
        disp (any (strcmp ({profile('info').FunctionTable.FunctionName}, 'javaMethod')));
        """;
    assertThat(run(code.formatted(quote(installation.root().resolve("matlab")), setup)))
        .isEqualTo(inFront);
  }

  @Test
  void findTheJarOfACheckoutOrOnTheClassPath() throws IOException {
    Path checkout = scratch.resolve("checkout");
    Path matlab = Files.createDirectories(checkout.resolve("src/main")).resolve("matlab");
    Files.move(installation.root().resolve("matlab"), matlab);
    String code = "addpath (%s);".formatted(quote(matlab)) + EI + PRINT_ANSWERERS;
    String addJar = "javaaddpath (%s);".formatted(quote(installation.jar()));
    assertThat(run(addJar + code)).isEqualTo(EI_VALUE + " java 1 stk 0");

    Path target = Files.createDirectory(checkout.resolve("target"));
    Files.move(installation.jar(), target.resolve("stk4j-cli.jar"));
    assertThat(run(code)).isEqualTo(EI_VALUE + " java 1 stk 0");
  }

  @Test
  void withoutTheJarStkAnswers() throws IOException {
    Files.delete(installation.jar());
    assertStkAnswers("", System.getProperty("java.home"), "stk4j:NoJar", "javaaddpath");
  }

  @Test
  void withoutJavaStkAnswers() throws IOException {
    Files.createDirectories(scratch.resolve("lib/server"));
    Files.writeString(scratch.resolve("lib/server/libjvm.so"), "not a library");
    assertStkAnswers("", scratch.toString(), "stk4j:NoJava", "JAVA_HOME");
  }

  @Test
  void withAnOldJavaStkAnswers() {
    String poseAsJava8 =
        "javaMethod ('setProperty', 'java.lang.System', 'java.specification.version', '1.8');";
    assertStkAnswers(poseAsJava8, System.getProperty("java.home"), "stk4j:OldJava", "17 or newer");
  }

  /** One warning says what to do; without STK it is an error. */
  private void assertStkAnswers(String first, String javaHome, String identifier, String advice) {
    String withStk =
        "evalc ('stk_halfpintl (1, 1);'); [message, id] = lastwarn (); disp ([id message]); lastwarn ('');"
            + EI
            + PRINT_ANSWERERS
            + "assert (lastwarn (), '');";
    String withoutStk =
        "pkg unload stk; try, %s catch e, disp ([e.identifier e.message]); end".formatted(EI);
    assertThat(run(first + setUp + withStk, javaHome))
        .startsWith(identifier)
        .contains(advice)
        .endsWith(EI_VALUE + " java 0 stk 1");
    assertThat(run(first + setUp + withoutStk, javaHome)).startsWith(identifier).contains(advice);
  }

  private static String run(String code) {
    return run(code, System.getProperty("java.home"));
  }

  private static String run(String code, String javaHome) {
    ProcessBuilder octave = Octave.command(code);
    octave.environment().put("JAVA_HOME", javaHome);
    return Programs.output(octave).strip();
  }
}
