package org.stk4j.optim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stk4j.io.ParameterSyntax;
import org.stk4j.numerics.kernels.PointKey;

/** Conditions, requirements and candidates. */
class SpaceTest {
  private static Space space(String parameters) {
    return Space.of(Stream.of(parameters.split(";")).map(ParameterSyntax::parse).toList());
  }

  private static Space alike(int dim, String range) {
    return space(joined(dim, "=" + range + ";") + "=" + range);
  }

  private static String joined(int dim, String between) {
    return IntStream.range(0, dim).mapToObj(j -> "x" + j).collect(Collectors.joining(between));
  }

  private static ToDoubleFunction<double[]> bowl(double... centre) {
    return x ->
        IntStream.range(0, x.length)
            .mapToDouble(j -> Math.pow(x[j] - centre[j % centre.length], 2))
            .sum();
  }

  private static List<double[]> points(Result result) {
    return result.history().stream().map(Evaluation::x).toList();
  }

  @Test
  void aMixtureFindsItsOptimumOnAFace() {
    Space space = alike(4, "0:1").requiring(joined(4, "+") + "=1");
    Result result = Optimizer.builder(space).build().minimize(bowl(0.6, 0.4, 0.3, -0.5), 25);
    assertThat(result.bestPoint()).containsExactly(new double[] {0.5, 0.3, 0.2, 0}, within(2e-3));
    assertThat(result.bestPoint()[3]).isZero();
    assertThat(points(result)).allMatch(x -> Math.abs(Arrays.stream(x).sum() - 1) < 1e-11);
  }

  @Test
  void anInequalityIsReachedAndNotPassedByOneBit() {
    Space space = space("a=0.01:7:log;b=0:3.3").requiring("2*a<=b");
    Result result = Optimizer.builder(space).build().minimize(bowl(2, 1.5), 20);
    assertThat(result.bestPoint()).containsExactly(new double[] {1, 2}, within(1e-2));
    assertThat(points(result)).allMatch(x -> 2 * x[0] <= x[1]);
  }

  @ParameterizedTest
  @CsvSource({"0:1,+,=1", "0:1:step=0.01,+,=1", "0:1,<=,''", "1:40:int,<,''"})
  void thirtyDimensionsAreFilledAndNeverLeft(String range, String between, String end) {
    Space space = alike(30, range).requiring(joined(30, between) + end);
    Optimizer optimizer = Optimizer.builder(space).initialPoints(1).build();
    double[][] design = space.design(12, 1);
    Arrays.stream(design).forEach(x -> optimizer.tell(x, bowl(0, 0.1, 0.3).applyAsDouble(x)));
    List<double[]> all =
        Stream.concat(Arrays.stream(design), Arrays.stream(optimizer.ask(2))).toList();
    assertThat(all).map(PointKey::new).hasSize(14).doesNotHaveDuplicates();
    for (double[] x : all) {
      assertThat(IntStream.range(0, 30)).allMatch(j -> space.parameters().get(j).contains(x[j]));
      if (end.isEmpty()) {
        assertThat(x).isSorted();
      } else {
        assertThat(Arrays.stream(x).sum()).isCloseTo(1, within(1e-11));
      }
    }
    for (int j : new int[] {0, 15, 29}) {
      assertThat(Arrays.stream(design).map(x -> x[j]).distinct().count()).isGreaterThan(1);
    }
  }

  @Test
  void aDesignLeavesNoHoleInATriangle() {
    double[][] design = alike(3, "0:1").requiring("x0+x1+x2=1").design(15, 1);
    for (double[] probe :
        new double[][] {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0.5, 0.5, 0}, {0.33, 0.33, 0.34}}) {
      assertThat(Arrays.stream(design).mapToDouble(bowl(probe)).min().orElseThrow())
          .isLessThan(0.25 * 0.25);
    }
  }

  @Test
  void randomRegionsWithStepsAreVisitedWholeAndNoFurther() {
    Random random = new Random(3);
    for (int trial = 0; trial < 25; trial++) {
      int[] w = random.ints(6, -4, 5).map(weight -> weight == 0 ? 1 : weight).toArray();
      int total = random.nextInt(-6, 7);
      String[] relations = {
        "%d*x0+%d*x1+%d*x2=%d/10".formatted(w[0], w[1], w[2], total),
        "%d*x0+%d*x1+%d*x2<0.3".formatted(w[3], w[4], w[5])
      };
      long count =
          IntStream.range(0, 216)
              .filter(i -> w[0] * (i % 6) + w[1] * (i / 6 % 6) + w[2] * (i / 36) == total)
              .filter(i -> w[3] * (i % 6) + w[4] * (i / 6 % 6) + w[5] * (i / 36) < 3)
              .count();
      Space whole = alike(3, "0:0.5:step=0.1");
      if (count == 0) {
        assertThatIllegalArgumentException().isThrownBy(() -> whole.requiring(relations));
      } else {
        assertThat(Optimizer.builder(whole.requiring(relations)).build().ask(216).length)
            .isEqualTo(count);
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a<=b;c>=0;a+b=3|No point within the ranges meets a+b=3",
        "a>=b+0.5;c<=1;b>=a|meets a>=b+0.5 and b>=a",
        "c=0.3|on the steps",
        "a*b<=1|not linear",
        "a/b<=1|not linear",
        "a+d=1|at 'd=1'",
        "2a<=b|at 'a<=b'",
        "a+b|at its end",
        "a-a=0|needs a parameter",
        "m=1|categorical"
      })
  void whatCannotBeMetOrReadIsNamed(String relations, String cause) {
    Space space = space("a=0:1;b=0:1;c=0:1:step=0.25;m=x,y");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> space.requiring(relations.split(";")))
        .withMessageContaining(cause);
  }

  @Test
  void namesMayHoldSpacesAndSigns() {
    Space space =
        space("flow rate=0:9;flow=0:9;n-hexane=0:9").requiring("2*(flow rate - flow)/4 = n-hexane");
    assertThat(space.allows(new double[] {5, 1, 2})).isTrue();
    assertThat(space.allows(new double[] {1, 5, 2})).isFalse();
  }

  @Test
  void aWeighedMixtureCountsButIsNeverProposed() {
    Space space = alike(3, "0:1").requiring("x0+x1+x2=1");
    assertThat(space.contains(new double[] {0.333, 0.333, 0.333})).isTrue();
    assertThat(space.allows(new double[] {0.333, 0.333, 0.333})).isFalse();
    assertThat(space.contains(new double[] {0.33, 0.33, 0.3})).isFalse();
  }

  @Test
  void runsThatDifferOnlyInWhatDoesNotExistAreOneRun() {
    Space space = space("kernel=rbf,poly;degree=2:4:int if kernel=poly;shift=p,q if degree=4");
    Optimizer optimizer = Optimizer.builder(space).build();
    optimizer.tell(new double[] {0, 3, 1}, 7);
    Result result = optimizer.minimize(x -> x[0] == 0 ? 7 : x[1], 20);
    assertThat(points(result))
        .map(Arrays::toString)
        .containsExactlyInAnyOrder(
            "[0.0, NaN, NaN]",
            "[1.0, 2.0, NaN]",
            "[1.0, 3.0, NaN]",
            "[1.0, 4.0, 0.0]",
            "[1.0, 4.0, 1.0]");
    assertThat(result.stopReason()).isEqualTo(StopReason.EXHAUSTED);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> optimizer.tell(new double[] {1, Double.NaN, 0}, 1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "d=1:2 if k=a;k=a,b|comes before",
        "k=a,b;d=1:2 if k=c|cannot be c",
        "k=0:1;d=1:2 if k=1|levels or steps"
      })
  void aConditionThatCannotHoldIsNamed(String parameters, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> space(parameters))
        .withMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource({"300,false", "300,true", "30000,false"})
  void batchesOfCandidatesAreDistinctRowsAndFindTheBest(int size, boolean byPeaks) {
    Random random = new Random(1);
    double[][] rows =
        Stream.generate(() -> random.doubles(3).toArray()).limit(size).toArray(double[][]::new);
    ToDoubleFunction<double[]> loss = bowl(0.3, 0.6, 0.8);
    Optimizer optimizer =
        Optimizer.builder(space("a=0:1;b=1e-7:1.1;c=-0.1:3").among(rows))
            .batchRule(byPeaks ? BatchRule.localOptima(0.9) : BatchRule.conditioning())
            .build();
    for (int batch = 0; batch < 8; batch++) {
      Arrays.stream(optimizer.ask(3)).forEach(x -> optimizer.tell(x, loss.applyAsDouble(x)));
    }
    assertThat(points(optimizer.result()))
        .map(PointKey::new)
        .doesNotHaveDuplicates()
        .allMatch(Stream.of(rows).map(PointKey::new).collect(Collectors.toSet())::contains);
    assertThat(optimizer.result().bestValue())
        .isEqualTo(Stream.of(rows).mapToDouble(loss).min().orElseThrow());
  }
}
