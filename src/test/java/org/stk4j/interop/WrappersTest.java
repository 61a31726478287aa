package org.stk4j.interop;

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
import org.stk4j.testing.Installation;
import org.stk4j.testing.LiveOctave;
import org.stk4j.testing.Octave;
import org.stk4j.testing.Programs;

@LiveOctave
class WrappersTest {
  private static final Path WRAPPERS = Path.of("src/main/matlab");
  private static final String CALL_AND_PRINT_ERROR =
      "addpath (%s); try, stk_sampcrit_ei_eval (0, 1, 0); catch e, disp ([e.identifier ' ' e.message]); end"
          .formatted(quote(WRAPPERS));

  @TempDir Path scratch;
  private String addJar;

  @BeforeEach
  void install() throws IOException {
    addJar = "javaaddpath (%s);".formatted(quote(Installation.in(scratch).jar()));
  }

  @Test
  void keepStksValuesShapesAndErrors() {
    String code =
        "pkg load stk; addpath (%s); compare_wrappers (%s);"
            .formatted(quote(Path.of("src/test/matlab")), quote(WRAPPERS));
    assertThat(run(addJar + code)).isEqualTo("52 calls agree");
  }

  @Test
  void workWithoutStk() {
    String code =
        """
        addpath (%s); pkg unload stk; assert (~ exist ('stk_model'));
        printf ('%%.11f ', stk_sampcrit_ei_eval (-1, 1, 0), ...
          stk_sampcrit_akg_eval (0.5, 1, [0; 0.25], [1; 1], [0.25 -0.5]), ...
          stk_sampcrit_ehvi_eval ([0 0], [0 1], [.5 .5], [1 1]), stk_halfpintl ([1; 0; -1], [0; 0; 0]));
        """
            .formatted(quote(WRAPPERS));
    assertThat(run(addJar + code))
        .isEqualTo("1.08331547059 0.30401682109 0.89055601399 1.00000000000 -1.00000000000");
  }

  @Test
  void serveStksOwnCriterionObjectAndItsDataframes() {
    String code =
        """
        pkg load stk; rand ('state', 2);
        model = stk_model ('stk_materncov52_iso', 2); model.param = [0; 1];
        xi = stk_sampling_randomlhs (8, 2); xc = stk_sampling_randomlhs (15, 2);
        posterior = stk_model_gpposterior (model, xi, sum (double (xi), 2));
        crit = stk_sampcrit_akg (posterior, stk_sampling_randomlhs (25, 2));
        theirs = feval (crit, xc);
        addpath (%s);
        profile on; ours = feval (crit, xc); profile off;
        assert (ours, theirs, 1e-13);
        disp (any (strcmp ({profile('info').FunctionTable.FunctionName}, 'javaMethod')));
        f = @stk_dataframe;
        assert (stk_sampcrit_akg_eval (f (0.5), f (1), f ([0; 0.25]), f ([1; 1]), f ([0.25 -0.5])), ...
          0.30401682109260664, 1e-15);
        """
            .formatted(quote(WRAPPERS));
    assertThat(run(addJar + code)).isEqualTo("1");
  }

  /** With no jar, a call fails if and only if it reaches a drop-in function. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "addpath (ours); pkg load stk                 | stk4j:NoJar",
        "pkg load stk; addpath (ours); pkg load stk   | stk4j:NoJar",
        "addpath (ours); pkg load stk; rmpath (ours)  | STK",
        "cd (ours); cd ..; addpath matlab; pkg load stk | stk4j:NoJar",
        "cd (ours); cd ..; addpath matlab; rmpath matlab | STK",
        "cd (ours); cd ..; addpath matlab -end; pkg load stk | STK",
        "addpath (ours, '-end'); pkg load stk         | STK"
      })
  void stayInFrontOfStkUntilAskedToStepAside(String setup, String answerer) {
    String code =
        """
        ours = %s; %s;
        try, stk_sampcrit_ei_eval (0, 1, 0); disp ('STK'); catch e, disp (e.identifier); end
        """;
    assertThat(run(code.formatted(quote(WRAPPERS), setup))).isEqualTo(answerer);
  }

  @Test
  void missingJarSaysWhatToDo() {
    assertThat(run(CALL_AND_PRINT_ERROR)).startsWith("stk4j:NoJar").contains("javaaddpath");
  }

  @Test
  void missingJavaSaysWhatToDo() throws IOException {
    ProcessBuilder octave = Octave.command(CALL_AND_PRINT_ERROR);
    Files.createDirectories(scratch.resolve("lib/server"));
    Files.writeString(scratch.resolve("lib/server/libjvm.so"), "not a library");
    octave.environment().put("JAVA_HOME", scratch.toString());
    assertThat(Programs.output(octave)).startsWith("stk4j:NoJava").contains("JAVA_HOME");
  }

  @Test
  void oldJavaSaysWhatToDo() {
    String poseAsJava8 =
        "javaMethod ('setProperty', 'java.lang.System', 'java.specification.version', '1.8');";
    assertThat(run(poseAsJava8 + CALL_AND_PRINT_ERROR))
        .startsWith("stk4j:OldJava")
        .contains("17 or newer");
  }

  private static String run(String code) {
    return Programs.output(Octave.command(code)).strip();
  }
}
