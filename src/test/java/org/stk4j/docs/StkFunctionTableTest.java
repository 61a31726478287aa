package org.stk4j.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.stk4j.golden.functions.StkFunction;
import org.stk4j.golden.functions.StkFunctions;
import org.stk4j.testing.LiveOctave;
import org.stk4j.testing.Octave;

/** Holds the table of STK's functions to the Java API and to the installed STK. */
class StkFunctionTableTest {
  private static final Pattern CODE = Pattern.compile("`([^`]+)`");
  private static final Path SOURCE = Path.of("src/main/java");

  /** STK's index omits some functions, so the names of its files are listed too. */
  private static final String LIST_INSTALLED =
      """
      for group = pkg ('describe', '-verbose', 'stk'){1}.provides
        printf ('%s\\n', regexprep (group{1}.functions, '.*/', ''){:});
      end
      files = glob (strcat (fileparts (which ('stk_version')), {'', '/*', '/*/*', '/*/*/*'}, '/stk_*.m'));
      files = files(cellfun ('isempty', strfind (files, '/private/')));
      printf ('%s\\n', regexprep (files, '.*/|\\.m$', ''){:});
      """;

  private record Row(List<String> stkNames, List<String> javaNames, String note) {
    boolean covers(String name) {
      return stkNames.stream().anyMatch(listed -> name.matches(listed.replace("*", ".*")));
    }
  }

  private static List<Row> rows() {
    return Page.read(Path.of("docs/stk-functions.md"))
        .text()
        .lines()
        .filter(line -> line.startsWith("| `"))
        .map(line -> line.split("\\|", -1))
        .map(cells -> new Row(code(cells[1]), code(cells[2]), cells[3].strip()))
        .toList();
  }

  private static List<String> code(String cell) {
    return CODE.matcher(cell).results().map(match -> match.group(1)).toList();
  }

  private static Stream<String> missingFrom(List<Row> rows, Stream<String> names) {
    return names.filter(name -> rows.stream().noneMatch(row -> row.covers(name)));
  }

  private static List<String> publicMembers(String simpleName) throws Exception {
    List<String> members = new ArrayList<>();
    try (Stream<Path> files = Files.walk(SOURCE)) {
      for (Path file : files.filter(path -> path.endsWith(simpleName + ".java")).toList()) {
        String owner = file.getName(file.getNameCount() - 2).toString();
        Class<?> type = Class.forName("org.stk4j." + owner + "." + simpleName);
        if (Modifier.isPublic(type.getModifiers()) && !owner.equals("numerics")) {
          Stream.<Member>concat(Stream.of(type.getMethods()), Stream.of(type.getFields()))
              .forEach(member -> members.add(member.getName()));
        }
      }
    }
    return members;
  }

  @Test
  void eachRowHasJavaNamesThatExistOrAReason() throws Exception {
    assertThat(rows()).isNotEmpty();
    for (Row row : rows()) {
      if (row.javaNames.isEmpty()) {
        assertThat(row.note).as("the reason for %s", row.stkNames).isNotEmpty();
      }
      for (String name : row.javaNames) {
        String[] parts = name.split("\\.", 2);
        assertThat(publicMembers(parts[0])).as(name).contains(parts[1]);
      }
    }
  }

  @Test
  void eachFunctionWithReferenceCasesHasAJavaName() {
    List<Row> ported = rows().stream().filter(row -> !row.javaNames.isEmpty()).toList();
    Stream<String> names = StkFunctions.all().stream().map(StkFunction::name);
    assertThat(missingFrom(ported, names.filter(name -> name.startsWith("stk_")))).isEmpty();
  }

  @Test
  @LiveOctave
  void eachFunctionOfTheInstalledStkIsListed() {
    List<String> installed = Octave.run(LIST_INSTALLED).lines().toList();
    assertThat(installed)
        .contains("ndgrid", "stk_sampcrit_eqi", "stk_kreq_qr", "stk_optim_fmincon");
    assertThat(missingFrom(rows(), installed.stream())).isEmpty();
  }
}
