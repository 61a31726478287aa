package org.stk4j.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.stk4j.testing.Programs;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.types.MatFile;
import us.hebi.matlab.mat.types.Sink;
import us.hebi.matlab.mat.types.Sinks;

/**
 * Gives the commands damaged and oversized files of every kind that they read, under a 256 MB heap.
 * Arguments: the number of damaged files of each kind (2000), a seed, and a pattern for the kinds.
 */
public final class FileStress {
  private static final long HEAP = 256L << 20;

  /** Just under the limit on cells, just under that on bytes, and far beyond both. */
  private static final int[] SIZES = {1_900_000, 15_000_000, 300_000_000};

  private static final String HEADER = "run,a,b,value,seconds,origin,note,problem,status\n";
  private static final String TABLE =
      HEADER
          + """
          1,0.25,0.5,1.5,0.1,initial,,a=0:1 | b=0:1 | minimize value,ok
          2,0.75,0.125,NaN,0.1,initial,"exit code 1, ""bad""\",,failed
          3,0.5,0.875,-2e-3,0.1,initial,,,ok
          4,0.0625,0.25,12,0.1,initial,,,ok
          5,1,0.625,3.25,0.1,global,,,ok
          """;
  private static final String STATED_TABLE =
      """
      run,a,b,t,r,kind,n,cost,gain,sd,seconds,origin,note,problem,status
      1,0.25,0.75,20,100,"x,y",,1.5,27,0.1,1,initial,,"%s",ok
      2,0.5,0.5,45,220,z,3,NaN,NaN,NaN,1,initial,,,failed
      3,0.875,0.125,90,470,z,10,2,20,0.2,1,initial,,,ok
      4,0.125,0.875,60,220,z,1,4,30,0.1,1,initial,,,ok
      """
          .formatted(
              "a=0:1 | b=0:1 | t=20:90:step=5 | r=100,220,470 | kind=\"\"x,y\"\",z"
                  + " | n=1:10:int:log if kind=z | require {a+b=1} | minimize cost"
                  + " | constraint gain>=26 | errors {sd} of cost");
  private static final String UNCERTAIN_TABLE =
      """
      run,a,b,value,seconds,origin,note,problem,status
      1,-1.5,0.5,4,1,initial,,"a=normal(0,1) | b=0:1 | minimize value | for failure beyond 0 within 0.05",ok
      2,2.5,0.25,NaN,1,initial,,,failed
      3,3.5,0.75,-1,1,initial,,,ok
      """;
  private static final String LAB_TABLE =
      "metal,temp,cost\niron,20,3\nzinc,35,1.5\niron,50,2\nzinc,,4\niron,90,7\nzinc,80,6\n";

  /** A start, and a piece that is repeated up to each size; in it, # counts up. */
  private record Shape(String start, String piece) {
    void write(OutputStream out, int size) throws IOException {
      out.write(start.getBytes(UTF_8));
      byte[] block = piece.repeat(1000).getBytes(UTF_8);
      for (int count = 0, written = 0; written < size; written += block.length) {
        if (piece.contains("#")) {
          block = piece.replace("#", Integer.toString(++count)).getBytes(UTF_8);
        }
        out.write(block);
      }
    }
  }

  private static final List<Shape> SHAPES =
      List.of(
          new Shape(HEADER, "1,0.5,0.5,1,0.1,initial,,,ok\n"),
          new Shape("a,b,value\n", "0.123456789012345,0.123456789012345,0.123456789012345\n"),
          new Shape("", "1\n"),
          new Shape("", "1,"),
          new Shape("", "1234567,"),
          new Shape("", "a;"),
          new Shape("", "name\u20ACxyz,"),
          new Shape("", "1 "),
          new Shape("", ","),
          new Shape("", "\n"),
          new Shape("", "\0"),
          new Shape("", "9"),
          new Shape("1", ",000"),
          new Shape("", "\u20AC"),
          new Shape("\u20AC", "x"),
          new Shape("a,b,value\n1,1,\"", "x"),
          new Shape("", "\""),
          new Shape("", "a title that never ends\n"),
          new Shape(HEADER + "1,0.5,0.5,1,0.1,initial,,", "a=0:1|"));

  private static final List<Shape> CASE_SHAPES =
      List.of(
          new Shape("zi,999999x1", ",0.123456789012345"),
          new Shape("zi,1x1,1\n", "x,1x1,1\n"),
          new Shape("", "1x"),
          new Shape("a,", " "),
          new Shape("", "a,1"));

  private static final List<Shape> MODEL_SHAPES =
      List.of(
          new Shape("", "["),
          new Shape("", "{\"a\":"),
          new Shape("{\"format\":\"", "x"),
          new Shape("{\"format\":\"stk4j model\",\"version\":1,\"zi\":[", "1,"),
          new Shape("{\"format\":\"stk4j model\",\"version\":1,\"xi\":[", "[],"),
          new Shape("{\"format\":\"stk4j model\",\"version\":", "9"));

  private static final List<Shape> ROW_SHAPES =
      List.of(new Shape("a,b\n", "#,0.#\n"), new Shape("a,b\n", "name#,1\n"), new Shape("", "c#,"));

  private static final List<Shape> SHEET_SHAPES =
      List.of(
          new Shape("<worksheet><sheetData>", "<row r=\"#\"><c r=\"A#\"><v>1</v></c></row>"),
          new Shape("<worksheet><sheetData>", "<row r=\"#\"><c r=\"XFD#\"><v>1</v></c></row>"),
          new Shape("<worksheet><sheetData><row r=\"1\">", "<c><v>1</v></c>"),
          new Shape("<worksheet><sheetData><row r=\"1\"><c r=\"A1\"><v>", "9"),
          new Shape("<worksheet><sheetData>", "<a>"));

  private final Path folder;
  private final int count;
  private final Random random;
  private final Pattern kinds;
  private final List<FileTrial> trials = new ArrayList<>();

  private FileStress(Path folder, int count, long seed, Pattern kinds) {
    this.folder = folder;
    this.count = count;
    this.random = new Random(seed);
    this.kinds = kinds;
  }

  public static void main(String[] args) throws Exception {
    if (Runtime.getRuntime().maxMemory() > HEAP) {
      ProcessBuilder smaller = Programs.java("-Xmx" + HEAP, FileStress.class.getName());
      smaller.command().addAll(List.of(args));
      System.exit(smaller.inheritIO().start().waitFor());
    }
    FileStress stress =
        new FileStress(
            Files.createTempDirectory("stk4j-files"),
            args.length > 0 ? Integer.parseInt(args[0]) : 2000,
            args.length > 1 ? Long.parseLong(args[1]) : 1,
            Pattern.compile(args.length > 2 ? args[2] : ""));
    stress.tables();
    stress.workbooks();
    stress.models();
    stress.workspaces();
    if (stress.trials.stream().anyMatch(FileTrial::hasFaults)) {
      System.exit(1);
    }
    try (var files = Files.walk(stress.folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }

  private void tables() throws Exception {
    Files.writeString(folder.resolve("t.csv"), TABLE);
    trial("t.csv", "fit ~/t.csv --model ~/model.json").requireRead();
    FileTrial tables =
        trial(
            "t.csv",
            "suggest ~/t.csv",
            "suggest ~/t.csv --param a=0:1 --param b=0:1",
            "fit ~/t.csv --model ~/other.json",
            "predict ~/model.json ~/t.csv",
            "optimize --param a=0:1 --param b=0:1 --budget 1 --runs ~/t.csv -- echo 1");
    damage("tables", tables, TABLE);
    enlarge("tables", tables, SHAPES);

    FileTrial stated = trial("s.csv", "suggest ~/s.csv", "report ~/s.csv");
    damage("tables of stated problems", stated, STATED_TABLE);

    String failure = "failure --param a=normal(0,1) --param b=0:1 --below 0 --budget 1 --runs ";
    damage("tables of failure", trial("f.csv", failure + "~/f.csv -- echo 1"), UNCERTAIN_TABLE);

    Files.writeString(folder.resolve("past.csv"), "a,b,value\n1,0.5,3\n2,0.25,4\n");
    FileTrial candidates =
        trial("pool.csv", "suggest ~/past.csv --candidates ~/pool.csv --count 2");
    damage("candidates", candidates, "a,b\n1,0.5\n2,0.25\n3,0.75\n4,0.125\n5,1\n");
    enlarge("candidates", candidates, ROW_SHAPES);

    FileTrial measurements =
        trial(
            "d.csv",
            "calibrate --param k=0:1 --data ~/d.csv --measured a --error b --budget 1"
                + " --runs ~/c#.csv -- echo 1 2 3");
    damage("measurements", measurements, "t,a,b\n0,1.5,0.1\n1,2.25,0.2\n2,2.5,0.1\n");
    enlarge("measurements", measurements, ROW_SHAPES);
  }

  private void workbooks() throws Exception {
    byte[] whole = Files.readAllBytes(Path.of("src/test/resources/workbooks/lab.xlsx"));
    FileTrial trial = trial("t.xlsx", "suggest ~/t.xlsx --param temp=20:90 --response cost");
    damage("workbooks", trial, whole, Damage.BYTES, Damage.PARTS, Damage.PARTS);
    if (isWanted("oversized workbooks")) {
      for (Shape shape : SHEET_SHAPES) {
        enlargePart(trial, whole, Damage.SHEET, shape);
      }
      enlargePart(trial, whole, "xl/sharedStrings.xml", new Shape("<sst>", "<si><t>#</t></si>"));
      enlargePart(
          trial,
          whole,
          "xl/styles.xml",
          new Shape("<styleSheet><cellXfs>", "<xf numFmtId=\"1\"/>"));
      trial.summarise("oversized workbooks");
    }
  }

  private void models() throws Exception {
    Files.writeString(folder.resolve("lab.csv"), LAB_TABLE);
    Files.writeString(folder.resolve("points.csv"), TABLE);
    trial(
            "lab.csv",
            "fit ~/lab.csv --model ~/blend.json",
            "fit ~/points.csv --trend 1 --model ~/plain.json")
        .requireRead();
    FileTrial plain = trial("p.json", "predict ~/p.json ~/points.csv");
    damage("models of STK's", plain, Files.readString(folder.resolve("plain.json")));
    enlarge("models", plain, MODEL_SHAPES);
    FileTrial blend = trial("b.json", "predict ~/b.json ~/lab.csv");
    damage("automatic models", blend, Files.readString(folder.resolve("blend.json")));
  }

  private void workspaces() throws Exception {
    FileTrial cases = trial("c.csv", "eval ei ~/c.csv");
    damage("cases", cases, "zp_mean,2x1,-1,0\nzp_std,1x1,1\nzi,1x1,0\nnote,text,\"a\"\n");
    enlarge("cases", cases, CASE_SHAPES);

    byte[] byOctave = Files.readAllBytes(Path.of("reference-data/stk_predict/workspace.mat"));
    damage("-v7 workspaces", trial("v7.mat", "eval predict ~/v7.mat"), byOctave, Damage.BYTES);
    FileTrial zeros = trial("w.mat", "eval ei ~/w.mat");
    saveZeros(zeros.file(), 3, 1, 0);
    damage("-v6 workspaces", zeros, Files.readAllBytes(zeros.file()), Damage.BYTES);
    if (isWanted("oversized workspaces")) {
      // Under the limit, over it, and small files whose product is huge.
      for (int[] size : new int[][] {{3_000_000, 1}, {20_000_000, 1}, {100_000, 100_000}}) {
        saveZeros(zeros.file(), size[0], size[1], 1);
        zeros.run();
      }
      zeros.summarise("oversized workspaces");
    }
  }

  private FileTrial trial(String name, String... commands) {
    trials.add(new FileTrial(folder.resolve(name), commands));
    return trials.get(trials.size() - 1);
  }

  private boolean isWanted(String kind) {
    return kinds.matcher(kind).find();
  }

  private void damage(String kind, FileTrial trial, String whole) throws Exception {
    damage(kind, trial, whole.getBytes(UTF_8), Damage.BYTES, Damage.WORDS);
  }

  private void damage(String kind, FileTrial trial, byte[] whole, Damage... ways) throws Exception {
    if (isWanted("damaged " + kind)) {
      Files.write(trial.file(), whole);
      trial.requireRead();
      for (int i = 0; i < count; i++) {
        Files.write(trial.file(), ways[i % ways.length].of(whole, random));
        trial.run();
      }
      trial.summarise(count + " damaged " + kind);
    }
  }

  private void enlarge(String kind, FileTrial trial, List<Shape> shapes) throws Exception {
    if (isWanted("oversized " + kind)) {
      for (Shape shape : shapes) {
        for (int size : SIZES) {
          try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(trial.file()))) {
            shape.write(out, size);
          }
          trial.run();
        }
      }
      trial.summarise("oversized " + kind);
    }
  }

  private static void enlargePart(FileTrial trial, byte[] workbook, String part, Shape shape)
      throws Exception {
    for (int size : SIZES) {
      Damage.Rewrite filler =
          (old, to) -> {
            OutputStream out = new BufferedOutputStream(to);
            // A tenth of the largest size is beyond the limit too, and far quicker to compress.
            shape.write(out, Math.min(size, SIZES[2] / 10));
            out.flush();
          };
      Damage.rezip(workbook, part, filler, Files.newOutputStream(trial.file()));
      trial.run();
    }
  }

  private static void saveZeros(Path file, int means, int stds, int deflateLevel)
      throws IOException {
    try (MatFile workspace = Mat5.newMatFile();
        Sink sink = Sinks.newStreamingFile(file.toFile())) {
      workspace
          .addArray("zp_mean", Mat5.newMatrix(means, 1))
          .addArray("zp_std", Mat5.newMatrix(1, stds))
          .addArray("zi", Mat5.newScalar(1));
      Mat5.newWriter(sink).setDeflateLevel(deflateLevel).writeMat(workspace);
    }
  }
}
