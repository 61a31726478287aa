package org.stk4j;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.stk4j.cli.Main;

class LayeringTest {
  /** A package may use only those in earlier rows. */
  private static final List<List<String>> ROWS =
      List.of(
          List.of("numerics"),
          List.of("distrib", "sampling", "pareto", "testfun"),
          List.of("sampcrit", "kriging"),
          List.of("surrogate"),
          List.of("optim", "emulator", "reliability"),
          List.of("io", "interop"),
          List.of("golden", "report"),
          List.of("cli"));

  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

  @Test
  void packagesUseOnlyEarlierRows() {
    for (int row = 0; row < ROWS.size(); row++) {
      for (String name : ROWS.get(row)) {
        noClasses()
            .that()
            .resideInAPackage("org.stk4j." + name + "..")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(packagesFrom(row, name))
            .allowEmptyShould(true)
            .check(SOURCE);
      }
    }
  }

  @Test
  void everyPackageHasARow() {
    classes().should().resideInAnyPackage(packagesFrom(0, "")).check(SOURCE);
  }

  @Test
  void optionalDependenciesStayOutOfTheCore() {
    noClasses()
        .that()
        .resideOutsideOfPackages("org.stk4j.cli..", "org.stk4j.report..", "org.stk4j.interop..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "picocli..", "me.tongfei..", "org.owasp..", "org.apache.commons.math3..")
        .check(SOURCE);
  }

  private static String[] packagesFrom(int row, String except) {
    return ROWS.subList(row, ROWS.size()).stream()
        .flatMap(List::stream)
        .filter(name -> !name.equals(except))
        .map(name -> "org.stk4j." + name + "..")
        .toArray(String[]::new);
  }
}
