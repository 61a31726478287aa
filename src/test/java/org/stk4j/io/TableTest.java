package org.stk4j.io;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
  private static final double[][] VALUES = {{1.5, -2}, {1234.5, 0.125}};

  private static Table parse(String text, String... wanted) {
    return Table.parse("t.csv", text, List.of(wanted));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a,b\n1.5,-2\n1234.5,0.125\n",
        "1.5,-2\n1234.5,0.125",
        "a,b\r\n1.5,-2\r\n\r\n,\r\n  \r\n1234.5,0.125\r\n",
        "a,b\r1.5,-2\r1234.5,0.125\r",
        "a\tb\n1.5\t-2\n1234.5\t0.125\n",
        "a\tb\n1,5\t-2\n1234,5\t0,125\n",
        "a;b\n1,5;-2\n1234,5;0,125\n",
        "1,500;-2\n1.234,5;0,125\n",
        "a;b\n1,500;-2\n1234,5;0.125\n",
        "sep=;\na;b\n1.5;-2\n1'234.5;0.125\n",
        "a,b\n\"1,5\",-2\n\"1234,5\",\"0,125\"\n",
        "a,b\n1.5,\u22122\n\"1,234.5\",0.125\n",
        " A , B \n 1.5, \"-2\"\n1.2345D+03, 125e-3\n",
        "Trial 7, second day,\n\na,b\n1.5,-2\n1234.5,0.125\n",
        "Results\n1.5,-2\n1234.5,0.125\n",
        "Samples,2\nOperator,AB\n\na,b\n(mm),[s]\n1.5,-2\n1234.5,0.125\n",
        "# Exported: 2020-01-01\n# by a script\n1.5,-2\n1234.5,0.125\n",
        "# a,b\n1.5,-2\n1234.5,0.125\n",
        "# a b\n1.5 -2\n1234.5 0.125\n",
        "   1.50000e+00  -2.00000e+00\n   1.23450e+03   1.25000e-01\n",
        ",a,b\n0,1.5,-2\n1,1234.5,0.125\n",
        "a,b\n1.5,-2,\n1234.5,0.125,\n",
        "a,b\n150%,-200 %\n123450%,12.5%\n",
        "a;b\n1,5;-200\u00A0%\n1234,5;0,125\n",
        "a,b,\n1.5,-2,\n1234.5,0.125,\n",
        "```csv\na,b\n\uFF11.\uFF15,-2\n1234.5,0.125\n```\n"
      })
  void readsWhatPeopleSave(String text) {
    assertThat(parse(text).matrix()).isDeepEqualTo(VALUES);
    Table table = parse(text, "a", "b");
    int[] columns = table.columns(List.of("a", "b"));
    assertThat(table.rowCount()).isEqualTo(2);
    assertThat(table.number(1, columns[0])).isEqualTo(1234.5);
    assertThat(table.number(0, columns[1])).isEqualTo(-2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void readsEncodingsWithByteOrderMark(String charset, @TempDir Path folder) throws IOException {
    Path file = folder.resolve("t.csv");
    Files.writeString(file, "\uFEFFdur\u00E9e,b\n1.5,-2\n1234.5,0.125\n", Charset.forName(charset));
    Table table = Table.read(file);
    assertThat(table.find("DURE\u0301E")).hasValue(0);
    assertThat(table.matrix()).isDeepEqualTo(VALUES);
  }

  @Test
  void refusesAnOversizedFileUnread(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("t.csv");
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength(1001L << 20);
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Table.read(file))
        .withMessageContaining("larger than the limit");
  }

  @Test
  void emptyFileHasNoRows(@TempDir Path folder) throws IOException {
    assertThat(Table.read(Files.writeString(folder.resolve("a"), "")).matrix()).isEmpty();
    assertThat(Table.read(Files.writeString(folder.resolve("b"), "\uFEFF\n", UTF_16LE)).matrix())
        .isEmpty();
    assertThat(parse("a,b\n").matrix()).isEmpty();
  }

  @Test
  void tellsOneColumnWithDecimalCommasFromTwoColumns() {
    assertThat(parse("1,5\n2,25\n").matrix()).isDeepEqualTo(new double[][] {{1, 5}, {2, 25}});
    assertThat(parse("1,5\n2,05\n").matrix()).isDeepEqualTo(new double[][] {{1.5}, {2.05}});
    assertThat(parse("x\n1,5\n2\n").matrix()).isDeepEqualTo(new double[][] {{1.5}, {2}});
    assertThat(parse("x\n1,5\n", "x").matrix()).isDeepEqualTo(new double[][] {{1.5}});
  }

  @Test
  void threeDecimalsAreDecimalsWhereNothingSpeaksAgainstIt() {
    for (String text :
        List.of(
            "a,b\n950,1\n1.125,2\n",
            "a\tb\n2.250\t3.000\n1.125\t2.000\n",
            "a;b\n950;0,5\n1,125;2\n")) {
      assertThat(parse(text).number(1, 0)).as(text).isEqualTo(1.125);
    }
    String line = new RowFormat(';', true).line(List.of(1.125, 2.0));
    assertThat(parse("a;b\n950;1\n" + line).number(1, 0)).isEqualTo(1.125);
  }

  @Test
  void aRowBetweenSpacesMayEndEarly() {
    for (String text : List.of("a b cost\n1 2 3\n4 5\n", "  a   b cost\n1.5   2    3\n  4   5\n")) {
      assertThat(parse(text).numbers("b")).containsExactly(2, 5);
    }
  }

  @Test
  void aPercentageIsTheNumberThatItsShareWouldBe() {
    assertThat(parse("a\n0.7%\n0.007\n1.1%\n").numbers("a")).containsExactly(0.007, 0.007, 0.011);
  }

  @Test
  void dataAboveTheHeaderIsNoTitle() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> parse("1,2\n3,4\na,b\n", "a", "b"))
        .withMessageContaining("row 1 holds data, but the header is in row 3");
  }

  @Test
  void readsSpecialValues() {
    assertThat(parse("NaN,-inf,Infinity,NA\n").matrix()[0])
        .containsExactly(
            Double.NaN, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, Double.NaN);
  }

  @Test
  void separatorsInsideNotesDoNotSplit() {
    Table table = parse("x,note,y\n1,a; 2; 3; 4,5\n6,b; 7; 8; 9,10\n", "x", "y");
    assertThat(table.number(1, 2)).isEqualTo(10);
  }

  static Stream<Arguments> unreadable() {
    return Stream.of(
        Arguments.of("a,b\n1,2\n\n3,x\n", "row 4, column 'b': 'x' is not a number"),
        Arguments.of("1,2,3\n4,5\n", "row 2, column 3: the cell is empty"),
        Arguments.of("a,b\n1,5,2,5\n", "row 2 has 4 cells, but the header has 2"),
        Arguments.of("a;b\n1.234;2,5\n", "row 2, column 'a': '1.234' could be 1.234 or 1234"),
        Arguments.of("a\tb\n1,234\t2\n", "'1,234' could be 1.234 or 1234"),
        Arguments.of("t;cost\n20;950\n90;1.150\n", "row 3, column 'cost': '1.150' could be"),
        Arguments.of("t;cost\n20;1.250\n90;1.155\n", "'1.250' could be 1.250 or 1250"),
        Arguments.of("t;cost\n20;950\n90;1,155\n", "'1,155' could be 1.155 or 1155"),
        Arguments.of("t\tcost\n20\t95\n90\t1.155\n", "'1.155' could be"),
        Arguments.of("t,cost\n0.5,950\n90,1.150\n", "write 1150 or 1.1500"),
        Arguments.of("0,1,2\n0.5,1.5,2.0\n", "row 1 numbers the columns"),
        Arguments.of("n,x\na,1\n# b,2\n", "row 3, column 'n': a comment stands among the data"),
        Arguments.of("x\n1,5\n2,5\n", "row 2: '1,5' could be one number or two"),
        Arguments.of("about 1.5\n2.5\n", "row 1, column 1: 'about 1.5' is not a number"),
        Arguments.of("#DIV/0!\n2.5\n", "row 1, column 1"),
        Arguments.of("x,2\n3,4\n", "row 1, column 1"),
        Arguments.of("a,b\n42%,1\n40,2\n", "row 3, column 'a': '40' stands among percentages"),
        Arguments.of("a,b,cost\n25,1,5,\n", "row 2 has more commas than the header"),
        Arguments.of("a,b,cost\n1.5,2,3\n25,1,5,\n", "row 3 has more commas than the header"),
        Arguments.of("a b cost\n1 2 3\n4  6\n", "row 3 lacks a cell"),
        Arguments.of("a b cost\n1 2 3\n 5 6\n", "row 3 lacks a cell"),
        Arguments.of("temp  p    cost\n25    1.5  9\n80         7\n", "row 3 lacks a cell"),
        Arguments.of("1f,2\n", "'1f' is not a number"),
        Arguments.of("10\u00B2,2\n", "is not a number"),
        Arguments.of("a,b\n1,\"2\n3,4\n", "row 2: a quotation mark is never closed"),
        Arguments.of("a;".repeat(20_001), "more than the limit of 20000 columns"),
        Arguments.of("a\0,\0b\0\n\0", "not plain text"),
        Arguments.of("PK\3\4rest", "save it as CSV"));
  }

  @ParameterizedTest
  @MethodSource("unreadable")
  void namesWhatIsWrong(String text, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> parse(text).matrix())
        .withMessageContaining(message);
  }

  @Test
  void namesMissingAndRepeatedColumns() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> parse("a,b\n1,2\n").columns(List.of("c")))
        .withMessage("t.csv has no column 'c', only 'a', 'b'");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> parse("a,a\n1,2\n").find("a"))
        .withMessageContaining("columns 1 and 2");
    assertThat(parse("t,T\n1,2\n").find("T")).hasValue(1);
  }

  @Property(tries = 300, seed = "1")
  void numbersSurviveWritingAndReading(@ForAll long bits, @ForAll double round) {
    double value = Double.longBitsToDouble(bits);
    for (RowFormat format : List.of(RowFormat.CSV, new RowFormat(';', true))) {
      String text = format.line(List.of("a", "b")) + "\n" + format.line(List.of(value, round));
      assertThat(parse(text).matrix()[0]).containsExactly(value, round);
    }
  }

  @Test
  void textNeverBecomesFormula() {
    String line = RowFormat.CSV.line(List.of("=1+1", "-O2", " @x", -2.5, "-3"));
    assertThat(line).isEqualTo("'=1+1,'-O2,'@x,-2.5,-3");
    assertThat(parse("a,b,c,d,e\n" + line).text(0, 1)).isEqualTo("-O2");
  }

  @Property(tries = 500, seed = "1")
  void anyTextIsReadOrRefusedByName(
      @ForAll
          @StringLength(max = 30)
          @Chars({'1', '0', '.', ',', ';', '\t', ' ', '\n', '"', 'a', '#'})
          String text) {
    try {
      Table table = parse(text, "a");
      assertThat(table.matrix().length).isEqualTo(table.rowCount());
    } catch (IllegalArgumentException e) {
      assertThat(e).hasMessageStartingWith("t.csv");
    }
  }
}
