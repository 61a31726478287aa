package org.stk4j.bench;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.stk4j.io.Matrix;
import org.stk4j.io.Variables;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.types.MatFile;
import us.hebi.matlab.mat.types.Sinks;

/** Prints the table of stk4j's times beside its peers'; an argument picks races by pattern. */
public final class SideBySide {
  private SideBySide() {}

  private static List<Race> races() {
    List<Race> races = new ArrayList<>();
    races.addAll(CriteriaRaces.all());
    races.addAll(DistribRaces.all());
    races.addAll(KrigingRaces.all());
    races.addAll(OptimizerRaces.all());
    races.addAll(EmulatorRaces.all());
    races.addAll(ToolboxRaces.all());
    return races;
  }

  public static void main(String[] args) throws IOException {
    Pattern wanted = Pattern.compile(args.length == 0 ? "" : args[0]);
    System.out.println("| Job | stk4j, first call | stk4j | Peer | Its time | Ratio | Target |");
    System.out.println("|---|--:|--:|---|--:|--:|--:|");
    for (Race race : races()) {
      if (wanted.matcher(race.name()).find()) {
        run(race);
      }
    }
  }

  private static void run(Race race) throws IOException {
    Variables inputs = race.inputs().get();
    Stopwatch.Times ours = Stopwatch.time(race.ours().apply(inputs));
    String left = race.name() + " | " + duration(ours.first()) + " | " + duration(ours.best());
    if (race.peers().isEmpty()) {
      System.out.println("| " + left + " | none | | | |");
    }
    Path workspace = save(inputs);
    try {
      for (Peer peer : race.peers()) {
        double theirs = peer.seconds(workspace);
        double ratio = theirs / ours.best();
        System.out.printf(
            "| %s | %s | %s | %s× | %s×%s |%n",
            left,
            peer.name(),
            duration(theirs),
            threeDigits(ratio),
            threeDigits(peer.target()),
            ratio < peer.target() ? ", missed" : "");
      }
    } finally {
      Files.delete(workspace);
    }
  }

  static Path save(Variables inputs) throws IOException {
    MatFile workspace = Mat5.newMatFile();
    for (String name : inputs.names()) {
      if (inputs.isText(name)) {
        workspace.addArray(name, Mat5.newString(inputs.text(name)));
        continue;
      }
      Matrix matrix = inputs.get(name);
      var array = Mat5.newMatrix(matrix.rows(), matrix.columns());
      for (int i = 0; i < matrix.rows(); i++) {
        for (int j = 0; j < matrix.columns(); j++) {
          array.setDouble(i, j, matrix.get(i, j));
        }
      }
      workspace.addArray(name, array);
    }
    Path file = Files.createTempFile("race", ".mat");
    try (var sink = Sinks.newStreamingFile(file.toFile())) {
      Mat5.newWriter(sink).setDeflateLevel(0).writeMat(workspace);
    }
    return file;
  }

  static String duration(double seconds) {
    String[] units = {"s", "ms", "µs", "ns"};
    int unit = Math.min(3, Math.max(0, (int) -Math.floor(Math.log10(seconds) / 3)));
    return threeDigits(seconds * Math.pow(1000, unit)) + " " + units[unit];
  }

  static String threeDigits(double value) {
    BigDecimal rounded = new BigDecimal(value, new MathContext(3)).stripTrailingZeros();
    return String.format(Locale.ROOT, "%,." + Math.max(0, rounded.scale()) + "f", rounded);
  }
}
