package org.stk4j;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hipparchus.linear.MatrixUtils;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.stk4j.interop.CommonsMath;
import org.stk4j.interop.Matlab;
import org.stk4j.kriging.Covariance;
import org.stk4j.kriging.Estimator;
import org.stk4j.kriging.GaussianPrior;
import org.stk4j.kriging.Model;
import org.stk4j.kriging.PointPredictor;
import org.stk4j.kriging.Posterior;
import org.stk4j.numerics.StkException;
import org.stk4j.sampcrit.Ehvi;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.Sampling;
import org.stk4j.testfun.Truss3;

/**
 * Passes null for each argument of each public method of the toolbox and of kriging, and for a row
 * of each matrix.
 */
class NullArgumentsTest {
  private static final List<String> PACKAGES =
      List.of("distrib", "sampling", "pareto", "testfun", "sampcrit", "kriging");

  static Stream<Class<?>> types() {
    Stream<Class<?>> toolbox =
        new ClassFileImporter()
            .importUrl(Model.class.getProtectionDomain().getCodeSource().getLocation()).stream()
                .filter(type -> PACKAGES.contains(type.getPackageName().replace("org.stk4j.", "")))
                .map(JavaClass::reflect);
    return Stream.concat(toolbox, Stream.of(Matlab.class, CommonsMath.class))
        .filter(type -> Modifier.isPublic(type.getModifiers()))
        .filter(type -> !type.isInterface() || type == PointPredictor.class);
  }

  private static List<Object> samples() {
    double[][] matrix = {{1, 0.25}, {0.25, 1}};
    double[] vector = {0.25, 0.5};
    Model model = Model.of(Covariance.MATERN52_ISO, 2).withParam(0, 0);
    Posterior posterior = Posterior.of(model, matrix, vector);
    return List.of(
        matrix,
        vector,
        new int[] {0, 1},
        "stk_expcov_iso",
        new SplittableRandom(1),
        Box.cube(2, 0, 1),
        model,
        model.covariance(),
        model.trend(),
        posterior,
        posterior.pointPredictor(),
        Estimator.of(model),
        Ehvi.of(matrix, vector),
        Sampling.nestedLhs(new int[] {4, 2}, Box.cube(2, 0, 1), 1, new SplittableRandom(1)),
        Truss3.testCase(),
        GaussianPrior.of(0, 1),
        MatrixUtils.createRealMatrix(matrix),
        MatrixUtils.createRealVector(vector),
        new org.apache.commons.math3.linear.Array2DRowRealMatrix(matrix),
        new org.apache.commons.math3.linear.ArrayRealVector(vector));
  }

  private static Object sample(Class<?> type) {
    if (type.isPrimitive()) {
      return type == int.class ? (Object) 2 : Array.get(Array.newInstance(type, 1), 0);
    }
    if (type.isEnum()) {
      return type.getEnumConstants()[0];
    }
    return samples().stream()
        .filter(type::isInstance)
        .findFirst()
        .orElseGet(
            () ->
                Proxy.newProxyInstance(
                    Model.class.getClassLoader(),
                    new Class<?>[] {type},
                    (proxy, method, arguments) -> sample(method.getReturnType())));
  }

  @ParameterizedTest
  @MethodSource("types")
  void aNullArgumentIsNamed(Class<?> type) throws IOException, ReflectiveOperationException {
    List<String> unnamed = new ArrayList<>();
    for (Executable callable : callables(type)) {
      Class<?>[] types = callable.getParameterTypes();
      for (int i = 0; i < types.length; i++) {
        if (types[i].isPrimitive()) {
          continue;
        }
        String name = parameterNames(callable).get(i);
        if (!refusal(callable, i, null).startsWith(name + " is null")) {
          unnamed.add(name + " of " + callable);
        }
        if (types[i] == double[][].class
            && !refusal(callable, i, new double[][] {{1, 0.25}, null})
                .startsWith(name + "[1] is null")) {
          unnamed.add(name + "[1] of " + callable);
        }
      }
    }
    assertThat(unnamed).isEmpty();
  }

  /** Results are records, which users do not make. */
  private static List<Executable> callables(Class<?> type) {
    Stream<Executable> methods =
        Stream.of(type.getDeclaredMethods())
            .filter(
                method ->
                    !method.isSynthetic()
                        && !List.of("equals", "valueOf").contains(method.getName()))
            .map(Executable.class::cast);
    return Stream.concat(methods, type.isRecord() ? Stream.of() : Stream.of(type.getConstructors()))
        .filter(callable -> Modifier.isPublic(callable.getModifiers()))
        .toList();
  }

  private static String refusal(Executable callable, int position, @Nullable Object bad)
      throws ReflectiveOperationException {
    @Nullable Object[] arguments =
        Stream.of(callable.getParameterTypes()).map(NullArgumentsTest::sample).toArray();
    arguments[position] = bad;
    try {
      if (callable instanceof Method method) {
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        method.invoke(isStatic ? null : sample(method.getDeclaringClass()), arguments);
      } else {
        ((Constructor<?>) callable).newInstance(arguments);
      }
      return "accepted";
    } catch (InvocationTargetException e) {
      return e.getCause() instanceof StkException refused
          ? String.valueOf(refused.getMessage())
          : "crashed";
    }
  }

  /** Class files do not keep the names, so they are read from the source. */
  private static List<String> parameterNames(Executable callable) throws IOException {
    Class<?> owner = callable.getDeclaringClass();
    String source =
        Files.readString(
            Path.of("src/main/java", owner.getNestHost().getName().replace('.', '/') + ".java"));
    String parameters =
        Arrays.stream(callable.getParameterTypes())
            .map(
                type ->
                    type.getSimpleName().replaceFirst("\\[]$", "").replace("[]", "\\[]")
                        + (type.isArray() ? "(?:\\[]|\\.{3})" : "(?:<[^>]*>)?")
                        + "\\s+(\\w+)")
            .collect(Collectors.joining(",\\s*"));
    String name = callable instanceof Method ? callable.getName() : owner.getSimpleName();
    var declaration = Pattern.compile(" " + name + "\\(\\s*" + parameters + "\\)").matcher(source);
    assertThat(declaration.find()).as("the declaration of %s", callable).isTrue();
    return Stream.iterate(1, i -> i + 1)
        .limit(declaration.groupCount())
        .map(declaration::group)
        .toList();
  }
}
